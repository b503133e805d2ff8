"""Lays the pictures of one art folder side by side, to judge them together.

Usage: python build/assets/contact_sheet.py FOLDER OUT.png [--only PREFIX ...] [--size WxH]
"""

import argparse
import io
from importlib.resources import files
from pathlib import Path

import pygame

from game.stage.art.sheets import rasterise
from game.stage.geometry import Viewport

GAP, CAPTION = 14, 22


def contact_sheet(pictures: dict[str, pygame.Surface], width: int) -> pygame.Surface:
    font = pygame.Font(None, CAPTION)
    blits, x, y, tallest = [], GAP, GAP, 0
    for name, picture in pictures.items():
        caption = font.render(name, True, "#3b2340")
        needed = max(picture.width, caption.width)
        if x > GAP and x + needed > width:
            x, y, tallest = GAP, y + tallest + CAPTION + GAP, 0
        blits += [(caption, (x, y)), (picture, (x, y + CAPTION))]
        x, tallest = x + needed + GAP, max(tallest, picture.height)
    sheet = pygame.Surface((width, y + tallest + CAPTION + GAP))
    sheet.fill("#cfe9e2")
    sheet.blits(blits)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="a folder of assets/art")
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", nargs="+", default=[""], metavar="PREFIX")
    parser.add_argument("--size", default="1920x1080", help="the window to rasterise for")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    pygame.font.init()
    folder = Path(str(files("assets") / "art" / args.folder))
    pictures = {
        raster.name: pygame.image.load(io.BytesIO(raster.png))
        for raster in rasterise(folder, Viewport((width, height)))
        if raster.name.startswith(tuple(args.only))
    }
    pygame.image.save(contact_sheet(pictures, width + 2 * GAP), args.out)


if __name__ == "__main__":
    main()
