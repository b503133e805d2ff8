"""The locked table: it hears all input first, keeps the time, and begins and ends visits."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import pygame

from game.kiosk.attract import Attract
from game.kiosk.computer import Computer, Power
from game.kiosk.config.live import LiveConfig
from game.kiosk.config.pin import Pin, never_set
from game.kiosk.corner import Corner
from game.kiosk.guests import Guests
from game.kiosk.screens import rim
from game.kiosk.screens.cake_shower import CakeShower
from game.kiosk.screens.staff.first_start import FirstStart
from game.kiosk.screens.staff.menu import StaffMenu
from game.kiosk.screens.staff.pin_pad import AskPin, AskPinFromAnySide
from game.kiosk.screens.venue import Venue
from game.kiosk.visits.allowance import Allowance
from game.kiosk.visits.usage import Usage
from game.kiosk.visits.visit import Visit, Visits
from game.language import Language, _
from game.language import current as current_language
from game.pieces.question import Answer
from game.screens.dialog import Dialog
from game.screens.settings import apply_settings
from game.stage.drawing.canvas import Canvas, Shot
from game.stage.drawing.palette import GREEN
from game.stage.geometry import CENTRE
from game.stage.input.intentions import Command, Intention, Pointer
from game.stage.memory import give_back
from game.stage.overseer import Overseer
from game.stage.remote import Remote
from game.stage.stage import Stage
from game.storage.files import Files
from game.storage.settings import Settings

LONGEST_STEP = 2.0
"""Of a stall, only this much counts, so that no question runs out unseen."""
WAKING_SECONDS = 0.6
"""The second half of a double tap must not open the box that has appeared under it."""
TIDY_AFTER = 3.0
"""Seconds from the end of a visit, by when its pictures and music have been let go."""
STAFF_PATIENCE, PIN_PATIENCE, SET_UP_PATIENCE = 60, 20, 300
LOOK_AT_FILE_EVERY = 2.0
PRESSES = (
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.FINGERDOWN, pygame.KEYDOWN),
    *(pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN),
)
WINDOW_COMMANDS = (Command.QUIT, Command.FULLSCREEN)


class Kiosk(Overseer):
    art = ("kiosk", "shelf")
    """The shelf stays loaded, so that a first touch is answered at once."""

    def __init__(
        self,
        stage: Stage,
        folder: Path,
        config_path: Path | None = None,
        language: Language | None = None,
        now: Callable[[], datetime] = datetime.now,
        cache: Path | None = None,
        computer: Computer | None = None,
    ) -> None:
        self.stage, self.folder, self._language = stage, folder, language
        self.now, self.computer = now, computer or Computer()
        self._new_table = never_set(folder)
        self.files, self.pin = Files(cache=cache), Pin(folder, cache)
        self.config = LiveConfig(self.files, folder, config_path)
        self.usage = Usage(self.files, folder, self.config, now)
        self.visits = Visits(self.files, folder, now)
        self.allowance = Allowance(self.files, folder, self.config, now)
        self.venue = Venue(self.config)
        self.guests: Guests | None = None
        self._attract = Attract(stage, self.config, self.allowance, self.venue, now)
        self._corner = Corner()
        self._first_start: FirstStart | None = None
        self._shower: CakeShower | None = None
        self._staff_from: int | None = None
        """Where on the stack the staff's screens begin, while they are up."""
        self._pin_pad: AskPin | None = None
        self._guests_turned = False
        """Which way the picture faced before staff came."""
        self._seen_by_guests: object = None
        self._idle = self._waking = self._tidy_in = self._file_seen = 0.0
        stage.overseer = self
        pygame.mouse.set_visible(False)  # until a real mouse moves

    @property
    def language(self) -> Language | None:
        return self._language or self.config.now.language

    @property
    def move(self) -> str:
        """Changes whenever the guests' game moves on."""
        if not (self.guests and self.guests.app.match):
            return ""
        snapshot = self.guests.app.match.snapshot
        return f"{snapshot.seed} {snapshot.now.outcomes} {snapshot.now.decisions}"

    def open(self, set_aside: bool = False) -> None:
        """With `set_aside`, the game in hand is not loaded: it has brought the program down."""
        if set_aside:
            self.visits.set_aside()
        self._read_file()
        if self._new_table:
            self._first_start = FirstStart(self, self._clear_table)
            self._first_start.begin()
        elif self.visits.current:
            self._welcome(self.visits.current).carry_on()
            if set_aside:
                answers = [Answer("ok", _("All right"), "common/icon-tick", self.stage.pop, GREEN)]
                text = _("Sorry, the saved game is damaged and cannot be continued.")
                self.stage.push(Dialog(self.stage, text, "common/icon-warning", answers))
        else:
            self._clear_table()

    def close(self) -> None:
        self.usage.settle()
        self.files.flush()

    def without_names(self, text: str) -> str:
        """For the log, which outlasts the visit."""
        family = self.guests.visit.home.family.now if self.guests else None
        names = family.names if family else ()
        for name in sorted(names, key=len, reverse=True):
            text = text.replace(name, "…")
        return text

    def apply_settings(self) -> None:
        """Staff get the table's language, whatever the guests have chosen."""
        if self.guests and self._staff_from is None:
            self.guests.app.apply_settings()
        else:
            apply_settings(self.stage, Settings(language=self.language), self.config.now.max_volume)
            self.stage.art.prepare(self.config.games)

    def change(self, **changes: object) -> None:
        """For staff."""
        if "language" in changes:
            self._language = None
            if self.guests:
                self.guests.visit.home.settings.change(language=None)
        self.config.change(**changes)
        self.take_up_changes()

    def take_up_changes(self) -> None:
        before = current_language()
        self.apply_settings()
        if self.config.mistakes and current_language() != before:
            self.config.reload()
        self.venue.refresh()
        if not self.config.now.flat:
            self.stage.turn(False)

    def guests_leave(self) -> None:
        if self.visits.current:
            self.allowance.note_leaving(self.visits.current, self._idle)
        self._clear_table()

    def end_visit(self) -> None:
        """For staff."""
        self.allowance.reset()
        self._clear_table()

    def bring_back(self) -> None:
        """A game that is on the table meanwhile takes the cleared one's place."""
        match, stay = self.visits.cleared_game(), self.visits.cleared_stay()
        self.visits.forget_cleared_game()
        self.leave_staff_menu()
        if match:
            self._forget_guests()
            guests = self._welcome(self.visits.begin())
            guests.app.show_shelf()
            guests.take_over(match, stay)

    def exit(self) -> None:
        self._forget_guests()
        self.stage.quit()

    def switch(self, power: Power) -> str | None:
        """The system's reason, if it refuses. Otherwise it ends this program in its own time."""
        self.close()
        if (refusal := self.computer.switch(power)) is None:
            self.end_visit()
        return refusal

    def ask_for_pin(self) -> None:
        self.pin.reload()
        self._staff_from, self._idle = len(self.stage.scenes), 0
        self._seen_by_guests = self._what_guests_see()
        self.apply_settings()
        self._guests_turned = self.stage.window.turned
        pad = AskPinFromAnySide if self.config.now.flat else AskPin
        self._pin_pad = pad(self.stage, self.pin, self._show_staff_menu)
        self.stage.push(self._pin_pad)

    def leave_staff_menu(self) -> None:
        """Back to the guests' screen, which is laid afresh if staff have changed what it shows."""
        if self._staff_from is not None:
            while len(self.stage.scenes) > self._staff_from:
                self.stage.pop()
            self.stage.turn(self.config.now.flat and self._guests_turned)
        self._staff_from, self._idle = None, 0
        self.apply_settings()
        if self.guests and self._seen_by_guests != self._what_guests_see():
            self.guests.carry_on()

    def intercepts(self, event: pygame.Event, intention: Intention | None) -> bool:
        if event.type == pygame.WINDOWMINIMIZED:
            self.stage.window.come_back()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._corner.let_go()
        if isinstance(intention, Pointer):
            self._follow_pointer(event, intention)
        if intention is Command.REPAINT:
            return False
        # A cup that stands on the glass trembles, and must not keep a visit going.
        pressed = _is_press(event, intention)
        if pressed or (isinstance(intention, Pointer) and intention.phase != "drag"):
            self._idle = 0
        if self._attracting and not self._waking and pressed:
            self._welcome(self.visits.begin()).app.show_shelf()
            self._waking = WAKING_SECONDS
            finger = intention.at if isinstance(intention, Pointer) else CENTRE
            self._shower = CakeShower(finger, self.stage.sound.play)
        return intention in WINDOW_COMMANDS or self._attracting or self._waking > 0

    def notice_remote(self) -> None:
        self._idle = 0

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_STEP)
        self._waking = max(0, self._waking - seconds)
        self.pin.pass_time(seconds)
        if self._corner.completes(seconds) and self.guests and self._staff_from is None:
            self.ask_for_pin()
        if self._shower and self.stage.ready:
            self._shower.update(seconds)
            self._shower = None if self._shower.over else self._shower
        if self._first_start:
            self._idle += seconds
            self._first_start.attend(abandoned=self._idle > SET_UP_PATIENCE)
        elif self._attracting and self.stage.running:
            self._mind_the_file(seconds)
            self._attract.update(seconds)
            if 0 < self._tidy_in <= seconds:
                give_back()
            self._tidy_in -= seconds
        elif self.guests and self.stage.ready:
            self._idle += seconds
            self.guests.visit.pass_time(seconds)
            if self._staff_from is None:
                self.guests.attend(seconds, self._idle)
            else:
                self._attend_staff(self._staff_from)

    def draw(self, canvas: Canvas) -> None:
        if self._attracting:
            self._attract.draw(canvas)
        elif self.guests and self._staff_from is None:
            self.guests.draw_above(canvas)
        if self._shower:
            self._shower.draw(canvas)
        self._corner.draw(canvas)

    def shot(self, gliding: bool) -> Shot:
        return Shot(zoom=rim.ZOOM) if self.guests and self.guests.has_rim else Shot()

    @property
    def _attracting(self) -> bool:
        return self.guests is None and self._first_start is None

    def _read_file(self) -> None:
        self.apply_settings()  # so that its mistakes are told in the table's language
        self.config.reload()
        self.take_up_changes()

    def _mind_the_file(self, seconds: float) -> None:
        self._file_seen += seconds
        if self._file_seen >= LOOK_AT_FILE_EVERY:
            self._file_seen = 0
            if self.config.edited:
                self._read_file()
                self._attract.begin()

    def _forget_guests(self) -> None:
        self.stage.attach(Remote())  # hangs up on their phones, whose keys go with the visit
        self.usage.settle()
        self.visits.end()
        self.guests = None

    def _clear_table(self) -> None:
        self._forget_guests()
        self._first_start = self._staff_from = self._shower = None
        self.apply_settings()
        self._attract.begin()
        self._waking, self._tidy_in = WAKING_SECONDS, TIDY_AFTER

    def _welcome(self, visit: Visit) -> Guests:
        self.guests, self._idle = Guests(self, visit), 0
        return self.guests

    def _follow_pointer(self, event: pygame.Event, pointer: Pointer) -> None:
        by_touch = hasattr(event, "finger_id") or getattr(event, "touch", False)
        if pygame.mouse.get_visible() == by_touch:
            pygame.mouse.set_visible(not by_touch)
        self._corner.follow(pointer, self.stage.viewport, self.config.now.flat)

    def _attend_staff(self, lowest: int) -> None:
        """An open menu must not wait for a guest to find it."""
        asking = self.stage.scenes[-1] is self._pin_pad
        patience = PIN_PATIENCE + self.pin.wait if asking else STAFF_PATIENCE
        if len(self.stage.scenes) <= lowest or self._idle > patience:
            self.leave_staff_menu()

    def _what_guests_see(self) -> object:
        return current_language(), self.config.games

    def _show_staff_menu(self) -> None:
        self._read_file()
        self.stage.pop()
        self.stage.push(StaffMenu(self))


def _is_press(event: pygame.Event, intention: Intention | None) -> bool:
    """Not the release of a tap, or a mouse that the table's shaking has moved."""
    steering = not isinstance(intention, Pointer) and intention not in (None, Command.QUIT)
    return steering or event.type in PRESSES
