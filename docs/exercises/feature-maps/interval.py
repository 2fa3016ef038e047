import sympy as sp

x = sp.Symbol("x", real=True)
f = -3 + 4 * x - x**2
assert sp.solveset(f >= 0, x, sp.Reals) == sp.Interval(1, 3)

w, w0 = sp.symbols("w w0")
assert sp.expand((2 * w + w0) - (w0 + (4 * w + w0)) / 2) == 0
