"""The server and the switchboard together, and the keys that outlast both."""

from collections.abc import Callable, Sequence

from game.phones.display import AnyCompanion
from game.phones.keys import Keys
from game.phones.server import Server
from game.phones.site import Drawings
from game.phones.switchboard import Switchboard
from game.storage.stored import Stored
from game.table.seating import Seat
from game.table.session import AnySession

USUAL_PORT = 8427


class Link:
    def __init__(
        self, kept: Stored[Keys], address: str, art: Drawings, wake: Callable[[], object]
    ) -> None:
        """Opens the socket, or raises OSError."""
        self.server = Server(address, kept.now.port or USUAL_PORT, art, wake)
        self.switchboard = Switchboard()
        self._kept = kept
        self._seed: int | None = None

    @property
    def url(self) -> str:
        """With the code, in the part that a browser never sends in a request."""
        return f"http://{self.server.host}/#{self.switchboard.code}"

    def gather(self, seats: Sequence[Seat]) -> None:
        """For a game that is yet to begin. A phone goes with its animal."""
        places = {seat.avatar: number for number, seat in enumerate(seats)}
        before = enumerate(self.switchboard.seats)
        moves = {old: places[seat.avatar] for old, seat in before if seat.avatar in places}
        self.switchboard.arrange(seats, moves)
        self._seed = None

    def serve(self, session: AnySession, companion: AnyCompanion, seed: int) -> None:
        """In mid-game a phone goes with its cards, whatever animal holds them now."""
        board, seats = self.switchboard, session.setup.seats
        kept = self._kept.now
        here = (kept.address, kept.port) == (self.server.address, self.server.port)
        if here and seed == kept.seed != self._seed:
            board.arrange(seats, {})
            board.keys = dict(kept.seats)
            self._seed = seed
        if seed == self._seed:
            board.arrange(seats, {seat: seat for seat in range(len(seats))})
        else:
            self.gather(seats)
        self._seed = seed
        board.serve(session, companion)

    def update(self) -> bool:
        """Once a frame. True if somebody at the table has tapped a phone."""
        tapped = [self.switchboard.hear(*heard) for heard in self.server.received()]
        self.switchboard.follow()
        self._keep()
        return any(tapped)

    def close(self) -> None:
        self._keep()
        self.switchboard.close()
        self.server.close()

    def _keep(self) -> None:
        keys = Keys(self.server.address, self.server.port, self._seed, dict(self.switchboard.keys))
        if self._seed is not None and keys != self._kept.now:
            self._kept.update(lambda _: keys)
