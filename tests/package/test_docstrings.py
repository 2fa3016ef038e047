"""Every public name has an example, which runs alone."""

import doctest
import inspect

import matplotlib.pyplot as plt
import pytest

import linclass
from linclass import datasets, plot, practice

PUBLIC = [getattr(linclass, name) for name in linclass.__all__ if name != "datasets"] + [
    function
    for module in (datasets, plot, practice)
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
]


@pytest.mark.parametrize("thing", PUBLIC, ids=lambda thing: thing.__name__)
def test_the_example_needs_no_hidden_imports(thing):
    example = doctest.DocTestParser().get_doctest(thing.__doc__, {}, thing.__name__, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    plt.close("all")
    assert attempted
    assert not failed
