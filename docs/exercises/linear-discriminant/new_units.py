import sympy as sp

u1, u2 = sp.symbols("u1 u2")
x1, x2 = u1 / 20, u2 + sp.Rational("2.5")
f = sp.expand(3 * x1 + 4 * x2 - 10)

assert f == sp.Rational("0.15") * u1 + 4 * u2
assert f.subs({u1: 20, u2: sp.Rational("-0.5")}) == 1
print(0.15, 2.5, 0.5)
