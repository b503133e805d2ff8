"""Pan, zoom and shake. A scene draws its world inside `canvas.through(camera)`."""

import math

from game.stage.drawing.canvas import Shot
from game.stage.geometry import CENTRE, Point, between, mix
from game.stage.motion import Script, comfort, linear, tween

JOLTS_A_SECOND = 11


class Camera:
    """With less motion it stands still. Its scripts take their time all the same."""

    def __init__(self) -> None:
        self._now = self._goal = Shot()
        self._jolt: Point = (0, 0)

    def shot(self, gliding: bool) -> Shot:
        """Unless `gliding`, it cuts to where it is going."""
        if comfort.reduced_motion:
            return Shot()
        return (self._now if gliding else self._goal)._replace(jolt=self._jolt)

    def close_in(self, on: Point, zoom: float, seconds: float = 0.5) -> Script:
        """Bring a place as near to the middle as the room's edges allow. A later move wins."""
        start = self._now
        goal = self._goal = Shot(on, max(1, zoom))

        def step(part: float) -> None:
            if self._goal is goal:
                centre = between(start.centre, goal.centre, part)
                self._now = Shot(centre, mix(start.zoom, goal.zoom, part)) if part < 1 else goal

        yield from tween(seconds, step)

    def pull_back(self, seconds: float = 0.5) -> Script:
        return self.close_in(CENTRE, 1, seconds)

    def shake(self, pixels: float = 12, seconds: float = 0.35) -> Script:
        def step(part: float) -> None:
            phase, reach = math.tau * JOLTS_A_SECOND * seconds * part, pixels * (1 - part) ** 2
            self._jolt = 0.6 * reach * math.sin(1.3 * phase), reach * math.sin(phase)

        return tween(seconds, step, linear)
