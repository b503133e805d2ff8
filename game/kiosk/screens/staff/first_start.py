"""The first start: staff are walked through all that a table needs."""

from functools import partial

from game.kiosk.config import transfer
from game.kiosk.screens.invitation import draw_mistake
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step
from game.kiosk.screens.staff.pages.choices import LanguagePage, LayoutPage
from game.kiosk.screens.staff.pages.hours import HoursPage
from game.kiosk.screens.staff.pages.logo import LogoPage
from game.kiosk.screens.staff.pages.names import NamesPage
from game.kiosk.screens.staff.pages.stick import Sticks, take_settings
from game.kiosk.screens.staff.pin_pad import ChoosePin
from game.language import N_, _
from game.stage.buttons import Handler, button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import SKY
from game.stage.geometry import Area
from game.stage.scene import Scene

AFTER_PIN: tuple[type[Page], ...] = (NamesPage, LogoPage, HoursPage, LayoutPage)
STEPS = 2 + len(AFTER_PIN)


class FirstStart:
    def __init__(self, access: StaffAccess, finished: Handler) -> None:
        self._access, self._finished = access, finished
        self._pin_chosen = False

    def begin(self) -> None:
        step = Step(0, STEPS, None, self._ask_for_pin)
        self._show(_Welcome(self._access, step, self._after_stick))

    def attend(self, abandoned: bool) -> None:
        """Once there is a PIN, the pages must not wait for a guest to find them."""
        if not self._pin_chosen:
            self._access.pin.reload()  # `set-pin` may answer in place of the screen
        if abandoned if self._pin_chosen else self._access.pin.readable:
            self._finished()

    def _ask_for_pin(self) -> None:
        if self._pin_chosen:
            self._show_page(0)
        else:
            access = self._access
            access.stage.push(ChoosePin(access.stage, access.pin, partial(self._show_page, 0)))

    def _after_stick(self) -> None:
        """Only the table's name is left to ask."""
        self._pin_chosen = True
        self._show(NamesPage(self._access, Step(1, 2, None, self._finished), "table_name"))

    def _show_page(self, number: int) -> None:
        self._pin_chosen = True
        back = partial(self._show_page, number - 1) if number else self.begin
        last = number + 1 == len(AFTER_PIN)
        onward = self._finished if last else partial(self._show_page, number + 1)
        self._show(AFTER_PIN[number](self._access, Step(number + 2, STEPS, back, onward)))

    def _show(self, page: Scene) -> None:
        self._access.stage.show(_Room(self._access.stage))
        self._access.stage.push(page)


class _Room(Scene):
    art = ("shelf",)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/cafe")


class _Welcome(LanguagePage):
    title = N_("Welcome!")
    advice = N_("A few steps set up this table. All can be changed later.")

    def __init__(self, access: StaffAccess, step: Step, taken: Handler) -> None:
        super().__init__(access, step)
        self._sticks, self._taken = Sticks(access.computer, transfer.waits_on), taken

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._sticks.update(seconds)

    def draw_foot(self, canvas: Canvas, area: Area) -> None:
        super().draw_foot(canvas, area)
        if self._sticks.found:
            take = partial(take_settings, self.access, self._sticks.found[0], self._taken)
            label, place = _("Settings from the stick"), area._replace(width=350)
            button(canvas, "take", label, place, take, icon="kiosk/icon-stick", colour=SKY, size=34)
        if mistakes := self.access.config.mistakes:
            with canvas.shifted(0, 170):
                draw_mistake(canvas, self.access.config.path.name, mistakes[0])
