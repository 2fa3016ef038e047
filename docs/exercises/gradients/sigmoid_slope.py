import sympy as sp

w, x, w0, f, t1 = sp.symbols("w x w0 f t1", real=True)
y1 = 1 / (1 + sp.exp(-f))
assert sp.simplify(y1.diff(f) - y1 * (1 - y1)) == 0

E = -t1 * sp.log(y1) - (1 - t1) * sp.log(1 - y1)
assert sp.simplify(E.diff(f) - (y1 - t1)) == 0
score = {f: w * x + w0}
assert sp.simplify(E.subs(score).diff(w) - (y1.subs(score) - t1) * x) == 0
