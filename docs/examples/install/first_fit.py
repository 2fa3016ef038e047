from linclass import SoftmaxRegression, datasets

X, y = datasets.penguins()
model = SoftmaxRegression().fit(X, y)

print("species:", *model.classes_)
print(f"training accuracy: {model.score(X, y):.2f}")
