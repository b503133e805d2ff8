"""The café's host, a cup of cocoa."""

from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, offset
from game.stage.motion import blinking, pulse

SHOULDER = 88, -104
WAVE, WAVES, EVERY = 0.45, 3, 5.0
"""So many waves of so many seconds, and then a rest."""


def draw_host(canvas: Canvas, at: Point, size: float, seconds: float) -> None:
    """`at` is under the saucer."""
    wave = pulse(min(seconds % EVERY, WAVE * WAVES), WAVE)
    shoulder = offset(at, SHOULDER[0] * size, SHOULDER[1] * size)
    canvas.picture("kiosk/cup-arm", shoulder, size, -26 * wave)
    canvas.picture(f"kiosk/cup-{'blinking' if blinking(seconds, 2) else 'awake'}", at, size)
