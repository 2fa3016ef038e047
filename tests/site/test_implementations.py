"""A function lifted onto a page needs numpy alone, and does what the package's does."""

import doctest
import inspect

import pytest

import linclass
from linclass_site.implementations import lift

FUNCTIONS = [name for name in linclass.__all__ if inspect.isfunction(getattr(linclass, name))]


@pytest.mark.parametrize("name", [*FUNCTIONS, "Hyperplane", "Objective"])
def test_a_lifted_function_passes_the_packages_own_examples(name, monkeypatch):
    source, lifted = lift(name), {}
    assert "linclass" not in source
    exec(source, lifted)
    docstring = getattr(linclass, name).__doc__
    monkeypatch.setattr(linclass, name, lifted[name])
    examples = doctest.DocTestParser().get_doctest(docstring, {}, name, None, None)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
