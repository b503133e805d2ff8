"""Walks through the real screens quickly: it taps widgets directly, and draws only to look."""

import time
from unittest.mock import patch

from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.stage.input.widget import find
from game.stage.overseer import Overseer
from game.storage.household import Household
from game.table.match import Match
from tests.player import SteadyApp

NAMES = ("Wolfgang-Maria", "Marie-Emmanuel", "Mohammed Ahmad", "Großmama Wanda")
"""As long as a name can be, and of wide letters."""
STEP = 0.25


def named(seats):
    return tuple(replace(seat, name=name) for seat, name in zip(seats, NAMES, strict=False))


class Visitor:
    def __init__(self, stage, folder, tongue, new_canvas):
        self.stage, self.folder, self.tongue, self._new_canvas = stage, folder, tongue, new_canvas
        self.home = Household.open(folder)
        self.home.settings.change(language=tongue)
        self.app = SteadyApp(stage, CATALOGUE, self.home)
        self.app.keep = lambda match: None
        stage.art.prepare(())
        stage.overseer = Overseer()
        self.app.show_shelf()

    @property
    def scene(self):
        return self.stage.scenes[-1]

    def look(self):
        self._load_art()
        canvas = self._new_canvas()
        self.stage.draw(canvas)
        return canvas

    def wait(self, seconds=0.5):
        self._load_art()
        with patch.object(self.stage.sound, "play", lambda *sound: None):
            for _ in range(round(seconds / STEP)):
                self.scene.update(STEP)
                if kiosk_files := getattr(self.stage.overseer, "files", None):
                    kiosk_files.flush()  # a café's table waits for its save

    def wait_until(self, condition):
        for _ in range(600):
            if condition():
                return self.wait()
            self.wait(STEP)
        raise AssertionError(f"still waiting at {self.look().texts}")

    def tap(self, *ids):
        for id in ids:
            widgets = self.look().widgets
            assert find(widgets, id), f"no {id} among {[widget.id for widget in widgets]}"
            find(widgets, id).on_tap()
            self.wait()

    def sit_at(self, match, lessons=False):
        """With long names, and as far as the first question or ending."""
        book = self.app.schoolbook(match.game.id)
        book.forget_all() if lessons else book.skip_all()
        setup = replace(match.setup, seats=named(match.setup.seats))
        self.app.sit_down(Match(match.game, replace(match.snapshot, setup=setup)))
        self.until_asked()

    def until_asked(self):
        table = self.scene
        self.wait_until(lambda: table.asking or self.scene.overlay)

    def _load_art(self):
        """Every folder that was needed once is kept."""
        while not self.stage.ready:
            overseer = self.stage.overseer
            overseer.art = tuple(
                {*overseer.art, *(art for s in self.stage.scenes for art in s.art)}
            )
            self.stage.art.provide({"common", *overseer.art}, self.stage.viewport)
            time.sleep(0.002)
