"""Who plays, at which level, and by which house rules."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language import N_, _
from game.pieces.box import Box, Option
from game.pieces.players import draw_avatar, name_of
from game.screens.dialog import draw_ribbon
from game.screens.seating_plan import SeatingPlan
from game.stage.buttons import Handler, button, plate, round_button, tile
from game.stage.canvas import Canvas
from game.stage.geometry import CENTRE, Area, row
from game.stage.palette import CREAM, GREEN, INK, LILAC, PAPER, PINK, SOFT_INK, WHITE, YELLOW
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.stage.text import can_draw
from game.stage.widget import Widget
from game.table.seating import MAX_NAME, MAX_SEATS, Level, Setup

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
    def __init__(
        self,
        stage: Stage,
        box: Box,
        last: Setup | None,
        *,
        start: Callable[[Setup], object],
        how_to_play: Handler,
        leave: Handler,
    ) -> None:
        super().__init__(stage)
        self.art = ("shelf", box.id)
        self._box, self._plan = box, SeatingPlan(box, last)
        self._start, self._how_to_play, self._leave = start, how_to_play, leave
        self._naming: int | None = None
        self._note = box.levels[self._plan.level]

    def back(self) -> None:
        if self.typing:
            self._name(None)
        else:
            self._leave()

    def typed(self, text: str) -> None:
        assert self._naming is not None
        name = self._plan.seats[self._naming].name + text
        if not can_draw(text):
            self._decline(N_("Sorry, the game's lettering has no such letter."))
        elif len(name) > MAX_NAME:
            self._decline(N_("That is as long as a name can be."))
        else:
            self._plan.rename(self._naming, name)

    def erase(self) -> None:
        assert self._naming is not None
        self._plan.rename(self._naming, self._plan.seats[self._naming].name[:-1])

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/table")
        if self.typing:
            done = partial(self._name, None)
            canvas.offer(Widget("stop-typing", _("Done"), canvas.window, done, backdrop=True))
        for number, x in enumerate(row(CENTRE[0], MAX_SEATS, 442)):
            card = Area.around((x, 382), 414, 448)
            if number < len(self._plan.seats):
                self._draw_seat(canvas, number, card)
            elif number == len(self._plan.seats) and self._plan.can_add:
                self._draw_free_seat(canvas, card)
        draw_ribbon(canvas, _("Who is playing?"), (CENTRE[0], 84))
        self._draw_options(canvas)
        for id, label, icon, colour, area, on_tap in (
            ("shelf", _("Shelf"), "home", LILAC, Area(90, 944, 330, 112), self._leave),
            (
                "how-to-play",
                _("How to play"),
                "book",
                YELLOW,
                Area(445, 944, 440, 112),
                self._how_to_play,
            ),
            ("start", _("Let's play!"), "play", GREEN, Area(1270, 940, 560, 120), self._begin),
        ):
            on_tap = self._doing(on_tap)
            button(canvas, id, label, area, on_tap, icon=f"common/icon-{icon}", colour=colour)

    def _begin(self) -> None:
        self._start(self._plan.setup)

    def _name(self, number: int | None) -> None:
        self._naming, self.typing = number, number is not None

    def _decline(self, why: str) -> None:
        self.sound("common/refuse")
        self._note = why

    def _doing(self, change: Callable[..., object], *arguments: object) -> Handler:
        """Any other control also ends the typing."""

        def on_tap() -> None:
            self._name(None)
            change(*arguments)

        return on_tap

    def _draw_seat(self, canvas: Canvas, number: int, card: Area) -> None:
        plan, x, y = self._plan, card.centre[0], card.y + 126
        canvas.slab(card, CREAM, 40)
        draw_avatar(canvas, plan.seats[number], (x, y), 200)
        for forward, label, icon in (
            (False, _("Previous animal"), "back"),
            (True, _("Next animal"), "next"),
        ):
            round_button(
                canvas,
                f"seat-{number}-{icon}",
                label,
                (x + (152 if forward else -152), y + 30),
                self._doing(plan.change_avatar, number, forward),
                icon=f"common/icon-{icon}",
                size=78,
            )
        self._draw_name(canvas, number, Area.around((x, card.y + 282), 366, 78))
        self._draw_player_switch(canvas, number, Area.around((x, card.y + 378), 366, 84))
        if plan.can_remove:
            round_button(
                canvas,
                f"seat-{number}-remove",
                _("Remove this player"),
                (card.right - 42, card.y + 42),
                self._doing(plan.remove, number),
                icon="common/icon-close",
                colour=PINK,
                size=72,
            )

    def _draw_name(self, canvas: Canvas, number: int, area: Area) -> None:
        seat, naming = self._plan.seats[number], self._naming == number
        canvas.offer(Widget(f"seat-{number}-name", _("Name"), area, partial(self._name, number)))
        if naming:
            canvas.glow(area, 22)
        canvas.slab(area, WHITE, 22, line=3, lip=0)
        canvas.picture("common/icon-pencil", (area.right - 36, area.centre[1]), 0.66)
        name, colour = (seat.name, INK) if naming or seat.name else (name_of(seat), SOFT_INK)
        written = canvas.text(name, (area.centre[0] - 22, area.centre[1]), 40, colour, width=290)
        if naming and self.time % 1 < 0.6:
            canvas.patch(Area(written.right + 2, area.y + 17, 4, 44), INK, 2)

    def _draw_player_switch(self, canvas: Canvas, number: int, area: Area) -> None:
        plan, level = self._plan, self._plan.seats[number].computer
        computer = _(self._box.computers.get(level, LEVEL_NAMES[level])) if level else _("Computer")
        wide, narrow = area.width - 110, 98
        split = narrow if level else wide
        for kind, label, chosen, left, width, change in (
            ("person", _("Person"), not level, 0, split, plan.seat_person),
            (
                "computer",
                computer,
                bool(level),
                split + 12,
                area.width - split - 12,
                plan.seat_computer,
            ),
        ):
            id, icon = f"seat-{number}-{kind}", f"common/icon-{kind}"
            part, on_tap = (
                Area(area.x + left, area.y, width, area.height),
                self._doing(change, number),
            )
            if chosen:
                button(canvas, id, label, part, on_tap, icon=icon, colour=YELLOW)
            else:
                face = plate(canvas, Widget(id, label, part, on_tap), PAPER)
                canvas.picture(icon, face.centre, 0.8)

    def _draw_free_seat(self, canvas: Canvas, card: Area) -> None:
        add = Widget("add-seat", _("Add a player"), card.grown(-50), self._doing(self._plan.add))
        x, y = plate(canvas, add, PAPER, 40).centre
        canvas.slab(Area.around((x, y - 40), 150), GREEN, 75)
        canvas.picture("common/icon-plus", (x, y - 43), 1.3)
        canvas.text(add.label, (x, y + 96), 40, width=280, lines=2)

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
                    self._doing(self._pick, choice),
                    picture=choice.option.picture,
                    scale=choice.scale,
                    chosen=choice.chosen,
                )
                x += pitch
            x += GROUP_GAP
        canvas.text(_(self._note), (CENTRE[0], OPTIONS.bottom - 46), 32, face="bold", width=1660)

    def _pick(self, choice: _Tile) -> None:
        choice.choose()
        self._note = choice.option.explanation
