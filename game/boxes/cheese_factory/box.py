"""Cheese Factory as it stands on the shelf."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.language import N_, ngettext
from game.phones.display import AnyCompanion
from game.pieces.box import Box, HouseRule, Option, Page, Prize, Scoring
from game.pieces.keepsakes import Keepsakes
from game.table.rules import AnyGame, Result
from game.table.seating import Setup

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.scene import Workshop


def _game() -> AnyGame:
    from game.boxes.cheese_factory.game import GAME

    return GAME


def _scene() -> "type[Workshop]":
    from game.boxes.cheese_factory.scene.scene import Workshop

    return Workshop


def _keepsakes() -> Keepsakes:
    from game.boxes.cheese_factory.keepsakes import KEEPSAKES

    return KEEPSAKES


def _pages() -> Sequence[Page]:
    from game.boxes.cheese_factory.scene.how_to_play import PAGES

    return PAGES


def _phone(components: Any, setup: Setup) -> AnyCompanion:
    from game.boxes.cheese_factory.phone import CheesePhone

    return CheesePhone(components, setup)


def _judge(result: Result, setup: Setup) -> tuple[str | None, int | None]:
    won = any(seat in setup.people for seat in result["winners"])
    best = max((result["scores"][seat] for seat in setup.people), default=None)
    return "trophy" if won else None, best


def _describe_best(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


BOX = Box(
    id="cheese-factory",
    title=N_("Cheese Factory"),
    players=range(2, 5),
    minutes=30,
    needs_reading=True,
    cooperative=False,
    levels={
        "easy": N_("The computer's chefs are still learning."),
        "normal": N_("The computer's chefs know their cheese."),
        "hard": N_("The computer's chefs plan ahead."),
    },
    computers={"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")},
    house_rules=(
        HouseRule(
            "open-hands",
            on=Option(
                N_("Open hands"),
                N_("Everyone sees every card, and nobody bluffs. Best for a first game."),
                "cheese-factory/option-open-hands",
            ),
            off=Option(
                N_("Secret hands"),
                N_("Each player has one look at their cards while the others shut their eyes."),
                "cheese-factory/option-secret-hands",
            ),
        ),
        HouseRule(
            "no-fires",
            on=Option(
                N_("No fires"),
                N_("Nothing ever burns. Kind to small children."),
                "cheese-factory/option-no-fires",
            ),
        ),
        HouseRule(
            "one-shot-firestarter",
            on=Option(
                N_("One shot"),
                N_("The Firestarter is thrown away after one use."),
                "cheese-factory/option-one-shot",
            ),
        ),
        HouseRule(
            "short-game",
            on=Option(
                N_("Short game"),
                N_("The last round comes at 12 points, not 20."),
                "cheese-factory/option-short-game",
            ),
        ),
    ),
    game=_game,
    scene=_scene,
    pages=_pages,
    keepsakes=_keepsakes,
    scoring=Scoring({"trophy": Prize("cheese-factory/trophy", 0.26)}, _judge, _describe_best),
    phone=_phone,
)
