"""The family's medals, wins and bests."""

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


class Records(Struct, frozen=True):
    games: dict[str, dict[Level, Record]] = {}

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
