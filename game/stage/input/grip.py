"""What a pointer does to the widget that it has pressed."""

import math
from collections import deque

from game.stage.geometry import Point
from game.stage.input.intentions import Pointer
from game.stage.input.widget import Velocity, Widget

DRAG_FROM = 16
"""A finger that moves less than this is tapping."""
SLIP = 24
"""A tap may slide this far off its widget."""
STILL_REACH = 30
RESTING_SECONDS, PALM_SECONDS, STUCK_SECONDS = 0.5, 2.0, 4.0
"""A still touch gives way to a new one after the first, and is no tap after the second.
One that carries a piece or holds on purpose gives way only after the third."""
LOOK_SECONDS = 0.5
FLICK_SECONDS = 0.11
"""The speed of a flick is that of its last moments."""


class Grip:
    """One press, from its start to its end. `widget` is the latest that was offered of it."""

    def __init__(self, widget: Widget, pointer: Pointer, now: float, taps_only: bool) -> None:
        """With `taps_only`, a piece is never dragged: the hand taps it, however it slides."""
        self._sticky = taps_only and widget.on_drag is not None
        self.widget, self.source = widget, pointer.source
        self.dragging = False
        self._start = self._at = self._rest = pointer.at
        self._since = self._resting_since = now
        self._trail = deque([(now, pointer.at)], maxlen=32)
        if widget.on_press:
            widget.on_press(pointer.at)

    @property
    def on_widget(self) -> bool:
        near = self._sticky or math.dist(self._at, self._start) < SLIP
        return near or self.widget.contains(self._at)

    def held_for(self, now: float) -> float:
        return max(0, now - self._since)

    def held_part(self, now: float) -> float:
        return self.held_for(now) / self.widget.hold if self.widget.hold else 0

    def looking(self, now: float) -> bool:
        still = self.on_widget and not self.dragging
        return bool(self.widget.on_look) and still and self.held_for(now) >= LOOK_SECONDS

    def gives_way(self, to: Widget, now: float) -> bool:
        """A palm or a cup on the glass must not lock the table."""
        if self.widget.backdrop and not self.dragging:
            return True
        meant = self.dragging or self.widget.hold or self.widget.on_look
        return to.control and self._rests(STUCK_SECONDS if meant else RESTING_SECONDS, now)

    def mark(self, now: float) -> None:
        """Where the hand is at the end of a frame, also when it lies still."""
        self._trail.append((now, self._at))

    def move(self, to: Point, now: float) -> None:
        self._at = to
        if math.dist(to, self._rest) > STILL_REACH:
            self._rest, self._resting_since = to, now
        if self.widget.hold and not self.on_widget:
            self._since = math.inf
        if self.widget.on_drag and not self._sticky:
            self.dragging |= math.dist(to, self._start) > DRAG_FROM
            if self.dragging:
                self.widget.on_drag(to)

    def release(self, at: Point, now: float) -> bool:
        """True if it was a tap, which is left to the caller."""
        widget, self._at = self.widget, at
        if self.dragging:
            if widget.on_flick:
                widget.on_flick(at, self._velocity(now))
            elif widget.on_drop:
                widget.on_drop(at)
            return False
        palm = self._rests(PALM_SECONDS, now) and self._rest == self._start
        looked = self.looking(now) and self.source[0] != "mouse"
        if self.on_widget and not (palm or looked or widget.hold):
            return True
        self.cancel()
        return False

    def cancel(self) -> None:
        if self.widget.on_cancel:
            self.widget.on_cancel()
        elif self.dragging and self.widget.on_drop:
            self.widget.on_drop(self._start)

    def _rests(self, seconds: float, now: float) -> bool:
        return self.source[0] != "mouse" and now - self._resting_since > seconds

    def _velocity(self, now: float) -> Velocity:
        earlier = [(then, at) for then, at in self._trail if then < now]
        if not earlier:
            return 0, 0
        then, (x, y) = next((s for s in earlier if now - s[0] <= FLICK_SECONDS), earlier[-1])
        return (self._at[0] - x) / (now - then), (self._at[1] - y) / (now - then)
