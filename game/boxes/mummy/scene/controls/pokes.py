"""What the scenery does when it is touched. None of it changes the game."""

import math
from collections.abc import Callable
from functools import partial

from game.boxes.mummy import words
from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.pieces.curios import Curio
from game.boxes.mummy.scene.pieces.friends import Friend
from game.boxes.mummy.scene.pieces.props import Props
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, bounce, linear, shake, together, tween


class Pokes:
    def __init__(self, props: Props, effects: Effects) -> None:
        self._props, self._effects = props, effects
        self._playing: set[str] = set()

    def is_playing(self, name: str) -> bool:
        return name in self._playing

    def offer(self, canvas: Canvas, squabble: Callable[[], Script] | None) -> None:
        """`squabble` is None while the robbers are needed for the game."""
        props, offer = self._props, partial(self._offer, canvas)
        for number, at in enumerate(layout.TORCHES):
            offer(
                f"torch-{number}",
                Area.around(offset(at, 0, -24), 100, 140),
                partial(self._flare, at),
            )
        offer("box", Area.around(offset(layout.BOX, 0, -52), 140, 108), self._let_out_a_moth)
        offer("mask", Area.around(layout.MASK, 116), self._wink)
        for name, curio in props.curios.items():
            offer(name, curio.area, partial(self._perform, curio))
        for colour, friend in props.friends.items():
            area = Area.around(offset(friend.at, 0, -130), 200, 260)
            offer(colour, area, partial(self._tickle, friend))
        if squabble:
            offer("robbers", Area.around(offset(props.labyrinth.pawn, 0, -44), 104), squabble)

    def _offer(self, canvas: Canvas, name: str, area: Area, joke: Callable[[], Script]) -> None:
        poke = partial(self._poke, name, joke)
        canvas.offer(Widget(f"poke-{name}", _(words.SCENERY), area, poke, scenery=True))

    def _poke(self, name: str, joke: Callable[[], Script]) -> None:
        def play() -> Script:
            self._playing.add(name)
            yield from joke()
            self._playing.remove(name)

        if name not in self._playing:
            self._effects.meanwhile.start(play())

    def _perform(self, curio: Curio) -> Script:
        self._effects.sound(f"mummy/{curio.sound}", 0.7)
        self._props.watch(curio.at)
        return curio.perform()

    def _tickle(self, friend: Friend) -> Script:
        self._effects.sound("mummy/boo" if friend.wrapped == 3 else "mummy/giggle", 0.7)
        friend.tickled = True
        yield from friend.hop(2)
        friend.tickled = False

    def _flare(self, at: Point) -> Script:
        self._effects.sound("common/whoosh")
        self._effects.sparkle(offset(at, 0, -60))
        return tween(0.6, lambda part: self._props.flares.update({at: 0.45 * bounce(part)}), linear)

    def _wink(self) -> Script:
        labyrinth = self._props.labyrinth
        self._effects.sound("common/sparkle")
        self._effects.sparkle(layout.MASK)
        labyrinth.mask_winks = True
        yield from tween(
            0.9,
            lambda part: setattr(labyrinth.mask, "angle", 9 * shake(2 * math.tau * part)),
            linear,
        )
        labyrinth.mask_winks = False

    def _let_out_a_moth(self) -> Script:
        moth = Sprite("mummy/moth", layout.BOX_MOUTH)
        self._effects.sound("mummy/box")
        self._effects.puff(layout.BOX_MOUTH)
        flutter = tween(1.4, lambda part: setattr(moth, "turn", 60 * shake(40 * part)), linear)
        flight = moth.fly(offset(moth.at, 90, -250), 1.4, -50, linear)
        return self._props.while_flying(moth, together(flight, flutter))
