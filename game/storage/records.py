"""The family's medals, wins and bests."""

from msgspec import Struct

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
    records: Stored[Records], game_id: str, level: Level, prize: str | None, best: int | None
) -> None:
    old, games = records.now.of(game_id, level), records.now.games
    prizes = {**old.prizes, prize: old.prizes.get(prize, 0) + 1} if prize else old.prizes
    levels = {**games.get(game_id, {}), level: Record(old.plays + 1, prizes, best)}
    records.change(games={**games, game_id: levels})
