from linclass import accuracy, datasets

X, labels = datasets.leaves()
seen, new = range(0, 40, 2), range(1, 40, 2)  # even rows, odd rows

memory = {tuple(X[n]): labels[n] for n in seen}

for name, rows in [("seen", seen), ("new", new)]:
    predicted = [memory.get(tuple(X[n]), "daffodil") for n in rows]
    print(f"{name} leaves:", accuracy(labels[rows], predicted))
