"""A seeded guest who does everything but know the PIN."""

from itertools import count
from unittest.mock import patch

import pygame

from game.boxes.catalogue import CATALOGUE
from tests.monkey import Monkey

CONFIG = 'layout = "flat"\nplay_minutes = 10\nidle_seconds = 20\nmax_volume = 60\nlanguage = "en"\n'
INPUTS_A_FRAME = 6
TO_A_TABLE = ("close", "resume", "still-playing", "play-again", "continue", "sides-done", "start")
TO_A_TABLE += tuple(f"box-{game}" for game in CATALOGUE)
WAYS_OUT = (
    (pygame.QUIT, {}),
    (pygame.WINDOWCLOSE, {}),
    (pygame.WINDOWMINIMIZED, {}),
    (pygame.KEYDOWN, {"key": pygame.K_F11, "mod": 0}),
    (pygame.KEYDOWN, {"key": pygame.K_F4, "mod": pygame.KMOD_ALT}),
    (pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": pygame.KMOD_ALT}),
    (pygame.KEYDOWN, {"key": pygame.K_q, "mod": pygame.KMOD_CTRL}),
    (pygame.KEYDOWN, {"key": pygame.K_ESCAPE, "mod": 0}),
    (pygame.DROPFILE, {"file": "menu.toml"}),
)


class RowdyGuest(Monkey):
    def __init__(self, cafe, seed):
        super().__init__(cafe, "mummy", seed)

    def play(self, inputs):
        """Gives how many frames each screen was up for."""
        cafe, rng = self.player, self.rng
        before, seeds = self._what_staff_set(), count(rng.getrandbits(30))
        with (
            patch(
                "game.screens.file_manager.FileManager.show",
                side_effect=AssertionError("a file was opened"),
            ),
            patch("game.screens.app.fresh_seed", seeds.__next__),
            patch("game.kiosk.highlights.fresh_seed", count().__next__),
        ):
            for number in range(1, inputs + 1):
                self._misbehave()
                if number % INPUTS_A_FRAME == 0 or number == inputs:
                    cafe.wait()
                    self._head_for_a_table()
                    self.tally[type(cafe.scene).__name__] += 1
                    assert cafe.stage.running
                    assert self._what_staff_set() == before
        assert "StaffMenu" not in self.tally
        return self.tally

    def _misbehave(self):
        cafe, dice = self.player, self.rng.random()
        if dice < 0.03:
            pygame.event.post(pygame.Event(*self.rng.choice(WAYS_OUT)))
        elif dice < 0.0315:
            cafe.hold_corner()
        elif dice < 0.0325:
            cafe.pass_time(self.rng.choice((24, 24, 60)))
        else:
            self._input()

    def _head_for_a_table(self):
        """Now and then, or mashing alone would keep the guest in the menus."""
        ways = [widget for widget in self.player.offered if widget in TO_A_TABLE]
        if ways and self.rng.random() < 0.3:
            self.player.tap(self.rng.choice(ways))

    def _what_staff_set(self):
        cafe = self.player
        assert not cafe.computer.switched and not cafe.kiosk.allowance.open_late
        return cafe.kiosk.config.now, cafe.config.read_bytes(), cafe.stage.window.fullscreen
