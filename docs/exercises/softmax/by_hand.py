import sympy as sp


def softmax(*a):
    return [sp.simplify(sp.exp(score) / sum(map(sp.exp, a))) for score in a]


eighth, ln2, ln5 = sp.Rational(1, 8), sp.log(2), sp.log(5)
assert softmax(0, ln2, ln5) == [eighth, 2 * eighth, 5 * eighth]
assert softmax(7, 7 + ln2, 7 + ln5) == softmax(0, ln2, ln5)
assert softmax(0, 2 * ln2, 2 * ln5) == [sp.Rational(share, 30) for share in (1, 4, 25)]
