"""The family's medals, wins and bests."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from functools import cmp_to_key
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.storage.stored import Stored
from game.table.seating import Level, Seat

FORMAT = 2
BEST_GAMES = 3
"""Of each box."""


class Record(Struct, frozen=True):
    plays: int = 0
    prizes: dict[str, int] = {}
    best: int | None = None


class BestGame(Struct, frozen=True):
    score: int
    prize: str | None
    level: Level
    seats: tuple[Seat, ...]
    day: date
    end: int
    """Tells it from any other game."""
    file: int = 0
    """The number of its journal."""


class DaysBest(Struct, frozen=True):
    day: date
    score: int | None


Games = dict[str, dict[Level, Record]]
Kept = dict[str, Annotated[tuple[BestGame, ...], Meta(max_length=BEST_GAMES)]]
Better = Callable[[str, int | None, int | None], int | None]
"""The better of two scores at the game with that id."""


class Records(Struct, frozen=True):
    games: Games = {}
    cleared: Games = {}
    """All that was ever taken off the shelf and not brought back."""
    best_games: Kept = {}
    cleared_games: Kept = {}
    todays_table: dict[str, DaysBest] = {}
    """Of the latest day on which each game's was played."""
    counted: int | None = None
    """As in `Family`."""

    def of(self, game_id: str, level: Level) -> Record:
        return self.games.get(game_id, {}).get(level, Record())


def add_game(
    records: Stored[Records],
    game_id: str,
    level: Level,
    prize: str | None,
    best: int | None,
    better: Callable[[int | None, int | None], int | None] = lambda _old, new: new,
    end: int | None = None,
) -> None:
    """`better` chooses between the best on record and `best`."""

    def added(before: Records) -> Records:
        old, games = before.of(game_id, level), before.games
        prizes = {**old.prizes, prize: old.prizes.get(prize, 0) + 1} if prize else old.prizes
        new = Record(old.plays + 1, prizes, better(old.best, best))
        games = {**games, game_id: {**games.get(game_id, {}), level: new}}
        return replace(before, games=games, counted=end)

    records.update(added)


def add_todays_table(
    records: Stored[Records], game_id: str, day: date, score: int | None, better: Better
) -> None:
    def added(before: Records) -> Records:
        old = before.todays_table.get(game_id, DaysBest(day, None))
        best = DaysBest(day, better(game_id, old.score if old.day == day else None, score))
        return replace(before, todays_table={**before.todays_table, game_id: best})

    records.update(added)


def best_of(game_id: str, games: Iterable[BestGame], better: Better) -> tuple[BestGame, ...]:
    """The best first. Of equals, the one that is given first."""

    def order(one: BestGame, other: BestGame) -> int:
        best = better(game_id, one.score, other.score)
        return (other.score == best) - (one.score == best)

    return tuple(sorted(games, key=cmp_to_key(order))[:BEST_GAMES])


def clear(records: Stored[Records], better: Better) -> None:
    def cleared(now: Records) -> Records:
        games, kept = _joined(now, better), _all_kept(now, better)
        return replace(now, games={}, cleared=games, best_games={}, cleared_games=kept)

    records.update(cleared)


def bring_back(records: Stored[Records], better: Better) -> None:
    """Beside what has been won since."""

    def brought_back(now: Records) -> Records:
        games, kept = _joined(now, better), _all_kept(now, better)
        return replace(now, games=games, cleared={}, best_games=kept, cleared_games={})

    records.update(brought_back)


def _all_kept(records: Records, better: Better) -> Kept:
    shown, cleared = records.best_games, records.cleared_games
    return {
        id: best_of(id, (*shown.get(id, ()), *cleared.get(id, ())), better)
        for id in {**cleared, **shown}
    }


def _joined(records: Records, better: Better) -> Games:
    games = {id: dict(levels) for id, levels in records.games.items()}
    for id, levels in records.cleared.items():
        for level, old in levels.items():
            new = records.of(id, level)
            prizes = dict(Counter(old.prizes) + Counter(new.prizes))
            best = better(id, old.best, new.best)
            games.setdefault(id, {})[level] = Record(old.plays + new.plays, prizes, best)
    return games
