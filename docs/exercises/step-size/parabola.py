import numpy as np
import sympy as sp

from linclass import softmax, softmax_jacobian

w, rate = sp.symbols("w rate")
after = w - rate * sp.diff(2 * w**2, w)
for value, factor in [("0.1", "0.6"), ("0.25", "0"), ("0.5", "-1"), ("0.6", "-1.4")]:
    assert after.subs(rate, sp.Rational(value)) == sp.Rational(factor) * w
    print(float(factor) ** 2)

# The curvature that the lesson works by hand.
a, v = np.array([1, 0, -1]), np.array([1, -1, 0])
y = softmax(a)
assert np.isclose(v @ softmax_jacobian(a) @ v, y @ v**2 - (y @ v) ** 2)
print(y, y @ v, y @ v**2, v @ softmax_jacobian(a) @ v)
