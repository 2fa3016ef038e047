import numpy as np

cautious, bold = np.array([0.4, 0.4, 0.6, 0.6]), np.array([0.99, 0.99, 0.99, 0.01])
assert (cautious < 0.5).sum() == 2
assert (bold < 0.5).sum() == 1
assert cautious.prod() > bold.prod()
for chances in [cautious, bold]:
    print(-np.log(chances).round(3), round(-np.log(chances.prod()), 3))
