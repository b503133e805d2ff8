"""Makes things touchable: they can be tapped, dragged and looked at, and light up."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, ids
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.controls.picking import Picking
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.props import Props
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.things import Thing, Things
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script

HELD = "held"
"""What has been tapped takes this id, which sends the keyboard's focus on to a target."""
AIMED_AT_SEATS = (ids.FIRE, ids.FIRESTARTER, "safety_first", "lets_trade")
"""Enlarged while they are held, these hide none of their targets."""
RAISED, NUDGE = 14, 90
"""A drag that is shorter than the second is a clumsy tap."""


class Touch:
    def __init__(
        self,
        tableau: Tableau,
        things: Things,
        picking: Picking,
        props: Props,
        aside: Callable[[Script], object],
        widgets: Callable[[], Sequence[Widget]],
    ) -> None:
        self._tableau, self._things, self.picking = tableau, things, picking
        self._props, self._aside, self._widgets = props, aside, widgets
        self._pointed: Thing | None = None
        self._pinned: Thing | None = None
        self._dragged_as = ""
        self.browsed_seat: int | None = None
        """A crowded seat whose machines have been spread out to be looked at."""

    @property
    def enlarged(self) -> Thing | None:
        """Never one that has left the table or been covered since."""
        held = self.picking.held
        clear = held and (isinstance(held.spot, ev.Market) or held.card in AIMED_AT_SEATS)
        in_hand = held if clear else None
        thing = self._pointed or self._pinned or (None if self.picking.paying else in_hand)
        if thing is None or self._props.carried or (held and thing is not in_hand):
            return None
        if thing.step == choices.CHEF or isinstance(thing.spot, ev.Discards):
            return thing
        there = self._things.find(thing.id)
        return there if there and there.card == thing.card else None

    def let_go(self) -> None:
        self._pinned = self.browsed_seat = None
        self.picking.put_back()

    def browse(self, seat: int) -> None:
        self.browsed_seat = seat

    def forget(self) -> None:
        """The table is about to change."""
        self._pointed = self._pinned = None

    def helped(self, recipe: Card) -> set[Card]:
        """The ingredients of a recipe that the card in question would give."""
        subject = self._props.carried_thing or self.enlarged or self.picking.held
        if subject is None or recipe not in self._tableau.cards.needs:
            return set()
        new = isinstance(subject.spot, ev.Market | ev.Discards) or subject.card == ids.ORB
        parts = self._tableau.checklist(recipe)
        wanted = {
            p.ingredient for p in parts if not new or p.source in (Source.MISSING, Source.ORB)
        }
        return wanted if subject.card == ids.ORB else wanted & self._gives(subject.card)

    def payment(self, recipe: Thing) -> act.Craft | None:
        """The way in which a recipe that is held would be paid, if that may be shown."""
        held, paying = self.picking.held, self.picking.paying
        return paying.way if held and held.id == recipe.id and paying and not paying.blind else None

    def draw(
        self,
        canvas: Canvas,
        thing: Thing,
        label: str,
        picture: Picture,
        scale: float = 1,
        radius: float = 20,
    ) -> Area:
        """Gives the place where it has been drawn."""
        widget, area = self.offer(canvas, thing, label), thing.area
        carried = self._props.carried_thing
        if carried and carried.id == thing.id:
            canvas.picture(picture, area.centre, scale, alpha=0.25)
            return area
        chosen = self._chosen(thing)
        if chosen or (widget and canvas.hovered == widget):
            room = max(0, area.y - 8)
            area = area.moved(0, -min(room, RAISED if chosen and area.height > 130 else 4))
        if colour := self.ring(thing):
            marks.draw_ring(canvas, area, colour, radius)
        canvas.picture(picture, area.centre, scale)
        if chosen and thing is not self.picking.held and widget != HELD:
            corner = area.x + 14, area.y + 12
            canvas.picture("common/tick", corner, 1.1)
            marks.draw_count(canvas, chosen, offset(corner, 40, 0))
        return area

    def ring(self, thing: Thing) -> str | None:
        picking = self.picking
        if self._chosen(thing):
            return marks.HELPS
        if thing.step in picking.targets:
            return marks.GO
        if isinstance(thing.spot, ev.Market | ev.Chamber) and (
            self.helped(thing.card) or self._would_help(thing.card)
        ):
            return marks.HELPS
        free = picking.held is None and picking.options is not None
        return marks.GO if free and picking.options and picking.options.ready(thing) else None

    def offer(self, canvas: Canvas, thing: Thing, label: str) -> str:
        """Gives the widget's id; nothing if the thing is too small just now."""
        if min(thing.area.width, thing.area.height) < layout.TARGET:
            return ""
        held, carried = self.picking.held, self._props.carried_thing
        id = HELD if held and held.id == thing.id else thing.id
        if carried and carried.id == thing.id:
            id = self._dragged_as
        tap, look = partial(self.tap, thing), partial(self._look, thing)
        if self._movable(thing):
            drag, drop = partial(self._drag, thing, id), partial(self._drop, thing)
            cancel = partial(self._drop, thing, None)
            widget = Widget(
                id,
                label,
                thing.area,
                tap,
                on_drag=drag,
                on_drop=drop,
                on_cancel=cancel,
                on_look=look,
            )
        else:
            widget = Widget(id, label, thing.area, tap, on_look=look)
        canvas.offer(widget)
        return id

    def tap(self, thing: Thing) -> None:
        again = self._pinned is not None and self._pinned.id == thing.id
        self._pinned = None
        if not self.picking.tap(thing) and not again:
            self._pinned = thing

    def _chosen(self, thing: Thing) -> int:
        picking = self.picking
        if picking.held and picking.held.id == thing.id:
            return 1
        return picking.paying.uses(thing) if picking.paying else thing.step in picking.picked

    def _gives(self, card: Card) -> set[Card]:
        return set(self._tableau.cards.supplies.get(card, (card,)))

    def _would_help(self, card: Card) -> bool:
        """Whether a card in the market gives what the recipe in question lacks."""
        if (subject := self.enlarged) is None or subject.card not in self._tableau.cards.needs:
            return False
        parts = self._tableau.checklist(subject.card)
        missing = {part.ingredient for part in parts if part.source is Source.MISSING}
        return bool(missing if card == ids.ORB else missing & self._gives(card))

    def _movable(self, thing: Thing) -> bool:
        if self.picking.options is None:
            return False
        if thing.step in self.picking.targets or thing.step in self.picking.picked:
            return True
        if isinstance(thing.spot, ev.Factory):
            return thing.spot.seat == self._tableau.host
        return not isinstance(thing.spot, ev.Shelf | ev.Discards)

    def _look(self, thing: Thing, looking: bool) -> None:
        if looking:
            self._pointed, self._pinned = thing, None
        elif self._pointed and self._pointed.id == thing.id:
            self._pointed = None

    def _drag(self, thing: Thing, id: str, at: Point) -> None:
        if id != self._dragged_as or not self._props.carried:
            self._dragged_as, self._pinned, picking = id, None, self.picking
            if not (id == HELD or thing.step in (*picking.targets, *picking.picked)):
                picking.pick_up(thing)
            self._props.carry(thing, self._tableau.cards)
        self._props.follow(at)

    def _drop(self, thing: Thing, at: Point | None) -> None:
        picking, options = self.picking, self.picking.options
        if not self._props.carried or options is None:
            return
        if at is None:
            picking.put_back()
        else:
            self._put_down(thing, at)
        if picking.options is options:
            self._aside(self._props.return_carried())

    def _put_down(self, thing: Thing, at: Point) -> None:
        picking = self.picking
        held = picking.held is not None and picking.held.id == thing.id
        if not held:
            picking.aim(thing.step)  # it may be a step itself, as in a trade
        others = (widget for widget in self._widgets() if widget.id != self._dragged_as)
        steps = {widget.id.partition("+")[0] for widget in others if widget.contains(at)}
        if target := next((step for step in picking.targets if step in steps), None):
            picking.aim(target)
        elif held and math.dist(at, thing.area.centre) > NUDGE:
            picking.put_back()
        elif picking.held is None and (recipe := self._recipe_at(at, thing)):
            picking.pick_up(recipe)

    def _recipe_at(self, at: Point, dropped: Thing) -> Thing | None:
        """An ingredient that is dropped on a recipe asks to make it."""
        recipes = (t for t in self._things if t.card in self._tableau.cards.points)
        for_making = (t for t in recipes if not isinstance(t.spot, ev.Shelf))
        if isinstance(dropped.spot, ev.Hand):
            return next((recipe for recipe in for_making if recipe.area.contains(at)), None)
        return None
