"""All that stands in the tomb, laid out from a view."""

from game.boxes.mummy.components import TRAYS, Components
from game.boxes.mummy.scene.friends import Friend, Mood
from game.boxes.mummy.scene.grids import Grids
from game.boxes.mummy.scene.labyrinth import Labyrinth
from game.boxes.mummy.scene.pit import Pit
from game.boxes.mummy.scene.trays import Tray
from game.boxes.mummy.view import View
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, offset
from game.stage.motion import Sprite, flicker

NICHES = {colour: (350.0 + 490 * n, 284.0) for n, colour in enumerate(TRAYS)}
BOX: Point = (132, 284)
BOX_MOUTH = offset(BOX, 0, -64)
_TORCHES = ((90, 122), (1830, 122))
_FLICKER = (0, 1, 0, 2, 1, 2)


class Props:
    def __init__(self, components: Components, mask_space: int) -> None:
        self._width = components.trays.rolls_per_row
        self.friends = {colour: Friend(colour, at) for colour, at in NICHES.items()}
        self.trays = {
            colour: Tray(colour, offset(at, 240, -128), self._width)
            for colour, at in NICHES.items()
        }
        self.grids = Grids()
        self.labyrinth = Labyrinth(mask_space)
        self.pit = Pit(components.dice.faces, components.dice.count)
        self.flying: list[Sprite] = []
        self.in_front: Friend | None = None
        """A mummy who has left the niche to frighten the robbers."""

    def show(self, view: View) -> None:
        for colour, filled in view.trays.items():
            self.trays[colour].show(filled)
            self.friends[colour].wrapped = filled // self._width
        self.grids.show(view)
        self.labyrinth.stand_at(view.robbers_at)
        self.pit.show(view.dice)
        self.settle()

    def feel(self, mood: Mood) -> None:
        for friend in self.friends.values():
            friend.mood = mood

    def watch(self, at: Point | None) -> None:
        for friend in self.friends.values():
            friend.watching = at

    def settle(self) -> None:
        self.feel("worried" if self.labyrinth.robbers_are_near else "calm")
        self.labyrinth.robbers.mood = "sly"

    def draw_room(self, canvas: Canvas, seconds: float) -> None:
        canvas.backdrop("mummy/tomb")
        for number, at in enumerate(_TORCHES):
            frame = _FLICKER[(flicker(seconds) + 3 * number) % len(_FLICKER)]
            canvas.picture(f"mummy/flame-{frame}", at)
        canvas.picture("mummy/box", BOX)
        self.grids.draw_floor(canvas)

    def draw_pieces(self, canvas: Canvas, seconds: float) -> None:
        for friend in self.friends.values():
            if friend is not self.in_front:
                friend.draw(canvas, seconds)
        self.labyrinth.draw(canvas, seconds)
        self.grids.draw(canvas)
        if mummy := self.in_front:
            canvas.picture("mummy/glow", offset(mummy.at, 0, -130 * mummy.scale), 1.6)
            mummy.draw(canvas, seconds)
        self.pit.draw(canvas)
        for sprite in self.flying:
            sprite.draw(canvas)
