"""The files that a phone may fetch. A request only picks one by name; it never makes a path."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from xml.etree import ElementTree

SVG = "http://www.w3.org/2000/svg"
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


def site(art_folders: Iterable[str]) -> dict[str, File]:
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
    for folder in art_folders:
        for name, draw in _pictures(assets / "art", folder):
            found[f"/art/{folder}/{name}.svg"] = File("image/svg+xml", draw)
    return found


def _pictures(art: Traversable, folder: str) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """Each symbol of the table's own sheets, as a drawing by itself."""
    ElementTree.register_namespace("", SVG)
    style = list(ElementTree.fromstring((art / "style.svg").read_bytes()))
    for file in (art / folder).iterdir():
        if file.name.endswith(".svg"):
            sheet = ElementTree.fromstring(file.read_bytes())
            symbols = sheet.findall(f"{{{SVG}}}symbol")
            shared = style + [part for part in sheet if part not in symbols]
            for symbol in symbols:
                yield symbol.attrib["id"], partial(_drawing, shared, symbol)


def _drawing(shared: list[ElementTree.Element], symbol: ElementTree.Element) -> bytes:
    box = symbol.attrib["viewBox"]
    width, height = box.split()[2:]
    rounded = {"stroke-linejoin": "round", "stroke-linecap": "round"}
    root = ElementTree.Element(f"{{{SVG}}}svg", rounded, viewBox=box, width=width, height=height)
    root.extend([*shared, *symbol])
    return ElementTree.tostring(root, encoding="unicode").encode()
