from itertools import islice

import numpy as np

import linclass

X, species = linclass.datasets.penguins()  # millimetres beside grams
E = linclass.Objective(X, linclass.one_hot(species), l2=1.0)
start = np.zeros((5, 3))

L = np.linalg.norm(linclass.with_bias(X), 2) ** 2 / 2 + 1.0
*_, W = islice(linclass.gradient_descent(E.gradient, start, 1 / L), 401)
print(f"at the start:          {E.loss(start):6.2f}")
print(f"400 steps of descent:  {E.loss(W):6.2f}")

*_, W = linclass.newton(E.loss, E.gradient, E.hessian, start)
print(f"Newton's method:       {E.loss(W):6.2f}")

model = linclass.SoftmaxRegression(l2=1.0).fit(X, species)
print(f"SoftmaxRegression:     {model.loss_:6.2f}")
