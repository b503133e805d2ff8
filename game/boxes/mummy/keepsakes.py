"""The tomb's stickers, and what they bring."""

from game.boxes.mummy import events as did
from game.language import N_
from game.pieces.keepsakes import Feat, Keepsakes, Outfit, Played

RUN, WHISKER = 8, 3


def _long_run(game: Played) -> bool:
    turns = game.turns(did.TurnBegan)
    return any(sum(isinstance(each, did.Placed | did.Boxed) for each in t) >= RUN for t in turns)


def _by_a_whisker(game: Played) -> bool:
    if not (game.result["won"] and game.history):
        return False
    last = game.history[-1].view
    return bool(last.mask_space - last.robbers_at <= WHISKER)


KEEPSAKES = Keepsakes(
    (
        Feat("mummy", N_("Finish wrapping a friend."), lambda game: bool(game.own(did.DieScared))),
        Feat(
            "nap",
            N_("Throw only blanks, so that the robbers nap."),
            lambda game: any(not any(throw.dice) for throw in game.own(did.Sneaked)),
        ),
        Feat("mask", N_("Save the mask."), lambda game: game.result["won"]),
        Feat("run", N_("Keep a run of eight cards."), _long_run),
        Feat("whisker", N_("Win with the robbers almost at the mask."), _by_a_whisker),
        Feat(
            "pyramid",
            N_("Save the mask on the hard level."),
            lambda game: game.result["won"] and game.setup.level == "hard",
        ),
    ),
    (Outfit("look-jungle", 4), Outfit("look-treasure", 14)),
)
