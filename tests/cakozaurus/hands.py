"""A baker's hands on the real table, and an eye on what it draws."""

import math
from unittest.mock import patch

import pygame

from game.boxes.cakozaurus.actions import Empty
from game.boxes.cakozaurus.scene import layout
from game.stage.drawing.canvas import Canvas
from tests.cakozaurus.tables import KINDS

FRAME = 1 / 60


def cube_at(player, display, cake):
    cube = next(c for c in player.match.state.displays[display] if KINDS[c] == cake)
    return layout.cake_at(player.match.snapshot.now.poses.board[cube])


def settle(player):
    player.wait()
    player.wait_until(lambda: "play-again" in player.offered or "hint" in player.offered)


def arrange(player, action):
    """By taps."""
    if isinstance(action, Empty):
        player.tap(layout.sign_of(action.display))
        player.tap("empty")
    else:
        player.tap(layout.sign_of(action.source))
        if f"kind-{action.cake}" in player.offered:
            player.tap(f"kind-{action.cake}")
        player.tap(layout.sign_of(action.target))
    if "break-order" in player.offered:
        player.tap("break-order")


class Hand:
    """A mouse that takes its time, frame by frame."""

    def __init__(self, player, at):
        self._player, self.at = player, at
        player.take_aim()
        player.mouse(pygame.MOUSEBUTTONDOWN, at)

    def move(self, to, seconds):
        (x, y), frames = self.at, max(1, round(seconds * 30))
        for frame in range(1, frames + 1):
            part = (1 - math.cos(math.pi * frame / frames)) / 2
            self.at = x + (to[0] - x) * part, y + (to[1] - y) * part
            self._player.mouse(pygame.MOUSEMOTION, self.at)
            self._player.stage.frame(1 / 30)
        return self

    def let_go(self):
        self._player.mouse(pygame.MOUSEBUTTONUP, self.at)
        self._player.wait()


def drawn(player, prefix, seconds=0):
    """The next frame's pictures of the bakery whose names begin so, as (name, place, scale)."""
    seen, draw = [], Canvas.picture

    def note(canvas, picture, at, scale=1, *more, **style):
        draw(canvas, picture, at, scale, *more, **style)
        if isinstance(picture, str) and picture.startswith(f"cakozaurus/{prefix}"):
            seen.append((canvas, picture.removeprefix("cakozaurus/"), at, scale))

    with patch.object(Canvas, "picture", note):
        player.stage.frame(seconds)
    return [tuple(picture) for canvas, *picture in seen if canvas is player.stage.canvas]
