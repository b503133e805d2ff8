"""Any one device finishes every game, from the shelf on and with a name."""

from collections import deque
from random import Random

import pygame
import pytest

from game.boxes.catalogue import CATALOGUE
from game.stage.input.focus import ASIDE, Focus
from game.stage.input.intentions import Direction

KEYS = {
    Direction.LEFT: (pygame.K_LEFT, pygame.CONTROLLER_BUTTON_DPAD_LEFT),
    Direction.RIGHT: (pygame.K_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    Direction.UP: (pygame.K_UP, pygame.CONTROLLER_BUTTON_DPAD_UP),
    Direction.DOWN: (pygame.K_DOWN, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
    "confirm": (pygame.K_RETURN, pygame.CONTROLLER_BUTTON_A),
}


def route(widgets, start, goal):
    """The arrows that lead from one widget to another."""
    ways, queue, focus = {start: []}, deque([start]), Focus()
    while goal not in ways:
        assert queue, f"no arrows lead from {start} to {goal}"
        here = queue.popleft()
        for direction in Direction:
            focus.focused = here
            focus.move(direction, widgets)
            if focus.focused not in ways:
                ways[focus.focused] = [*ways[here], direction]
                queue.append(focus.focused)
    return ways[goal]


def operate(player, device, widget):
    at = player.place_of(widget)
    player.take_aim()
    if device == "touch":
        player.finger(pygame.FINGERDOWN, at), player.finger(pygame.FINGERUP, at)
    else:
        if not player.stage.focused:
            press(device, Direction.DOWN), player.wait()
        for key in (*route(player.stage.canvas.widgets, player.stage.focused, widget), "confirm"):
            press(device, key)
    player.wait()


def press(device, meaning):
    key, button = KEYS[meaning]
    if device == "keyboard":
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))
    else:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(pygame.Event(kind, instance_id=0, button=button))


@pytest.mark.parametrize("device", ["touch", "keyboard", "gamepad"])
@pytest.mark.parametrize("game_id", CATALOGUE)
def test_one_device_finishes_a_game(player, game_id, device, monkeypatch):
    monkeypatch.setattr("game.screens.app.fresh_seed", lambda: 2)
    for widget in (f"box-{game_id}", "seat-0-name", "key-j", "key-o", "key-done", "level-hard"):
        operate(player, device, widget)
    if "rule-short-game" in player.offered:
        operate(player, device, "rule-short-game")
    operate(player, device, "start")
    player.stage.speed, rng = 30, Random(1)
    for _ in range(20_000):
        if player.match.decider is None:
            break
        choices = [id for id in player.offered if id not in ASIDE or id == "close"]
        likely = [id for id in choices if id in (*player.scene.first_focus, "end-turn", "close")]
        if choices and getattr(player.scene, "asking", "close" in choices):
            operate(
                player, device, rng.choice(likely if likely and rng.random() < 0.5 else choices)
            )
        else:
            player.wait()
    player.place_of("play-again")
    assert player.match.setup.seats[0].name == "Jo"
