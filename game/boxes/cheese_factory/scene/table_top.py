"""Puts the pieces and the controls together, and draws them in their order."""

from collections.abc import Callable, Sequence

from game.animals import name_of
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.scene.acts.flights import Kit
from game.boxes.cheese_factory.scene.controls.goals import draw_goals
from game.boxes.cheese_factory.scene.controls.picking import VAT, Picking, Referee
from game.boxes.cheese_factory.scene.controls.touch import Touch
from game.boxes.cheese_factory.scene.controls.tray import Tray
from game.boxes.cheese_factory.scene.layout import Spread
from game.boxes.cheese_factory.scene.pieces.bench import Bench
from game.boxes.cheese_factory.scene.pieces.loupe import Loupe
from game.boxes.cheese_factory.scene.pieces.market import Market
from game.boxes.cheese_factory.scene.pieces.seats import Seats
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.input.widget import Widget


class TableTop:
    def __init__(self, kit: Kit, referee: Referee, widgets: Callable[[], Sequence[Widget]]) -> None:
        self._kit, self._referee = kit, referee
        tableau, things = kit.tableau, kit.things
        self.picking = Picking(tableau, referee)
        self.touch = touch = Touch(tableau, things, self.picking, kit.props, kit.aside, widgets)
        self.tray = Tray(tableau, touch)
        self.bench = Bench(tableau, touch, kit.room, kit.seats)
        self._market = Market(tableau, touch, self._open_crate)
        self._seats = Seats(tableau, things, touch, kit.room, kit.seats)
        self._loupe = Loupe(tableau, touch)
        self._held_for = 0.0

    @property
    def busy(self) -> bool:
        """Whether more is moving than a blink."""
        kit = self._kit
        held = self.picking.held is not None
        return held or kit.props.busy or kit.room.busy or kit.things.moving or self._loupe.busy

    def tidy_up(self) -> bool:
        """Puts down whatever is held or open. Gives whether there was anything."""
        anything = (self.picking.held, self.tray.crate, self.touch.browsed_seat) != (None,) * 3
        self.touch.let_go()
        self.tray.crate = None
        return anything

    def update(self, seconds: float) -> None:
        kit = self._kit
        if self.picking.held:
            self.tray.crate = None
        self._held_for = self._held_for + seconds if self.picking.held else 0
        kit.things.settle(seconds, self._to_spread())
        kit.props.update(seconds, dimmed=VAT in self.picking.targets)
        kit.room.update(seconds)
        kit.particles.update(seconds)
        self._seats.update(seconds)
        self._loupe.update(seconds)

    def draw(self, canvas: Canvas, rolled: float, with_hand: bool) -> None:
        """All that lies on the table."""
        kit, things = self._kit, list(self._kit.things)
        if self.picking.options:
            canvas.offer(
                Widget("put-back", _("Cancel"), canvas.window, self.tidy_up, backdrop=True)
            )
        kit.room.draw(canvas)
        self._market.draw(canvas, things, rolled)
        self._seats.draw(canvas, things)
        self.bench.draw(canvas, things, with_hand)

    def draw_choice(self, canvas: Canvas) -> None:
        """What comes out while something is being chosen."""
        kit = self._kit
        kit.props.draw_dimming(canvas)
        seats = [(kit.things.board(n), name_of(seat)) for n, seat in enumerate(kit.seats)]
        draw_goals(canvas, kit.tableau, self.picking, seats, self._held_for)
        self.tray.draw(canvas)

    def draw_above(self, canvas: Canvas, seconds: float) -> None:
        self._kit.props.draw(canvas, seconds)
        self._kit.particles.draw(canvas)
        if not self._kit.props.dimmed:
            self._loupe.draw(canvas)

    def _open_crate(self, belt: Row) -> None:
        options = self.picking.options
        if belt is Row.CRAFT and options and options.discarding and options.covered:
            self._referee.play(options.best_of())
        else:
            self.tray.browse(belt)

    def _to_spread(self) -> dict[int, Spread]:
        picking, spread = self.picking, dict[int, Spread]()
        if self.touch.browsed_seat is not None:
            spread[self.touch.browsed_seat] = "machines"
        if (options := picking.options) is None:
            return spread
        if picking.held and picking.held.card == ids.MUCHO:
            spread[self._kit.tableau.host] = "machines"
        for thing in self._kit.things:
            wanted = thing.step in picking.targets or thing.step in picking.picked
            if isinstance(thing.spot, ev.Factory) and (wanted or options.ready(thing)):
                spread.setdefault(thing.spot.seat, "machines")
            elif isinstance(thing.spot, ev.Shelf) and wanted:
                spread[thing.spot.seat] = "cheeses"
        return spread
