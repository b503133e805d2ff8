"""The bakery's stickers, and what they bring."""

from game.boxes.cakozaurus import events as did
from game.language import N_
from game.pieces.keepsakes import Feat, Keepsakes, Outfit, Played

CHAIN, BUSY = 3, 8


def _chained(game: Played) -> bool:
    turns = game.turns(did.TurnBegan)
    return any(sum(isinstance(each, did.OrderCompleted) for each in t) >= CHAIN for t in turns)


KEEPSAKES = Keepsakes(
    (
        Feat("order", N_("Fill an order."), lambda game: bool(game.own(did.OrderCompleted))),
        Feat(
            "empty-plate",
            N_("Leave him nothing to eat."),
            lambda game: bool(game.own(did.FoundNothing)),
        ),
        Feat(
            "teeter", N_("See him wobble on your turn."), lambda game: bool(game.own(did.Teetered))
        ),
        Feat("chain", N_("Fill three orders in one turn."), _chained),
        Feat(
            "busy-baker",
            N_("Fill eight orders in one game."),
            lambda game: len(game.own(did.OrderCompleted)) >= BUSY,
        ),
        Feat("star-medal", N_("Win the star medal."), lambda game: game.result["award"] == "star"),
    ),
    (
        Outfit("hat-candle", 1),
        Outfit("look-winter", 5),
        Outfit("guest-unicorn", 6),
        Outfit("hat-top", 10),
        Outfit("guest-dragon", 15),
        Outfit("hat-cherry", 20),
    ),
)
