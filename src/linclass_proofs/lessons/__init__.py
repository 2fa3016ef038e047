"""The derivations: one module a lesson, each with its own `DERIVATIONS`."""

from importlib import import_module
from pkgutil import iter_modules

DERIVATIONS = {
    name: derivation
    for lesson in iter_modules(__path__)
    for name, derivation in import_module(f"{__name__}.{lesson.name}").DERIVATIONS.items()
}
