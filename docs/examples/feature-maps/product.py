import numpy as np

from linclass import SoftmaxRegression

X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
light = ["off", "on", "on", "off"]
Phi = np.column_stack([X, X[:, 0] * X[:, 1]])

model = SoftmaxRegression(l2=0.001).fit(Phi, light)
print("probability of on:", model.predict_proba(Phi)[:, 1].round(2))
