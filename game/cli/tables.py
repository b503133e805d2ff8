"""From options to the table that they ask for."""

from typing import Any

from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.cli import challenges
from game.cli.arguments import BadUsage, Options
from game.cli.streams import warn
from game.pieces.box import Box
from game.storage import components
from game.storage.challenges import ChallengeFile
from game.table.chance import fresh_seed
from game.table.seating import Level, Setup, seats_for

USUAL_PLAYERS = 2


def setup_for(box: Box, options: Options) -> Setup:
    known = [rule.name for rule in box.house_rules]
    for name in options.house_rule:
        if name not in known:
            raise BadUsage(f"{box.id} has no house rule {name!r}; it has {', '.join(known)}")
    house_rules = tuple(sorted(set(options.house_rule)))
    setup = Setup(seats_for(*_players(box, options)), options.level, house_rules)
    file = challenges.chosen(box, options)
    return _fitted(setup, file) if file else setup


def components_for(box: Box, options: Options) -> Any:
    if file := challenges.chosen(box, options):
        return file.components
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


def _fitted(setup: Setup, file: ChallengeFile) -> Setup:
    """A rival takes the last seat, so that `--players` counts all of them."""
    id = file.challenge.id
    for name in setup.house_rules:
        if name not in file.house_rules + file.free_rules:
            raise BadUsage(f"the challenge {id} is not played with the house rule {name}")
    if setup.level not in (Options.level, file.level) and not file.rival:
        warn(f"the challenge {id} is played at the level {file.level}")
    return file.fit(replace(setup, seats=setup.seats[:-1]) if file.rival else setup)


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
