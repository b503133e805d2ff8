"""Kokosnuss and the Mummy's Secret as it stands on the shelf."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.language import N_, ngettext
from game.pieces.box import Box, HouseRule, Option, Page, Prize, Scoring
from game.pieces.keepsakes import Keepsakes
from game.table.rules import AnyGame

if TYPE_CHECKING:
    from game.boxes.mummy.scene.scene import Tomb


def _game() -> AnyGame:
    from game.boxes.mummy.game import GAME

    return GAME


def _scene() -> "type[Tomb]":
    from game.boxes.mummy.scene.scene import Tomb

    return Tomb


def _keepsakes() -> Keepsakes:
    from game.boxes.mummy.keepsakes import KEEPSAKES

    return KEEPSAKES


def _pages() -> Sequence[Page]:
    from game.boxes.mummy.scene.how_to_play import PAGES

    return PAGES


def _best(count: int) -> str:
    text = ngettext("Best: won in {count} turn", "Best: won in {count} turns", count)
    return text.format(count=count)


BOX = Box(
    id="mummy",
    title=N_("Kokosnuss and the Mummy’s Secret"),
    players=range(1, 5),
    minutes=15,
    needs_reading=False,
    cooperative=True,
    levels={
        "easy": N_("A long labyrinth: the robbers have far to go."),
        "normal": N_("A shorter labyrinth: remembering helps."),
        "hard": N_("A short labyrinth: you will need a sharp memory."),
    },
    computers={"easy": N_("Forgetful"), "normal": N_("Good memory"), "hard": N_("Sharp memory")},
    house_rules=(
        HouseRule(
            "robber-marks",
            on=Option(
                N_("Robber marks"),
                N_("For the smallest: robbers you have seen keep a faint mark on their backs."),
                "mummy/rule-marks",
            ),
        ),
        HouseRule(
            "self-sorting",
            on=Option(
                N_("Rolls sort themselves"),
                N_("For a quicker game: rolls fly to their friends, and full rows turn over."),
                "mummy/rule-sorting",
            ),
        ),
    ),
    game=_game,
    scene=_scene,
    pages=_pages,
    keepsakes=_keepsakes,
    scoring=Scoring(
        {"won": Prize("mummy/mask", 0.4)},
        judge=lambda result, _setup: ("won", result["turns"]) if result["won"] else (None, None),
        describe_best=_best,
        lowest_wins=True,
    ),
)
