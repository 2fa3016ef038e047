from linclass import datasets

X, labels = datasets.leaves()

print("rows and columns:", X.shape)
for row in [0, 1, 20, 21]:
    print(row, X[row], labels[row])
