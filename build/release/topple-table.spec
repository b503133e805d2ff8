# PyInstaller's recipe for every system. `python build/dev.py package` runs it.

import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

HERE, BUILT = Path(SPECPATH), Path(DISTPATH)
ROOT = HERE.parent.parent
sys.path.insert(0, str(ROOT))

from build.release.notices import notices
from build.release.systems import APP, HOST, NAME
from game import __version__

TITLE = "Topple Table"
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
FONTS = [name.split(">")[0].replace("-", "_") for name in DEPENDENCIES if "fontpkg-" in name]
UNUSED_MODULES = """
    _ssl ssl bz2 lzma readline curses sqlite3 tkinter unittest doctest pydoc pdb asyncio
    xmlrpc setuptools distutils pkg_resources numpy PIL yaml pycparser
""".split()
UNUSED_FILES = (
    "freesansbold.ttf",  # pygame's default font
    "libstdc++",  # the player's graphics driver needs the player's own
    "libgcc_s",
)


def wanted(entries):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(UNUSED_FILES)]


def version_information():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "InternalName": NAME,
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    translation = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([english]), info.VarFileInfo([translation])],
    )


found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[data for package in ("assets", *FONTS) for data in collect_data_files(package)],
    hiddenimports=["assets", *FONTS],
    excludes=UNUSED_MODULES,
)
binaries, datas = wanted(found.binaries), wanted(found.datas)

licences = BUILT / "LICENCES.txt"
bundled = [*found.scripts, *found.pure, *binaries, *datas]
sources = [source for _, source, kind in bundled if kind != "SYMLINK"]
licences.write_text(notices(sources), "utf-8")
datas.append((f"assets/{licences.name}", str(licences), "DATA"))

modules = PYZ(found.pure)
options = {"name": NAME, "console": False, "upx": False}
if HOST == "windows":
    options["icon"] = str(BUILT / "icon.ico")
    options["version"] = version_information()
    options["manifest"] = (HERE / "windows.manifest").read_text("utf-8")

program = EXE(modules, found.scripts, exclude_binaries=True, **options)
folder = COLLECT(program, binaries, datas, name="folder", upx=False)
if HOST == "macos":
    BUNDLE(
        folder,
        name=APP,
        icon=str(BUILT / "icon.icns"),
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
else:
    EXE(modules, found.scripts, binaries, datas, **options)
