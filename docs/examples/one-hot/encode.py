import numpy as np

from linclass import one_hot

classes = np.array(["chive", "daffodil", "onion"])
labels = ["daffodil", "chive", "onion", "daffodil"]

T = one_hot(labels, classes)
print(T)
print("row sums:   ", T.sum(axis=1))
print("column sums:", T.sum(axis=0))
print("and back:   ", classes[T.argmax(axis=1)])
