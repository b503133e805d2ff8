"""Which phone sits where. It runs between frames, in the table's thread, and opens no socket."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

import msgspec

from game import language
from game.animals import name_of
from game.phones import codes, limits
from game.phones.display import AnyCompanion
from game.phones.handset import Handset
from game.phones.limits import Allowances
from game.phones.messages import (
    Answer,
    Chair,
    Farewell,
    Hello,
    Hint,
    Line,
    Message,
    Nonsense,
    Screen,
    Sit,
    Step,
    Undo,
)
from game.phones.words import page_words
from game.table.seating import Seat
from game.table.session import AnySession


@dataclass
class _Guest:
    """A connection that has given the code or a key."""

    knows_code: bool
    seat: int | None = None
    wish: int | None = None
    new_key: str = ""
    version: object = None
    sent: bytes = b""


class Switchboard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.code = codes.new_code()
        self.seats: Sequence[Seat] = ()
        self.keys: dict[int, str] = {}
        """By seat, as digests. A seat has a phone for as long as it has one of these."""
        self.joining = False
        """Whether the code is on the screen."""
        self.paused = False
        self._guests: dict[Line, _Guest] = {}
        self._table: tuple[AnySession, AnyCompanion] | None = None
        self._handsets: dict[int, Handset] = {}
        self._numbers: dict[int, count[int]] = {}
        self._wrong_codes = Allowances(limits.WRONG_CODES, clock)

    @property
    def wishes(self) -> set[int]:
        """The seats that a phone has asked for, which the big screen has yet to answer."""
        return {guest.wish for guest in self._guests.values() if guest.wish is not None}

    @property
    def present(self) -> set[int]:
        """The seats whose phone is connected."""
        return {guest.seat for guest in self._guests.values() if guest.seat is not None}

    @property
    def unseated(self) -> int:
        return sum(guest.seat is None for guest in self._guests.values())

    def is_present(self, seat: int) -> bool:
        return seat in self.present

    def arrange(self, seats: Sequence[Seat], moves: Mapping[int, int]) -> None:
        """Before or between games. `moves` has the new number of each seat that keeps its phone."""
        self._clear_table()
        moves = {old: new for old, new in moves.items() if _for_a_person(seats, new)}
        self.seats = tuple(seats)
        self.keys = {moves[seat]: key for seat, key in self.keys.items() if seat in moves}
        for guest in self._guests.values():
            guest.seat, guest.wish = None if guest.seat is None else moves.get(guest.seat), None

    def serve(self, session: AnySession, companion: AnyCompanion) -> None:
        """After `arrange`, with the same seats."""
        self._table = session, companion
        for seat in self.keys:
            self._deal_in(seat)

    def confirm(self, seat: int) -> None:
        """The big screen says yes. A phone that had the seat before loses it."""
        if guest := next((guest for guest in self._guests.values() if guest.wish == seat), None):
            self.take_back(seat)
            guest.seat, guest.wish, guest.new_key = seat, None, codes.new_key()
            self.keys[seat] = codes.digest(guest.new_key)
            self._deal_in(seat)

    def decline(self, seat: int) -> None:
        for guest in self._guests.values():
            if guest.wish == seat:
                guest.wish = None

    def take_back(self, seat: int) -> None:
        self.keys.pop(seat, None)
        if handset := self._handsets.pop(seat, None):
            handset.close()
        for guest in self._guests.values():
            if guest.seat == seat:
                guest.seat, guest.new_key = None, ""

    def hear(self, line: Line, message: Message | None) -> bool:
        """None means that the line has closed. True if somebody at the table did this."""
        guest = self._guests.get(line)
        try:
            match message:
                case None:
                    self._guests.pop(line, None)
                case Hello() if guest is None:
                    self._greet(line, message)
                case Sit() if guest:
                    self._wish(guest, message.seat)
                    return self.joining
                case Answer() | Undo() | Hint() if guest:
                    if guest.seat in self._handsets and not self.paused:
                        self._handsets[guest.seat].obey(message)
                        return True
                case _:
                    raise Nonsense
        except Nonsense:
            self._dismiss(line, Farewell.NONSENSE)
        return False

    def follow(self) -> None:
        """Once a frame: bring every phone up to date."""
        if not self.paused:
            for each in self._handsets.values():
                each.follow()
        if not self.joining:
            for guest in self._guests.values():
                guest.wish = None
        lobby = language.current(), self.seats, self.joining, self.paused, self.wishes, self.present
        for line, guest in self._guests.items():
            handset = None if guest.seat is None else self._handsets.get(guest.seat)
            version = lobby, guest.seat, guest.wish, handset and handset.version
            if version != guest.version:
                screen = msgspec.json.encode(self._screen(guest, handset))
                if screen != guest.sent:
                    line.send(screen)
                guest.version, guest.sent = version, screen

    def close(self) -> None:
        self._clear_table()

    def _greet(self, line: Line, hello: Hello) -> None:
        if not self.seats:
            self._turn_away(line, "wait")
            return
        given, tries = codes.digest(hello.key), self._wrong_codes.of(line.address)
        seat = next((seat for seat, key in self.keys.items() if codes.same(key, given)), None)
        if seat is not None:
            for old in [old for old, guest in self._guests.items() if guest.seat == seat]:
                self._dismiss(old, Farewell.REPLACED)
            self._guests[line] = _Guest(knows_code=False, seat=seat)
        elif not hello.code:
            self._turn_away(line, "code")
        elif tries.left < 1:
            self._turn_away(line, "too-many")
        elif not codes.same(hello.code, self.code):
            tries.spend()
            self._turn_away(line, "wrong-code")
        elif self.unseated >= limits.UNSEATED:
            line.hang_up(Farewell.BUSY)
        else:
            self._guests[line] = _Guest(knows_code=True)

    def _wish(self, guest: _Guest, seat: int | None) -> None:
        if seat is None:
            guest.wish = None
        elif not _for_a_person(self.seats, seat):
            raise Nonsense
        elif self.joining and guest.knows_code and guest.seat is None and self._free(seat):
            guest.wish = seat

    def _free(self, seat: int) -> bool:
        """A seat whose phone is away can be asked for, say by the phone that replaces it."""
        return seat not in self.wishes | self.present

    def _screen(self, guest: _Guest, handset: Handset | None) -> Screen:
        screen = partial(Screen, language=language.current(), words=page_words())
        if guest.seat is not None:
            return screen(
                "seated",
                own=self._chair(guest.seat),
                key=guest.new_key,
                playing=handset.playing(self.paused) if handset else None,
                paused=self.paused,
            )
        if not self.joining:
            return screen("closed")
        if not guest.knows_code:
            return screen("code")
        if guest.wish is not None:
            return screen("confirm", own=self._chair(guest.wish))
        people = [seat for seat in range(len(self.seats)) if _for_a_person(self.seats, seat)]
        return screen("seats", chairs=tuple(map(self._chair, people)))

    def _chair(self, seat: int) -> Chair:
        who = self.seats[seat]
        return Chair(seat, name_of(who), f"common/avatar-{who.avatar}", self._free(seat))

    def _deal_in(self, seat: int) -> None:
        if self._table:
            self._handsets[seat] = Handset(
                *self._table, seat, self._numbers.setdefault(seat, count())
            )

    def _clear_table(self) -> None:
        for handset in self._handsets.values():
            handset.close()
        self._table, self._handsets = None, {}

    def _turn_away(self, line: Line, step: Step) -> None:
        line.send(msgspec.json.encode(Screen(step, language.current(), page_words())))
        line.hang_up(Farewell.DONE)

    def _dismiss(self, line: Line, why: Farewell) -> None:
        self._guests.pop(line, None)
        line.hang_up(why)


def _for_a_person(seats: Sequence[Seat], seat: int) -> bool:
    return 0 <= seat < len(seats) and seats[seat].computer is None
