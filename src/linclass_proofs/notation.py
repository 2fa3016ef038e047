"""The symbols that the lessons share."""

from .formula import Index, Number, Quantity, Size

zero, one = Number(0), Number(1)
half = one / 2

N, D, K = Size("N"), Size("D"), Size("K")
D_folded = Size("D", True)
n, d, k, j = Index("n", N), Index("d", D), Index("k", K), Index("j", K)
d2 = Index("d'", D)

# One point and two classes
x, w, w0 = Quantity("x", D), Quantity("w", D), Quantity("w", sub="0")
p, q = Quantity("p", D), Quantity("q", D)
f = Quantity("f", of=(x,))
label = Quantity("t")

# The bias folded in
TILDE = r"\tilde{%s}"
x_folded, w_folded = Quantity("x", D_folded, mark=TILDE), Quantity("w", D_folded, mark=TILDE)
w_next = Quantity("w", D_folded, mark=TILDE + "'")

# One point and K classes
W, bias = Quantity("W", D, K), Quantity("w", K, sub="0")
a, y, t = Quantity("a", K, of=(x,)), Quantity("y", K), Quantity("t", K)

# A batch, with one point a row
X, A, Y, T = Quantity("X", N, D), Quantity("A", N, K), Quantity("Y", N, K), Quantity("T", N, K)

# Functions
logit = Quantity("a")
sigma = Quantity(r"\sigma", of=(logit,))
lse = Quantity(r"\operatorname{LSE}", of=(a,))

# Losses and their settings
E, E_l2 = Quantity("E"), Quantity("E", sub=r"\lambda")
E_binary, likelihood = Quantity("B"), Quantity(r"\mathcal{L}")
eta, lam, tau = Quantity(r"\eta"), Quantity(r"\lambda"), Quantity(r"\tau")
c = Quantity("c")

# Gaussian classes
means, Z = Quantity(r"\mu", D, K), Quantity("Z")
precision = Quantity(r"\Sigma", D, D, mark="%s^{-1}")
density = Quantity("p", K, entry=r"p(\mathbf{x} \mid C_{%s})")
