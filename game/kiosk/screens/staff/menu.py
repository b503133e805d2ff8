"""The staff menu."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game import language
from game.boxes.catalogue import CATALOGUE
from game.kiosk.screens.shelf import draw_lid
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.pin_pad import ChoosePin
from game.kiosk.screens.staff.statistics import Statistics
from game.language import _
from game.pieces.question import Answer
from game.screens.dialog import Dialog, Overlay
from game.stage.buttons import button, choice_button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, LILAC, MINT, ORANGE, PAPER, PINK, SKY, WHITE, YELLOW
from game.stage.geometry import Area
from game.stage.input.widget import Widget

VOLUMES = range(0, 101, 10)
IDLE_SECONDS = (30, 60, 120, 180, 300, 600, 900, 1800)
PLAY_MINUTES = (0, 15, 20, 30, 45, 60, 90, 120, 180)
EXTRA_MINUTES = 15
LEFT, MIDDLE, RIGHT, COLUMN = 100, 700, 1260, 500


class StaffMenu(Overlay):
    art = ("shelf",)

    def __init__(self, access: StaffAccess) -> None:
        super().__init__(access.stage)
        self._access = access
        self._can_bring_back = access.visits.have_cleared_game

    def draw(self, canvas: Canvas) -> None:
        top = self.panel(canvas, Area(50, 84, 1820, 966), _("Staff menu")).y + 124
        self._draw_games(
            canvas, _heading(canvas, _("Games on offer"), "common/icon-dice", LEFT, top)
        )
        area = _heading(canvas, _("Language"), "common/icon-language", LEFT, top + 510)
        self._draw_languages(canvas, area)
        for number, (key, label, icon, steps, describe) in enumerate(
            (
                ("max_volume", _("Highest volume"), "common/icon-sound", VOLUMES, "{} %".format),
                ("idle_seconds", _("Idle time"), "common/icon-clock", IDLE_SECONDS, _duration),
                ("play_minutes", _("Time limit"), "kiosk/icon-hourglass", PLAY_MINUTES, _limit),
            )
        ):
            area = _heading(canvas, label, icon, MIDDLE, top + 190 * number)
            self._draw_stepper(canvas, key, steps, describe, area)
        self._draw_extension(canvas, Area(MIDDLE, top + 548, COLUMN, 100))
        for number, (answer, enabled) in enumerate(self._actions()):
            id, label, sign, on_tap, colour = answer
            area = Area(RIGHT, top - 10 + 137 * number, 560, 112)
            button(
                canvas, id, label, area, on_tap, icon=sign, colour=colour, enabled=enabled, size=38
            )
        self._draw_note(canvas, Area(LEFT, top + 684, 1720, 124))

    def _draw_games(self, canvas: Canvas, area: Area) -> None:
        offered, pitch = self._access.config.games, min(140, 420 / len(CATALOGUE))
        for number, (id, box) in enumerate(CATALOGUE.items()):
            place = Area(area.x, area.y + pitch * number, 540, pitch - 14)
            widget = Widget(f"offer-{id}", _(box.title), place, partial(self._toggle, id))
            face = plate(canvas, widget, YELLOW if id in offered else PAPER)
            y, alpha = face.centre[1], 1 if id in offered else 0.35
            draw_lid(canvas, id, (face.x + 70, y), pitch - 52, alpha)
            canvas.text(widget.label, (face.x + 322, y), 34, width=390, lines=2)
            if id in offered:
                canvas.picture("common/tick", (place.right - 12, place.y + 12))

    def _draw_languages(self, canvas: Canvas, area: Area) -> None:
        chosen = language.current()
        for number, (code, name) in enumerate(language.NAMES.items()):
            place = Area(area.x + 184 * number, area.y, 172, 100)
            choose = partial(self._access.change, language=code)
            choice_button(canvas, f"language-{code}", name, place, choose, code == chosen)

    def _draw_stepper(
        self,
        canvas: Canvas,
        key: str,
        steps: Sequence[int],
        describe: Callable[[int], str],
        area: Area,
    ) -> None:
        now, y = getattr(self._access.config.now, key), area.centre[1]
        canvas.slab(Area.around(area.centre, area.width - 224, 84), WHITE, 20, line=4, lip=0)
        canvas.text(describe(now), area.centre, 42, width=area.width - 244)
        lower = max((step for step in steps if step < now), default=None)
        higher = min((step for step in steps if step > now), default=None)
        for id, label, x, value in (
            ("minus", _("Less"), area.x + 50, lower),
            ("plus", _("More"), area.right - 50, higher),
        ):
            change, icon = partial(self._access.change, **{key: value}), f"common/icon-{id}"
            round_button(
                canvas, f"{key}-{id}", label, (x, y), change, icon=icon, enabled=value is not None
            )

    def _draw_extension(self, canvas: Canvas, area: Area) -> None:
        visit, limit = self._access.visits.current, self._access.config.now.play_minutes
        if visit and limit:
            label = _("{minutes} min more").format(minutes=EXTRA_MINUTES)
            extend = partial(visit.extend, EXTRA_MINUTES, limit)
            button(canvas, "extend", label, area, extend, icon="common/icon-plus", colour=GREEN)

    def _actions(self) -> list[tuple[Answer, bool]]:
        access = self._access
        end = Answer("end-visit", _("End this visit"), "kiosk/icon-wave", access.end_visit, ORANGE)
        back = Answer(
            "bring-back", _("Bring back last game"), "common/icon-undo", access.bring_back, MINT
        )
        statistics = Answer("statistics", _("Statistics"), "kiosk/icon-chart", self._chart, SKY)
        pin = Answer("change-pin", _("Change PIN"), "kiosk/icon-lock", self._change_pin, LILAC)
        leave = Answer("exit", _("Exit"), "common/icon-quit", self._ask_to_exit, PINK)
        return [
            (end, True),
            (back, self._can_bring_back),
            *((answer, True) for answer in (statistics, pin, leave)),
        ]

    def _draw_note(self, canvas: Canvas, area: Area) -> None:
        config, visit = self._access.config, self._access.visits.current
        if config.fault:
            cause = config.fault.split("\n")[0].replace(str(config.path), config.path.name)
            text = _("The settings file cannot be used, so the last good settings apply.")
            text = f"{text} {cause[:110]}"
        elif config.unsaved:
            text = _("The settings file cannot be changed. Changes last until the next start.")
        elif visit and (left := visit.time_left(config.now.play_minutes)) is not None:
            text = _("This visit has {minutes} min left.").format(minutes=math.ceil(left / 60))
        else:
            text = _("Changes are saved at once. This menu closes by itself after a minute.")
        canvas.slab(area, PINK if config.fault or config.unsaved else PAPER, 28, line=3, lip=0)
        canvas.picture("kiosk/cup-waving", (area.x + 84, area.bottom - 10), 0.36)
        middle = area.centre[0] + 60, area.centre[1]
        canvas.text(text, middle, 32, face="bold", width=area.width - 200, lines=3)

    def _toggle(self, game_id: str) -> None:
        offered = {*self._access.config.games} ^ {game_id}
        if offered:
            self._access.change(games=tuple(id for id in CATALOGUE if id in offered))
        else:
            self.sound("common/refuse")

    def _chart(self) -> None:
        access = self._access
        self.stage.push(
            Statistics(self.stage, access.usage, access.config.now.table_name, access.folder)
        )

    def _change_pin(self) -> None:
        self.stage.push(ChoosePin(self.stage, self._access.pin, self._pin_changed))

    def _pin_changed(self) -> None:
        self.stage.pop()
        answers = [Answer("ok", _("All right"), "common/icon-tick", self.stage.pop, GREEN)]
        self.stage.push(Dialog(self.stage, _("The PIN is changed."), "kiosk/icon-lock", answers))

    def _ask_to_exit(self) -> None:
        answers = [
            Answer("really-exit", _("Exit"), "common/icon-quit", self._access.exit, PINK),
            Answer("stay", _("Cancel"), "common/icon-close", self.stage.pop, GREEN),
        ]
        text = _("End this visit and close Topple Table?")
        self.stage.push(Dialog(self.stage, text, "common/icon-quit", answers))


def _heading(canvas: Canvas, label: str, icon: str, x: float, y: float) -> Area:
    """Gives the place for the controls below it."""
    canvas.picture(icon, (x + 26, y), 0.72)
    canvas.text(label, (x + 64, y), 38, align="left", width=COLUMN - 50)
    return Area(x, y + 38, COLUMN, 100)


def _duration(seconds: int) -> str:
    if seconds % 60:
        return _("{seconds} s").format(seconds=seconds)
    return _("{minutes} min").format(minutes=seconds // 60)


def _limit(minutes: int) -> str:
    return _duration(60 * minutes) if minutes else _("No limit")
