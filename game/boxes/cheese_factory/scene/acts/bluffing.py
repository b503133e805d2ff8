"""A bluff: the bluffer's cards lie face down until it is settled."""

from collections.abc import Sequence

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.pictures import art, back, picture_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.acts.flights import SECONDS, Flights, Kit, Move
from game.boxes.cheese_factory.scene.pieces import faces
from game.boxes.cheese_factory.scene.pieces.chef import chef
from game.boxes.cheese_factory.scene.tableau import HIDDEN
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.pieces.cards import Card as Prop
from game.stage.geometry import Point, offset, row
from game.stage.motion import Script, instant, together, wait

FACE_DOWN = 0.76
VERDICT: Point = (860, 400)


class Bluffing(Flights):
    def __init__(self, kit: Kit, seat: int) -> None:
        super().__init__(kit)
        self._seat, self._count = seat, self.tableau.cards.box.bluff.cards
        self._chef = self.props.add(chef(kit.seats[seat]), offset(layout.AT_STAKE, -86, -64), 0.6)
        self._cheese = self.props.add(picture_of(ids.BLUFF), offset(layout.AT_STAKE, 96, -56), 0.6)
        self._laid = [
            self.props.add(back(Row.CRAFT), layout.laid(number, self._count).centre, FACE_DOWN)
            for number in range(len(self.tableau.now.laid))
        ]
        self._marks: list[Prop] = []
        self.props.dimmed = True

    def begin(self) -> Script:
        self.kit.sound("cheese-factory/bluff")
        self.props.drop_carried()
        return together(self.props.pop_up(self._chef, 0.6), self.props.pop_up(self._cheese, 0.6))

    def move(self, move: Move) -> Script:
        if isinstance(move.to, ev.Laid):
            self._laid.append(card := self.take_off(move))
            place, face_down = layout.laid(len(self._laid) - 1, self._count), back(Row.CRAFT)
            turning = instant() if card.picture == face_down else card.flip(face_down)
            yield from together(card.fly(place.centre, SECONDS, scale=FACE_DOWN), turning)
            self.tableau.put(HIDDEN, move.to)
        elif isinstance(move.source, ev.Laid):
            self.tableau.lift(HIDDEN, move.source)
            yield from self.land(self._laid.pop(0), move)
        else:
            yield from super().move(move)

    def turn_up(self, cards: Sequence[ids.Card], doubter: int | None) -> Script:
        kit = self.kit
        if doubter is not None:
            kit.sound("cheese-factory/doubt")
            kit.room.react(doubter)
            kit.aside(kit.announce(_("I doubt it!"), 0.5, VERDICT))
        places = [(x, 610) for x in row(VERDICT[0], self._count, 170)]
        yield from together(
            *(card.fly(at, 0.4, 40, scale=1) for card, at in zip(self._laid, places, strict=True)),
            kit.camera.close_in((760, 540), 1.25, 0.6),
        )
        for prop, card in zip(self._laid, cards, strict=True):
            kit.sound("common/card-flip")
            yield from prop.flip(faces.tall(card), 0.3)
            mark = "common/tick" if self.tableau.cards.all_milk([card]) else art("cross")
            self._marks.append(self.props.add(mark, offset(prop.at, 60, -78), 1.5))
            yield from wait(0.15)

    def verdict(self, honest: bool, doubted: bool) -> Script:
        caught = doubted and not honest
        self.kit.sound("cheese-factory/caught" if caught else "common/sparkle")
        self._chef.picture = chef(self.kit.seats[self._seat], "-hiding" if caught else "-shout")
        text = _("All milk!") if honest else _("Caught!") if doubted else _("Fooled you!")
        yield from self.kit.announce(text, 1, VERDICT)
        self.props.dimmed = False
        yield from together(
            self.props.fade([self._chef, self._cheese, *self._marks]),
            self.kit.camera.pull_back(0.3),
        )
