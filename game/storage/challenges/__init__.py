"""The challenges that come with each game, and those that a family has written."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from game.language import _
from game.storage.challenges import reader
from game.storage.challenges.file import ChallengeFile as ChallengeFile
from game.storage.challenges.reader import BadChallenge as BadChallenge
from game.storage.challenges.reader import is_challenge as is_challenge
from game.table.rules import AnyGame

SHIPPED = Path(str(files("assets") / "challenges"))
MOST_OWN = 6
"""For each game. The map has no room for more."""
MOST_FILES = 60


class Own(NamedTuple):
    files: list[ChallengeFile]
    mistakes: list[str]
    """One report for each file that is for this game, or names none, and cannot be played."""


def shipped_ids(game_id: str) -> list[str]:
    """The easiest first. Cheap: no file is read."""
    return list(_shipped_paths(game_id))


def shipped(game: AnyGame) -> list[ChallengeFile]:
    return [load(game, path, id) for id, path in _shipped_paths(game.id).items()]


def load(game: AnyGame, path: Path, id: str | None = None) -> ChallengeFile:
    """A family's file is known by its name, and never by a shipped challenge's id."""
    ids = shipped_ids(game.id)
    if id is None:
        id = reader.id_from(path.stem)
        id = f"our-{id}" if id in ids else id
    return reader.read(game, path, id, pictures=ids)


def game_of(path: Path) -> str | None:
    """The game that a file names, or nearly names."""
    return reader.game_named(path, sorted(folder.name for folder in SHIPPED.iterdir()))


def own(game: AnyGame, folder: Path) -> Own:
    found = Own([], [])
    for path in _own_paths(folder):
        try:
            if game_of(path) in (game.id, None):
                _add(found.files, load(game, path), path)
        except BadChallenge as error:
            found.mistakes.append(str(error))
    return found


def _add(others: list[ChallengeFile], new: ChallengeFile, path: Path) -> None:
    if any(other.challenge.id == new.challenge.id for other in others):
        cause = _("another file has nearly the same name; rename one of them")
        raise BadChallenge(f"{path}: {cause}")
    if len(others) == MOST_OWN:
        cause = _("the map has room for {most} challenges of your own").format(most=MOST_OWN)
        raise BadChallenge(f"{path}: {cause}")
    others.append(new)


def _own_paths(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~"))]
    except OSError:
        return []
    # Notepad likes to add its own ending.
    typed = (path for path in paths if path.name.lower().endswith((".toml", ".toml.txt")))
    return sorted(typed)[:MOST_FILES]


@cache
def _shipped_paths(game_id: str) -> dict[str, Path]:
    """They are named `1-first-id.toml`, and so on."""
    paths = sorted((SHIPPED / game_id).glob("*.toml"))
    return {path.stem.partition("-")[2]: path for path in paths}
