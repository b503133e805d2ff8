"""Who plays, at which level, and by which house rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import N_, _
from game.pieces.box import Box, Option
from game.screens.dialog import Overlay, draw_ribbon
from game.screens.pads import Pads
from game.screens.phones.service import Phones
from game.screens.seat_cards import SeatCards
from game.screens.seating_plan import SeatingPlan
from game.stage.buttons import Handler, button, tile
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, PAPER, SKY, YELLOW
from game.stage.geometry import CENTRE, Area
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.seating import Level, Seat, Setup

LEVEL_NAMES: dict[Level, str] = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
OPTIONS = Area(90, 630, 1740, 290)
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
        *,
        start: Callable[[Setup], object],
        how_to_play: Handler,
        leave: Handler,
        bring_back: Handler | None = None,
        phones: Phones | None = None,
    ) -> None:
        super().__init__(stage)
        self.art = ("shelf", box.id)
        self._box, self._plan = box, SeatingPlan(box, setup)
        self._cards = SeatCards(stage, box, self._plan)
        self._start, self._how_to_play, self._leave = start, how_to_play, leave
        self._bring_back, self._phones = bring_back, phones
        self._note = box.levels[self._plan.level]
        if not box.cooperative and len(setup.people) == len(setup.seats):
            self._note = N_("The level is for the computer, if it plays.")
        self._spoken = N_("Who is playing?")

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/table")
        self._cards.draw(canvas, 382)
        draw_ribbon(canvas, _("Who is playing?"), (CENTRE[0], 84))
        canvas.narrate(_(self._spoken))
        self._draw_options(canvas)
        for id, label, icon, colour, x, width, on_tap in (
            ("shelf", _("Shelf"), "home", LILAC, 90, 330, self._leave),
            ("how-to-play", _("How to play"), "book", YELLOW, 445, 440, self._how_to_play),
            ("start", _("Let’s play!"), "play", GREEN, 1270, 560, self._begin),
        ):
            area = Area(x, 942, width, 116)
            button(canvas, id, label, area, on_tap, icon=f"common/icon-{icon}", colour=colour)
        if self.stage.input.pads.present and self._plan.setup.people:
            area, icon = Area(910, 942, 335, 116), "common/icon-pad"
            button(canvas, "pads", _("Pads"), area, self._show_pads, icon=icon, colour=SKY)
        if back := self._bring_back:
            area, icon = Area(60, 30, 460, 104), "common/icon-out-of-bin"
            button(canvas, "bring-back", _("The game before"), area, back, icon=icon, colour=SKY)
        if self._phones and self._phones.offered(self._box, self._plan.setup):
            area, icon = Area(1400, 30, 460, 104), "common/icon-phone"
            show = partial(self._phones.show, self._box, self._plan.seats)
            button(canvas, "phones", _("Use phones"), area, show, icon=icon, colour=SKY)

    def _show_pads(self) -> None:
        self.stage.push(Pads(self.stage, self._plan.seats))

    def _begin(self) -> None:
        self._start(self._plan.setup)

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
                    Area(x + 6, OPTIONS.y + 24, pitch - 12, 184),
                    partial(self._pick, choice),
                    picture=choice.option.picture,
                    scale=choice.scale,
                    chosen=choice.chosen,
                )
                x += pitch
            x += GROUP_GAP
        canvas.text(_(self._note), (CENTRE[0], OPTIONS.bottom - 46), 32, face="bold", width=1660)

    def _pick(self, choice: _Tile) -> None:
        choice.choose()
        self._note = self._spoken = choice.option.explanation


class Reseating(Overlay):
    """People come and go in the middle of a game."""

    first_focus = ("done",)

    def __init__(
        self,
        stage: Stage,
        box: Box,
        setup: Setup,
        reseat: Callable[[Sequence[Seat], Sequence[int | None]], object],
    ) -> None:
        super().__init__(stage)
        self._plan = SeatingPlan(box, setup, fixed_seats=not box.cooperative)
        self._cards, self._reseat = SeatCards(stage, box, self._plan), reseat

    def draw(self, canvas: Canvas) -> None:
        draw_ribbon(canvas, _("Who is playing?"), (CENTRE[0], 180))
        self._cards.draw(canvas, 520)
        for id, label, icon, colour, side, on_tap in (
            ("close", _("Cancel"), "close", PAPER, -1, self.back),
            ("done", _("Done"), "tick", GREEN, 1, self._done),
        ):
            area = Area.around((CENTRE[0] + 250 * side, 860), 460, 116)
            button(canvas, id, label, area, on_tap, icon=f"common/icon-{icon}", colour=colour)

    def _done(self) -> None:
        self._reseat(self._plan.setup.seats, self._plan.origins)
