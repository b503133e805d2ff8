"""The Python that goes into a program, with the pinned libraries installed for it.

On Linux it comes from conda-forge, whose Linux build asks only for an old glibc, and whose
Windows build runs under Wine.
"""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from build.release.contents import DEPENDENCIES
from build.release.systems import HOST, System, require, run, wine_prefix
from build.release.wheels import CONSTRAINTS, SERIES, pip_options


class Recipe(NamedTuple):
    version: str
    conda_platform: str
    site_packages: str = f"lib/python{SERIES}/site-packages"
    also: tuple[str, ...] = ()
    """What pip leaves out, since it reads environment markers for the system that it runs on."""


RECIPES = {
    System("linux", "x86_64"): Recipe(f"{SERIES}.17", "linux-64"),
    System("linux", "arm64"): Recipe(f"{SERIES}.15", "linux-aarch64"),
    System("windows", "x86_64"): Recipe(
        f"{SERIES}.16", "win-64", "Lib/site-packages", ("pefile", "pywin32-ctypes")
    ),
}


def python_for(system: System) -> tuple[list[str], dict[str, str]]:
    """The command that starts it, and what it needs in its environment."""
    if HOST == "windows":
        # PyInstaller would take libraries from any program on the PATH.
        windows = os.environ["SYSTEMROOT"]
        return [sys.executable], {"PATH": f"{windows}\\System32;{windows}"}
    if HOST == "macos":
        return [sys.executable], {}
    require("micromamba", "wine" if system.under_wine else "objdump")
    home = system.work / "python"
    _install(system, home)
    if system.under_wine:
        env = {**wine_prefix(system.work / "wine"), "WINEPATH": f"Z:{home}/Library/bin"}
        return ["wine", str(home / "python.exe"), "-s"], {**env, "DISPLAY": ""}
    return [str(home / "bin" / "python"), "-s"], {"LD_LIBRARY_PATH": ""}


def _install(system: System, home: Path) -> None:
    recipe = RECIPES[system]
    libraries = [*DEPENDENCIES, "pyinstaller", *recipe.also]
    stamp, wanted = home / "installed", f"{home}{recipe}{libraries}{CONSTRAINTS.read_text()}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing Python {recipe.version} for {recipe.conda_platform} …", flush=True)
    shutil.rmtree(home, ignore_errors=True)
    # Its own package cache: the licences are read from there, long after the installation.
    run(
        *("micromamba", "create", "--yes", "--prefix", home, "--channel", "conda-forge"),
        *("--platform", recipe.conda_platform, f"python={recipe.version}"),
        "--always-copy",
        env={"CONDA_PKGS_DIRS": str(home.parent / "conda-packages")},
    )
    if (home / "Lib").exists():
        shutil.rmtree(home / "lib", ignore_errors=True)  # Wine would confuse it with Lib
    else:
        # Debug symbols are a third of the program. Stripping a wheel's libraries can break them.
        run(
            "strip",
            "--strip-unneeded",
            *home.glob("lib/libpython*.so.*"),
            *home.rglob("*dynload/*.so"),
        )
    shutil.rmtree(home / recipe.site_packages, ignore_errors=True)
    run(
        *(sys.executable, "-m", "pip", "install", "--target", home / recipe.site_packages),
        *("--no-compile", *pip_options(system), *libraries),
    )
    stamp.write_text(wanted)
