"""The café's logo and name, and the table's."""

import logging
from pathlib import Path

import pygame

from game.kiosk.config import logo
from game.kiosk.config.live import LiveConfig
from game.stage.drawing.canvas import Bitmap, Canvas
from game.stage.drawing.display_list import blittable
from game.stage.drawing.palette import CREAM, INK, PAPER, SOFT_INK
from game.stage.drawing.text import can_draw
from game.stage.geometry import Area

WOOD = "#d99a5b"
ONE_LINE = 20
"""So many letters fit beside a logo."""

log = logging.getLogger(__name__)


def drawable(name: str) -> str:
    """Without the letters that the fonts lack, which would show as empty boxes."""
    return " ".join("".join(filter(can_draw, name)).split())


class Logo:
    def __init__(self, path: Path) -> None:
        """Raises ValueError."""
        picture = logo.load(path)
        self.path, self._pale = path, logo.needs_dark_plate(picture)
        self._pixels = blittable(pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA"))

    def width_at(self, height: float) -> float:
        return height * self._pixels.width / self._pixels.height

    def draw(self, canvas: Canvas, area: Area) -> None:
        if self._pale:
            canvas.patch(area, INK, 14)
            area = area.grown(-max(7, 0.1 * min(area.width, area.height)))

        def fitted(scale: float) -> pygame.Surface:
            width, height = self._pixels.size
            scale *= min(area.width / width, area.height / height)
            size = max(1, round(width * scale)), max(1, round(height * scale))
            return pygame.transform.smoothscale(self._pixels, size)

        canvas.picture(Bitmap((self, area[2:]), fitted), area.centre)


class Venue:
    logo: Logo | None

    def __init__(self, config: LiveConfig) -> None:
        self._config = config
        self.refresh()

    def __bool__(self) -> bool:
        return bool(self._names or self.logo)

    def refresh(self) -> None:
        names = self._config.now.venue_name, self._config.now.table_name
        self._names, self.logo = list(filter(None, map(drawable, names))), None
        try:
            self.logo = Logo(self._config.logo) if self._config.logo else None
        except ValueError as error:
            log.warning("cannot show the logo: %s", error)

    def draw_plaque(
        self, canvas: Canvas, area: Area, trying: Logo | None = None, *, headroom: bool = True
    ) -> None:
        """At least 540 by 114. A long name takes the whole plate, and the table's a tab above."""
        names, emblem = self._names, trying or self.logo
        crowded = len(names) == 2 and max(map(len, names)) > ONE_LINE
        if crowded and headroom:
            lines = 1 + (len(names[1]) > 1.6 * ONE_LINE)
            width = min(area.width - 40, 60 + 18 * len(names[1]))
            tab = Area(area.x + 20, area.y - 12 - 30 * lines, width, 30 + 30 * lines)
            canvas.slab(tab, PAPER, 18, line=4, lip=0)
            at = tab.centre[0], tab.centre[1] - 7
            canvas.text(names[1], at, 28, face="bold", width=width - 24, lines=lines, pitch=1)
        names = names[:1] if crowded else names
        canvas.slab(area, WOOD, 28, lip=5)
        plate = area.grown(-11).moved(0, -2)
        canvas.slab(plate, CREAM, 18, line=3, lip=0)
        room = Area.around(plate.centre, plate.width - 24, plate.height - 14)
        long = max(map(len, names), default=0) > 1.6 * ONE_LINE
        if emblem:
            most = room.height if long else room.width / 2.8
            width = min(emblem.width_at(room.height), most if names else room.width)
            place = (
                room._replace(width=width)
                if names
                else Area.around(room.centre, width, room.height)
            )
            emblem.draw(canvas, place)
            room = Area(room.x + width + 10, room.y, room.width - width - 10, room.height)
        elif not long:
            canvas.picture("kiosk/cake", (room.x + 50, room.bottom - 2), 0.38)
            room = Area(room.x + 104, room.y, room.width - 104, room.height)
        _draw_names(canvas, names, room)


def _draw_names(canvas: Canvas, names: list[str], area: Area) -> None:
    (x, y), width = area.centre, round(area.width)
    if len(names) == 2:
        canvas.text(names[0], (x, y - 18), 38, INK, face="bold", width=width)
        canvas.text(names[1], (x, y + 21), 28, SOFT_INK, face="bold", width=width)
    elif names:
        height = area.height
        canvas.text(names[0], (x, y), 42, face="bold", width=width, height=height, lines=2, pitch=1)
