"""The family's medals, wins and bests."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from game.storage.stored import Stored
from game.table.seating import Level

FORMAT = 1


class Record(Struct, frozen=True):
    plays: int = 0
    prizes: dict[str, int] = {}
    best: int | None = None


Games = dict[str, dict[Level, Record]]
Better = Callable[[str, int | None, int | None], int | None]
"""The better of two scores at the game with that id."""


class Records(Struct, frozen=True):
    games: Games = {}
    cleared: Games = {}
    """All that was ever taken off the shelf and not brought back."""

    def of(self, game_id: str, level: Level) -> Record:
        return self.games.get(game_id, {}).get(level, Record())


def add_game(
    records: Stored[Records],
    game_id: str,
    level: Level,
    prize: str | None,
    best: int | None,
    better: Callable[[int | None, int | None], int | None] = lambda _old, new: new,
) -> None:
    """`better` chooses between the best on record and `best`."""

    def added(before: Records) -> Records:
        old, games = before.of(game_id, level), before.games
        prizes = {**old.prizes, prize: old.prizes.get(prize, 0) + 1} if prize else old.prizes
        new = Record(old.plays + 1, prizes, better(old.best, best))
        return replace(before, games={**games, game_id: {**games.get(game_id, {}), level: new}})

    records.update(added)


def clear(records: Stored[Records], better: Better) -> None:
    records.update(lambda now: replace(now, games={}, cleared=_joined(now, better)))


def bring_back(records: Stored[Records], better: Better) -> None:
    """Beside what has been won since."""
    records.update(lambda now: replace(now, games=_joined(now, better), cleared={}))


def _joined(records: Records, better: Better) -> Games:
    games = {id: dict(levels) for id, levels in records.games.items()}
    for id, levels in records.cleared.items():
        for level, old in levels.items():
            new = records.of(id, level)
            prizes = dict(Counter(old.prizes) + Counter(new.prizes))
            best = better(id, old.best, new.best)
            games.setdefault(id, {})[level] = Record(old.plays + new.plays, prizes, best)
    return games
