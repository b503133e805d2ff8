"""Who plays, at which level, and by which house rules."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from game.language import N_, _
from game.pieces.box import Box, Option
from game.pieces.panel import draw_party_panel
from game.screens.answer_cards import draw_day
from game.screens.dialog import Overlay, draw_ribbon
from game.screens.pads import Pads
from game.screens.phones.service import Phones
from game.screens.seating.cards import NO_CHAIR, SeatCards
from game.screens.seating.plan import SeatingPlan
from game.stage.buttons import Handler, button, plate, round_button, tile
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, ORANGE, PAPER, SKY, YELLOW
from game.stage.geometry import CENTRE, Area, Point
from game.stage.input.widget import Widget
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage.challenges import shipped_ids
from game.storage.family import Family
from game.storage.records import DaysBest
from game.storage.stored import Stored
from game.table.seating import Level, Seat, Setup

LEVEL_NAMES: dict[Level, str] = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
OPTIONS = Area(52, 640, 1816, 286)
GROUP_GAP = 44


class _Tile(NamedTuple):
    id: str
    option: Option
    chosen: bool
    choose: Handler
    scale: float = 1


class Seating(Scene):
    music = "shelf"
    first_focus = ("start",)

    def __init__(
        self,
        stage: Stage,
        box: Box,
        setup: Setup,
        family: Stored[Family],
        today: date,
        todays_best: DaysBest | None,
        *,
        start: Callable[[Setup], object],
        start_todays: Callable[[Setup], object],
        journey: Callable[[Setup], object],
        how_to_play: Handler,
        leave: Handler,
        bring_back: Handler | None = None,
        phones: Phones | None = None,
    ) -> None:
        super().__init__(stage)
        self.art = ("shelf", box.id)
        self._box, self._plan = box, SeatingPlan(box, setup, family)
        self._cards = SeatCards(self, box, self._plan, self._say, 150)
        self._played = todays_best if todays_best and todays_best.day == today else None
        self._today, self._start_todays, self._journey = today, start_todays, journey
        self._start, self._how_to_play, self._leave = start, how_to_play, leave
        self._bring_back, self._phones = bring_back, phones
        self._note = box.levels[self._plan.level]
        if not box.cooperative and len(setup.people) == len(setup.seats):
            self._note = N_("The level is for the computer, if it plays.")
        self._spoken = N_("Who is playing?")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._note == NO_CHAIR and self._plan.can_add:
            self._note, self._spoken = self._box.levels[self._plan.level], N_("Who is playing?")

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/table")
        draw_ribbon(canvas, _("Who is playing?"), (CENTRE[0], 76))
        self._cards.draw(canvas)
        canvas.narrate(_(self._spoken))
        self._draw_options(canvas)
        self._draw_corners(canvas)
        at, icon = (110.0, 1000.0), "common/icon-home"
        round_button(
            canvas, "shelf", _("Shelf"), at, self._leave, icon=icon, colour=LILAC, size=116
        )
        area, label = Area(184, 942, 380, 116), _("How to play")
        button(
            canvas,
            "how-to-play",
            label,
            area,
            self._how_to_play,
            icon="common/icon-book",
            colour=YELLOW,
        )
        at = self._draw_way(canvas, "today", _("Today’s table"), 580, ORANGE, self._start_todays)
        draw_day(canvas, self._today, at)
        if self._played and self._played.score is not None:
            canvas.picture("common/rosette", (944, 950), 0.8)
            canvas.text(str(self._played.score), (944, 950), 34)
        elif self._played:
            canvas.picture("common/tick", (952, 954))
        if shipped_ids(self._box.id):
            at = self._draw_way(canvas, "journey", _("Journey"), 984, SKY, self._journey)
            canvas.picture("common/journey", at, 0.76)
        area, begin = Area(1388, 942, 480, 116), partial(self._go, self._start)
        button(
            canvas, "start", _("Let’s play!"), area, begin, icon="common/icon-play", colour=GREEN
        )

    def _draw_way(
        self,
        canvas: Canvas,
        id: str,
        label: str,
        x: float,
        colour: str,
        on: Callable[[Setup], object],
    ) -> Point:
        """A button to another kind of game. Gives the place for its picture."""
        face = plate(
            canvas, Widget(id, label, Area(x, 942, 388, 116), partial(self._go, on)), colour, 42
        )
        at = face.centre[0] + 50, face.centre[1]
        canvas.text(label, at, 42, width=244, height=90, lines=2, pitch=1)
        return face.x + 68, face.centre[1]

    def _draw_corners(self, canvas: Canvas) -> None:
        plan, phones = self._plan, self._phones
        if back := self._bring_back:
            area, icon = Area(52, 26, 400, 104), "common/icon-out-of-bin"
            button(canvas, "bring-back", _("The game before"), area, back, icon=icon, colour=SKY)
        self._cards.draw_way_back(canvas, (520 if back else 104, 78))
        right = 1868
        if self.stage.input.pads.present and plan.setup.people:
            at, icon, right = (right - 52, 78), "common/icon-pad", right - 116
            round_button(
                canvas, "pads", _("Pads"), at, self._show_pads, icon=icon, colour=SKY, size=104
            )
        if phones and phones.offered(self._box, plan.setup):
            area, icon = Area(right - 380, 26, 380, 104), "common/icon-phone"
            show = partial(phones.show, self._box, plan.seats)
            button(canvas, "phones", _("Use phones"), area, show, icon=icon, colour=SKY)

    def _show_pads(self) -> None:
        self.stage.push(Pads(self.stage, self._plan.seats))

    def _go(self, on: Callable[[Setup], object]) -> None:
        self._plan.welcome()
        on(self._plan.setup)

    def _groups(self) -> list[list[_Tile]]:
        plan = self._plan
        levels = [
            _Tile(
                f"level-{level}",
                Option(LEVEL_NAMES[level], explanation, f"common/level-{level}"),
                level == plan.level,
                partial(plan.choose_level, level),
                1.3,
            )
            for level, explanation in self._box.levels.items()
        ]
        groups, switches = [levels], []
        for rule in self._box.house_rules:
            on, id = rule.name in plan.house_rules, f"rule-{rule.name}"
            choose = partial(plan.set_house_rule, rule.name)
            if rule.off:
                usual = _Tile(f"{id}-off", rule.off, not on, partial(choose, False))
                groups.append([usual, _Tile(id, rule.on, on, partial(choose, True))])
            else:
                switches.append(_Tile(id, rule.on, on, partial(choose, not on)))
        return [group for group in (*groups, switches) if group]

    def _draw_options(self, canvas: Canvas) -> None:
        canvas.slab(OPTIONS, CREAM, 40)
        groups = self._groups()
        count, gaps = sum(map(len, groups)), GROUP_GAP * (len(groups) - 1)
        pitch = min(260, (OPTIONS.width - 40 - gaps) // count)
        x = CENTRE[0] - (count * pitch + gaps) / 2
        for group in groups:
            for choice in group:
                tile(
                    canvas,
                    choice.id,
                    _(choice.option.label),
                    Area(x + 6, OPTIONS.y + 16, pitch - 12, 204),
                    partial(self._pick, choice),
                    picture=choice.option.picture,
                    scale=choice.scale,
                    chosen=choice.chosen,
                )
                x += pitch
            x += GROUP_GAP
        canvas.text(_(self._note), (CENTRE[0], OPTIONS.bottom - 40), 32, face="bold", width=1660)

    def _pick(self, choice: _Tile) -> None:
        choice.choose()
        self._say(choice.option.explanation)

    def _say(self, note: str) -> None:
        self._note = self._spoken = note


class Reseating(Overlay):
    """People come and go in the middle of a game."""

    first_focus = ("done",)

    def __init__(
        self,
        stage: Stage,
        box: Box,
        setup: Setup,
        family: Stored[Family],
        reseat: Callable[[Sequence[Seat], Sequence[int | None]], object],
    ) -> None:
        super().__init__(stage)
        self._plan = SeatingPlan(box, setup, family, under_way=True)
        self._cards, self._reseat = SeatCards(self, box, self._plan, self._say, 250), reseat
        self._note = ""

    def draw(self, canvas: Canvas) -> None:
        draw_party_panel(canvas, Area(30, 130, 1860, 856))
        draw_ribbon(canvas, _("Who is playing?"), (CENTRE[0], 140))
        self._cards.draw(canvas)
        self._cards.draw_way_back(canvas, (110, 140))
        if self._note and not self._plan.can_add:
            canvas.text(_(self._note), (CENTRE[0], 777), 32, face="bold", width=1340)
            canvas.narrate(_(self._note))
        for id, label, icon, colour, side, on_tap in (
            ("close", _("Cancel"), "close", PAPER, -1, self.back),
            ("done", _("Done"), "tick", GREEN, 1, self._done),
        ):
            area = Area.around((CENTRE[0] + 250 * side, 900), 460, 116)
            button(canvas, id, label, area, on_tap, icon=f"common/icon-{icon}", colour=colour)

    def _say(self, note: str) -> None:
        self._note = note

    def _done(self) -> None:
        self._plan.welcome()
        self._reseat(self._plan.setup.seats, self._plan.origins)
