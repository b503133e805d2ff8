"""A café table, worked by input events alone."""

from datetime import datetime, timedelta

import pygame
from msgspec.structs import replace

from game.kiosk.computer import Computer
from game.kiosk.config.pin import Pin
from game.kiosk.kiosk import Kiosk
from game.stage.painters.software.blitter import Blitter
from tests.player import Player

PIN = "27182818"
FRIDAY_NOON = datetime(2026, 3, 6, 12)


class MockComputer(Computer):
    """With a folder for a stick, and a power switch that is wired to nothing."""

    has_power_switch = True

    def __init__(self, stick):
        stick.mkdir(exist_ok=True)
        self.plugged, self.switched, self.refusal = [stick], [], None

    def sticks(self):
        return list(self.plugged)

    def switch(self, power):
        self.switched.append(power)
        return self.refusal


class Cafe(Player):
    def __init__(self, stage, folder, config="", pin=PIN, computer=None):
        self.computer = computer or MockComputer(folder / "STICK")
        self.stick = self.computer.plugged[0]
        self.stage, self.folder, self.kiosk = stage, folder / "kiosk", None
        self.now, self.config = FRIDAY_NOON, folder / "table.toml"
        self.config.write_text(config, "utf-8")
        if pin:
            Pin(self.folder).set(pin)
        self.restart()

    @property
    def app(self):
        return self.kiosk.guests and self.kiosk.guests.app

    @property
    def files(self):
        return self.kiosk.files

    @property
    def attracting(self):
        return self.reads("Touch to play!") and not self.offered

    def restart(self, set_aside=False):
        """As after a kill: nothing is closed, but what was written is on the disk."""
        if self.kiosk:
            self.files.flush()
        self.stage.turn(False)
        self.kiosk = Kiosk(
            self.stage, self.folder, self.config, now=lambda: self.now, computer=self.computer
        )
        self.kiosk.open(set_aside)
        self.wait(0.8)

    def pass_time(self, seconds):
        """On a fast clock: the table's own timers run, and the games' animations do not."""
        self.wait()
        for _ in range(round(seconds / 2)):
            self.now += timedelta(seconds=2)
            self.kiosk.update(2)
        self.wait()

    def arrive(self):
        self.wait(0.7)
        self.tap((960, 540))
        self.wait(0.7)

    def begin(self, game_id="mummy", name=""):
        self.tap(f"box-{game_id}")
        if name:
            self.tap("seat-0-name")
            self.type(name)
            self.key(pygame.K_RETURN)
        self.tap("start")

    def finish_game(self):
        """The computer takes over every seat, and hurries."""
        seats = [replace(seat, computer="easy") for seat in self.match.setup.seats]
        self.app.sit_down(self.match.reseated(seats, range(len(seats))))
        self.hurry_to_the_end()

    def hurry_to_the_end(self):
        """Ten steps to each drawn frame."""
        self.stage.speed = 60
        while "play-again" not in self.offered:
            for _ in range(10):
                self.files.flush()  # a table waits for its save
                self.scene.update(0.1)
            self.tap("still-playing") if "still-playing" in self.offered else self.wait()
        self.wait(0.5)

    def leave(self):
        if "pause" in self.offered:
            self.tap("pause")
        self.tap("we-are-done")
        self.tap("leave")

    def hold_corner(self, seconds=4):
        self.wait(0 if self.kiosk.guests else 0.7)
        left, top = self.stage.viewport.to_stage((0, 0))
        self.finger(pygame.FINGERDOWN, (left, top))
        self.pass_time(seconds)
        self.finger(pygame.FINGERUP, (left, top))
        self.wait(0.4)

    def enter(self, digits):
        for digit in digits:
            self.tap(f"digit-{digit}")
        self.tap("enter")

    def open_staff_menu(self):
        self.hold_corner()
        self.enter(PIN)
        self.wait(0.4)

    def mouse(self, kind, at, **more):
        super().mouse(kind, self._on_glass(at), **more)

    def finger(self, kind, at, finger_id=0):
        super().finger(kind, self._on_glass(at), finger_id)

    def faces(self, side):
        """Whether the glass shows what was drawn the right way up for that side."""
        far = side == "far"
        seen = pygame.transform.flip(self.stage.photograph(), far, far)
        drawn = Blitter(seen.size).photograph(self.stage.canvas.items)
        return seen.get_view().raw == drawn.get_view().raw

    def stored(self):
        """Every byte that the table keeps."""
        self.files.flush()
        return b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())

    def _on_glass(self, at):
        return (1920 - at[0], 1080 - at[1]) if self.stage.window.turned else at
