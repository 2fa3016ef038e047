import numpy as np

truth = np.repeat(["chive", "chive", "daffodil", "daffodil"], [171, 9, 14, 6])
called = np.repeat(["chive", "daffodil", "chive", "daffodil"], [171, 9, 14, 6])

accuracy = np.mean(truth == called)
recall = np.mean(called[truth == "daffodil"] == "daffodil")
precision = np.mean(truth[called == "daffodil"] == "daffodil")
baseline = np.mean(truth == "chive")
assert np.allclose([accuracy, recall, precision, baseline], [177 / 200, 6 / 20, 6 / 15, 0.9])
print(accuracy, recall, precision, baseline)
