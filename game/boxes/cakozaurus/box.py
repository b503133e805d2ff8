"""Cakozaurus as it stands on the shelf."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.language import N_, ngettext
from game.pieces.box import Box, HouseRule, Option, Page, Prize, Scoring
from game.pieces.keepsakes import Keepsakes
from game.table.rules import AnyGame

if TYPE_CHECKING:
    from game.boxes.cakozaurus.scene.scene import Bakery


def _game() -> AnyGame:
    from game.boxes.cakozaurus.game import GAME

    return GAME


def _scene() -> "type[Bakery]":
    from game.boxes.cakozaurus.scene.scene import Bakery

    return Bakery


def _keepsakes() -> Keepsakes:
    from game.boxes.cakozaurus.keepsakes import KEEPSAKES

    return KEEPSAKES


def _pages() -> Sequence[Page]:
    from game.boxes.cakozaurus.scene.how_to_play import PAGES

    return PAGES


def _best(count: int) -> str:
    return ngettext("Best: {count} order", "Best: {count} orders", count).format(count=count)


BOX = Box(
    id="cakozaurus",
    title=N_("Cakozaurus"),
    players=range(1, 5),
    minutes=10,
    needs_reading=False,
    cooperative=True,
    levels={
        "easy": N_("He holds about 32 cakes, and jokers are used for you."),
        "normal": N_("He holds about 27 cakes before he topples."),
        "hard": N_("He holds only about 22 cakes before he topples."),
    },
    computers={"easy": N_("Playful"), "normal": N_("Clever")},
    house_rules=(
        HouseRule(
            "carry",
            on=Option(
                N_("Carry him"),
                N_("You carry him to each display. Put him down roughly and he may topple!"),
                "cakozaurus/rule-carry",
            ),
            off=Option(
                N_("He walks"),
                N_("He walks to each display by himself. Best for a first game."),
                "cakozaurus/rule-walks",
            ),
            usual_at=("normal", "hard"),
        ),
        HouseRule(
            "wobbly-scoop",
            on=Option(
                N_("Wobbly scoop"),
                N_("The scoop is bigger, but a heaped one may spill into his mouth."),
                "cakozaurus/rule-wobbly",
            ),
        ),
    ),
    game=_game,
    scene=_scene,
    pages=_pages,
    keepsakes=_keepsakes,
    scoring=Scoring(
        {m: Prize(f"cakozaurus/medal-{m}", 0.24) for m in ("bronze", "silver", "gold", "star")},
        judge=lambda result, _setup: (result["award"], result["orders"]),
        describe_best=_best,
    ),
)
