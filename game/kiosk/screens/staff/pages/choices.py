"""The pages that are a handful of choices: language, layout, games and time."""

from functools import partial

from game import language
from game.boxes.catalogue import CATALOGUE
from game.kiosk.screens.host import draw_host
from game.kiosk.screens.shelf import draw_lid
from game.kiosk.screens.staff.page import Page, draw_card
from game.language import N_, _
from game.stage.buttons import Handler, choice_button, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER, SOFT_INK, YELLOW
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget

VOLUMES = range(0, 101, 10)
IDLE_SECONDS = (30, 60, 120, 180, 300, 600, 900, 1800)
PLAY_MINUTES = (0, 15, 20, 30, 45, 60, 90, 120, 180)


class LanguagePage(Page):
    title = N_("Language")
    advice = N_("Guests may choose another language for their own visit.")

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        x, y = area.x + 470, area.centre[1] + 30
        canvas.patch(Area.around((x, y), 560), "#d7f3ec", 280)
        draw_host(canvas, (x, y + 235), 1.5, self.time)
        pitch = min(170, (area.height - 90) / len(language.NAMES))
        places = row(y, len(language.NAMES), pitch)
        for (code, name), y in zip(language.NAMES.items(), places, strict=True):
            place = Area.around((area.x + 1200, y), 620, pitch - 24)
            choose = partial(self.access.change, language=code)
            choice_button(
                canvas, f"language-{code}", name, place, choose, code == language.current()
            )


class LayoutPage(Page):
    title = N_("Screen")
    advice = N_("To reach the staff menu, hold a top corner of the screen for three seconds.")

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        layouts = (
            ("upright", _("Upright"), _("On a wall or a stand. Everyone sits in front of it.")),
            ("flat", _("Flat"), _("Lying on the table. Players sit on all four sides.")),
        )
        for (id, label, about), x in zip(layouts, row(area.centre[0], 2, 830), strict=True):
            place, choose = (
                Area.around((x, area.centre[1]), 780, 660),
                partial(self.access.change, layout=id),
            )
            face = _choice(canvas, id, label, place, choose, self.access.config.now.layout == id)
            canvas.picture(f"kiosk/screen-{id}", (x, face.y + 250))
            canvas.text(label, (x, face.bottom - 150), 56, width=700)
            canvas.text(about, (x, face.bottom - 72), 30, face="bold", width=700, lines=2)


class GamesPage(Page):
    title = N_("Games on offer")

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        offered, pitch = self.access.config.games, (area.width + 24) / len(CATALOGUE)
        places = row(area.centre[0], len(CATALOGUE), pitch)
        for (id, box), x in zip(CATALOGUE.items(), places, strict=True):
            place, toggle = (
                Area.around((x, area.y + 240), pitch - 24, 460),
                partial(self._toggle, id),
            )
            face = _choice(canvas, f"offer-{id}", _(box.title), place, toggle, id in offered)
            draw_lid(canvas, id, (x, face.y + 184), 300, 1 if id in offered else 0.35)
            canvas.text(_(box.title), (x, face.bottom - 64), 38, width=face.width - 40, lines=2)
        card = Area(area.x, area.y + 500, 760, 200)
        stepper = _draw_heading(canvas, _("Highest volume"), "common/icon-sound", card)
        self.draw_setting(canvas, "max_volume", VOLUMES, "{} %".format, stepper)
        about = _("Guests may hold their cards on their own phones, over your network.")
        self.draw_switch(canvas, "phones", _("Phones"), about, Area(area.x + 784, card.y, 936, 200))

    def _toggle(self, game_id: str) -> None:
        if offered := {*self.access.config.games} ^ {game_id}:
            self.access.change(games=tuple(id for id in CATALOGUE if id in offered))
        else:
            self.sound("common/refuse")


class TimePage(Page):
    title = N_("Playing time")
    advice = N_("Guests may always finish the game that they have begun.")

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        left, right = Area(area.x, area.y + 10, 760, 330), Area(area.x + 784, area.y + 10, 936, 330)
        stepper = _draw_heading(canvas, _("Time limit"), "kiosk/icon-hourglass", left)
        if self.access.config.now.wait_for_staff:
            canvas.text(_("As staff release it"), stepper.centre, 42, SOFT_INK, width=stepper.width)
        else:
            self.draw_setting(canvas, "play_minutes", PLAY_MINUTES, _limit, stepper)
        _draw_about(canvas, _("For each group, counted from their first game."), left)
        left = left.moved(0, 354)
        stepper = _draw_heading(canvas, _("Idle time"), "common/icon-clock", left)
        self.draw_setting(canvas, "idle_seconds", IDLE_SECONDS, _duration, stepper)
        _draw_about(
            canvas, _("After so long without a touch, the table asks, and then clears."), left
        )
        about = _("Games start only while staff have released the table in this menu.")
        self.draw_switch(canvas, "wait_for_staff", _("Wait for staff"), about, right)
        about = _("Outside opening hours, a touch still wakes the games.")
        self.draw_switch(
            canvas, "play_when_closed", _("Play when closed"), about, right.moved(0, 354)
        )


def _choice(canvas: Canvas, id: str, label: str, area: Area, on_tap: Handler, chosen: bool) -> Area:
    face = plate(canvas, Widget(id, label, area, on_tap), YELLOW if chosen else PAPER)
    if chosen:
        canvas.picture("common/tick", (area.right - 16, area.y + 16), 1.6)
    return face


def _draw_heading(canvas: Canvas, label: str, icon: str, card: Area) -> Area:
    """Gives the place for the stepper below it."""
    draw_card(canvas, card)
    canvas.picture(icon, (card.x + 54, card.y + 48), 0.8)
    canvas.text(label, (card.x + 100, card.y + 48), 40, align="left", width=card.width - 130)
    return Area.around((card.centre[0], card.y + 136 + (card.height - 200) / 6), 560, 100)


def _draw_about(canvas: Canvas, text: str, card: Area) -> None:
    at = card.centre[0], card.bottom - 62
    canvas.text(text, at, 28, face="bold", width=card.width - 60, lines=2)


def _duration(seconds: int) -> str:
    if seconds % 60:
        return _("{seconds} s").format(seconds=seconds)
    return _("{minutes} min").format(minutes=seconds // 60)


def _limit(minutes: int) -> str:
    return _duration(60 * minutes) if minutes else _("No limit")
