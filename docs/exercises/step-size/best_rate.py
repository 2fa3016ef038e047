import numpy as np
import sympy as sp

m, L, rate = sp.symbols("m L rate", positive=True)
(best,) = sp.solve((1 - rate * m) - (rate * L - 1), rate)
assert sp.simplify(best - 2 / (L + m)) == 0
assert sp.simplify(1 - best * m - (L / m - 1) / (L / m + 1)) == 0

rates = np.linspace(0, 0.3, 301)
assert np.isclose(rates[np.maximum(abs(1 - rates), abs(1 - 9 * rates)).argmin()], 0.2)
steps = [np.ceil(np.log(1000) / np.log((ratio + 1) / (ratio - 1))) for ratio in (9, 900)]
assert steps == [31, 3109]
