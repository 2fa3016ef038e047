import sympy as sp

a = sp.symbols("a1:4", real=True)
y = [sp.exp(score) / sum(map(sp.exp, a)) for score in a]
share = y[0] / (y[0] + y[1])
assert sp.simplify(share - 1 / (1 + sp.exp(a[1] - a[0]))) == 0

leaf = dict(zip(a, [1, 0, -1], strict=True))
print([round(float(value.subs(leaf)), 3) for value in [*y, y[0] + y[1], share]])
