"""The files that a phone may fetch. A request only picks one by name; it never makes a path."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib.resources import files
from typing import NamedTuple

Drawings = Mapping[str, Callable[[], str]]
"""SVG documents, by the names that pictures have on the table."""

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
}
_FONTS = {
    "title": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}


class File(NamedTuple):
    type: str
    read: Callable[[], bytes]
    lasting: bool = True
    """Whether a browser may keep it. The page itself must always match the program."""


def site(art: Drawings) -> dict[str, File]:
    assets = files("assets")
    found = {
        f"/{file.name}": File(_TYPES[kind], file.read_bytes, lasting=False)
        for file in (assets / "phone").iterdir()
        if (kind := file.name.rpartition(".")[2]) in _TYPES
    }
    found["/"] = found.pop("/index.html")
    found["/icon.png"] = File("image/png", (assets / "icon.png").read_bytes)
    for face, (package, name) in _FONTS.items():
        found[f"/{face}.ttf"] = File("font/ttf", (files(package) / "files" / name).read_bytes)
    for name, draw in art.items():
        found[f"/art/{name}.svg"] = File("image/svg+xml", partial(_encoded, draw))
    return found


def _encoded(draw: Callable[[], str]) -> bytes:
    return draw().encode()
