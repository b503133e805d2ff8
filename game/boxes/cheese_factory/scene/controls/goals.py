"""The places that a thing can be put: they show, and take taps, only while it is held."""

from collections.abc import Sequence
from functools import partial

from game.boxes.cheese_factory import choices, words
from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.controls.picking import CRATE, HAND, VAT, Picking
from game.boxes.cheese_factory.scene.controls.ways import draw_ways
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.state import ROWS, Row
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK
from game.stage.geometry import Area, offset
from game.stage.input.widget import Widget
from game.stage.motion import overshoot, progress, pulse


def draw_goals(
    canvas: Canvas,
    tableau: Tableau,
    picking: Picking,
    seats: Sequence[tuple[Area, str]],
    age: float,
) -> None:
    """`seats` are the boards with their names. `age` is how long the thing has been held."""
    if not picking.targets:
        return
    if VAT in picking.targets:
        canvas.withdraw_widgets(layout.BELOW_RECIPES)
    hand = layout.hand_area(len(tableau.now.players[tableau.host].secrets))
    goals = {
        HAND: (hand, _("Your hand")),
        CRATE: (layout.crate(Row.CRAFT), _("Used cards")),
        VAT: (layout.VAT_AREA, _("The vat")),
        **{choices.row_id(r): (layout.whole_belt(r), _(words.ROWS[r])) for r in ROWS},
        **{choices.seat_id(n): seat for n, seat in enumerate(seats)},
    }
    open_goals = [id for id in picking.targets if id in goals]
    # Both the hand and the seat take what is bought, but only the natural one is marked.
    marked = open_goals[:1] if HAND in open_goals else open_goals
    for id in open_goals:
        area, label = goals[id]
        canvas.offer(Widget(id, label, area, partial(picking.aim, id)))
        if id == VAT:
            _draw_vat(canvas, tableau, age)
            draw_ways(canvas, picking.paying.others if picking.paying else (), picking.cook_with)
        elif id in marked:
            _frame(canvas, area, canvas.hovered == id)
        if id in marked and not id.startswith("row"):
            tip = (area.x - 2, area.centre[1]) if area.x > 1380 else (area.centre[0], area.y + 20)
            away, sideways = 14 * pulse(age, 0.9), area.x > 1380
            at = offset(tip, -away * sideways, -away * (not sideways))
            canvas.picture(art("pointer"), at, 1.2, 90 * sideways)


def _frame(canvas: Canvas, area: Area, hovered: bool) -> None:
    canvas.patch(area.grown(4), marks.GO, 26, alpha=0.34 if hovered else 0.2)
    canvas.patch(area.grown(9), INK, 30, line=15)
    canvas.patch(area.grown(6), marks.GO, 27, line=9)


def _draw_vat(canvas: Canvas, tableau: Tableau, age: float) -> None:
    scale = 0.3 + 0.7 * overshoot(progress(age, 0, 0.22))
    canvas.picture(art("vat"), layout.VAT, scale)
    cost = tableau.cards.costs.craft_recipe
    canvas.picture(marks.price(cost, True, 1.4), offset(layout.VAT, 150, -150))
