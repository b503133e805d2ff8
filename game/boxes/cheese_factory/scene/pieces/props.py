"""What moves above the table: cards in flight, the one in the player's fingers, and flames."""

from collections.abc import Sequence

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import CHEFS
from game.boxes.cheese_factory.pictures import art, back, picture_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces
from game.boxes.cheese_factory.scene.tableau import HIDDEN
from game.boxes.cheese_factory.scene.things import Thing
from game.boxes.cheese_factory.state import Row
from game.pieces.cards import Card as Prop
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import INK
from game.stage.geometry import Area, Point, mix, offset
from game.stage.motion import Script, comfort, flicker, glide, overshoot, together

DIM = 0.78
FLAMES = ((-120, 80, 0.8), (116, 84, 0.9), (-34, 100, 1), (46, 112, 0.7), (140, -40, 0.55))
"""Around a burning card: right, down and size."""
_LOWER_MARKET = Area(-1200, layout.BELOW_RECIPES.y - 6, 2576, layout.BELOW_RECIPES.height + 12)


class Props:
    def __init__(self) -> None:
        self._props: list[Prop] = []
        self.dimmed = False
        """Whether the lower belts give way to a show."""
        self._dim = 0.0
        self.burning: Prop | None = None
        self.blaze = 0.0
        """How tall the flames are."""
        self.carried: Prop | None = None
        self.carried_thing: Thing | None = None

    @property
    def busy(self) -> bool:
        return bool(self._props or self.carried or self._dim)

    def add(self, picture: Picture, at: Point, scale: float = 1) -> Prop:
        self._props.append(Prop(picture, at, scale))
        return self._props[-1]

    def remove(self, *props: Prop) -> None:
        self._props = [prop for prop in self._props if prop not in props]

    def clear(self) -> None:
        self._props, self.burning, self.dimmed = [], None, False
        self.drop_carried()

    def drop_carried(self) -> None:
        self.carried = self.carried_thing = None

    def pop_up(self, prop: Prop, scale: float = 1) -> Script:
        prop.scale = 0.2 * scale
        return glide(prop, 0.24, overshoot, scale=scale)

    def fade(self, props: Sequence[Prop]) -> Script:
        yield from together(*(glide(prop, 0.15, alpha=0) for prop in props))
        self.remove(*props)

    def carry(self, thing: Thing, cards: Cards) -> None:
        picture: Picture
        if thing.card == HIDDEN:
            picture = faces.secret_back() if isinstance(thing.spot, ev.Chamber) else back(Row.CRAFT)
        elif thing.card in CHEFS or thing.area.height < 130:
            picture = picture_of(thing.card)
        else:
            picture = faces.face(
                cards, thing.card, thing.area[2:] if thing.area.height > 170 else None
            )
        scale = 0.5 if picture == picture_of(thing.card) else 1.04
        self.carried, self.carried_thing = Prop(picture, thing.area.centre, scale), thing

    def follow(self, at: Point) -> None:
        """The card trails a little behind the finger, which gives it weight."""
        if self.carried:
            lean = 0 if comfort.reduced_motion else 0.4 * (self.carried.at[0] - at[0])
            self.carried.angle = max(-14, min(14, self.carried.angle + lean))
            self.carried.at = at

    def return_carried(self) -> Script:
        if (prop := self.carried) and (thing := self.carried_thing):
            yield from prop.fly(thing.area.centre, 0.18, 10)
            if self.carried is prop:
                self.drop_carried()

    def take_over(self, spot: ev.Spot) -> Point | None:
        """Where the player has let go of a card from that spot, if they have."""
        if not (self.carried and self.carried_thing and self.carried_thing.spot == spot):
            return None
        at, self.carried, self.carried_thing = self.carried.at, None, None
        return at

    def update(self, seconds: float, dimmed: bool) -> None:
        self._dim = min(1, max(0, self._dim + (6 if dimmed or self.dimmed else -6) * seconds))
        if self.carried:
            self.carried.angle = mix(self.carried.angle, 0, min(1, 10 * seconds))

    def draw_dimming(self, canvas: Canvas) -> None:
        canvas.patch(_LOWER_MARKET, INK, 0, alpha=DIM * self._dim)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        for prop in self._props:
            prop.draw(canvas)
            if prop is self.burning:
                draw_flames(canvas, prop.at, self.blaze, seconds)
        if self.carried:
            canvas.picture("common/shadow", offset(self.carried.at, 0, 110), 0.9)
            self.carried.draw(canvas)


def draw_flames(canvas: Canvas, at: Point, blaze: float, seconds: float) -> None:
    for number, (right, down, size) in enumerate(FLAMES if blaze else ()):
        scale, frame = 0.8 * size * blaze, (flicker(seconds) + number) % 3
        canvas.picture(art(f"flame-{frame}"), offset(at, right, down + 50 - 92 * scale), scale)
