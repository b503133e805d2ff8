"""Turns a folder of SVG sheets into PNG pictures. Slow, so it runs in a worker process.

Each top-level `<symbol id viewBox>` of a sheet is one picture, measured in stage pixels, whose
pivot is the point (0, 0). A sheet with no symbols is a backdrop: it is drawn on the 1920×1080
stage and beyond, as far as the window reaches. `<use href="FOLDER/id">` borrows a picture from
another folder, with its pivot at (0, 0). A symbol that is also shown enlarged says how much, as
`data-detail="2"`, and gets that many more pixels.
"""

import base64
import math
import re
import struct
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from game.stage.geometry import Viewport

SVG = "http://www.w3.org/2000/svg"
BORROWED = re.compile(rb'<use href="([\w-]+)/')


class Raster(NamedTuple):
    name: str
    png: bytes
    pivot: tuple[int, int]
    opaque: bool
    detail: float = 1

    @property
    def pixels(self) -> int:
        """From the PNG's header."""
        return math.prod(struct.unpack_from(">II", self.png, 16))


def rasterise(folder: Path, viewport: Viewport) -> Iterator[Raster]:
    ElementTree.register_namespace("", SVG)
    for path in sorted(folder.glob("*.svg")):
        symbols, shared = _read(path)
        for symbol in symbols:
            detail = float(symbol.get("data-detail", 1))
            scale = viewport.scale * detail
            x, y, width, height = (float(each) * scale for each in symbol.attrib["viewBox"].split())
            # Whole pixels on every side of the pivot, so that parts of one figure line up.
            left, top = math.floor(x), math.floor(y)
            size = math.ceil(x + width) - left, math.ceil(y + height) - top
            png = _render([*shared, *symbol], (left, top), size, scale)
            yield Raster(symbol.attrib["id"], png, (-left, -top), opaque=False, detail=detail)
        if not symbols:
            left, top = viewport.origin
            png = _render(shared, (-left, -top), viewport.size, viewport.scale)
            yield Raster(path.stem, png, viewport.origin, opaque=True)


def drawings(*folders: str) -> dict[str, Callable[[], str]]:
    """Each picture of those folders as an SVG document of its own, for a browser. It is quick."""
    ElementTree.register_namespace("", SVG)
    art, found = Path(str(files("assets") / "art")), dict[str, Callable[[], str]]()
    for path in (path for folder in folders for path in (art / folder).glob("*.svg")):
        symbols, shared = _read(path)
        for symbol in symbols:
            name, box = f"{path.parent.name}/{symbol.attrib['id']}", symbol.attrib["viewBox"]
            width, height = box.split()[2:]
            found[name] = partial(_document, [*shared, *symbol], width, height, box)
    return found


def _read(path: Path) -> tuple[list[ElementTree.Element], list[ElementTree.Element]]:
    """A sheet's symbols, and all that they share."""
    art = path.parents[1]
    style, sheet = (ElementTree.parse(each).getroot() for each in (art / "style.svg", path))
    for use in sheet.iter(f"{{{SVG}}}use"):
        folder, slash, name = use.get("href", "").partition("/")
        if slash:
            use.tag = f"{{{SVG}}}image"
            use.attrib |= _as_image(art / folder, name)
    symbols = sheet.findall(f"{{{SVG}}}symbol")
    return symbols, [*style, *(part for part in sheet if part not in symbols)]


@cache
def _as_image(folder: Path, name: str) -> dict[str, str]:
    """A document of its own, so that its ids and styles cannot clash with the borrower's."""
    heading = f'<symbol id="{name}"'.encode()
    paths = [path for path in folder.glob("*.svg") if heading in path.read_bytes()]
    if not paths:
        raise LookupError(f"no picture {folder.name}/{name} to borrow")
    symbols, shared = _read(paths[0])
    symbol = next(symbol for symbol in symbols if symbol.attrib["id"] == name)
    box = symbol.attrib["viewBox"]
    x, y, width, height = box.split()
    data = base64.b64encode(_document([*shared, *symbol], width, height, box).encode()).decode()
    place = {"x": x, "y": y, "width": width, "height": height}
    return place | {"href": f"data:image/svg+xml;base64,{data}"}


def _document(parts: list[ElementTree.Element], width: object, height: object, box: str) -> str:
    size = {"width": str(width), "height": str(height), "viewBox": box}
    joins = {"stroke-linejoin": "round", "stroke-linecap": "round"}
    root = ElementTree.Element(f"{{{SVG}}}svg", size | joins)
    root.extend(parts)
    return ElementTree.tostring(root, encoding="unicode")


def _render(
    parts: list[ElementTree.Element], corner: tuple[int, int], size: tuple[int, int], scale: float
) -> bytes:
    import resvg_py  # only a worker needs it

    box = " ".join(str(pixels / scale) for pixels in (*corner, *size))
    document = _document(parts, *size, box)
    return bytes(resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True))
