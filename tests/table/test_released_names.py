"""Programs written against the first release's screenless code keep working.

The sample lists each module's public names. A callable has its parameters: `?` marks one with a
default, and `*` one that is given by keyword only.
"""

import inspect
import json
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).parents[1] / "samples" / "released-names.json").read_text())


def takes_the_old_calls(function, parameters):
    signature, old = inspect.signature(function), parameters.split()
    positional = [name.rstrip("?") for name in old if not name.startswith("*")]
    try:
        signature.bind(**{name.strip("*?"): None for name in old})
        signature.bind(**{name.lstrip("*"): None for name in old if not name.endswith("?")})
        in_order = signature.bind_partial(*positional).arguments
    except TypeError:
        return False
    return list(in_order) == positional


@pytest.mark.parametrize("path", RELEASED)
def test_every_released_name_still_imports_and_takes_the_same_calls(path):
    module, broken = import_module(path), []
    for name, parameters in RELEASED[path].items():
        try:
            thing = reduce(getattr, name.split("."), module)
        except AttributeError:
            broken.append(f"{name} is gone")
            continue
        if parameters is not None and not takes_the_old_calls(thing, parameters):
            broken.append(f"{name} took ({parameters})")
    assert not broken


@pytest.mark.parametrize(
    "changed", [lambda b, a=0: 0, lambda a, b: 0, lambda a, c=0: 0, lambda a, b=0, *, c: 0]
)
def test_a_changed_signature_is_noticed(changed):
    assert takes_the_old_calls(lambda a, b=0, c=0: 0, "a b?")
    assert not takes_the_old_calls(changed, "a b?")
