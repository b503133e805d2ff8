"""How the one screen passes from person to person, when they keep secrets."""

from game.boxes.cheese_factory.scene.secrecy import Secrecy
from game.boxes.cheese_factory.state import Acting, Discarding
from game.boxes.cheese_factory.view import View
from game.table.seating import Setup


class HandOver:
    def __init__(self, secrecy: Secrecy, setup: Setup, hand_limit: int) -> None:
        self._secrecy, self._setup, self._hand_limit = secrecy, setup, hand_limit
        self._begun_turn = 0
        self.promised: int | None = None
        """The seat that has ended another's turn, and looks as soon as its own begins."""

    def begin(self, view: View) -> None:
        """The player whose turn it is has looked or acted."""
        self._begun_turn = view.turn.number

    def is_due(self, view: View) -> bool:
        """Whether the player whose turn has come has yet to take the screen."""
        new = self._applies(view) and self._begun_turn != view.turn.number
        return new and bool(view.me.hand_size or view.me.secrets)

    def follower(self, view: View) -> int | None:
        """The person who can end this turn and look, in one tap, once nothing is left to spend."""
        turn = view.turn
        if not self._applies(view) or turn.actions or view.me.hand_size > self._hand_limit:
            return None
        seat = (turn.seat + 1) % len(view.players)
        here = seat in self._setup.people and seat not in self._secrecy.on_phones
        return seat if here and not (turn.last_round and seat == turn.starter) else None

    def _applies(self, view: View) -> bool:
        return self._secrecy.shared and isinstance(view.phase, Acting | Discarding)
