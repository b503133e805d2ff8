"""The tests run with more libraries than a player has."""

import ast
import re
import sys
from importlib import metadata

from build.release.contents import DEPENDENCIES, UNUSED_MODULES
from build.release.systems import ROOT


def imported():
    for file in (*(ROOT / "game").rglob("*.py"), *(ROOT / "physics").rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_all_that_the_game_imports_is_installed_with_it_and_bundled():
    def plain(name):
        return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")

    modules, owners = set(imported()), metadata.packages_distributions()
    outside = modules - sys.stdlib_module_names - {"game", "physics", "assets"}
    assert {plain(owners[module][0]) for module in outside} <= set(map(plain, DEPENDENCIES))
    assert not modules.intersection(UNUSED_MODULES)
