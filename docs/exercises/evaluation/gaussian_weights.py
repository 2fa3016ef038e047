import numpy as np

from linclass.practice import check


def gaussian_weights(means, variance, priors):
    """W, shape (D, K), and the K biases. Row k of means is class k's mean."""
    # --- solution
    W = means.T / variance
    return W, np.log(priors) - np.sum(means**2, axis=1) / (2 * variance)
    # --- starter
    # return np.zeros(means.T.shape), np.zeros(len(means))  # your code here
    # ---


means = np.array([[1.5, 2.0], [0.9, 1.2]])
W, w0 = gaussian_weights(means, 0.2, np.array([0.5, 0.5]))
check("chive's weights minus daffodil's", W[:, 0] - W[:, 1], [3, 4])
check("chive's bias minus daffodil's", w0[0] - w0[1], -10)

means = np.array([[0.0, 1.0], [2.0, 0.0], [1.0, 3.0]])
priors, x = np.array([0.6, 0.3, 0.1]), np.array([1.0, 2.0])
W, w0 = gaussian_weights(means, 2.0, priors)
bayes = priors * np.exp(-np.sum((x - means) ** 2, axis=1) / 4)
odds = np.exp(x @ W + w0)
check("three unequal classes", odds / odds.sum(), bayes / bayes.sum())
