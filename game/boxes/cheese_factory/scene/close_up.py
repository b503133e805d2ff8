"""One card enlarged, with its rule in plain words and what can be done with it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import payment, words
from game.boxes.cheese_factory.actions import Craft
from game.boxes.cheese_factory.ids import CHEFS, ORB, Card
from game.boxes.cheese_factory.payment import Part, Source
from game.boxes.cheese_factory.scene import faces
from game.boxes.cheese_factory.scene.faces import art
from game.boxes.cheese_factory.scene.offers import Offer, Offers
from game.boxes.cheese_factory.scene.panels import MIDDLE, Panel, draw_board
from game.language import N_, _
from game.stage.buttons import Handler, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, INK, LILAC, PAPER, SAND, SKY, SOFT_INK
from game.stage.geometry import Area, offset, row
from game.stage.input.widget import Widget

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop

BOARD = Area.around(MIDDLE, 1480, 640)
COLUMN = Area(BOARD.x + 470, BOARD.y, 950, BOARD.height)
SOURCES = {
    Source.HAND: (N_("In hand"), "#c9f2b8"),
    Source.ORB: (N_("Orb"), LILAC),
    Source.MACHINE: (N_("Machine"), SKY),
    Source.MISSING: (N_("Missing"), PAPER),
}


class CloseUp(Panel):
    def __init__(
        self, scene: "Workshop", card: Card, spot: ev.Spot | None, points: int = 0
    ) -> None:
        """Without a `spot`, the card is only looked at."""
        self._scene, self._card, self._spot = scene, card, spot
        self._points = points or scene.cards.points.get(card, 0)
        self.private = isinstance(spot, ev.Hand | ev.Chamber)
        self.narration = words.rule(scene.cards, card, len(scene.setup.seats))
        self._way = 0
        self._ways: list[Craft] = []
        self.refresh()

    def refresh(self) -> None:
        scene, card, spot = self._scene, self._card, self._spot
        offers = Offers(scene)
        self._offers = offers.of(card, spot)
        self._parts = scene.tableau.checklist(card)
        self._ticked = card in scene.cards.points and isinstance(spot, ev.Market | ev.Chamber)
        if self._ticked:
            chamber = spot.chamber if isinstance(spot, ev.Chamber) else None
            ways = self._ways = offers.ways_to_pay(card, chamber)
            way = ways[self._way % len(ways)] if ways else None
            self._offers = [offers.of_recipe(card, chamber, way)]
            if way and self._parts:
                self._show_payment(way, len(ways))
        self.prompt = self._what_next()

    def draw(self, canvas: Canvas, close: Handler, seconds: float) -> None:
        cards, card, x = self._scene.cards, self._card, COLUMN.centre[0]
        draw_board(canvas, BOARD, close)
        picture = faces.tall(card, faces.LARGE, points=self._points)
        canvas.picture(picture, (BOARD.x + 240, MIDDLE[1] - 6), angle=3)
        canvas.text(words.name(card), (x, BOARD.y + 78), 64, width=COLUMN.width - 80)
        uses = [recipe for recipe, needs in cards.needs.items() if card in needs]
        related = cards.supplies.get(card) or uses[:6]
        pictured = related or card in CHEFS
        down, room = (168, 80) if self._parts else (196, 150) if pictured else (290, 320)
        at = x, BOARD.y + down
        canvas.text(self.narration, at, 38, face="bold", width=COLUMN.width, height=room, lines=5)
        self._draw_parts(canvas, self._parts)
        for left, other in zip(row(x, len(related), 160), related, strict=True):
            faces.draw_icon(canvas, other, (left, BOARD.y + 356), 152)
        if card in CHEFS:
            canvas.picture(faces.chef_at_counter(card, "-shout"), (x, BOARD.y + 356), 0.4)
        count = len(self._offers)
        width = min(520, COLUMN.width / max(1, count))
        for left, offer in zip(row(x, count, width), self._offers, strict=True):
            self._draw_offer(
                canvas, offer, Area.around((left, BOARD.bottom - 100), width - 16, 116)
            )

    def _what_next(self) -> str:
        if not self._offers:
            return _("Tap outside the card to go back")
        last = self._offers[-1]
        if last.refusal:
            return self._scene.explain(last.refusal)
        if last.id.startswith("foam"):
            return _("Which belt gets the foam?")
        if last.id == "peek-to-pay":
            return _("Peek to see whether you can make it")
        return _("Tap the green button to go ahead")

    def _show_payment(self, way: Craft, ways: int) -> None:
        self._parts = payment.checklist_of(self._scene.cards, self._scene.view, way)
        if ways > 1:
            label = _("Other way ({way}/{ways})").format(way=self._way % ways + 1, ways=ways)
            self._offers.insert(0, Offer("other-way", label, self._next_way))

    def _next_way(self) -> None:
        self._way += 1
        self.refresh()

    def _pay_otherwise_for(self, number: int) -> None:
        """Take this ingredient from the next source in turn, changing as little else as can be."""
        order, now = list(Source), [part.source for part in self._parts]

        def distance(way: int) -> tuple[int, int]:
            parts = payment.checklist_of(self._scene.cards, self._scene.view, self._ways[way])
            step = order.index(parts[number].source) - order.index(now[number]) - 1
            changes = sum(part.source is not old for part, old in zip(parts, now, strict=True))
            return step % len(order), changes

        self._way = min(range(len(self._ways)), key=distance)
        self.refresh()

    def _draw_parts(self, canvas: Canvas, parts: Sequence[Part]) -> None:
        for number, x in enumerate(row(COLUMN.centre[0], len(parts), 186)):
            part, area = parts[number], Area.around((x, BOARD.y + 342), 172, 226)
            if len(self._ways) > 1:
                change = partial(self._pay_otherwise_for, number)
                canvas.offer(Widget(f"part-{number}", words.name(part.ingredient), area, change))
            source = part.source if self._ticked else Source.MISSING
            label, colour = SOURCES[source]
            canvas.slab(area, colour, 22, line=3, lip=5)
            faces.draw_icon(canvas, part.ingredient, (x, area.y + 76), 128)
            canvas.text(words.name(part.ingredient), (x, area.y + 158), 28, width=160)
            corner = area.right - 20, area.y + 20
            if source is Source.MISSING and (self._scene.tableau.covered or not self._ticked):
                continue
            canvas.text(_(label), (x, area.y + 194), 28, face="bold", width=160)
            if giver := part.machine or (ORB if source is Source.ORB else None):
                faces.draw_icon(canvas, giver, (area.x + 26, area.y + 24), 72)
            canvas.picture(faces.MARKS.get(source, art("cross")), corner, 1.2)

    def _draw_offer(self, canvas: Canvas, offer: Offer, area: Area) -> None:
        """A refused button looks pale, but still answers with its reason."""
        scene, refusal = self._scene, offer.refusal
        on_tap = partial(scene.refuse, scene.explain(refusal)) if refusal else offer.on_tap
        colour = SAND if refusal else LILAC if offer.id in ("other-way", "peek-to-pay") else GREEN
        face = plate(canvas, Widget(offer.id, offer.label, area, on_tap), colour, 40)
        price = 0 if offer.cost is None else 52 * offer.cost or 104
        ink = SOFT_INK if refusal else INK
        canvas.text(
            offer.label, offset(face.centre, -price / 2, 0), 44, ink, width=area.width - 50 - price
        )
        middle = face.right - 26 - price / 2, face.centre[1]
        if offer.cost == 0:
            canvas.slab(Area.around(middle, 96, 52), PAPER, 26, line=3, lip=0)
            canvas.text(_("Free"), middle, 30, width=84)
        for x in row(middle[0], offer.cost or 0, 52):
            canvas.picture(art("lamp-off" if refusal else "lamp-on"), (x, middle[1]), 0.9)
