import sympy as sp

x1, x2 = sp.symbols("x1 x2")
f = 2 * x1 - x2 - 2

assert [f.subs({x1: a, x2: b}) for a, b in [(3, 1), (1, 3), (2, 2)]] == [3, -3, 0]
assert sp.solve(f, x2) == [2 * x1 - 2]
