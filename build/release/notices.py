"""The licences of all that a program bundles, traced from the bundled files themselves.

It runs inside the spec, in the Python that is being bundled.
"""

import json
import os
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from build.release.systems import ROOT

TEXTS = Path(__file__).with_name("licences")
"""For what wheels contain without shipping its licence."""
INDEX: dict[str, dict[str, Any]] = tomllib.loads((TEXTS / "index.toml").read_text("utf-8"))
LICENCE_NAMES = ("licen", "copying", "notice", "lgpl")
SELF_CONTAINED = ("pillow",)
"""Wheels whose own licence file has those of all the libraries that they carry."""


class Part(NamedTuple):
    title: str
    texts: tuple[str, ...]
    files: frozenset[str] = frozenset()


def notices(sources: Iterable[str]) -> str:
    """Ends the build if a file's owner or an owner's licence is unknown."""
    bundled = {_key(source) for source in sources if os.path.isabs(source)}  # noqa: PTH117
    parts = [_ours()]
    for part in (*_wheels(bundled), *_pythons(bundled)):
        if not part.texts:
            sys.exit(f"No licence was found for {part.title}. Add it to {TEXTS}.")
        parts.append(part)
    own = tuple(_key(ROOT / folder) + os.sep for folder in ("game", "physics", "assets"))
    unowned = bundled.difference(*(part.files for part in parts))
    # PyInstaller packs the start of the standard library itself.
    if strays := [file for file in unowned if not file.startswith(own) and ".zip" not in file]:
        sys.exit("These have no known owner, and so no licence:\n" + "\n".join(sorted(strays)))
    contents = "".join(f"  {part.title}\n" for part in parts)
    sections = (f"{'=' * 79}\n{part.title}\n\n" + "\n\n".join(part.texts) for part in parts)
    preface = _read(TEXTS / "preface.txt")
    return f"{preface}\n\n{contents}\n" + "\n\n".join(sections) + "\n"


def inner_library(file_name: str) -> str:
    """The index's name for a native library that a wheel or Python carries."""
    stem = file_name.lower().removeprefix("lib")
    starts = {start: name for name, entry in INDEX.items() for start in entry.get("files", ())}
    if fitting := [start for start in starts if stem.startswith(start)]:
        return starts[max(fitting, key=len)]
    sys.exit(f"{file_name} has no licence in {TEXTS / 'index.toml'}.")


def _ours() -> Part:
    return Part("Topple Table", (_read(ROOT / "LICENSE"),))


def _wheels(bundled: set[str]) -> Iterator[Part]:
    for wheel in sorted(metadata.distributions(), key=lambda wheel: wheel.name.lower()):
        paths = [Path(str(file.locate())) for file in wheel.files or ()]
        if not (used := bundled.intersection(map(_key, paths))):
            continue
        texts = [_read(path) for path in paths if _is_licence(path)]
        texts += [_components(path) for path in paths if path.name.endswith(".cyclonedx.json")]
        yield Part(f"{wheel.name} {wheel.version}", tuple(dict.fromkeys(texts)), frozenset(used))
        if wheel.name.lower() in SELF_CONTAINED:
            continue
        inner = {inner_library(Path(file).name) for file in used if _is_library(Path(file))}
        inner |= {name for name, entry in INDEX.items() if entry.get("inside") == wheel.name}
        yield from _inner_parts(inner, wheel.name)


def _inner_parts(names: set[str], carrier: str) -> Iterator[Part]:
    for name in sorted(names, key=str.lower):
        texts = [_read(TEXTS / f"{text}.txt") for text in INDEX[name]["texts"]]
        notice = INDEX[name].get("notice")
        yield Part(f"{name}, in {carrier}", (*filter(None, [notice]), *texts))


def _pythons(bundled: set[str]) -> Iterator[Part]:
    """Python and the libraries that came with it."""
    home = Path(sys.base_prefix)
    records = sorted(home.glob("conda-meta/*.json"))
    for record in records:
        package = json.loads(record.read_text("utf-8"))
        if used := bundled.intersection(_key(home / file) for file in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = tuple(_read(path) for path in sorted(folder.rglob("*")) if path.is_file())
            yield Part(f"{package['name']} {package['version']}", texts, frozenset(used))
    if not records:
        used = {file for file in bundled if file.startswith(_key(home) + os.sep)}
        places = (home / "LICENSE.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
        texts = tuple(_read(path) for path in places if path.exists())
        yield Part(f"Python {sys.version.split()[0]}", texts, frozenset(used))
        # Its licence file covers the libraries that come with it on Windows, but not on macOS.
        carried = [Path(file).name for file in used if file.endswith(".dylib")]
        inner = {inner_library(name) for name in carried if not name.startswith("libpython")}
        yield from _inner_parts(inner, "Python")


def _components(bill: Path) -> str:
    """What a wheel's bill of materials says was compiled into it."""
    lines = []
    for part in json.loads(_read(bill)).get("components", ()):
        terms = ", ".join(entry.get("expression", "") for entry in part.get("licenses", ()))
        author = f", by {part['author']}" if part.get("author") else ""
        lines.append(f"Built with {part['name']} {part.get('version', '')} ({terms}){author}")
    return "\n".join(lines)


def _is_licence(path: Path) -> bool:
    return path.name.lower().startswith(LICENCE_NAMES) and path.suffix in (
        "",
        ".txt",
        ".md",
        ".rst",
    )


def _is_library(path: Path) -> bool:
    shared = path.suffix.lower() in (".dll", ".dylib") or re.search(r"\.so\.\d", path.name)
    return bool(shared) or path.parent.suffix == ".libs"


def _key(path: str | Path) -> str:
    """GitHub's Macs reach their Python through links."""
    return os.path.normcase(os.path.realpath(path))


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace").strip("\n")
