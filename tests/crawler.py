"""Double-clicks every widget that it can find, also in whatever a click brings up."""

from collections import deque
from dataclasses import replace
from functools import partial

import pygame

from game.stage.drawing.canvas import Canvas
from game.stage.input.widget import find

DEEPEST = 4
GAP = 0.15
"""Seconds between the two clicks."""
LEAVING = ("quit", "really-exit", "export", "open-folder")
"""These end the program or reach outside it."""


class Crawler:
    """`faults` lists each double-click whose halves acted on different things."""

    def __init__(self, player, monkeypatch):
        self.player, self.stage = player, player.stage
        self.clicked, self.faults, self._acts = set(), [], []
        self.known = set()
        """Screens that another test goes through."""
        self._clicking, offer = False, Canvas.offer
        monkeypatch.setattr(Canvas, "offer", lambda canvas, w: offer(canvas, self._watched(w)))
        # For speed alone: nothing is painted or synced, and art stays loaded.
        monkeypatch.setattr(self.stage.window, "paint", lambda items: False)
        monkeypatch.setattr("os.fsync", lambda file: None)

    @property
    def screens(self):
        return {screen for screen, _id in self.clicked}

    def crawl(self, begin, within=object):
        """`begin` puts the same screen up each time. It goes deeper only `within` these scenes."""
        ways = deque([()])
        while ways:
            way = ways.popleft()
            self._go(begin, way)
            there = self._names()
            for number, name in enumerate(name for name in there if name not in self.clicked):
                if number:
                    self._go(begin, way)
                if name in self._names() and name[1] not in LEAVING:
                    self._double_click(name)
                    new = set(self._names()) - set(there) - self.clicked
                    if new and len(way) < DEEPEST and isinstance(self.player.scene, within):
                        ways.append((*way, name[1]))

    def settle(self):
        """Long enough for a panel to rise, in one frame."""
        overseer = self.stage.overseer
        overseer.art = tuple({*overseer.art, *(art for s in self.stage.scenes for art in s.art)})
        for _ in range(3 if self.stage.ready else 0):
            self.player.scene.update(0.15)
        self.player.wait()

    def _names(self):
        screen = type(self.player.scene).__name__
        return [] if screen in self.known else [(screen, id) for id in self.player.offered]

    def _go(self, begin, way):
        begin(), self.settle()
        for id in way:
            if widget := find(self.stage.canvas.widgets, id):
                widget.on_tap(), self.settle()

    def _double_click(self, name):
        player = self.player
        self.clicked.add(name)
        at = player.place_of(name[1])
        player.take_aim()
        self._acts, self._clicking = [], True
        self.stage.record()
        for _ in range(2):
            player.mouse(pygame.MOUSEBUTTONDOWN, at), player.mouse(pygame.MOUSEBUTTONUP, at)
            self.stage.frame(GAP / 2), self.stage.frame(GAP / 2)
        self._clicking = False
        if len(set(self._acts)) > 1:
            self.faults.append([(type(scene).__name__, id) for scene, id in self._acts])
        self.settle()

    def _watched(self, widget):
        def noted(act, *place):
            self._acts.append((self.player.scene, widget.id))
            return act(*place)

        if not self._clicking:
            return widget
        on_press = widget.on_press and partial(noted, widget.on_press)
        return replace(widget, on_tap=partial(noted, widget.on_tap), on_press=on_press)
