import sympy as sp

boundary = sp.Line(sp.Point(1, 3), sp.Point(-2, -1))
x = sp.Point(3, -1)

assert all(4 * p.x - 3 * p.y + 5 == 0 for p in boundary.points)
assert 4 * x.x - 3 * x.y + 5 == 20
assert boundary.distance(x) == 4
assert boundary.distance(sp.Point(0, 0)) == 1
assert boundary.projection(x) == sp.Point(sp.Rational("-0.2"), sp.Rational("1.4"))
print(4 / 5, 3 / 5, 4 * 4 / 5, 4 * 3 / 5, [float(c) for c in boundary.projection(x)])
