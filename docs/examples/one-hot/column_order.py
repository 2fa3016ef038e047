from linclass import one_hot

classes = ["chive", "daffodil", "onion"]
monday = ["daffodil", "chive"]
tuesday = ["daffodil", "onion"]

print("The daffodil's row, with columns taken from each day's labels:")
print(one_hot(monday)[0], one_hot(tuesday)[0])
print("With the columns stated:")
print(one_hot(monday, classes)[0], one_hot(tuesday, classes)[0])
