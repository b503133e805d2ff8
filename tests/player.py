"""Plays the real screens by input events alone."""

import time

import pygame

from game.boxes.catalogue import CATALOGUE
from game.screens.app import App
from game.stage.focus import find
from game.storage.files import Files
from game.storage.saves import Saves
from game.storage.settings import StoredSettings

STEP = 0.1


class Player:
    def __init__(self, stage, folder):
        self.stage, self.folder = stage, folder
        self.files = Files()
        self.restart()

    def restart(self):
        """As if the program had been closed and opened again."""
        self.files.flush()
        self.files = Files()
        saves, settings = Saves(self.files, self.folder), StoredSettings(self.files, self.folder)
        self.app = App(self.stage, CATALOGUE, self.files, saves, settings)
        self.app.show_shelf()
        self.wait(0.3)

    def sit_down(self, game_id, setup, seed=1):
        self.app.start(CATALOGUE[game_id], setup, seed)
        self.wait()

    def resume(self, match):
        """Put a prepared match on the table, by way of a save."""
        self.app.keep(match)
        self.restart()
        self.tap(f"box-{match.game.id}")
        self.tap("continue")

    @property
    def match(self):
        return self.app.match

    @property
    def scene(self):
        return self.stage.scenes[-1]

    @property
    def offered(self):
        return [widget.id for widget in self.stage.canvas.widgets if not widget.backdrop]

    def reads(self, words):
        return any(words in text for text in self.stage.canvas.texts)

    def wait(self, seconds=STEP):
        for _ in range(max(1, round(seconds / STEP))):
            self.stage.frame(STEP)
            while not self.stage.ready:
                time.sleep(0.01)
                self.stage.frame(STEP)

    def wait_until(self, condition, seconds=600):
        for _ in range(round(seconds / STEP)):
            if condition():
                return
            self.wait()
        raise AssertionError(f"still waiting; offered {self.offered}, {self.stage.canvas.texts}")

    def place_of(self, widget_id):
        self.wait_until(lambda: widget_id in self.offered, 60)
        return find(self.stage.canvas.widgets, widget_id).area.centre

    def mouse(self, kind, at, **more):
        pos = self.stage.viewport.to_window(at)
        pygame.event.post(pygame.Event(kind, {"pos": pos, "button": 1, "touch": False, **more}))

    def finger(self, kind, at, finger_id=0):
        (x, y), (width, height) = self.stage.viewport.to_window(at), self.stage.viewport.size
        details = {"x": x / width, "y": y / height, "finger_id": finger_id, "touch_id": 1}
        pygame.event.post(pygame.Event(kind, details))

    def tap(self, target):
        """A widget's id, waited for if need be, or a point on the stage."""
        at = self.place_of(target) if isinstance(target, str) else target
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.mouse(pygame.MOUSEBUTTONUP, at)
        self.wait()

    def drag(self, start, end, rest=0.0):
        """`rest` is how long the hand waits at the end before it lets go."""
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        for step in range(1, 5):
            at = tuple(a + (b - a) * step / 4 for a, b in zip(start, end, strict=True))
            self.mouse(pygame.MOUSEMOTION, at)
        self.wait(rest)
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.wait()

    def key(self, key, mod=0):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        self.wait()

    def type(self, text):
        for letter in text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        self.wait()
