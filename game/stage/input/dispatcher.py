"""Hands each event to the layer, the window, the scene or a widget."""

import math
from collections.abc import Sequence

import pygame

from game.stage.input.gamepads import Gamepads
from game.stage.input.intentions import Command, Intention, Interpreter, Pointer, Released
from game.stage.input.listener import Host
from game.stage.input.offer import Offer
from game.stage.input.pointing import Pointing
from game.stage.input.steering import Steering
from game.stage.input.waiting import Waiting
from game.stage.input.widget import Widget, find

PADS_AFTER = 0.5
WINDOW_COMMANDS = (Command.QUIT, Command.FULLSCREEN, Command.REPAINT)
ENDING_A_DRAG = (Command.BACK, Command.MENU, Command.CONFIRM, Command.TAP)


class Dispatcher:
    """In each frame: `pass_time`, `hear` for each event, and `meet` for what is then drawn."""

    def __init__(self, host: Host) -> None:
        self._host, self._offer = host, Offer(host)
        self.pads = Gamepads()
        self._interpreter, self._waiting = Interpreter(), Waiting(self.pads.owners)
        self._pointing, self._steering = Pointing(self._offer), Steering(self._offer)
        self._looked_at: Widget | None = None
        self._input_at, self._pad_at = 0.0, -math.inf
        self._typing = self._stale = False
        self._pads_due = True
        pygame.key.stop_text_input()

    @property
    def pressed(self) -> str:
        """This and the next two are ids of widgets, or empty."""
        grip = self._pointing.grip
        widget = grip.widget if grip else self._steering.guarded
        return widget.id if widget else ""

    @property
    def hovered(self) -> str:
        return self._pointing.hovered

    @property
    def focused(self) -> str:
        return self._steering.focus.focused

    @property
    def held_part(self) -> float:
        """How much of its `hold` the pressed widget has had, from 0 to 1."""
        grip = self._pointing.grip
        return min(1, grip.held_part(self._offer.now) if grip else self._steering.held_part)

    @property
    def idle_seconds(self) -> float:
        return self._offer.now - self._input_at

    @property
    def pad_idle_seconds(self) -> float:
        """Infinite if no pad has been used."""
        return self._offer.now - self._pad_at

    def pass_time(self, seconds: float) -> None:
        if self._host.ready:
            self._end_frame()
            if self._pads_due and self._offer.now > PADS_AFTER:
                self._pads_due = False
                self.pads.start()
        self._offer.pass_time(seconds)

    def hear(self, event: pygame.Event) -> None:
        """Places must be as on the picture, in the viewport's pixels."""
        if self._stale:
            self._host.record()  # or the event would meet the widgets of a scene that has gone
        self._notice(event)
        now, pad = self._offer.now, None
        heard = self._interpreter.read(event, self._host.viewport, now)
        if heard is None and (heard := self.pads.read(event)):
            self._pad_at, pad = now, event.instance_id
        if isinstance(heard, Released):
            self._steering.release(heard.key, pad)
        elif not self._host.intercepts(event, heard) and heard:
            self._input_at = now
            self._obey(heard, pad)
            if not (isinstance(heard, Pointer) and heard.phase in ("hover", "drag")):
                self._host.record()  # the next event must meet what this one has left

    def notice_remote(self) -> None:
        self._input_at = self._offer.now

    def meet(self, widgets: Sequence[Widget]) -> None:
        """These are on offer now."""
        self._stale = False
        self._offer.meet(widgets)
        self._pointing.meet()
        self._steering.focus.settle(widgets, self._offer.scene.first_focus)

    def interrupt(self) -> None:
        """The scenes have changed, or the table has turned."""
        self._let_go()
        self._look_at(None)
        self._offer.interrupt()
        self._steering.focus.focused, self._stale = "", True

    def close(self) -> None:
        self.pads.close()

    def _notice(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._let_go()  # the release will go to another window
            case pygame.WINDOWLEAVE:
                self._pointing.forget_mouse()
            case pygame.JOYDEVICEREMOVED:
                self._steering.let_go_of(event.instance_id)

    def _obey(self, intention: Intention, pad: int | None) -> None:
        turn = self._offer.scene.turn
        if isinstance(intention, Command) and intention in WINDOW_COMMANDS:
            self._host.obey(intention)
        elif not self._host.ready or self._host.window.minimised:
            pass  # pads are heard by windows that are out of sight, too
        elif isinstance(intention, Pointer):
            if self._pointing.follow(intention):
                self._steering.focus.hide()
        elif pad is None or not (
            turn and self._waiting.takes(pad, intention, turn, self._offer.widgets)
        ):
            if intention in ENDING_A_DRAG:
                self._pointing.let_go()
            self._pointing.forget_mouse()
            self._steering.press(intention, pad)

    def _let_go(self) -> None:
        self._pointing.let_go()
        self._steering.let_go()

    def _end_frame(self) -> None:
        self._pointing.end_frame()
        if self._steering.end_frame() or self.held_part:
            self._input_at = self._offer.now
        ringed = find(self._offer.widgets, self.focused) if self.focused else None
        self._look_at(self._pointing.looked_at or ringed)
        # Text input is on only inside a field, or input methods would swallow keys.
        if self._typing != self._offer.scene.typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _look_at(self, widget: Widget | None) -> None:
        before, self._looked_at = self._looked_at, widget
        if (before and before.id) != (widget and widget.id):
            for each, looking in ((before, False), (widget, True)):
                if each and each.on_look:
                    each.on_look(looking)
