"""The robbers' dice, in their tray below the labyrinth."""

from collections.abc import Callable, Sequence

from game.boxes.mummy.scene.layout import DICE
from game.pieces.dice import Die, Face
from game.pieces.dice.tray import DiceTray, rounded
from game.pieces.effects import cosmetic
from game.stage.drawing.palette import ORANGE, YELLOW
from game.stage.geometry import polar, row
from game.stage.motion import Script, Scripts

_MOON = (
    *(polar((0, 0), 0.56, degrees) for degrees in range(90, 361, 15)),
    *(polar((0.33, -0.33), 0.4, degrees) for degrees in range(285, 150, -15)),
)
_DOZE = Face(0, "#7f8fe8", _MOON)
_FELT = DICE.grown(-10).moved(0, -4)


def faces_for(steps: Sequence[int]) -> list[Face]:
    """On a moon the robbers doze; otherwise, the more steps, the hotter the colour."""
    return [Face(pips, ORANGE if pips > 1 else YELLOW) if pips else _DOZE for pips in steps]


class RobberDice(DiceTray):
    def __init__(
        self,
        steps: Sequence[int],
        shown: Sequence[int],
        sound: Callable[[str, float], object],
        scripts: Scripts,
    ) -> None:
        super().__init__(rounded(_FELT, 44), sound, scripts)
        self._steps = steps
        x, y = _FELT.centre
        size = 64 if len(shown) < 4 else 56
        self.dice = [
            Die(faces_for(steps), (left, y), size, steps.index(pips))
            for pips, left in zip(shown, row(x, len(shown), 1.45 * size), strict=True)
        ]

    def land_on(self, shown: Sequence[int]) -> Script:
        alike = ([n for n, steps in enumerate(self._steps) if steps == pips] for pips in shown)
        return self.roll([cosmetic.choice(faces) for faces in alike])
