"""Reads one challenge's TOML file, as forgivingly as a components file."""

import re
import tomllib
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal
from unicodedata import normalize

import msgspec
from msgspec import Meta

from game.language import _
from game.storage import components
from game.storage.challenges.file import ChallengeFile
from game.storage.handwritten import structs
from game.storage.handwritten.document import Document, Flaw, Unreadable
from game.storage.handwritten.guesses import nearest, plain
from game.table.challenge import MOST_STARS, Challenge, Goal
from game.table.goals import Twists
from game.table.rules import AnyGame
from game.table.seating import MAX_NAME, Avatar, Level, Seat

MAX_BYTES = 100_000
LONGEST_ID, LONGEST_TITLE, LONGEST_LINE = 28, 32, 120
OWN_PICTURE = "own"

Table = dict[str, Any]


class BadChallenge(Exception):
    """The message names the file and the cause."""


def read(game: AnyGame, path: Path, id: str, pictures: Sequence[str]) -> ChallengeFile:
    if game.twists is None:
        raise BadChallenge(f"{path}: {game.id} has no challenges")
    kind = _file_type(game.id, game.twists, pictures)
    reading = _open(path).read(partial(_interpret, game, kind, id))
    if reading.mistakes:
        raise BadChallenge(reading.report(path))
    file: ChallengeFile = reading.value
    return file


def is_challenge(path: Path) -> bool:
    """As opposed to a components or kiosk file."""
    if path.parent.name == "challenges":
        return True
    try:
        places = [keys for keys, _statement in _open(path).places()]
    except BadChallenge:
        return False
    return any(keys[0] in ("challenge", "star") for keys in places)


def game_named(path: Path, known: Sequence[str]) -> str | None:
    """A misspelt name counts as the nearest, so that its mistake can be told."""
    for keys, statement in _open(path).places():
        if keys == ("challenge", "game") and statement.table:
            return nearest(str(*statement.table.values()), known)
    return None


def id_from(name: str) -> str:
    letters = normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    id = re.sub("[^a-z0-9]+", "-", letters.removesuffix(".toml"))[:LONGEST_ID].strip("-")
    return id or f"own-{zlib.crc32(name.encode(errors='replace')):08x}"


def _open(path: Path) -> Document:
    try:
        return Document.open(path, MAX_BYTES)
    except Unreadable as error:
        raise BadChallenge(str(error)) from error


def _file_type(game_id: str, twists: Twists, pictures: Sequence[str]) -> Any:
    """Made for each game, so that every word is checked against that game's own."""
    section = partial(msgspec.defstruct, frozen=True, forbid_unknown_fields=True, kw_only=True)
    one_of: Any = Literal
    table_of: Any = dict
    list_of: Any = tuple
    heading: list[Any] = [
        ("game", one_of[game_id]),
        ("title", Any),
        ("line", Any),
        ("picture", one_of[(OWN_PICTURE, *pictures)], OWN_PICTURE),
        ("level", Level, "normal"),
    ]
    number = Annotated[int, Meta(ge=0, le=99)]
    star = section("Star", [("goal", one_of[(*twists.measures,)]), ("number", number, -1)])
    stars: Any = Annotated[list_of[star, ...], Meta(min_length=1, max_length=MOST_STARS)]
    fields: list[Any] = [
        ("challenge", section("Heading", heading)),
        ("star", stars),
        ("house_rules", table_of[one_of[twists.house_rules], bool], {}),
        ("start", twists.start_type, twists.start_type()),
        ("components", dict[str, Any], {}),
    ]
    if twists.tricks:
        trick = "trick", one_of[twists.tricks], "none"
        rival: list[Any] = [("name", Any), ("animal", Avatar), trick]
        fields.append(("rival", section("Rival", rival)))
    return section("File", fields)


def _interpret(game: AnyGame, kind: Any, id: str, table: Table) -> tuple[Any, list[Flaw]]:
    file, flaws = structs.fit(kind, table)
    if flaws:
        return None, flaws
    assert game.twists
    changed = _laid_over(_standard(game.id), file.components)
    parts, flaws = structs.fit(game.components_type, changed)
    flaws = [replace(flaw, keys=("components", *flaw.keys)) for flaw in flaws]
    if not flaws:
        flaws = [
            Flaw(("start", key), why) for key, why in game.twists.check_start(file.start, parts)
        ]
    flaws += [*_flawed_texts(file), *_flawed_stars(file.star, game.twists)]
    return (None if flaws else _put_together(game.twists, id, file, parts)), flaws


def _put_together(twists: Twists, id: str, file: Any, parts: Any) -> ChallengeFile:
    heading, rival = file.challenge, getattr(file, "rival", None)
    picture = OWN_PICTURE if heading.picture == OWN_PICTURE else f"{heading.game}-{heading.picture}"
    challenge = Challenge(
        id,
        _text(heading.title),
        _text(heading.line),
        f"journey/{picture}",
        tuple(Goal(star.goal, abs(star.number)) for star in file.star),
        msgspec.json.decode(msgspec.json.encode(file.start)),
        rival and rival.trick,
    )
    return ChallengeFile(
        challenge,
        parts,
        heading.level,
        house_rules=tuple(sorted(name for name, on in file.house_rules.items() if on)),
        free_rules=tuple(name for name in twists.free_rules if name not in file.house_rules),
        rival=rival and Seat(rival.animal, _text(rival.name), heading.level),
    )


def _flawed_texts(file: Any) -> Iterator[Flaw]:
    texts = [("challenge", "title", LONGEST_TITLE), ("challenge", "line", LONGEST_LINE)]
    for section, key, most in (*texts, ("rival", "name", MAX_NAME)):
        if hasattr(file, section):
            value = getattr(getattr(file, section), key)
            if not isinstance(value, str | int) or not 0 < len(_text(value)) <= most:
                reason = _("it must be a text of 1 to {most} letters").format(most=most)
                yield Flaw((section, key), reason)


def _flawed_stars(stars: Sequence[Any], twists: Twists) -> Iterator[Flaw]:
    for index, star in enumerate(stars):
        kind = twists.measures[star.goal].kind
        if kind == "yes" and star.number != -1:
            yield Flaw(("star", index, "number"), _("this goal has no number; take the line out"))
        elif kind != "yes" and star.number == -1:
            yield Flaw(("star", index), _("missing: {names}").format(names="`number`"))
        elif kind == "at least" and not star.number:
            yield Flaw(("star", index, "number"), structs.number_between(1, 99))


def _text(value: object) -> str:
    """On one line, with nothing that a font could choke on."""
    letters = (letter if letter.isprintable() else " " for letter in normalize("NFC", str(value)))
    return " ".join("".join(letters).split())


@cache
def _standard(game_id: str) -> Table:
    return tomllib.loads(components.built_in_file(game_id).read_text(encoding="utf-8"))


def _laid_over(standard: Any, changes: Any) -> Any:
    """A list replaces the standard one, but a card named by `id` keeps what it does not change."""
    if isinstance(standard, dict) and isinstance(changes, dict):
        before = {plain(key): value for key, value in standard.items()}
        kept = _without(standard, changes)
        return kept | {key: _laid_over(before.get(plain(key)), changes[key]) for key in changes}
    if isinstance(standard, list) and isinstance(changes, list):
        cards = {_card_id(card): card for card in standard if _card_id(card)}
        return [_card(cards.get(_card_id(card)), card) for card in changes]
    return changes


def _card(standard: Table | None, changes: Any) -> Any:
    """Whole values are replaced, so that a recipe can do without an ingredient."""
    return changes if standard is None else _without(standard, changes) | changes


def _without(standard: Table, changes: Table) -> Table:
    named = set(map(plain, changes))
    return {key: value for key, value in standard.items() if plain(key) not in named}


def _card_id(card: object) -> str:
    entries = card.items() if isinstance(card, dict) else ()
    return next((plain(str(value)) for key, value in entries if plain(key) == "id"), "")
