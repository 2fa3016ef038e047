import sympy as sp

w, p = sp.Matrix(sp.symbols("w1:4", real=True)), sp.Matrix(sp.symbols("p1:4", real=True))
w0 = -1 - w.dot(p)  # p scores -1
s = sp.Symbol("s")

(width,) = sp.solve(w.dot(p + s * w / w.norm()) + w0 - 1, s)
assert sp.simplify(width - 2 / w.norm()) == 0
for weights, expected in [((3, 4, 0), "0.4"), ((6, 8, 0), "0.2")]:
    assert width.subs(dict(zip(w, weights, strict=True))) == sp.Rational(expected)
    print(expected)
