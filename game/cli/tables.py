"""From options to the table that they ask for."""

from typing import Any

from game.boxes.catalogue import CATALOGUE
from game.cli.arguments import BadUsage, Options
from game.pieces.box import Box
from game.storage import components
from game.table.chance import fresh_seed
from game.table.seating import Level, Setup, seats_for

USUAL_PLAYERS = 2


def setup_for(box: Box, options: Options) -> Setup:
    known = [rule.name for rule in box.house_rules]
    for name in options.house_rule:
        if name not in known:
            raise BadUsage(f"{box.id} has no house rule {name!r}; it has {', '.join(known)}")
    house_rules = tuple(sorted(set(options.house_rule)))
    return Setup(seats_for(*_players(box, options)), options.level, house_rules)


def components_for(box: Box, options: Options) -> Any:
    if options.components:
        return components.load(box.game(), options.components)
    return components.built_in(box.game())


def box_of_file(options: Options) -> Box:
    """The game that the components file is for."""
    assert options.components is not None
    named = components.game_of(options.components)
    if named not in CATALOGUE:
        games = ", ".join(CATALOGUE)
        raise BadUsage(f"{options.components}: `game.id` is {named!r}, which is none of {games}")
    return CATALOGUE[named]


def seed_for(options: Options) -> int:
    return fresh_seed() if options.seed is None else options.seed


def _players(box: Box, options: Options) -> list[Level | None]:
    count = len(options.seats) if options.seats else options.players or USUAL_PLAYERS
    if options.players not in (None, count):
        raise BadUsage(f"--players is {options.players}, but --seats names {count}")
    if count not in box.players:
        raise BadUsage(
            f"{box.id} is for {box.players[0]} to {box.players[-1]} players, not {count}"
        )
    computer = box.computer_at(options.level)
    if options.command != "play":
        if options.seats and None in options.seats:
            raise BadUsage(f"`{options.command}` is played by the computer: no seat can be human")
        return list(options.seats or [computer] * count)
    if options.seats:
        return list(options.seats)
    return [None] * count if box.cooperative or options.players else [None, computer]
