"""Feedback for the exercises."""

import numpy as np


def check(what: str, got: object, expected: object, tolerance: float = 1e-6) -> None:
    """Print whether an answer is right, and if not, what was expected.

    A wrong answer of any type or shape is reported, never raised. Shapes must match exactly, and
    a truth value or a piece of text never passes for a number.

    Args:
        what: The name of the thing being checked.
        got: The learner's answer.
        expected: The right answer: a number, text, a truth value, or an array or list of them.
        tolerance: How far a number may be off: absolute up to 1, and relative beyond.

    Examples:
        >>> from linclass.practice import check
        >>> check("the score", 0.1 + 0.2, 0.3)
        Correct: the score
        >>> check("the shares", None, [1 / 3, 2 / 3])
        Not yet: the shares. Expected [0.333333, 0.666667], got None
    """
    got, expected = _plain(got), _plain(expected)
    if _same(got, expected, tolerance):
        print(f"Correct: {what}")
        return
    digits = 6 if _shown(got, 6) != _shown(expected, 6) else 17
    print(f"Not yet: {what}. Expected {_shown(expected, digits)}, got {_shown(got, digits)}")


def _plain(value: object) -> object:
    """Arrays and tuples as nested lists of Python values."""
    if hasattr(value, "__array__") and not isinstance(value, type):
        value = np.asarray(value).tolist()
    return [_plain(item) for item in value] if isinstance(value, list | tuple | range) else value


def _same(got: object, expected: object, tolerance: float) -> bool:
    if isinstance(got, list) and isinstance(expected, list):
        pairs = zip(got, expected, strict=True)
        return len(got) == len(expected) and all(_same(a, b, tolerance) for a, b in pairs)
    try:
        if isinstance(got, bool) != isinstance(expected, bool):
            return False
        if isinstance(got, int | float) and isinstance(expected, int | float):
            error = 0 if repr(got) == repr(expected) else abs(got - expected)
            return error < np.inf and (error == 0 or error <= tolerance * max(1, abs(expected)))
        return bool(got == expected)
    except (ArithmeticError, TypeError, ValueError):  # values that cannot be compared
        return False


def _shown(value: object, digits: int) -> str:
    if isinstance(value, list):
        rest = [f"… {len(value)} in all"] if len(value) > 12 else []
        return f"[{', '.join([_shown(item, digits) for item in value[:12]] + rest)}]"
    return f"{value + 0.0:.{digits}g}" if isinstance(value, float) else repr(value)
