"""Each task of build/dev.py works with only what it installs itself."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest

from build.dev import ROOT, TASKS
from build.virtual_desktop import PACKAGES

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
STARTS = {
    "play": ["game/**/*.py", "physics/**/*.py"],
    "test": ["tests/**/*.py"],
    "package": ["build/release/package.py"],
    "smoke": ["build/release/smoke.py"],
}


def imports_of(file):
    tree = ast.parse(file.read_bytes())
    # The makers of assets load their heavy tools only when they are run by hand.
    for node in tree.body if file.is_relative_to(ROOT / "build" / "assets") else ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def libraries_reached(patterns):
    """Each with a file that imports it."""
    waiting = [file for pattern in patterns for file in ROOT.glob(pattern)]
    seen, libraries = set(waiting), {}
    while waiting:
        file = waiting.pop()
        for module in imports_of(file):
            top, own = module.partition(".")[0], ROOT / f"{module.replace('.', '/')}.py"
            if top not in sys.stdlib_module_names and not (ROOT / top).is_dir():
                libraries[top] = file.relative_to(ROOT).as_posix()
            elif own not in seen and top in ("build", "tests") and own.is_file():
                seen.add(own)
                waiting.append(own)
    return libraries


def plain(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


@pytest.mark.parametrize("task", STARTS)
def test_a_task_imports_only_what_it_installs(task):
    wanted = list(PROJECT["dependencies"])
    for extra in filter(None, TASKS[task][1].split(",")):
        wanted += PROJECT["optional-dependencies"][extra]
    installed, owners = set(map(plain, wanted)), metadata.packages_distributions()
    reached = libraries_reached(STARTS[task])
    assert reached
    assert not {
        library: file
        for library, file in reached.items()
        if installed.isdisjoint(map(plain, owners.get(library, ())))
    }


WINDOW_TESTS = """
import pytest

@pytest.mark.window("no-such-program")
def test_that_lacks_a_program():
    pass

@pytest.mark.window
def test_that_skips_itself():
    pytest.skip("no llvmpipe")
"""


@pytest.mark.parametrize(
    ("desktop", "in_ci", "said"),
    [
        (False, "", ["2 skipped", "sudo apt install xvfb"]),
        (True, "", ["2 skipped", "no-such-program not found", "no llvmpipe"]),
        (True, "1", ["1 failed, 1 error", "no-such-program not found", "no llvmpipe"]),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="the virtual desktop is for Linux")
def test_window_tests_skip_with_a_reason_but_never_in_ci(tmp_path, desktop, in_ci, said):
    (tmp_path / "test_windows.py").write_text(WINDOW_TESTS)
    for program in PACKAGES if desktop else ():
        (tmp_path / program).touch(0o755)
    options = ("-c", ROOT / "pyproject.toml", "-p", "tests.conftest", "-p", "no:cacheprovider")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, tmp_path],
        env={**os.environ, "PATH": str(tmp_path), "TOPPLE_REQUIRE_WINDOW": in_ci},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert [words for words in said if words not in done.stdout] == [], done.stdout
    assert done.returncode == bool(in_ci)
