"""Matches of the shipped challenges, and a family's own file."""

from functools import cache

from game.boxes.catalogue import CATALOGUE
from game.storage import challenges
from game.table.match import Match
from game.table.seating import Setup, seats_for
from game.table.simulation import step

ALL = [(game_id, id) for game_id in CATALOGUE for id in challenges.shipped_ids(game_id)]
OURS = """\
[challenge]
game = "mummy"
title = "Grandma’s tomb"
line = "The robbers start half way."

[[star]]
goal = "win"

[[star]]
goal = "turns"
number = 12

[start]
robbers_at = 10

[components.trays]
rolls_per_row = 2
"""


@cache
def shipped(game_id):
    return {file.challenge.id: file for file in challenges.shipped(CATALOGUE[game_id].game())}


def new_match(game_id, id, players=(None,), seed=1):
    file = shipped(game_id)[id]
    setup = file.fit(Setup(seats_for(*players)))
    return Match.new(CATALOGUE[game_id].game(), file.components, setup, seed)


def play(match, until=lambda match: False):
    """The computer's moves; gives their events."""
    events = []
    while match.decider is not None and not until(match):
        events += step(match)
    return events


def seat_decides(match):
    return isinstance(match.decider, int)


def write(folder, text=OURS, name="ours.toml"):
    path = folder / "challenges" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
