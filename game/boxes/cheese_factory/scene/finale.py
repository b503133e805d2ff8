"""The winners' podium."""

from collections.abc import Callable, Sequence
from functools import partial

from game.animals import name_of
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.scene.book.book import Chapter
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.chef import Mood, chef
from game.boxes.cheese_factory.view import PlayerView
from game.language import _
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
            canvas.text(name_of(seats[number]), (x - 3, top + 56), 40, width=216)
            marks.draw_coin(canvas, player.score, (x + 150, top + 56), 88)
            count = len(player.cheeses)
            places = row(x, count, min(84, 284 / max(1, count - 1)))
            for left, cheese in zip(places, player.cheeses, strict=True):
                marks.draw_icon(canvas, cheese.recipe, (left, FLOOR - 58), 84)
