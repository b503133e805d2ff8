"""Makes a GitHub release of the programs that were built for every system.

It needs only Python and GitHub's `gh`.
"""

import argparse
import shutil
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from build.release.checksums import CHECKSUMS, damaged, write_checksums
from build.release.systems import LICENCES, NAME, SYSTEMS, System, require, run
from game import __version__

NOTES = Path(__file__).with_name("notes.md")


class Download(NamedTuple):
    computer: str
    program: str
    folder_build: str | None = None


DOWNLOADS = {
    System("windows", "x86_64"): Download(
        "Windows 10 or 11", f"{NAME}.exe", f"{NAME}-windows-folder.zip"
    ),
    System("macos", "arm64"): Download("Mac with Apple silicon", f"{NAME}-macos-apple-silicon.zip"),
    System("macos", "x86_64"): Download("Mac with an Intel processor", f"{NAME}-macos-intel.zip"),
    System("linux", "x86_64"): Download(
        "Linux on a PC", f"{NAME}-linux-x86_64.tar.gz", f"{NAME}-linux-x86_64-folder.tar.gz"
    ),
    System("linux", "arm64"): Download(
        "Linux on ARM64, such as a Raspberry Pi",
        f"{NAME}-linux-arm64.tar.gz",
        f"{NAME}-linux-arm64-folder.tar.gz",
    ),
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m build.release.publish", description=__doc__)
    parser.add_argument("tag", help=f"v{__version__}")
    parser.add_argument("builds", type=Path, help="holds each dist/ as linux-arm64/ and so on")
    options = parser.parse_args(arguments)
    if options.tag != f"v{__version__}":
        sys.exit(f"The tag is {options.tag}, but game/__init__.py says {__version__}.")
    if faults := [fault for system in SYSTEMS for fault in _faults(system, options.builds)]:
        sys.exit("\n".join(["Nothing was published.", *faults]))
    require("gh")
    with TemporaryDirectory() as scratch:
        release = Path(scratch)
        for system in SYSTEMS:
            _gather(system, options.builds / str(system), release)
        write_checksums(release)
        about = ("--title", f"Topple Table {__version__}", "--notes", _notes())
        files = sorted(release.iterdir())
        print(run("gh", "release", "create", options.tag, "--verify-tag", *about, *files), end="")


def _faults(system: System, builds: Path) -> list[str]:
    built = builds / str(system)
    needed = [CHECKSUMS, LICENCES, system.archive.name]
    needed += [system.program] if system.single_file else []
    if absent := [name for name in needed if not (built / name).is_file()]:
        return [f"{built / name} is missing." for name in absent]
    return [f"{built / name} does not match its checksum." for name in damaged(built)]


def _gather(system: System, built: Path, release: Path) -> None:
    download = DOWNLOADS[system]
    shutil.copy(built / LICENCES, release / f"LICENCES-{system}.txt")
    shutil.copy(built / system.archive.name, release / (download.folder_build or download.program))
    if system.name == "windows":
        shutil.copy(built / system.program, release / download.program)
    elif system.name == "linux":
        # A bare file loses its run bit on the way here, and again in the player's browser.
        with tarfile.open(release / download.program, "w:gz") as archive:
            archive.add(built / system.program, system.program, filter=_runnable)


def _runnable(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode, member.uid, member.gid, member.uname, member.gname = 0o755, 0, 0, "", ""
    return member


def _notes() -> str:
    rows = (f"| {download.computer} | `{download.program}` |" for download in DOWNLOADS.values())
    return NOTES.read_text("utf-8").format(downloads="\n".join(rows))


if __name__ == "__main__":
    main()
