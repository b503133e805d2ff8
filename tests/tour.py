"""Visits the screens, and plays whole games, showing every frame to an onlooker."""

from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from game.boxes.catalogue import CATALOGUE
from game.stage.input.focus import ASIDE
from game.table.seating import Seat, Setup

NAME = "Jo"
SHORT = ("short-game",)


@contextmanager
def watched(stage, onlooker):
    def frame(seconds, draw=stage.frame):
        drawn = draw(seconds)
        onlooker(stage.canvas)
        return drawn

    with patch.object(stage, "frame", frame):
        yield


def visit_the_menus(player):
    for widgets in (["settings"], ["settings", "own-box"], ["trophies"]):
        player.app.show_shelf()
        for widget in widgets:
            player.tap(widget), player.wait(0.5)
    for game_id, box in CATALOGUE.items():
        player.app.show_shelf()
        player.tap(f"box-{game_id}"), player.tap("how-to-play")
        for _ in box.pages()[1:]:
            player.wait(0.5), player.tap("next-page")
        player.wait(0.5)
    player.app.show_shelf()
    player.tap("box-mummy"), player.tap("seat-0-name"), player.wait(0.5)


def play_a_first_game(player, game_id, seed=1, house_rules=SHORT, taps=60):
    """A child with a name taps anything, hints too, and then lets the computer finish."""
    known = {rule.name for rule in CATALOGUE[game_id].house_rules}
    child, computer = Seat("owl", NAME), Seat("cat", computer="easy")
    player.app.schoolbook(game_id).forget_all()
    player.sit_down(game_id, Setup((child, computer), "hard", (*known & {*house_rules},)), seed)
    player.tap("pause"), player.wait(0.5), player.stage.pop()
    player.stage.speed, rng = 20, Random(seed)

    def choices():
        if not getattr(player.scene, "asking", "close" in player.offered):
            return []
        return [id for id in player.offered if id in ("hint", "close") or id not in ASIDE]

    for _ in range(taps):
        player.wait_until(lambda: player.match.decider is None or choices())
        if player.match.decider is None:
            break
        player.tap(rng.choice(choices()))
    if player.match.decider is not None:
        seats = Seat("owl", NAME, "easy"), computer
        player.app.sit_down(player.match.reseated(seats, (0, 1)))
    player.wait_until(lambda: "play-again" in player.offered)
