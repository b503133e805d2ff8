"""The moment between two turns: the next animal leaps up and catches the token."""

import math
from collections.abc import Callable, Sequence

from game.animals import name_of
from game.language import _
from game.pieces.turns.animals import Animals, Mood, draw_animal, seat_colour
from game.pieces.turns.frame import draw_frame
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area, Point, between, mix, offset, polar
from game.stage.motion import (
    Script,
    bounce,
    comfort,
    ease_in,
    ease_out,
    overshoot,
    progress,
    smooth,
    wait,
)
from game.table.seating import Seat

CATCH, RETURN, OVER = 0.55, 1.55, 1.85
"""Seconds until the token is caught, until the animal goes back to its seat, and until it sits."""
TABLE_WAITS = 1.1
"""The rest plays over the new turn, so that a keen player is not held up."""
COMPUTER_PACE = 1.6
"""Nobody has to be handed the mouse."""
PLATE = Area(0, -84, 730, 176)
"""From the spot that the animal leaps to."""
LARGE, SEATED = 280, 102
HELD, ALOFT = (-0.42, 0.26), (-0.56, -0.28)
"""The token, from the middle of an animal, as parts of its size."""
TOKEN_SIZE = 200
"""The size of animal that holds the token at its natural size."""


def in_paw(at: Point, size: float, raised: float = 0) -> Point:
    right, down = between(HELD, ALOFT, raised)
    return offset(at, right * size, down * size)


def _call(seat: Seat) -> str:
    text = _("{name} is playing") if seat.computer else _("Your turn, {name}!")
    return text.format(name=name_of(seat))


class Passing:
    def __init__(
        self,
        seats: Sequence[Seat],
        animals: Animals,
        place: Callable[[int], Point],
        sound: Callable[[str, float], object],
    ) -> None:
        self._seats, self._animals, self._place, self._sound = seats, animals, place, sound
        self.holder: int | None = None
        self._giver: int | None = None
        self._age = OVER
        self._pace = 1.0

    @property
    def under_way(self) -> bool:
        return self._age < OVER

    @property
    def prompt_sunk(self) -> float:
        """The prompt makes way, so that there is one line at a time."""
        return 200 * (
            ease_in(progress(self._age, 0, 0.2))
            - ease_out(progress(self._age, RETURN, OVER - RETURN))
        )

    def to(self, seat: int) -> Script:
        self._giver, self.holder = self.holder, seat
        if len(self._seats) == 1:
            return
        self._age, self._pace = 0, COMPUTER_PACE if self._seats[seat].computer else 1
        if self._giver is not None:
            self._animals.react(self._giver, "wave")
        self._sound("common/whoosh", 0.6)
        yield from wait(CATCH / self._pace)
        self._sound("common/turn", 1)
        yield from wait((TABLE_WAITS - CATCH) / self._pace)

    def cut_short(self) -> None:
        """The player has begun, so the animal gets out of the way."""
        self._age = max(self._age, RETURN)

    def update(self, seconds: float) -> None:
        self._age += seconds * self._pace

    def draw_frame(self, canvas: Canvas) -> None:
        risen = smooth(progress(self._age, CATCH - 0.1, 0.4))
        if self._giver is not None and risen < 1:
            draw_frame(canvas, seat_colour(self._seats[self._giver]))
        if self.holder is not None:
            draw_frame(canvas, seat_colour(self._seats[self.holder]), risen)

    def draw(self, canvas: Canvas, token: str, spot: Point, hat: Picture | None) -> None:
        if self.holder is None or not self.under_way:
            return
        seat, age = self._seats[self.holder], self._age
        out = ease_out(progress(age, 0, 0.35)) - smooth(progress(age, RETURN, OVER - RETURN))
        at = between(self._place(self.holder), spot, out)
        size = mix(SEATED, LARGE, out)
        canvas.picture("common/halo", at, 2 * size / LARGE, alpha=out)
        self._draw_plate(canvas, seat, at, spot)
        self._draw_stars(canvas, at)
        caught = age >= CATCH
        at = offset(at, 0, 16 * bounce(progress(age, CATCH, 0.22)))
        mood: Mood = "cheer" if caught else "surprised"
        strength = out * (1 if not caught else mix(0.6, 1, progress(age, CATCH, 0.12)))
        gaze = (-1, -1) if not caught else (0, 0)
        draw_animal(canvas, seat, at, size, mood, age - CATCH, hat, strength=strength, gaze=gaze)
        self._draw_token(canvas, token, in_paw(at, size, out), size)
        if age < RETURN:
            canvas.narrate(_call(seat))

    def _draw_token(self, canvas: Canvas, token: str, paw: Point, size: float) -> None:
        flown = progress(self._age, 0, CATCH)
        start = (paw[0] - 200, -80.0)
        if self._giver is not None:
            start = in_paw(self._place(self._giver), SEATED)
        x, y = between(start, paw, ease_in(flown) if self._giver is None else flown)
        # Thrown from the top of the screen, it must not leave it.
        arc = 0 if self._giver is None else min(380, max(0, (start[1] + paw[1]) / 2 - 160))
        spin = 0 if comfort.reduced_motion else -360 * ease_out(flown)
        scale = mix(SEATED, size, ease_out(flown)) / TOKEN_SIZE
        canvas.picture(token, (x, y - arc * bounce(flown)), scale, spin % 360)

    def _draw_plate(self, canvas: Canvas, seat: Seat, animal: Point, spot: Point) -> None:
        """It slides out from behind the animal, and back."""
        age = self._age
        out = overshoot(progress(age, 0.25, 0.35)) - ease_in(progress(age, RETURN - 0.14, 0.18))
        if out <= 0:
            return
        plate = PLATE.moved(spot[0] - (PLATE.width - 60) * (1 - out) - 40, spot[1])
        with canvas.clipped(Area(max(spot[0], animal[0]), plate.y - 40, 1000, PLATE.height + 90)):
            canvas.slab(plate, seat_colour(seat), 88)
            canvas.slab(plate.grown(-18).moved(0, -4), PAPER, 70, line=3, lip=0)
            middle = plate.x + 445, plate.centre[1] - 5
            canvas.text(_call(seat), middle, 64, width=470, height=120, lines=2, pitch=1)

    def _draw_stars(self, canvas: Canvas, at: Point) -> None:
        part = progress(self._age, CATCH, 0.6)
        if 0 < part < 1 and not comfort.reduced_motion:
            for number in range(9):
                reach = mix(110, 215 + 35 * (number % 2), ease_out(part))
                place = polar(at, reach, 40 + 30 * number)
                picture = "common/star" if number % 2 else "common/sparkle"
                canvas.picture(picture, place, math.sin(math.pi * mix(0.3, 1, part)), 140 * part)
