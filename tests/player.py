"""Plays the real screens by input events alone."""

import time
from unittest.mock import patch

import pygame

from game.boxes.catalogue import CATALOGUE
from game.screens.app import App
from game.stage.drawing.canvas import Canvas
from game.stage.input.offer import DOUBLE_SECONDS
from game.stage.input.widget import find
from game.storage.household import Household

STEP = 0.1


class SteadyApp(App):
    saving = False
    """Or the disk's speed would decide in which frame things happen."""


class Player:
    def __init__(self, stage, folder):
        self.stage, self.folder = stage, folder
        self.app = None
        self.restart()

    @property
    def files(self):
        return self.app.home.files

    def restart(self):
        """As if the program had been closed and opened again."""
        if self.app:
            self.files.flush()
        self.app = SteadyApp(self.stage, CATALOGUE, Household.open(self.folder))
        self.stage.art.prepare(())
        self.app.welcome()
        self.wait(0.3)

    def skip_lessons(self):
        for game_id in CATALOGUE:
            self.app.schoolbook(game_id).skip_all()

    def sit_down(self, game_id, setup, seed=1):
        self.app.start(CATALOGUE[game_id], setup, seed)
        self.wait()

    def resume(self, match):
        """Put a prepared match on the table, by way of a save."""
        for place in self.app.home.places:
            place.drop(match.game.id)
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
        return [widget.id for widget in self.stage.canvas.widgets if widget.control]

    def reads(self, words):
        return any(words in text for text in self.stage.canvas.texts)

    def pictures(self):
        """The names of the pictures that the top scene draws."""
        names = []

        def note(canvas, picture, *place, draw=Canvas.picture, **style):
            draw(canvas, picture, *place, **style)
            names.append(picture if isinstance(picture, str) else "")

        with patch.object(Canvas, "picture", note):
            self.stage.frame(0)
        return names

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

    def take_aim(self):
        """A moment passes for the hand alone, so that its next press is no double-click."""
        self.stage.input.pass_time(DOUBLE_SECONDS + 0.01)

    def tap(self, target):
        """A point on the stage, or a widget's id: waited for, and held if it is guarded."""
        at = self.place_of(target) if isinstance(target, str) else target
        self.take_aim()
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        if isinstance(target, str) and (hold := find(self.stage.canvas.widgets, target).hold):
            self.wait(hold + 3 * STEP)
        self.mouse(pygame.MOUSEBUTTONUP, at)
        self.wait()

    def drag(self, start, end, rest=0.0):
        """`rest` is how long the hand waits at the end before it lets go."""
        self.take_aim()
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        for step in range(1, 5):
            at = tuple(a + (b - a) * step / 4 for a, b in zip(start, end, strict=True))
            self.mouse(pygame.MOUSEMOTION, at)
        self.wait(rest)
        self.mouse(pygame.MOUSEBUTTONUP, end)
        self.wait()

    def key(self, key, mod=0):
        self.take_aim()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        self.post(pygame.KEYUP, key=key, mod=mod)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.wait()

    def type(self, text):
        for letter in text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        self.wait()
