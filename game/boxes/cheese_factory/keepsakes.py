"""The factory's stickers, and what they bring."""

from game.boxes.cheese_factory import events as did
from game.language import N_
from game.pieces.keepsakes import Feat, Keepsakes, Outfit, Played

MACHINES = 4


def _by(game: Played, kind: type[did.Crafted | did.Bought | did.FirePutOut]) -> int:
    """Events name their seat, and nobody joins or leaves this game."""
    return sum(event.seat == game.seat for event in game.all(kind))


def _caught(game: Played) -> bool:
    bluffs = game.all(did.BluffSettled)
    return any(bluff.doubter == game.seat and not bluff.honest for bluff in bluffs)


def _got_away(game: Played) -> bool:
    own = (bluff for bluff in game.all(did.BluffSettled) if bluff.seat == game.seat)
    return any(bluff.doubter is None and not bluff.honest for bluff in own)


KEEPSAKES = Keepsakes(
    (
        Feat("cheese", N_("Make a cheese."), lambda game: _by(game, did.Crafted) > 0),
        Feat(
            "machines",
            N_("Buy four machines in one game."),
            lambda game: _by(game, did.Bought) >= MACHINES,
        ),
        Feat("fire", N_("Put out a fire."), lambda game: _by(game, did.FirePutOut) > 0),
        Feat("caught", N_("Catch a bluff."), _caught),
        Feat("bluff", N_("Get away with a bluff."), _got_away),
        Feat("champion", N_("Win the game."), lambda game: game.seat in game.result["winners"]),
    ),
    (Outfit("look-meadow", 4), Outfit("look-moon", 14)),
)
