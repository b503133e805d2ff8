"""A tray of tokens to pick from, or to look through. It lies below the recipes."""

from collections import Counter

from game.boxes.cheese_factory import choices, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.controls.touch import Touch
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.things import Thing
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.pieces.panel import draw_panel
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, offset
from game.stage.input.widget import Widget

ONE_LINE = 9
"""So many tokens hide only the lowest belt."""


class Tray:
    def __init__(self, tableau: Tableau, touch: Touch) -> None:
        self._tableau, self._touch = tableau, touch
        self.crate: Row | None = None
        """The one that is being looked through."""

    def browse(self, crate: Row) -> None:
        self._touch.let_go()
        self.crate = None if self.crate is crate else crate

    def draw(self, canvas: Canvas) -> None:
        cards = self._to_pick() or self._used()
        if self.crate is None and not cards:
            return
        panel = layout.BELOW_RECIPES.grown(-16)
        if len(cards) <= ONE_LINE:
            panel = Area(panel.x, panel.bottom - 176, panel.width, 176)
        canvas.withdraw_widgets(panel.grown(16))
        draw_panel(canvas, panel)
        canvas.offer(Widget("tray", _("Close"), panel, self._close, backdrop=True))
        if (held := self._touch.picking.held) and held.card in self._tableau.cards.use_costs:
            price = marks.price(self._tableau.cards.use_costs[held.card], True, 1.4)
            canvas.picture(price, (panel.right - 50, panel.y - 8))
        if not cards:
            canvas.text(_("The crate is empty"), panel.centre, 44)
        places = layout.pack(panel.grown(-18), len(cards), 176)
        for (card, count), cell in zip(cards.items(), places, strict=True):
            area = cell.grown(-min(12, (cell.width - layout.TARGET) / 2))
            thing = Thing(choices.pick_id(card), card, ev.Discards(Row.CRAFT), area)
            scale = area.width / marks.TOKEN_SIZE
            self._touch.draw(canvas, thing, words.name(card), marks.token(card), scale, area.width)
            marks.draw_count(canvas, count, offset(area.centre, area.width / 3, area.width / 2.4))

    def _close(self) -> None:
        self.crate = None

    def _to_pick(self) -> dict[Card, int]:
        picking = self._touch.picking
        steps = {*picking.targets, *picking.picked}
        return {
            card: 1 for card in self._tableau.cards.craft_kinds if choices.pick_id(card) in steps
        }

    def _used(self) -> dict[Card, int]:
        if self.crate is None:
            return {}
        return Counter(reversed(self._tableau.now.rows[self.crate].discards))
