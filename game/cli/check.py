"""`check`: what a kiosk, components or challenge file sets, and what is odd about it."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from game.cli import challenges
from game.cli.arguments import BadUsage, Options
from game.cli.streams import warn
from game.cli.tables import box_of_file, components_for
from game.kiosk.config import config_file
from game.pieces.box import Box
from game.storage import components
from game.storage.challenges import is_challenge
from game.table.match import Match
from game.table.seating import Setup, seats_for
from game.table.simulation import step

TRIALS = range(3)
TOO_LONG = 4
"""Times as many decisions as with the standard components."""


def run(options: Options) -> int:
    values: Any
    if is_challenge(options.file):
        box, file = challenges.checked(options.file)
        values = challenges.described(box, file)
        _mind_long_games(box, file.components, options.file)
    elif config_file.is_for_kiosk(options.file):
        try:
            values = config_file.load(options.file)
            if config_file.read(options.file).is_blank:
                warn(f"{options.file} sets nothing; these are a kiosk's defaults")
        except config_file.BadConfig as error:
            raise BadUsage(str(error)) from error
        if lacking := _letters_without_glyph(values.venue_name + values.table_name):
            warn(f"{options.file}: the game's lettering lacks {lacking!r}; they are left out")
    else:
        options = replace(options, components=options.file)
        box = box_of_file(options)
        values = components_for(box, options)
        _mind_long_games(box, values, options.file)
    print(json.dumps(msgspec.to_builtins(values), indent=2))
    return 0


def _letters_without_glyph(names: str) -> str:
    if names.isascii():
        return ""
    import pygame

    from game.stage.drawing.text import can_draw

    pygame.font.init()
    return "".join(letter for letter in dict.fromkeys(names) if not can_draw(letter))


def _mind_long_games(box: Box, ours: Any, path: Path) -> None:
    if players := _players_with_long_games(box, ours):
        warn(
            f"{path}: with {players} players, simulated games took over {TOO_LONG} "
            "times as long as with the standard components, and may hardly ever end"
        )


def _players_with_long_games(box: Box, ours: Any) -> int | None:
    """Played out, since no one number is to blame: it takes cheap fires, many, and no foam."""
    game = box.game()
    standard = components.built_in(game)
    if game.resolver or ours == standard:  # physics is slow, and its games end with their pieces
        return None
    for players in (box.players[0], box.players[-1]):
        setup = Setup(seats_for(*[box.computer_at("normal")] * players))
        allowed = TOO_LONG * _decisions(box, standard, setup, None)
        if _decisions(box, ours, setup, allowed) == allowed:
            return players
    return None


def _decisions(box: Box, parts: Any, setup: Setup, most: int | None) -> int:
    """In all the trials together."""
    count = 0
    for seed in TRIALS:
        match = Match.new(box.game(), parts, setup, seed)
        while match.decider is not None and count != most:
            count += isinstance(match.decider, int)
            step(match)
    return count
