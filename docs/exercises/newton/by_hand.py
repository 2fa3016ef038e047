import numpy as np
import sympy as sp

from linclass import sigmoid

a = sp.symbols("a")
loss = 5 * sp.log(1 + sp.exp(a)) - a
assert sp.diff(loss, a).subs(a, 0) == sp.Rational(3, 2)
assert sp.diff(loss, a, 2).subs(a, 0) == sp.Rational(5, 4)
assert sp.diff(loss, a).subs(a, -sp.log(4)) == 0
print(1.5 / 1.25, sigmoid(-1.2), np.log(4))

# The second step that the lesson works by hand.
y = sigmoid(1)
print(y, 4 * y - 3, 4 * y * (1 - y), 1 - (4 * y - 3) / (4 * y * (1 - y)))
