"""The players' animals, built of parts so that they blink, look and cheer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.pieces.players import AVATAR_SIZE, draw_computer_badge, draw_hat
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Point, mix, offset
from game.stage.motion import blinking, bounce, ease_out, progress, shake
from game.table.seating import AVATARS, Avatar, Seat

Mood = Literal["calm", "cheer", "surprised", "worried", "wave"]
PARTS_ENLARGED = 1.3
REACTION = 1.4
"""Seconds until an animal is calm again."""


class _Build(NamedTuple):
    colour: str
    eye: Point
    """The one on the right."""
    mouth: str = "muzzle"
    mouth_at: float = 0
    eye_size: float = 1
    lid: Point | None = None
    """For an eye in a ball of its own."""


_BUILDS: dict[Avatar, _Build] = {
    "fox": _Build("#ffd43b", (26, 1), mouth_at=33),
    "panda": _Build("#7fd060", (25, 0), mouth_at=28, eye_size=0.8),
    "frog": _Build("#ff9ec7", (34, -35), "grin", lid=(37, -36)),
    "owl": _Build("#7f8cf0", (25, -1), "beak", lid=(27, -2)),
    "cat": _Build("#ff9a56", (27, 2), mouth_at=26),
    "rabbit": _Build("#b07cf0", (23, 16), mouth_at=35),
    "penguin": _Build("#6fd3e8", (23, 0), "bill"),
    "lion": _Build("#2fb5a5", (23, -4), mouth_at=23),
    "bear": _Build("#a9dcf7", (26, -4), mouth_at=27),
    "pig": _Build("#4f8fe0", (30, -8), mouth_at=35),
    "koala": _Build("#f0566f", (31, 0), mouth_at=34),
    "dog": _Build("#c5dd4a", (25, -6), mouth_at=28),
}
_RAISED: dict[Mood, tuple[Point, float]] = {
    "cheer": ((88, -8), -28),
    "wave": ((86, 4), -22),
    "surprised": ((62, 46), -8),
    "worried": ((44, 54), 20),
}
"""Where the paw on the right goes, and its angle."""
_LOWERED: Point = (40, 74)


def seat_colour(seat: Seat) -> str:
    return _BUILDS[seat.avatar].colour


def draw_animal(
    canvas: Canvas,
    seat: Seat,
    at: Point,
    size: float,
    mood: Mood = "calm",
    seconds: float = 0,
    hat: Picture | None = None,
    *,
    strength: float = 1,
    gaze: Point = (0, 0),
) -> None:
    """`seconds` is any running clock. `strength` eases a mood in and out; `gaze` is within ±1.

    The `hat` is measured as if the animal were 200 pixels across, around the middle of its head.
    One that the player has earned is worn instead.
    """
    unit, name, build = size / AVATAR_SIZE, f"common/animal-{seat.avatar}", _BUILDS[seat.avatar]
    scale = unit / PARTS_ENLARGED
    hop = strength * bounce(seconds * 2.6 % 1) * (mood == "cheer")
    at = offset(at, 0, -12 * hop * unit)
    nod = {"surprised": -6, "worried": 5}.get(mood, 0) * strength - 7 * hop
    tremble = 1.5 * strength * shake(seconds * 30) * (mood == "worried")
    head = offset(at, (3 * gaze[0] + tremble) * unit, (2 * gaze[1] + nod) * unit)
    canvas.picture(f"{name}-body", at, scale)
    canvas.picture(f"{name}-head", head, scale)
    shut = mood in ("calm", "wave") and blinking(seconds, 1.37 * AVATARS.index(seat.avatar) + 0.5)
    _draw_eyes(canvas, seat.avatar, head, unit, mood, shut, gaze)
    mouth = _mouth(seat.avatar, mood)
    canvas.picture(f"common/animal-{mouth}", offset(head, 0, build.mouth_at * unit), scale)
    if seat.hat:
        draw_hat(canvas, seat, head, size)
    elif hat:
        canvas.picture(hat, head, unit)
    if mood in _RAISED:
        (x, y), angle = _RAISED[mood]
        angle += 14 * shake(seconds * 13) * (mood in ("cheer", "wave"))
        x, y = mix(_LOWERED[0], x, strength), mix(_LOWERED[1], y - 8 * hop, strength)
        for side in (-1,) if mood == "wave" else (-1, 1):
            place, grown = offset(at, side * x * unit, y * unit), min(1, 2 * strength)
            canvas.picture(f"{name}-paw", place, scale * grown, side * angle, mirror=side < 0)
    if seat.computer:
        draw_computer_badge(canvas, at, size)


def _mouth(avatar: Avatar, mood: Mood) -> str:
    kind, shape = _BUILDS[avatar].mouth, "cheer" if mood == "wave" else mood
    if kind in ("beak", "bill"):
        return f"{kind}-{'calm' if mood in ('calm', 'worried') else 'open'}"
    return "teeth-calm" if (avatar, mood) == ("rabbit", "calm") else f"{kind}-{shape}"


def _draw_eyes(
    canvas: Canvas, avatar: Avatar, head: Point, unit: float, mood: Mood, shut: bool, gaze: Point
) -> None:
    build, scale = _BUILDS[avatar], unit / PARTS_ENLARGED
    size = scale * build.eye_size
    for side in (-1, 1):
        x, y = side * build.eye[0], build.eye[1]
        if shut or mood == "cheer":
            if build.lid:
                x, y = side * build.lid[0], build.lid[1]
                canvas.picture(
                    f"common/animal-{avatar}-lid", offset(head, x * unit, y * unit), scale
                )
            eye = "common/animal-eye-" + ("shut" if shut else "glad")
            canvas.picture(eye, offset(head, x * unit, y * unit), size)
            continue
        place = offset(head, (x + 4 * gaze[0]) * unit, (y + 3 * gaze[1]) * unit)
        canvas.picture("common/animal-eye", place, size * (1.22 if mood == "surprised" else 1))
        if mood in ("surprised", "worried") and not build.lid:
            brow, slant = offset(head, x * unit, (y - 23) * unit), -24 * (mood == "worried")
            canvas.picture("common/animal-brow", brow, scale, side * slant)


class Animals:
    """Those at one table, and how each feels."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self._seats, self._time = seats, 0.0
        self._moods: dict[int, tuple[Mood, float, float]] = {}
        """With when it began and when it ends."""

    @property
    def stirring(self) -> bool:
        return bool(self._moods)

    def mood(self, seat: int) -> Mood:
        return self._moods[seat][0] if seat in self._moods else "calm"

    def react(self, seat: int, mood: Mood) -> None:
        """The same mood again goes on for longer, without starting afresh."""
        since = self._moods[seat][1] if mood != "calm" and self.mood(seat) == mood else self._time
        self._moods[seat] = mood, since, self._time + REACTION

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._moods = {seat: felt for seat, felt in self._moods.items() if self._time < felt[2]}

    def draw(
        self,
        canvas: Canvas,
        seat: int,
        at: Point,
        size: float,
        hat: Picture | None = None,
        *,
        gaze: Point = (0, 0),
    ) -> None:
        now = self._time
        mood, since, until = self._moods.get(seat, ("calm", now, now))
        strength = ease_out(min(progress(now, since, 0.2), progress(until, now, 0.25)))
        draw_animal(
            canvas, self._seats[seat], at, size, mood, now, hat, strength=strength, gaze=gaze
        )
