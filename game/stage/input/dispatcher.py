"""Hands each event to the layer, the window, the scene or a widget."""

from collections.abc import Sequence
from typing import Protocol

import pygame

from game.stage.geometry import Point, Viewport
from game.stage.input.focus import Focus
from game.stage.input.gamepads import Gamepads
from game.stage.input.grip import Grip
from game.stage.input.intentions import Command, Direction, Intention, Interpreter, Pointer, Typed
from game.stage.input.widget import Widget, find, under

PADS_AFTER = 0.5
POINTING_SECONDS = 0.25
"""A mouse that only passes over something is not looking at it."""
WINDOW_COMMANDS = (Command.QUIT, Command.FULLSCREEN, Command.REPAINT)


class Listener(Protocol):
    """What input needs of a scene."""

    @property
    def typing(self) -> bool: ...
    @property
    def first_focus(self) -> tuple[str, ...]: ...
    def back(self) -> None: ...
    def typed(self, text: str) -> None: ...
    def erase(self) -> None: ...
    def sound(self, name: str, volume: float = 1) -> None: ...


class Host(Protocol):
    """What input needs of the stage."""

    @property
    def scenes(self) -> Sequence[Listener]: ...
    @property
    def ready(self) -> bool: ...
    @property
    def viewport(self) -> Viewport: ...
    def intercepts(self, event: pygame.Event, intention: Intention | None) -> bool: ...
    def obey(self, command: Command) -> None:
        """One of `WINDOW_COMMANDS`."""

    def record(self) -> None:
        """Draw anew, and pass the widgets to `meet`."""


class Dispatcher:
    """In each frame: `pass_time`, `hear` for each event, and `meet` for what is then drawn."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._interpreter, self._focus, self._pads = Interpreter(), Focus(), Gamepads()
        self._widgets: Sequence[Widget] = ()
        self._grip: Grip | None = None
        self._hover: Point | None = None
        self._pointed_at = "", 0.0
        self._looked_at: Widget | None = None
        self._now = self._input_at = 0.0
        self._pad_at: float | None = None
        self._typing = self._stale = False
        self._pads_due = True
        pygame.key.stop_text_input()

    @property
    def pressed(self) -> str:
        """This and the next two are ids of widgets, or empty."""
        return self._grip.widget.id if self._grip else ""

    @property
    def hovered(self) -> str:
        widget = under(self._widgets, self._hover) if self._hover else None
        return widget.id if widget and not widget.backdrop else ""

    @property
    def focused(self) -> str:
        return self._focus.focused

    @property
    def idle_seconds(self) -> float:
        return self._now - self._input_at

    @property
    def pad_idle_seconds(self) -> float:
        """Infinite if no pad has been used."""
        return float("inf") if self._pad_at is None else self._now - self._pad_at

    def pass_time(self, seconds: float) -> None:
        if self._grip:
            self._grip.pass_time(self._now)
        self._now += seconds
        self._follow_typing()
        self._follow_looking()
        if self._pads_due and self._host.ready and self._now > PADS_AFTER:
            self._pads_due = False
            self._pads.start()

    def hear(self, event: pygame.Event) -> None:
        """Places must be as on the picture, in the viewport's pixels."""
        if self._stale:
            self._host.record()  # an event must meet what the one before has left
        if event.type == pygame.WINDOWFOCUSLOST:
            self._let_go()  # the release will go to another window
        intention = self._interpreter.read(event, self._host.viewport, self._now)
        if intention is None and (intention := self._pads.read(event)):
            self._pad_at = self._now
        if not self._host.intercepts(event, intention) and intention:
            self._input_at = self._now
            self._obey(intention)

    def meet(self, widgets: Sequence[Widget]) -> None:
        """These are on offer now."""
        self._widgets, self._stale = widgets, False
        if grip := self._grip:
            if widget := find(widgets, grip.widget.id):
                grip.widget = widget
            else:
                self._let_go()
        self._focus.settle(widgets, self._host.scenes[-1].first_focus)

    def interrupt(self) -> None:
        """The scenes have changed, or the table has turned."""
        self._let_go()
        self._look_at(None)
        self._focus.focused, self._stale = "", True

    def close(self) -> None:
        self._pads.close()

    def _obey(self, intention: Intention) -> None:
        scene = self._host.scenes[-1]
        self._stale = not (isinstance(intention, Pointer) and intention.phase in ("hover", "drag"))
        match intention:
            case Command() if intention in WINDOW_COMMANDS:
                self._host.obey(intention)
            case _ if not self._host.ready:
                pass
            case Pointer():
                self._point(intention)
            case Command.BACK:
                self._let_go()
                scene.back()
            case Command.CONFIRM if scene.typing and not self._focus.by_keys:
                scene.back()
            case Command.TAP if scene.typing:
                pass
            case Command.CONFIRM | Command.TAP | Command.NEXT | Command.PREVIOUS | Direction():
                self._steer(intention)
            case Typed(words) if scene.typing:
                self._focus.hide()
                scene.typed(words)
            case Command.ERASE if scene.typing:
                scene.erase()

    def _point(self, pointer: Pointer) -> None:
        grip = self._grip
        self._hover = pointer.at if pointer.phase == "hover" else None
        if pointer.phase == "press":
            self._press(pointer)
        elif grip is None or grip.source != pointer.source:
            pass
        elif pointer.phase == "drag":
            grip.move(pointer.at, self._now)
        elif pointer.phase == "release":
            self._grip = None
            if grip.release(pointer.at, self._now):
                self._tap(grip.widget)

    def _press(self, pointer: Pointer) -> None:
        widget, grip = under(self._widgets, pointer.at), self._grip
        if grip and grip.source == pointer.source:
            self._let_go()  # its release was lost
        if widget and widget.scenery:
            widget.on_tap()
        elif not self._grip or (widget and self._grip.gives_way(widget, self._now)):
            self._let_go()
            self._focus.hide()
            self._grip = Grip(widget, pointer, self._now) if widget else None

    def _let_go(self) -> None:
        grip, self._grip = self._grip, None
        if grip:
            grip.cancel()

    def _steer(self, intention: Command | Direction) -> None:
        focus, widgets = self._focus, self._widgets
        if not focus.by_keys:
            focus.by_keys = True  # the first key only shows the ring
        elif isinstance(intention, Direction):
            focus.move(intention, widgets)
        elif intention in (Command.NEXT, Command.PREVIOUS):
            focus.step(1 if intention is Command.NEXT else -1, widgets)
        elif widget := find(widgets, focus.focused or "hurry"):
            self._let_go()
            self._tap(widget)

    def _tap(self, widget: Widget) -> None:
        if widget.control:
            self._host.scenes[-1].sound("common/tap", 0.6)
        widget.on_tap()

    def _follow_typing(self) -> None:
        """Text input is on only inside a field, or input methods would swallow keys."""
        if self._typing != self._host.scenes[-1].typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _follow_looking(self) -> None:
        grip, (id, since) = self._grip, self._pointed_at
        if grip:
            already = self._looked_at and self._looked_at.id == grip.widget.id
            looking = grip.looking(self._now) or (already and not grip.dragging)
            id = grip.widget.id if looking else ""
        elif (hovered := self.hovered) != id:
            self._pointed_at, id = (hovered, self._now), self.focused
        elif self.focused or self._now - since < POINTING_SECONDS:
            id = self.focused
        self._look_at(find(self._widgets, id) if id else None)

    def _look_at(self, widget: Widget | None) -> None:
        before, self._looked_at = self._looked_at, widget
        if (before and before.id) != (widget and widget.id):
            for each, looking in ((before, False), (widget, True)):
                if each and each.on_look:
                    each.on_look(looking)
