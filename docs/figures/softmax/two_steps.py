import matplotlib.pyplot as plt
import numpy as np

a = np.array([1, 0, -1])
stages = [
    ("scores", a, "{:.0f}"),
    ("1. exponentiate", np.exp(a), "{:.3f}"),
    ("2. divide by the total", np.exp(a) / np.exp(a).sum(), "{:.3f}"),
]

fig, axes = plt.subplots(3, figsize=(5, 4.3), sharex=True, gridspec_kw={"hspace": 0.12})
for ax, (title, values, form) in zip(axes, stages, strict=True):
    bars = ax.barh(["chive", "daffodil", "onion"], values, color=["C0", "C1", "C2"], height=0.7)
    ax.bar_label(bars, [form.format(value).replace("-", "−") for value in values], padding=4)
    ax.axvline(0, color="black", linewidth=0.8)
    ax.set_title(title, loc="left", fontsize=11)
    ax.set(xlim=(-1.4, 3.3), ylim=(2.6, -0.6), xticks=[])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
plt.show()
