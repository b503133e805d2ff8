# PyInstaller's recipe for every system. `python build/dev.py package` runs it.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

HERE, BUILT = Path(SPECPATH), Path(DISTPATH)
ROOT = HERE.parent.parent
sys.path.insert(0, str(ROOT))

from build.release.contents import FONTS, UNUSED_MODULES, is_wanted
from build.release.notices import notices
from build.release.systems import APP, HOST, LICENCES, NAME
from game import __version__

TITLE = "Topple Table"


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
binaries = [entry for entry in found.binaries if is_wanted(entry[0])]
datas = [entry for entry in found.datas if is_wanted(entry[0])]

licences = BUILT / LICENCES
bundled = [*found.scripts, *found.pure, *binaries, *datas]
sources = [source for _, source, kind in bundled if kind != "SYMLINK"]
licences.write_text(notices(sources), "utf-8")
datas.append((f"assets/{licences.name}", str(licences), "DATA"))
datas += [(f"assets/ready-made/{art.name}", str(art), "DATA") for art in BUILT.glob("ready-made/*")]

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
        info_plist={
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "So that players can hold their cards on phones.",
        },
    )
else:
    EXE(modules, found.scripts, binaries, datas, **options)
