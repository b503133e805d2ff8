"""Downloads every system's pinned wheels, and lists their files for the test of the licences.

Run it after changing a pin: python -m build.release.wheels
"""

import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from build.release.contents import DEPENDENCIES, is_wanted
from build.release.systems import ROOT, SYSTEMS, System, run

CONSTRAINTS = ROOT / "build" / "constraints.txt"
LISTS = ROOT / "tests" / "samples" / "wheels"
SERIES = "3.11"
PLATFORMS = {
    System("windows", "x86_64"): ("win_amd64",),
    System("macos", "arm64"): ("macosx_11_0_arm64",),
    System("macos", "x86_64"): ("macosx_10_15_x86_64",),
    System("linux", "x86_64"): ("manylinux2014_x86_64", "manylinux_2_28_x86_64"),
    System("linux", "arm64"): ("manylinux2014_aarch64", "manylinux_2_28_aarch64"),
}
"""pip's names for the oldest systems that the wheels must run on."""
UNLISTED = (".py", ".pyi", ".c", ".h", ".html", ".rst.txt", "/")
"""Sources, manuals and folders, which are most of the names and tell nothing of licences."""


def pip_options(system: System) -> list[str]:
    """They choose the pinned wheels of that system, wherever pip runs."""
    platforms = [f"--platform={platform}" for platform in PLATFORMS[system]]
    return [*platforms, f"--python-version={SERIES}", "--only-binary=:all:", f"-c{CONSTRAINTS}"]


def listing(wheels: list[Path]) -> str:
    """A paragraph for each wheel: its file's name, its project's name, then what is in it."""
    paragraphs = []
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = sorted(name for name in archive.namelist() if _is_listed(name))
            (metadata,) = (name for name in names if name.endswith(".dist-info/METADATA"))
            headers = archive.read(metadata).decode().splitlines()
        project = next(line for line in headers if line.startswith("Name: "))
        paragraphs.append("\n".join([wheel.name, project, *names]))
    return "\n\n".join(paragraphs) + "\n"


def _is_listed(name: str) -> bool:
    return not name.endswith(UNLISTED) and ("locale-data" not in name or is_wanted(name))


def main() -> None:
    LISTS.mkdir(parents=True, exist_ok=True)
    for system in SYSTEMS:
        with TemporaryDirectory() as folder:
            pip = (sys.executable, "-m", "pip", "download", "--dest", folder, *pip_options(system))
            run(*pip, *DEPENDENCIES)
            run(*pip, "--no-deps", "pyinstaller")  # its loader is bundled, its tools are not
            wheels = sorted(Path(folder).iterdir())
            (LISTS / f"{system}.txt").write_bytes(listing(wheels).encode())
        print(f"{system}: {len(wheels)} wheels")


if __name__ == "__main__":
    main()
