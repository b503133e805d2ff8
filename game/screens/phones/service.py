"""Opens the phones' server when it is asked for, and closes it with the game."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.phones import keys, network
from game.phones.keys import Keys
from game.pieces.box import Box
from game.screens.policy import Policy
from game.stage.remote import Remote
from game.stage.stage import Stage
from game.storage.household import Household
from game.storage.stored import OnDisk
from game.table.match import AnyMatch
from game.table.seating import Seat, Setup
from game.table.session import AnySession, OnPhones

if TYPE_CHECKING:  # the server's libraries are loaded only when it opens
    from game.phones.link import Link

log = logging.getLogger(__name__)


class Phones(Remote):
    def __init__(
        self, stage: Stage, home: Household, policy: Policy, lay_again: Callable[[AnyMatch], object]
    ) -> None:
        self._stage, self._home, self._policy, self._lay_again = stage, home, policy, lay_again
        self.link: Link | None = None
        self._table: tuple[Box, AnyMatch, AnySession] | None = None
        self._screen: object = None
        self._invited = False
        self._address = ""
        """From the command line. No other is then used."""
        stage.attach(self)

    def offered(self, box: Box, setup: Setup) -> bool:
        return bool(box.phone and setup.people and self._policy.allows_phones)

    def invite(self, box: Box, address: str) -> str | None:
        """Opens the server now, and the join screen once a table is laid. Gives the URL.

        Raises OSError if an `address` is given and cannot be used.
        """
        self._address = address
        if address:
            self._open(box, address)
        else:
            self._open_anywhere(box)
        self._invited = True
        return self.link.url if self.link else None

    def show(self, box: Box, seats: Sequence[Seat]) -> None:
        from game.screens.phones.joining import Joining

        connect, others = partial(self._connect, box, seats), len(self._addresses()) > 1
        self._screen = Joining(self._stage, seats, connect, others, self._leave_screen)
        self._stage.push(self._screen)

    def begin(self, box: Box, seed: int) -> None:
        """A new game, which must not pass for an old one that had the same seed."""
        if box.phone and self._kept.now.seed == seed:
            self._kept.change(seed=None, seats={})

    def lay(self, box: Box, match: AnyMatch, session: AnySession) -> None:
        """A table is being laid. A game that was left with phones in it gets them back."""
        self._table = box, match, session
        if not self.offered(box, match.setup):
            self.close()
        elif self.link:
            self._serve()
        elif self._kept.now.seats and self._kept.now.seed == match.snapshot.seed:
            self._reopen(box)
        if self.link:
            board = self.link.switchboard
            session.on_phones = OnPhones(frozenset(board.keys), board.is_present, board.take_back)

    def update(self) -> bool:
        stage = self._stage
        if self.link and not self._policy.allows_phones:
            self.forget()
        if self._screen in stage.scenes[-1:] and not self._policy.allows_phones:
            self._leave_screen()
        if self._table and len(stage.scenes) == 1:
            box, match, _ = self._table
            if self._outdated:
                self._lay_again(match)
            elif self._invited:
                self._invited = False
                self.show(box, match.setup.seats)
        if self.link is None:
            return False
        board, playing = self.link.switchboard, self._table and self._table[2].decider is not None
        board.joining = stage.scenes[-1] is self._screen
        board.paused = bool(playing) and (len(stage.scenes) > 1 or stage.window.minimised)
        return self.link.update()

    def leave_table(self) -> None:
        self._table = None
        self.close()

    def close(self) -> None:
        """The keys are kept, for when the game is continued."""
        if self.link:
            self.link.close()
        self.link, self._invited = None, False

    def forget(self) -> None:
        self.close()
        self._kept.change(seed=None, seats={})

    @cached_property
    def _kept(self) -> OnDisk[Keys]:
        return OnDisk(Keys(), self._home.files, self._home.folder / "phones.json", keys.FORMAT)

    @property
    def _outdated(self) -> bool:
        """A table keeps one answer to whose secrets it may show, so a change lays it afresh."""
        seats = self.link.switchboard.keys.keys() if self.link else frozenset()
        return self._table is not None and seats != self._table[2].on_phones.seats

    def _addresses(self) -> list[str]:
        return [self._address] if self._address else network.local_addresses()

    def _connect(self, box: Box, seats: Sequence[Seat], elsewhere: bool) -> "Link | None":
        if self.link is None or elsewhere:
            self._open_anywhere(box)
        if self.link and self._table is None:
            self.link.gather(seats)
        return self.link

    def _leave_screen(self) -> None:
        if self.link and not (self.link.switchboard.keys or self.link.switchboard.unseated):
            self.close()
        if self._table and self._outdated:
            self._lay_again(self._table[1])
        else:
            self._stage.pop()

    def _reopen(self, box: Box) -> None:
        """Only where the phones will look. Failing that, their seats play on this screen."""
        address = self._kept.now.address
        if self._address in ("", address):
            self._try_to_open(box, address)

    def _open_anywhere(self, box: Box) -> None:
        """On the next address that works, if it is open already."""
        addresses = self._addresses()
        if self.link and (now := self.link.server.address) in addresses:
            after = addresses.index(now) + 1
            addresses = addresses[after:] + addresses[:after]
        for address in addresses:
            if self._try_to_open(box, address):
                return

    def _try_to_open(self, box: Box, address: str) -> bool:
        try:
            self._open(box, address)
        except (OSError, ValueError) as error:
            log.warning("cannot serve phones on %s: %s", address, error)
            return False
        return True

    def _open(self, box: Box, address: str) -> None:
        from game.phones.link import Link
        from game.stage.art.sheets import drawings

        if self.link and self.link.server.address == address:
            return
        if self.link:
            self.forget()  # no phone can follow to another address
        self.link = Link(self._kept, address, drawings("common", box.id), self._stage.wake)
        self._serve()

    def _serve(self) -> None:
        if self.link and self._table:
            box, match, session = self._table
            assert box.phone is not None
            companion = box.phone(session.components, session.setup)
            self.link.serve(session, companion, match.snapshot.seed)
