"""A hand at the rug: it takes rolls to the trays, and turns full rows over."""

import math
from collections.abc import Callable
from functools import partial

from game.boxes.mummy import words
from game.boxes.mummy.choices import tray_id
from game.boxes.mummy.components import TRAY_ROWS, TRAYS, Colour, TrayColour
from game.boxes.mummy.hint import Reason
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.acts.sorting import Misfit
from game.boxes.mummy.scene.acts.wrapping import Wrapping
from game.boxes.mummy.scene.controls import cues
from game.boxes.mummy.scene.controls.cues import Cue
from game.boxes.mummy.scene.layout import corner_of, tray_at
from game.boxes.mummy.scene.pieces.basket import rolls_of
from game.boxes.mummy.scene.pieces.props import Props
from game.boxes.mummy.scene.pieces.trays import Tray
from game.boxes.mummy.state import Place
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import MINT
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, between, offset, polar
from game.stage.input.widget import Widget
from game.stage.motion import Script, glide, pulse

CARRIED_SCALE = 1.2
DOT_PITCH = 34
HAND_WIDTH = 100


class Sorter:
    """One roll is always in hand, so that a tap on a friend is a whole move."""

    def __init__(
        self,
        wrapping: Wrapping,
        props: Props,
        effects: Effects,
        on_move: Callable[[], object],
        on_misfit: Callable[[TrayColour, Misfit], object],
    ) -> None:
        self.wrapping, self.sorting = wrapping, wrapping.sorting
        self._props, self._effects = props, effects
        self._on_move, self._on_misfit = on_move, on_misfit
        self._picked: Place | None = None
        self._away: set[Place] = set()
        """Rolls on their way back to the rug."""
        self._over: TrayColour | None = None

    @property
    def in_hand(self) -> Place | None:
        waiting = self.sorting.waiting
        return self._picked if self._picked in waiting else next(iter(waiting), None)

    @property
    def colour_in_hand(self) -> Colour | None:
        return self.sorting.waiting[self.in_hand].colour if self.in_hand else None

    @property
    def rows(self) -> dict[TrayColour, Area]:
        """Those that lie full in sight, and wait to be turned."""
        return {
            colour: self._props.trays[colour].row_area(row)
            for colour, row in self.sorting.full_rows.items()
            if self._props.trays[colour].is_full(row)
        }

    @property
    def question(self) -> str:
        if self.in_hand:
            return _(words.PURPLE) if self.colour_in_hand == "purple" else _(words.SORT)
        return _(words.TURN_THE_ROW if self.sorting.full_rows else words.MORE_PAPER)

    @property
    def reason(self) -> str:
        """For the `advice`."""
        purple = self.colour_in_hand == "purple"
        return _(words.REASONS[Reason.BEST_TRAY]) if purple else self.question

    def advice(self) -> Cue:
        if place := self.in_hand:
            return cues.take(self.wrapping.spots[place], self.sorting.best_tray(place))
        return Cue(hand=next(map(cues.row_handle, self.rows.values()), None))

    def offer(self, canvas: Canvas) -> None:
        for colour in TRAYS if self.in_hand else ():
            name, give = _(words.NAMES[colour]), partial(self._give_what_is_in_hand, colour)
            canvas.offer(Widget(tray_id(colour), name, corner_of(colour), give))
        for colour, area in self.rows.items():
            self._offer_row(canvas, colour, area)
        for place in self.sorting.waiting:
            if place not in self._away:
                self._offer_roll(canvas, place)

    def draw_behind_trays(self, canvas: Canvas, seconds: float) -> None:
        for colour, tray in self._props.trays.items() if self.in_hand else ():
            strength = 1 if colour == self._over else 0.45 + 0.35 * pulse(seconds)
            canvas.glow(tray.area.grown(8 * (colour == self._over)), 22, strength)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        for area in self.rows.values():
            at = area.x - 26, area.centre[1] - 6 * pulse(seconds, 0.9)
            canvas.picture("mummy/turn-arrow", at, 0.95, 50, mirror=True)
        if (place := self.in_hand) and place not in self._away:
            spot = self.wrapping.spots[place]
            ring = Area.around(spot, self.wrapping.rug.pitch)
            if self.wrapping.rug.rolls[place].at == spot:
                for tray in self._open_trays if self.colour_in_hand == "purple" else ():
                    _draw_trail(canvas, spot, offset(tray.at, 0, 140), seconds)
                canvas.slab(ring, MINT, 80, line=4, lip=0)

    @property
    def _open_trays(self) -> list[Tray]:
        """Of any colour: the matching is the child's."""
        return [tray for tray in self._props.trays.values() if not tray.is_full(TRAY_ROWS - 1)]

    def _offer_roll(self, canvas: Canvas, place: Place) -> None:
        canvas.offer(
            Widget(
                f"roll-{place.index}",
                _(words.ROLLS[self.sorting.waiting[place].colour]),
                Area.around(self.wrapping.spots[place], self.wrapping.rug.pitch),
                partial(self._pick, place),
                on_drag=partial(self._carry, place),
                on_drop=partial(self._drop, place),
                on_cancel=partial(self._put_back, place),
            )
        )

    def _offer_row(self, canvas: Canvas, colour: TrayColour, area: Area) -> None:
        tray, row = self._props.trays[colour], self.sorting.full_rows[colour]

        corner = corner_of(colour)
        # The pointing hand lies beside the tray, and a child may tap its palm.
        reach = area if self.in_hand else corner._replace(width=corner.width + HAND_WIDTH)

        def tilt(at: Point) -> None:
            pulled = abs(at[0] - area.centre[0]) + abs(at[1] - area.centre[1])
            tray.tilt(row, min(70, 0.5 * pulled))

        def turn() -> None:
            if self.sorting.full_rows.get(colour) == row:
                self.wrapping.turn_over(colour)
                self._on_move()

        canvas.offer(
            Widget(
                f"row-{colour}-{row}",
                _(words.TURN_THE_ROW),
                area,
                turn,
                shape=reach.contains,
                on_drag=tilt,
                on_drop=lambda _at: turn(),
                on_cancel=partial(tray.tilt, row, 0),
            )
        )

    def _pick(self, place: Place) -> None:
        self._picked = place
        self._effects.sound("common/pop")
        self._on_move()
        self._put_back(place)
        if card := self.sorting.waiting.get(place):
            for tray in self._open_trays:
                pale = Sprite(rolls_of(card), self.wrapping.spots[place], alpha=0.75)
                self._effects.meanwhile.start(self._props.while_flying(pale, _visit(pale, tray)))

    def _carry(self, place: Place, to: Point) -> None:
        if roll := self.wrapping.rug.rolls.get(place):
            self._picked, self._over = place, tray_at(to)
            self._on_move()
            swing = max(-25, min(25, 0.8 * (roll.at[0] - to[0])))
            roll.at, roll.scale, roll.angle = offset(to, 0, -14), CARRIED_SCALE, swing
            self._props.watch(roll)

    def _drop(self, place: Place, at: Point) -> None:
        if (tray := tray_at(at)) and place in self.sorting.waiting:
            self._give(place, tray)
        else:
            self._put_back(place)

    def _put_back(self, place: Place) -> None:
        self._over = None
        if place in self.sorting.waiting:
            self._effects.meanwhile.start(self.wrapping.put_back(place))

    def _give_what_is_in_hand(self, tray: TrayColour) -> None:
        if (place := self.in_hand) and place not in self._away:
            self._give(place, tray)

    def _give(self, place: Place, tray: TrayColour) -> None:
        self._over = None
        if misfit := self.sorting.misfit(place, tray):
            self._effects.meanwhile.start(self._hand_back(place, tray))
            self._on_misfit(tray, misfit)
        else:
            self.wrapping.send(place, tray)
            self._on_move()

    def _hand_back(self, place: Place, tray: TrayColour) -> Script:
        self._away.add(place)
        yield from self.wrapping.hand_back(place, tray)
        self._away.remove(place)


def _visit(roll: Sprite, tray: Tray) -> Script:
    """It fades short of the tray, or it would seem to have been sorted."""
    yield from roll.fly(offset(tray.at, 0, 120), 0.8, 0)
    yield from glide(roll, 0.4, alpha=0)


def _draw_trail(canvas: Canvas, start: Point, end: Point, seconds: float) -> None:
    dots = round(math.dist(start, end) / DOT_PITCH)
    for dot in range(2, dots):
        canvas.slab(Area.around(between(start, end, dot / dots), 22), MINT, 11, line=3, lip=0)
    heading = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
    canvas.picture("common/arrow", polar(end, 10 * pulse(seconds, 0.9), heading), 0.8, heading)
