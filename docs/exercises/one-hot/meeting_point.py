import sympy as sp

x1, x2, v1, v2, c = sp.symbols("x1 x2 v1 v2 c")
x = sp.Matrix([x1, x2])
W, w0 = sp.Matrix([[3, 0, 3], [4, 0, 1]]), sp.Matrix([-10, 0, -6])
a = W.T * x + w0
meeting = sp.solve([a[0] - a[1], a[0] - a[2]], [x1, x2])
assert meeting == {x1: sp.Rational(14, 9), x2: sp.Rational(4, 3)}
assert (a[1] - a[2]).subs(meeting) == 0

moved = (W + sp.Matrix([v1, v2]) * sp.ones(1, 3)).T * x + w0 + c * sp.ones(3, 1)
assert (moved - a).expand() == (v1 * x1 + v2 * x2 + c) * sp.ones(3, 1)
assert moved.subs({v1: -3, v2: -1, c: 6}).tolist() == [[3 * x2 - 4], [6 - 3 * x1 - x2], [0]]
