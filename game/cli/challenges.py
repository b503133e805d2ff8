"""`challenges`, and the one that `--challenge` names."""

import json
from pathlib import Path
from typing import Any

import msgspec

from game.boxes.catalogue import CATALOGUE
from game.cli.arguments import BadUsage, Options
from game.cli.streams import warn
from game.language import _
from game.pieces.box import Box
from game.storage import challenges
from game.storage.challenges import ChallengeFile
from game.storage.folders import Folders


def run(options: Options) -> int:
    owns = {id: challenges.own(box.game(), _folder(options)) for id, box in CATALOGUE.items()}
    for mistake in dict.fromkeys(each for own in owns.values() for each in own.mistakes):
        warn(mistake)
    rows = [
        {"game": id, "id": file.challenge.id, "title": _(file.challenge.title)}
        for id, box in CATALOGUE.items()
        for file in (*challenges.shipped(box.game()), *owns[id].files)
    ]
    if options.json:
        print(json.dumps(rows))
        return 0
    for row in rows:
        print(f"{row['game']:<15} {row['id']:<17} {row['title']}")
    return 0


def chosen(box: Box, options: Options) -> ChallengeFile | None:
    """By its id, or by the path of its file."""
    if (wanted := options.challenge) is None:
        return None
    if options.components:
        raise BadUsage("a challenge brings its own components, so it cannot have --components")
    game = box.game()
    if wanted.lower().endswith(".toml"):
        return challenges.load(game, Path(wanted))
    own = challenges.own(game, _folder(options))
    known = {file.challenge.id: file for file in (*challenges.shipped(game), *own.files)}
    if file := known.get(wanted.strip().lower()):
        return file
    unknown = f"{box.id} has no challenge {wanted!r}; it has {', '.join(known)}"
    raise BadUsage("\n".join((unknown, *own.mistakes)))


def checked(path: Path) -> tuple[Box, ChallengeFile]:
    if (named := challenges.game_of(path)) not in CATALOGUE:
        games = ", ".join(CATALOGUE)
        raise BadUsage(f'{path}: under [challenge], a line game = "…" must name one of {games}')
    return CATALOGUE[named], challenges.load(CATALOGUE[named].game(), path)


def described(box: Box, file: ChallengeFile) -> dict[str, Any]:
    """All that the file sets, with the standard components filled in."""
    challenge, rival = file.challenge, file.rival
    return {
        "game": box.id,
        "id": challenge.id,
        "title": challenge.title,
        "line": challenge.line,
        "picture": challenge.picture,
        "level": file.level,
        "rival": rival and {"name": rival.name, "animal": rival.avatar, "trick": challenge.trick},
        "stars": [{"goal": goal.measure, "number": goal.number} for goal in challenge.goals],
        "house_rules": file.house_rules,
        "start": challenge.start,
        "components": msgspec.to_builtins(file.components),
    }


def _folder(options: Options) -> Path:
    return Folders.choose(options.data_dir).data / "challenges"
