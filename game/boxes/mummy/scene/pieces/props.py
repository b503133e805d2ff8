"""All that stands in the tomb, laid out from a view."""

from collections.abc import Callable

from game.boxes.mummy.components import Components, Paper
from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.pieces.basket import Basket, Rug
from game.boxes.mummy.scene.pieces.curios import curios
from game.boxes.mummy.scene.pieces.dice import RobberDice
from game.boxes.mummy.scene.pieces.flames import draw_flame
from game.boxes.mummy.scene.pieces.friends import Friend, Mood
from game.boxes.mummy.scene.pieces.grids import Grids
from game.boxes.mummy.scene.pieces.labyrinth import Labyrinth
from game.boxes.mummy.scene.pieces.trays import Tray
from game.boxes.mummy.state import Phase
from game.boxes.mummy.view import View
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import RASPBERRY
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, offset
from game.stage.motion import Script, Scripts, progress

LONG_RUN = 3
"""From this many cards on, the friends hold their breath."""


def suspense(cards: int) -> float:
    return progress(cards, LONG_RUN - 1, 4)


class Props:
    def __init__(
        self,
        components: Components,
        view: View,
        sound: Callable[[str, float], object],
        scripts: Scripts,
    ) -> None:
        width = components.trays.rolls_per_row
        self.friends = {
            colour: Friend(colour, at, layout.NICHE_SCALE) for colour, at in layout.NICHES.items()
        }
        self.trays = {colour: Tray(colour, at, width) for colour, at in layout.TRAY_PLACES.items()}
        for colour, filled in view.trays.items():
            self.trays[colour].show(filled)
            self.friends[colour].wrapped = filled // width
        self.grids = Grids()
        self.grids.show(view)
        self.labyrinth = Labyrinth(view.mask_space, view.robbers_at)
        self.dice = RobberDice(components.dice.faces, view.dice, sound, scripts)
        self.basket = Basket(offset(layout.BASKET.centre, 0, 4))
        self.rug: Rug | None = None
        self.curios = curios()
        self.flares = dict.fromkeys(layout.TORCHES, 0.0)
        self.flying: list[Sprite] = []
        self.in_front: Friend | None = None
        """A mummy who has left the niche to frighten the robbers."""
        for place, card in view.face_up:
            if view.phase is Phase.REVEAL and isinstance(card, Paper):
                self.basket.heap(place, card)
        self.basket.greed = self.temptation
        self.settle()

    @property
    def temptation(self) -> float:
        strain = suspense(len(self.basket.rolls))
        return strain and 0.6 + 0.4 * strain

    def feel(self, mood: Mood) -> None:
        for friend in self.friends.values():
            friend.mood = mood
            friend.puffed = suspense(len(self.basket.rolls)) if mood == "breathless" else 0

    def watch(self, thing: Point | Sprite | None) -> None:
        for friend in self.friends.values():
            friend.watching = thing

    def settle(self) -> None:
        """Everyone's mood when nothing is happening."""
        near = self.labyrinth.robbers_are_near
        long_run = len(self.basket.rolls) >= LONG_RUN
        self.feel("breathless" if long_run else "worried" if near else "calm")
        self.labyrinth.feel("sly")
        self.curios["cat"].resting = "cat-alert" if self.labyrinth.share > 0.65 or near else "cat"

    def while_flying(self, sprite: Sprite, flight: Script) -> Script:
        self.flying.append(sprite)
        yield from flight
        self.flying.remove(sprite)

    def draw_room(self, canvas: Canvas, backdrop: str, seconds: float) -> None:
        """It darkens as the robbers put the torches out."""
        labyrinth = self.labyrinth
        canvas.backdrop(backdrop)
        lit = sum(torch.burning > 0 for torch in labyrinth.torches) / len(labyrinth.torches)
        canvas.veil(0.55 * (1 - lit), "#1c1044")
        for at, flare in self.flares.items():
            draw_flame(canvas, at, 0.7 + 0.3 * lit + flare, seconds, labyrinth.robbers_are_near)
        canvas.picture("mummy/box", layout.BOX)
        self.grids.draw_floor(canvas)
        if labyrinth.robbers_are_near:
            canvas.glow(layout.LABYRINTH, 12, colour=RASPBERRY)
        labyrinth.draw_floor(canvas, seconds)
        for curio in self.curios.values():
            if not curio.joke:
                curio.draw(canvas)

    def draw_friends(self, canvas: Canvas, seconds: float) -> None:
        held = self.basket.cards
        for colour, tray in self.trays.items():
            tray.draw(canvas, sum(card.rolls for card in held if card.colour == colour))
        for friend in self.friends.values():
            if friend is not self.in_front:
                friend.draw(canvas, seconds)
        self.labyrinth.draw_figures(canvas, seconds)
        for curio in self.curios.values():
            if curio.joke:
                curio.draw(canvas)

    def draw_front(self, canvas: Canvas, seconds: float) -> None:
        if not self.labyrinth.robbers_are_near:  # or he would hide them
            self.basket.draw_thief(canvas, seconds)
        if mummy := self.in_front:
            canvas.picture("mummy/glow", offset(mummy.at, 0, -130 * mummy.scale), 1.6)
            mummy.draw(canvas, seconds)
        self.dice.draw(canvas)
        if self.rug:
            self.rug.draw(canvas)

    def draw_loose(self, canvas: Canvas) -> None:
        """Rolls and all else that is out of its place. What is lifted highest lies on top."""
        on_rug = self.rug.rolls.values() if self.rug else ()
        for sprite in (*sorted(on_rug, key=lambda roll: roll.scale), *self.flying):
            sprite.draw(canvas)
