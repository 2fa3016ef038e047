import numpy as np

from linclass import SoftmaxRegression

X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
light = ["off", "on", "on", "off"]

model = SoftmaxRegression(l2=0.001).fit(X, light)
print("probability of on:", model.predict_proba(X)[:, 1].round(2))
