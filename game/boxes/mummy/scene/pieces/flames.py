"""Fire, in three pictures."""

from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point
from game.stage.motion import flicker

_FRAMES = (0, 1, 0, 2, 1, 2)


def draw_flame(canvas: Canvas, at: Point, scale: float, seconds: float, cold: bool = False) -> None:
    frame = _FRAMES[(flicker(seconds) + round(at[0])) % len(_FRAMES)]
    canvas.picture(f"mummy/{'cold-' * cold}flame-{frame}", at, scale)
