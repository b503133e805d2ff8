"""The winners' podium, and something true that each player did."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.animals import name_of
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.chronicle import Turn
from game.boxes.cheese_factory.pictures import art, back, picture_of
from game.boxes.cheese_factory.scene.book.book import Chapter
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.chef import Mood, chef
from game.boxes.cheese_factory.state import Row
from game.boxes.cheese_factory.view import PlayerView
from game.language import _, ngettext
from game.pieces.deeds import Deed
from game.pieces.finale import Extra, Finale
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import WOOD
from game.stage.geometry import Area, row
from game.stage.motion import blinking, bounce, ease_out, progress
from game.stage.scene import Scene
from game.table.rules import Result
from game.table.seating import Seat

HALL = Area(60, 170, 1800, 590)
FLOOR = 736
_ICON = 80 / marks.PICTURE_SIZE


def finale(
    result: Result,
    seats: Sequence[Seat],
    players: Sequence[PlayerView],
    book: Callable[[Chapter], Scene],
) -> Finale:
    winners: list[int] = result["winners"]
    names = _(" and ").join(name_of(seats[seat]) for seat in winners)
    best = words.points(max(result["scores"]))
    title = _("{name} wins!").format(name=names) if len(winners) == 1 else _("A shared win!")
    if result["ending"] == "stalemate":
        text = _("Every recipe has been made. The most cheese: {name}, with {points}.")
    elif result["ending"] == "tie-break":
        text = _("It took extra rounds, but {name} is the big cheese with {points}!")
    else:
        text = _("{name} is the big cheese, with {points}!")
    extras = (
        Extra("race", _("The race"), art("chart"), partial(book, "race")),
        Extra("story", _("Log"), art("log"), partial(book, "log")),
    )
    podium = partial(_draw_podium, seats, players, winners)
    return Finale(
        title, text.format(name=names, points=best), podium, "common/fanfare", True, extras
    )


def deeds(story: Sequence[Turn], seat: int) -> Iterator[Deed]:
    """The proudest first."""
    everything = [deed for turn in story for deed in turn.deeds]
    own = [deed for turn in story if turn.seat == seat for deed in turn.deeds]
    made = [deed for deed in own if isinstance(deed, ev.Crafted)]
    bluffs = [deed for deed in everything if isinstance(deed, ev.BluffSettled) and not deed.honest]
    if any(bluff.doubter == seat for bluff in bluffs):
        yield Deed("caught", _("Caught a fib"), picture_of(ids.BLUFF), _ICON)
    if any(bluff.seat == seat and bluff.doubter is None for bluff in bluffs):
        yield Deed("fooled", _("Fooled everyone"), picture_of(ids.BLUFF), _ICON)
    if best := max(made, key=lambda cheese: cheese.points, default=None):
        text = _("Made {card}").format(card=words.name(best.recipe))
        yield Deed("grand", text, picture_of(best.recipe), _ICON, best.points)
    if count := sum(isinstance(d, ev.FirePutOut) and d.seat == seat for d in everything):
        text = ngettext("Put out {count} fire", "Put out {count} fires", count)
        yield Deed("fires", text.format(count=count), picture_of(ids.TOKEN), _ICON, count)
    if (count := len(made)) > 1:
        text = ngettext("Made {count} cheese", "Made {count} cheeses", count)
        yield Deed("cheeses", text.format(count=count), picture_of(made[-1].recipe), _ICON, count)
    if built := [deed.machine for deed in own if isinstance(deed, ev.Bought)]:
        text = ngettext("Built {count} machine", "Built {count} machines", count := len(built))
        yield Deed("machines", text.format(count=count), picture_of(built[-1]), _ICON, count)
    if count := sum(isinstance(deed, ev.Drew | ev.Took) for deed in own):
        text = ngettext("Gathered {count} card", "Gathered {count} cards", count)
        yield Deed("cards", text.format(count=count), back(Row.CRAFT), 0.44, count)


def _draw_podium(
    seats: Sequence[Seat],
    players: Sequence[PlayerView],
    winners: Sequence[int],
    canvas: Canvas,
    seconds: float,
) -> None:
    best = max(1, *(player.score for player in players))
    canvas.picture(art("prize-hall"), HALL.centre)
    for number, x in enumerate(row(960, len(seats), 430)):
        player, won = players[number], number in winners
        height = 196 + 70 * player.score / best
        top = FLOOR - height
        sunk = 600 * (1 - ease_out(progress(seconds, 0.1 * number, 0.5)))
        with canvas.clipped(HALL.grown(-10)), canvas.shifted(0, sunk):
            if won:
                canvas.picture("common/rays", (x, top - 120), 0.8)
            mood: Mood = "-shout" if won else "-blink" if blinking(seconds, number) else ""
            hop = 16 * bounce(seconds * 2 % 1) if won and seconds < 5 else 0
            canvas.picture(chef(seats[number], mood), (x - 44 * won, top - 106 - hop), 0.72)
            with canvas.clipped(Area(x - 210, top - 10, 420, height + 10)):
                canvas.picture(art("podium"), (x, top))
            canvas.slab(Area(x - 186, FLOOR - 104, 372, 104), "#7a5468", 14, line=3, lip=0)
            canvas.slab(Area(x - 212, FLOOR - 16, 424, 28), WOOD, 12, line=4, lip=4)
            if won:
                canvas.picture(art("trophy"), (x + 140, top - 84), 0.48)
            if player.chef:
                marks.draw_icon(canvas, player.chef, (x - 150, top + 54), 78)
            canvas.text(name_of(seats[number]), (x, top + 56), 40, width=204)
            marks.draw_coin(canvas, player.score, (x + 150, top + 56), 88)
            count = len(player.cheeses)
            places = row(x, count, min(84, 284 / max(1, count - 1)))
            for left, cheese in zip(places, player.cheeses, strict=True):
                marks.draw_icon(canvas, cheese.recipe, (left, FLOOR - 58), 84)
