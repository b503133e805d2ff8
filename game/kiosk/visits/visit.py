"""One group's stay. All that bears their names lies in one folder, which goes when they do."""

import contextlib
import shutil
from collections.abc import Callable
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.storage.files import Files
from game.storage.household import Household
from game.storage.saves import Saves
from game.storage.stored import OnDisk
from game.table.match import AnyMatch, Match
from game.table.seating import Avatar

FORMAT = 1
HOLD_SECONDS = 600
WRITE_EVERY = 15
RECENT = timedelta(minutes=20)
"""After a longer stop, the guests are taken to have gone."""

Side = Literal["near", "right", "far", "left"]
SIDES: tuple[Side, ...] = get_args(Side)
OPPOSITE = dict(zip(SIDES, SIDES[2:] + SIDES[:2], strict=True))


class Stay(Struct, frozen=True):
    in_hand: str = ""
    """The game that they played last, until it ends."""
    at_table: bool = False
    """Whether that game is on the screen."""
    seeds: dict[str, int] = {}
    """Of the latest match of each game, so that continuing one counts as no new play."""
    far_side: tuple[Avatar, ...] = ()
    """All that the first release knew of `sides`."""
    seconds: int = 0
    """Since their first game began."""
    extra_seconds: int = 0
    held_until: int = 0
    """On the count of `seconds`."""
    sides: dict[Avatar, Side] = {}
    group: int = 0
    counted_on: date | None = None
    seen_at: datetime | None = None
    """When the table was last known to be running."""


class Visit:
    def __init__(self, files: Files, folder: Path, now: Callable[[], datetime]) -> None:
        self._now = now
        self.home = Household.open(folder, files)
        self.stay = OnDisk(Stay(), files, folder / "stay.json", FORMAT)
        self.stay.change(seen_at=self.stay.now.seen_at or now())
        self.seconds = float(self.stay.now.seconds)

    @property
    def hold_left(self) -> float:
        return max(0, self.stay.now.held_until - self.seconds)

    @property
    def sides(self) -> dict[Avatar, Side]:
        return {**dict.fromkeys(self.stay.now.far_side, "far"), **self.stay.now.sides}

    @property
    def unseen_for(self) -> timedelta:
        return abs(self._now() - (self.stay.now.seen_at or self._now()))

    def pass_time(self, seconds: float) -> None:
        self.seconds += seconds * bool(self.stay.now.seeds)
        if max(self.seconds - self.stay.now.seconds, self.unseen_for.seconds) >= WRITE_EVERY:
            self.stay.change(seconds=int(self.seconds), seen_at=self._now())

    def hold(self) -> None:
        now = int(self.seconds)
        self.stay.change(seconds=now, held_until=now + HOLD_SECONDS)

    def extend(self, minutes: int, play_minutes: int) -> None:
        """From now, if the time has run out already."""
        extra = max(self.stay.now.extra_seconds, int(self.seconds) - 60 * play_minutes)
        self.stay.change(extra_seconds=extra + 60 * minutes)

    def game_in_hand(self) -> AnyMatch | None:
        return _loaded(self.home.saves, self.stay.now.in_hand)


class Visits:
    """The visit in progress, if any, and what is left of the one before."""

    def __init__(self, files: Files, folder: Path, now: Callable[[], datetime]) -> None:
        self._files, self._folder, self._now = files, folder, now
        self._cleared_stay = folder / "cleared" / "stay.json"
        self._visit, self._ended = folder / "visit", folder / "ended"
        self._cleared = Saves(files, folder / "cleared")
        shutil.rmtree(self._ended, ignore_errors=True)
        self.current = Visit(files, self._visit, now) if self._visit.is_dir() else None
        if self.current and self.current.unseen_for > RECENT:
            self.end()

    @property
    def have_cleared_game(self) -> bool:
        return any(map(self._cleared.exists, CATALOGUE))

    def cleared_game(self) -> AnyMatch | None:
        return next(filter(None, (_loaded(self._cleared, id) for id in CATALOGUE)), None)

    def cleared_stay(self) -> Stay:
        """Where its players sat, and that they have been counted."""
        return self._files.read(self._cleared_stay, FORMAT, Stay).data or Stay()

    def begin(self) -> Visit:
        self.current = Visit(self._files, self._visit, self._now)
        return self.current

    def end(self) -> None:
        if self.current is None:
            return
        if match := self.current.game_in_hand():
            self.forget_cleared_game()
            seats = tuple(
                replace(seat, name="", person=None, hat=None) for seat in match.setup.seats
            )
            snapshot = replace(match.snapshot, setup=replace(match.setup, seats=seats))
            self._cleared.keep(Match(match.game, snapshot))
            old = self.current.stay.now
            kept = Stay(sides=self.current.sides, group=old.group, counted_on=old.counted_on)
            self._files.write(self._cleared_stay, FORMAT, kept)
        self._files.abandon(self._visit)
        self.current = None
        with contextlib.suppress(OSError):
            self._visit.rename(self._ended)  # so that a power cut leaves no half of a visit
        for folder in (self._ended, self._visit):
            shutil.rmtree(folder, ignore_errors=True)

    def forget_cleared_game(self) -> None:
        self._files.abandon(self._folder / "cleared")
        shutil.rmtree(self._folder / "cleared", ignore_errors=True)

    def set_aside(self) -> None:
        """Take the game in hand away unread, keeping a nameless copy for finding the fault."""
        if (visit := self.current) is None:
            return
        if not (id := visit.stay.now.in_hand):
            self.end()
            return
        visit.stay.change(in_hand="", at_table=False)
        self._files.flush()
        saves = visit.home.folder / "saves"
        with contextlib.suppress(OSError, LookupError, TypeError, msgspec.DecodeError):
            save: Any = msgspec.json.decode((saves / f"{id}.json").read_bytes())
            for seat in save["data"]["setup"]["seats"]:
                seat["name"] = ""
            (self._folder / "set-aside.json").write_bytes(msgspec.json.encode(save))
        for copy in saves.glob(f"{id}.*"):
            with contextlib.suppress(OSError):
                copy.unlink()


def _loaded(saves: Saves, game_id: str) -> AnyMatch | None:
    if game_id not in CATALOGUE or not saves.exists(game_id):
        return None
    game = CATALOGUE[game_id].game()
    snapshot = saves.load(game).data
    return Match(game, snapshot) if snapshot else None
