"""Whose pad may decide, and what the others can do meanwhile."""

from collections.abc import Mapping, Sequence

from game.stage.geometry import CENTRE
from game.stage.input.intentions import Command, Direction, Intention
from game.stage.input.listener import Turn
from game.stage.input.widget import Widget


class Waiting:
    def __init__(self, owners: Mapping[int, str]) -> None:
        self._owners = owners
        self._pokes = 0

    def takes(self, pad: int, key: Intention, turn: Turn, widgets: Sequence[Widget]) -> bool:
        """False if this pad may decide, and the key is left to the table."""
        owner = self._owner(pad, turn)
        if key is not Command.CHEER and self._may_decide(owner, turn):
            return False
        if key is Command.MENU:
            turn.pause()
        elif isinstance(key, Direction):
            self._poke([w for w in widgets if w.scenery and _lies(w, key)])
        elif owner:
            turn.cheer(owner)
        else:
            self._poke([widget for widget in widgets if widget.scenery])
        return True

    def _owner(self, pad: int, turn: Turn) -> str | None:
        """A pad whose owner has left the table is everybody's."""
        owner = self._owners.get(pad)
        return owner if owner in turn.people else None

    def _may_decide(self, owner: str | None, turn: Turn) -> bool:
        if turn.decider is None or owner == turn.decider:
            return True
        return owner is None and turn.decider not in self._owners.values()

    def _poke(self, scenery: Sequence[Widget]) -> None:
        if scenery:
            self._pokes += 1
            scenery[self._pokes % len(scenery)].on_tap()


def _lies(widget: Widget, towards: Direction) -> bool:
    (x, y), (right, down) = widget.area.centre, towards.value
    return (x - CENTRE[0]) * right + (y - CENTRE[1]) * down >= 0
