"""The mouse and fingers. One of them has a grip at a time; the others can only poke scenery."""

import math

from game.stage.geometry import Point
from game.stage.input.grip import Grip
from game.stage.input.intentions import Pointer, Source
from game.stage.input.offer import Offer, Press
from game.stage.input.widget import Widget, find, under

POINTING_SECONDS = 0.25
"""A mouse that only passes over something is not looking at it."""
STIRRED = 12
"""Pixels. Nor is one that still lies where it last clicked."""


class Pointing:
    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self.grip: Grip | None = None
        self._down: dict[Source, Press] = {}
        self._hover: Point | None = None
        self._pointed_at = "", 0.0
        self._left_at: Point | None = None

    @property
    def hovered(self) -> str:
        widget = under(self._offer.widgets, self._hover) if self._hover else None
        return widget.id if widget and not widget.backdrop else ""

    @property
    def looked_at(self) -> Widget | None:
        now, (id, since) = self._offer.now, self._pointed_at
        if grip := self.grip:
            pointed_at = id == grip.widget.id and not grip.dragging
            return grip.widget if pointed_at or grip.looking(now) else None
        pointing = id and now - since >= POINTING_SECONDS and self._left_at is None
        return find(self._offer.widgets, id) if pointing else None

    def follow(self, pointer: Pointer) -> bool:
        """True if this pointer has just taken over from the keys."""
        grip, offer = self.grip, self._offer
        resting_mouse = pointer.phase in ("hover", "release") and pointer.source[0] == "mouse"
        self._hover = pointer.at if resting_mouse else None
        if pointer.phase == "release":
            self._left_at = pointer.at
        elif self._left_at and math.dist(self._left_at, pointer.at) > STIRRED:
            self._left_at = None
        if pointer.phase == "press":
            return self._press(pointer)
        if pointer.phase == "release" and (press := self._down.pop(pointer.source, None)):
            offer.prolong(press, pointer.at)
        if grip and grip.source == pointer.source:
            if pointer.phase == "drag":
                grip.move(pointer.at, offer.now)
            elif pointer.phase == "release":
                self.grip = None
                if grip.release(pointer.at, offer.now):
                    offer.tap(grip.widget)
        return False

    def end_frame(self) -> None:
        grip, now = self.grip, self._offer.now
        if grip:
            grip.mark(now)
            if grip.held_part(now) >= 1:
                self.grip = None
                self._offer.tap(grip.widget)
        elif self.hovered != self._pointed_at[0]:
            self._pointed_at = self.hovered, now

    def meet(self) -> None:
        if grip := self.grip:
            if widget := find(self._offer.widgets, grip.widget.id):
                grip.widget = widget
            else:
                self.let_go()

    def let_go(self) -> None:
        grip, self.grip = self.grip, None
        if grip:
            grip.cancel()

    def forget_mouse(self) -> None:
        """It has left the window, or keys have taken over."""
        self._hover = None

    def _press(self, pointer: Pointer) -> bool:
        offer = self._offer
        widget = under(offer.widgets, pointer.at)
        if self.grip and self.grip.source == pointer.source:
            self.let_go()  # its release was lost
        free = not self.grip or (widget and self.grip.gives_way(widget, offer.now))
        if not (free or (widget and widget.scenery)):
            return False
        if not (press := offer.admit(widget, pointer.at)):
            return False
        self._down[pointer.source] = press
        if widget and widget.scenery:
            widget.on_tap()
            return False
        self.let_go()
        taps_only = bool((turn := offer.scene.turn) and turn.taps_only)
        self.grip = Grip(widget, pointer, offer.now, taps_only) if widget else None
        return True
