"""One box's corner of the trophy room: its stars, its best games and a shelf for each level."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from game.language import _, ngettext
from game.pieces.box import Box
from game.pieces.players import draw_avatar
from game.screens.seating.seating import LEVEL_NAMES
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, WHITE
from game.stage.geometry import Area, Point, offset, row
from game.stage.input.widget import Widget
from game.storage.records import BEST_GAMES, BestGame, Record
from game.table.seating import LEVELS, Level

WIDTH, TOP, SHELF = 500, 286, 148
"""Of the drawn cabinet."""
FIRST_SHELF = TOP + 82
STARS_Y, FRAMES_Y = 26, 186
STARS, STANDING = 24, 6
"""How many fit on the garland, and on a shelf."""


def on_show(record: Record, ranks: Sequence[str]) -> list[tuple[str, int]]:
    """The prizes that stand on a shelf, the finest last, and how many each stands for."""
    won = {prize: count for prize in ranks if (count := record.prizes.get(prize, 0))}
    places = dict.fromkeys(won, 1)
    for prize in reversed(won):
        places[prize] += max(0, min(won[prize] - 1, STANDING - sum(places.values())))
    return [
        (prize, won[prize] - places[prize] + 1 if number == places[prize] - 1 else 1)
        for prize in won
        for number in range(places[prize])
    ]


def draw_garland(canvas: Canvas, stars: int, x: float, width: float) -> None:
    canvas.picture("room/string", (x, STARS_Y), squash=(width / WIDTH, 1))
    for number in range(STARS):
        across = (number + 0.5) / STARS * 2 - 1
        at = x + across * (width / 2 - 8), STARS_Y + 36 * (1 - across**2) + 12 + 22 * (number % 2)
        canvas.picture("room/star-lit" if number < stars else "room/star-dark", at)


def draw_frames(
    canvas: Canvas,
    box: Box,
    games: Sequence[BestGame],
    x: float,
    width: float,
    watch: Callable[[BestGame], object],
) -> None:
    pitch = width / BEST_GAMES
    for number, (left, game) in enumerate(zip_longest(row(x, BEST_GAMES, pitch), games)):
        at, id, scale = (
            (left, FRAMES_Y + 8.0 * (number % 2)),
            f"watch-{box.id}-{number + 1}",
            pitch / 168,
        )
        if game is None:
            canvas.picture("room/hook", at, scale)
            continue
        area = Area.around(at, pitch - 6, 150)
        canvas.offer(Widget(id, _("Watch again"), area, partial(watch, game)))
        at = offset(at, 0, -4 * (canvas.hovered == id))
        canvas.picture(f"room/frame-{number + 1}", at, scale)
        _draw_photo(canvas, box, game, at, scale)


def _draw_photo(canvas: Canvas, box: Box, game: BestGame, at: Point, scale: float) -> None:
    seats = [seat for seat in game.seats if not seat.computer]
    size, pitch = (72 if len(seats) < 3 else 56) * scale, min(52, 66 / max(1, len(seats) - 1))
    for seat, x in zip(seats, row(at[0], len(seats), pitch * scale), strict=True):
        draw_avatar(canvas, seat, (x, at[1] - 6 * scale), size)
    if prize := box.scoring.prizes.get(game.prize or ""):
        canvas.picture(prize.picture, offset(at, -54 * scale, 50 * scale), 0.56 * prize.scale)
    canvas.text(str(game.score), offset(at, 0, 50 * scale), 32, WHITE, outline=4)
    canvas.picture("room/play", offset(at, 56 * scale, 50 * scale), scale)


def draw_cabinet(
    canvas: Canvas,
    box: Box,
    record_at: Callable[[Level], Record],
    x: float,
    width: float,
    tell: Callable[[str], object],
) -> None:
    canvas.picture("room/cabinet", (x, TOP), squash=(width / WIDTH, 1))
    canvas.text(_(box.title), (x, TOP + 44), 34, width=width - 90, height=62, lines=2, pitch=0.95)
    for number, level in enumerate(LEVELS):
        area = Area(x - width / 2 + 22, FIRST_SHELF + SHELF * number, width - 44, SHELF - 2)
        record = record_at(level)
        plays = ngettext("{count} game", "{count} games", record.plays).format(count=record.plays)
        words = f"{_(LEVEL_NAMES[level])}: {plays}"
        canvas.offer(Widget(f"shelf-{box.id}-{level}", words, area, partial(tell, words)))
        _draw_shelf(canvas, box, level, record, area)


def _draw_shelf(canvas: Canvas, box: Box, level: Level, record: Record, area: Area) -> None:
    prizes, edge = box.scoring.prizes, area.bottom - 18
    standing = on_show(record, list(prizes))
    pitch = min(100, (area.width - 76) / max(1, len(standing) - 1))
    if not standing and prizes:
        first = next(iter(prizes.values()))
        canvas.picture(first.picture, (area.centre[0], area.y + 62), first.scale, alpha=0.16)
    places = list(zip(standing, row(area.centre[0], len(standing), pitch), strict=True))
    for (id, _count), x in places:
        canvas.picture("common/shadow", (x, area.y + 104), 0.4)
        canvas.picture(prizes[id].picture, (x, area.y + 58), prizes[id].scale)
    for number, ((_id, count), x) in enumerate(places):
        if count > 1:
            y = area.y + (22 if pitch < 70 and number % 2 else 86)
            canvas.text(f"×{count}", (x, y), 28, WHITE, outline=4)
    if record.best is not None:
        label = Area.around((area.centre[0] + 20, edge), area.width - 44, 40)
        canvas.slab(label, CREAM, 12, line=2.5, lip=0)
        canvas.text(
            box.scoring.describe_best(record.best), label.centre, 28, width=label.width - 12
        )
    canvas.picture(f"common/level-{level}", (area.x + 16, edge - 2), 0.66)
