"""Turns a folder of SVG sheets into PNG pictures. Slow, so it runs in a worker process.

Each top-level `<symbol id viewBox>` of a sheet is one picture, measured in stage pixels, whose
pivot is the point (0, 0). A sheet with no symbols is a backdrop: it is drawn on the 1920×1080
stage and beyond, as far as the window reaches.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from game.stage.geometry import Viewport

SVG = "http://www.w3.org/2000/svg"


class Raster(NamedTuple):
    name: str
    png: bytes
    pivot: tuple[int, int]
    opaque: bool


def rasterise(folder: Path, viewport: Viewport) -> Iterator[Raster]:
    ElementTree.register_namespace("", SVG)
    style = list(ElementTree.parse(folder.parent / "style.svg").getroot())
    for path in sorted(folder.glob("*.svg")):
        sheet = ElementTree.parse(path).getroot()
        symbols = sheet.findall(f"{{{SVG}}}symbol")
        shared = style + [part for part in sheet if part not in symbols]
        for symbol in symbols:
            x, y, width, height = (
                float(number) * viewport.scale for number in symbol.attrib["viewBox"].split()
            )
            # Whole pixels on every side of the pivot, so that parts of one figure line up.
            left, top = math.floor(x), math.floor(y)
            size = math.ceil(x + width) - left, math.ceil(y + height) - top
            png = _render([*shared, *symbol], (left, top), size, viewport.scale)
            yield Raster(symbol.attrib["id"], png, (-left, -top), opaque=False)
        if not symbols:
            left, top = viewport.origin
            png = _render(shared, (-left, -top), viewport.size, viewport.scale)
            yield Raster(path.stem, png, viewport.origin, opaque=True)


def _render(
    parts: list[ElementTree.Element], corner: tuple[int, int], size: tuple[int, int], scale: float
) -> bytes:
    import resvg_py  # only a worker needs it

    root = ElementTree.Element(
        f"{{{SVG}}}svg",
        {
            "width": str(size[0]),
            "height": str(size[1]),
            "viewBox": " ".join(str(pixels / scale) for pixels in (*corner, *size)),
            "stroke-linejoin": "round",
            "stroke-linecap": "round",
        },
    )
    root.extend(parts)
    document = ElementTree.tostring(root, encoding="unicode")
    return bytes(resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True))
