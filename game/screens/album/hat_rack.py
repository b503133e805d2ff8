"""One person's hats, and those still to come."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.screens.album.stickers import HATS, LOCKED, hats_of
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import PAPER, SAND, WHITE, YELLOW
from game.stage.geometry import Area, offset, row
from game.stage.input.widget import Widget
from game.storage.people import Person
from game.table.seating import Hat


def draw_hat_rack(
    canvas: Canvas,
    person: Person,
    area: Area,
    wear: Callable[[Hat | None], object],
    say: Callable[[str], object],
) -> None:
    hats: list[Hat | None] = [None, *HATS]
    pitch, own = area.width / len(hats), hats_of(person)
    for hat, x in zip(hats, row(area.centre[0], len(hats), pitch), strict=True):
        place = Area.around((x, area.centre[1]), pitch - 8, area.height)
        locked = hat is not None and hat not in own
        on_tap = partial(say, LOCKED) if locked else partial(wear, hat)
        widget = Widget(f"hat-{hat or 'none'}", _("Hat"), place, on_tap)
        picture = f"common/hat-{hat}" if hat else f"common/avatar-{person.avatar}"
        needs = HATS[hat] if hat and locked else 0
        scale, down = (pitch / 185, 24) if hat else (0.46, 0)
        draw_peg(canvas, widget, picture, scale, down, person.hat == hat, needs)


def draw_peg(
    canvas: Canvas,
    widget: Widget,
    picture: Picture,
    scale: float,
    down: float,
    worn: bool,
    needs: int,
    of: str = "common/icon-sticker",
) -> None:
    """Something to wear. While it `needs` more `of` something it is pale, and says how many."""
    face = plate(canvas, widget, SAND if needs else YELLOW if worn else PAPER, 24)
    at = offset(face.centre, 0, down - (20 if needs else 0))
    canvas.picture(picture, at, scale * (0.85 if needs else 1), alpha=0.45 if needs else 1)
    if needs:
        x, y = face.centre[0], face.bottom - 32
        canvas.picture(of, (x - 25, y), 0.56)
        canvas.text(str(needs), (x + 22, y), 30, WHITE, outline=4)
    elif worn:
        canvas.picture("common/tick", (face.right - 12, face.y + 14))
