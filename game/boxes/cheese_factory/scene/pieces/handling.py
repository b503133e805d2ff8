"""All that the pieces know of the player's hand, which the controls move."""

from typing import Protocol

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene.things import Thing
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Area


class Handling(Protocol):
    @property
    def enlarged(self) -> Thing | None: ...

    def draw(
        self,
        canvas: Canvas,
        thing: Thing,
        label: str,
        picture: Picture,
        scale: float = 1,
        radius: float = 20,
    ) -> Area: ...

    def offer(self, canvas: Canvas, thing: Thing, label: str) -> str: ...

    def ring(self, thing: Thing) -> str | None: ...

    def helped(self, recipe: Card) -> set[Card]: ...

    def payment(self, recipe: Thing) -> act.Craft | None: ...

    def browse(self, seat: int) -> None: ...
