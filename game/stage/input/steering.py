"""Keys and pads: they move the ring, tap what it is on, and type."""

from dataclasses import dataclass

from game.stage.input.focus import Focus
from game.stage.input.intentions import Command, Digit, Direction, Key, Typed
from game.stage.input.offer import Offer, Press
from game.stage.input.widget import Widget, find

REPEAT_AFTER, REPEAT_EVERY = 0.45, 0.11
BACK_SECONDS = 0.25
"""Going back twice within this is a bounce. It loses nothing, so haste is allowed sooner."""
REPEATING = (*Direction, Command.ERASE, Command.NEXT, Command.PREVIOUS)


@dataclass
class _Down:
    """The latest key, until it is let go."""

    key: Key
    pad: int | None
    since: float
    repeat_at: float
    press: Press | None = None
    guarded: str = ""
    """The widget that it is holding."""


class Steering:
    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self.focus = Focus()
        self._down: _Down | None = None
        self._went_back = -BACK_SECONDS

    @property
    def guarded(self) -> Widget | None:
        """The widget that a key is being held on, while the ring stays there."""
        id = self._down.guarded if self._down else ""
        return find(self._offer.widgets, id) if id and id == self.focus.focused else None

    @property
    def held_part(self) -> float:
        widget = self.guarded
        return (self._offer.now - self._down.since) / widget.hold if widget and self._down else 0

    def press(self, key: Key | Typed, pad: int | None) -> None:
        if isinstance(key, Typed):
            if self._offer.scene.typing:
                self._type(key.text)
        else:
            now = self._offer.now
            self._down = _Down(key, pad, now, now + REPEAT_AFTER)
            self._act(self._down)

    def release(self, key: Key, pad: int | None) -> None:
        down = self._down
        if down and (down.key, down.pad) == (key, pad):
            self._down = None
            if down.press:
                self._offer.prolong(down.press)

    def let_go(self) -> None:
        """Nothing that is down now repeats or holds any longer."""
        if down := self._down:
            down.guarded, down.repeat_at = "", float("inf")

    def let_go_of(self, pad: int) -> None:
        if self._down and self._down.pad == pad:
            self._down = None

    def end_frame(self) -> bool:
        """True if a key that is held has done something."""
        down, now = self._down, self._offer.now
        if down and down.key in REPEATING and now >= down.repeat_at:
            down.repeat_at = now + REPEAT_EVERY
            self._act(down)
            return True
        if widget := self.guarded:
            if self.held_part >= 1:
                self.let_go()
                self._offer.tap(widget)
            return True
        return False

    def _act(self, down: _Down) -> None:
        scene, key = self._offer.scene, down.key
        writing = scene.typing or scene.digits
        match key:
            case Command.BACK | Command.MENU:
                if self._offer.now - self._went_back >= BACK_SECONDS:
                    self._went_back = self._offer.now
                    scene.back()
            case Digit(digit) if scene.digits:
                self._type(digit)
            case Command.ERASE if writing:
                scene.erase()
            case Command.CONFIRM if writing and down.pad is None and not self.focus.by_keys:
                if press := self._offer.admit(None):
                    down.press = press
                    scene.enter()
            case Command.TAP if scene.typing:
                pass
            case Command.CONFIRM | Command.TAP:
                self._confirm(down)
            case Direction() if down.pad is not None and scene.pad_pushed(down.pad, key):
                pass
            case Direction() | Command.NEXT | Command.PREVIOUS:
                self._move(key)

    def _type(self, text: str) -> None:
        self.focus.hide()
        self._offer.forget_keys()
        self._offer.scene.typed(text)

    def _move(self, key: Direction | Command) -> None:
        self._offer.forget_keys()
        if not self.focus.by_keys:
            self.focus.by_keys = True  # the first key only shows the ring
        elif isinstance(key, Direction):
            self.focus.move(key, self._offer.widgets)
        else:
            self.focus.step(1 if key is Command.NEXT else -1, self._offer.widgets)

    def _confirm(self, down: _Down) -> None:
        focus, offer = self.focus, self._offer
        widget = find(offer.widgets, focus.focused or "hurry") if focus.by_keys else None
        down.press, focus.by_keys = offer.admit(widget), True
        if down.press and widget:
            if widget.hold:
                down.guarded = widget.id
            else:
                offer.tap(widget)
