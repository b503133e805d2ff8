"""Builds a single file and an archived folder, with checksums and licences, into dist/."""

import re
import shutil
import sys
from pathlib import Path

from PIL import Image

from build.release import ready_made
from build.release.checksums import write_checksums
from build.release.pythons import python_for
from build.release.systems import APP, LICENCES, NAME, ROOT, System, chosen_system, run
from game.cli.installation import desktop_entry

SPEC = Path(__file__).with_name(f"{NAME}.spec")
ICON = ROOT / "assets" / "icon.png"
CAFE = ROOT / "docs" / "cafe"
CAFE_FILES = {
    "linux": ("kiosk.toml", "cafe.sh", "topple-table.service", "99-topple-table-stick.rules"),
    "windows": ("kiosk.toml", "cafe.cmd", "start-with-windows.cmd"),
}
LARGEST_MB = 60
NEWEST_GLIBC = (2, 28)


def main() -> None:
    system = chosen_system("package", __doc__)
    built = _freeze(system)
    if system.name == "linux":
        _check_glibc(built / "folder")
    shutil.rmtree(system.dist, ignore_errors=True)
    system.dist.mkdir(parents=True)
    shutil.copy(built / LICENCES, system.dist)
    _archive(system, built)
    if system.single_file:
        shutil.copy(built / system.program, system.single_file)
    write_checksums(system.dist)
    for file in sorted(system.dist.iterdir()):
        print(f"{file.stat().st_size / 1e6:6.1f} MB  {file.relative_to(ROOT)}")
    if (system.single_file or system.archive).stat().st_size > LARGEST_MB * 1e6:
        sys.exit(f"The download is larger than {LARGEST_MB} MB.")


def _freeze(system: System) -> Path:
    python, env = python_for(system)
    print(f"Building for {system} …", flush=True)
    built = system.work / "built"
    shutil.rmtree(built, ignore_errors=True)
    built.mkdir(parents=True)
    ready_made.copy_into(built / "ready-made")
    with Image.open(ICON) as icon:
        icon.save(built / "icon.ico")
        if system.name == "macos":
            icon.save(built / "icon.icns")
    options = ("--noconfirm", "--clean", "--workpath", system.work / "pyinstaller")
    env["PYINSTALLER_CONFIG_DIR"] = str(system.work / "pyinstaller-cache")
    output = run(*python, "-m", "PyInstaller", *options, "--distpath", built, SPEC, env=env)
    (system.work / "pyinstaller.log").write_text(output, "utf-8")
    # PyInstaller only warns of these, and the program would fail on another computer.
    if lost := re.findall(r"(?:Library not found|Hidden import .* not found).*", output):
        sys.exit("\n".join(lost))
    return built


def glibc_needed(headers: str) -> tuple[int, ...]:
    """The newest version that the output of `objdump -p` names."""
    versions = re.findall(r"\bGLIBC_([0-9.]+)", headers)
    return max((tuple(map(int, version.split("."))) for version in versions), default=())


def _check_glibc(folder: Path) -> None:
    binaries = [folder / NAME, *folder.rglob("*.so"), *folder.rglob("*.so.*")]
    needed, neediest = max((glibc_needed(run("objdump", "-p", file)), file) for file in binaries)
    version = ".".join(map(str, needed))
    if needed > NEWEST_GLIBC:
        sys.exit(f"{neediest.name} needs glibc {version}, which older systems lack.")
    print(f"Needs glibc {version} or newer.")


def _archive(system: System, built: Path) -> None:
    if system.name == "macos":
        # Python's zipfile would lose the app's links, and with them its signature.
        run("ditto", "-c", "-k", "--keepParent", built / APP, system.archive)
        return
    folder = built / "archive" / NAME
    folder.parent.mkdir()
    (built / "folder").rename(folder)
    shutil.copy(built / LICENCES, folder)
    if system.name == "linux":
        shutil.copy(ICON, folder / f"{NAME}.png")
        (folder / f"{NAME}.desktop").write_text(desktop_entry([NAME], NAME))
    _add_cafe_files(system, folder)
    kind = "gztar" if system.name == "linux" else "zip"
    shutil.make_archive(str(system.dist / f"{NAME}-{system.name}"), kind, folder.parent, NAME)


def _add_cafe_files(system: System, folder: Path) -> None:
    ending = "\r\n" if system.name == "windows" else "\n"
    for name in CAFE_FILES[system.name]:
        (folder / name).write_text((CAFE / name).read_text("utf-8"), "utf-8", newline=ending)
        if name.endswith(".sh"):
            (folder / name).chmod(0o755)


if __name__ == "__main__":
    main()
