from linclass import perceptron_steps

steps = perceptron_steps([[2, 1], [0, 1], [1, 0]], [1, -1, 1])
assert [(n, w.tolist()) for n, w in steps] == [(0, [1, 2, 1]), (1, [0, 2, 0]), (1, [-1, 2, -1])]
