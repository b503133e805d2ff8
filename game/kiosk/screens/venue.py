"""The café's logo and name, and the table's."""

import logging

import pygame

from game.kiosk.config.live import LiveConfig
from game.stage.drawing.canvas import Bitmap, Canvas
from game.stage.drawing.display_list import blittable
from game.stage.drawing.palette import CREAM, INK, SOFT_INK
from game.stage.geometry import Area

LARGEST_LOGO = 640
WOOD = "#d99a5b"

log = logging.getLogger(__name__)


class Venue:
    def __init__(self, config: LiveConfig) -> None:
        self._names = [name for name in (config.now.venue_name, config.now.table_name) if name]
        self._logo: pygame.Surface | None = None
        if config.logo:
            try:
                picture = blittable(pygame.image.load(config.logo))
                self._logo = _fitted(picture, LARGEST_LOGO, LARGEST_LOGO)
            except (pygame.error, OSError) as error:
                log.warning("cannot show the logo %s: %s", config.logo, error)

    def __bool__(self) -> bool:
        return bool(self._names or self._logo)

    def draw_plaque(self, canvas: Canvas, area: Area) -> None:
        canvas.slab(area, WOOD, 28, lip=5)
        plate = area.grown(-11).moved(0, -2)
        canvas.slab(plate, CREAM, 18, line=3, lip=0)
        room = Area.around(plate.centre, plate.width - 28, plate.height - 12)
        if self._logo is None:
            canvas.picture("kiosk/cake", (room.x + 44, room.bottom - 2), 0.38)
            room = Area(room.x + 96, room.y, room.width - 96, room.height)
        self.draw(canvas, room)

    def draw(self, canvas: Canvas, area: Area) -> None:
        """Onto a pale plate, at least 76 high."""
        y, left = area.centre[1], area.x
        if logo := self._logo:
            room = min(area.width / 2.6, area.height * logo.width / logo.height)
            room = room if self._names else area.width
            key = "logo", logo, room, area.height
            picture = Bitmap(key, lambda scale: _fitted(logo, room * scale, area.height * scale))
            canvas.picture(picture, (left + room / 2, y))
            left += room + 14
        x, width = (left + area.right) / 2, round(area.right - left)
        if len(self._names) == 2:
            canvas.text(self._names[0], (x, y - 18), 38, INK, face="bold", width=width)
            canvas.text(self._names[1], (x, y + 21), 28, SOFT_INK, face="bold", width=width)
        elif self._names:
            canvas.text(self._names[0], (x, y), 42, INK, face="bold", width=width)


def _fitted(picture: pygame.Surface, width: float, height: float) -> pygame.Surface:
    scale = min(width / picture.width, height / picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return pygame.transform.smoothscale(picture, size)
