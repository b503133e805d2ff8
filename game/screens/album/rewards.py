"""What a finished game leaves behind: trophies, stars, stickers and things to wear."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

import msgspec
from msgspec.structs import replace

from game import today
from game.pieces.box import Box
from game.pieces.keepsakes import Outfit, Played
from game.screens.album.stickers import MILESTONES, hats_of, outfits_of, replaced_by
from game.storage import records
from game.storage.family import Family
from game.storage.household import Household
from game.storage.people import Person
from game.storage.records import BestGame
from game.table.match import AnyMatch
from game.table.seating import Hat

MOST_CHALLENGES = 64
"""Of one box, whose stars a person keeps. A family can write any number."""


@dataclass(frozen=True)
class Gift:
    person: Person
    stickers: Sequence[str]
    hats: Sequence[Hat]


@dataclass(frozen=True)
class Gifts:
    own: Sequence[Gift] = ()
    outfits: Sequence[Outfit] = ()

    def __bool__(self) -> bool:
        return bool(self.own or self.outfits)


def reward(home: Household, box: Box, match: AnyMatch, day: date) -> Gifts:
    """Each file takes the whole game in one write, and none takes the same end twice."""
    end = zlib.crc32(msgspec.json.encode(match.snapshot))
    before = home.family.now.joined_by(match.setup.seats)
    home.family.update(partial(_with_albums_filled, box, match, end))
    _add_to_records(home, box, match, end, day)
    after, gifts = home.family.now, []
    for person in after.around(match.setup.seats):
        old = before.member(person.id) or person
        if stickers := person.stickers[len(old.stickers) :]:
            gifts.append(Gift(person, stickers, hats_of(person)[len(hats_of(old)) :]))
    had = outfits_of(box, before)
    return Gifts(gifts, [outfit for outfit in outfits_of(box, after) if outfit not in had])


def _with_albums_filled(box: Box, match: AnyMatch, end: int, old: Family) -> Family:
    if old.counted == end:
        return old
    setup, result, history = match.setup, match.result(), match.history(None)
    new = replace(old.joined_by(setup.seats), counted=end)
    seats = {person.id: n for n in setup.people if (person := new.at(setup.seats[n]))}
    for id, seat in seats.items():
        played = Played(seat, setup, history, result)
        todays = today.day_of(match.snapshot.seed) is not None
        new = new.changed(id, partial(_after, box, played, todays))
    for outfit in outfits_of(box, new):
        if outfit not in outfits_of(box, old):
            new = new.wearing(box.id, [outfit.id], replaced_by(outfit, box))
    return new


def _after(box: Box, played: Played, todays: bool, old: Person) -> Person:
    """She puts a new hat on at once."""
    person = replace(old, games=old.games + 1)
    if challenge := played.setup.challenge:
        best = _with_stars(old.stars.get(box.id, {}), challenge.id, played.result["stars"])
        person = replace(person, stars={**old.stars, box.id: best})
    earned = [each.id for each in MILESTONES if each.reached(person, todays)]
    earned += [feat.id for feat in box.keepsakes().feats if feat.done(played)]
    person = replace(person, stickers=tuple(dict.fromkeys((*old.stickers, *earned))))
    new_hats = hats_of(person)[len(hats_of(old)) :]
    return replace(person, hat=new_hats[-1]) if new_hats else person


def _with_stars(best: Mapping[str, int], challenge: str, stars: int) -> dict[str, int]:
    """If the page is full, the newest entry makes room: the first ones are the journey's."""
    if stars <= best.get(challenge, 0):
        return dict(best)
    others = [entry for entry in best.items() if entry[0] != challenge]
    kept = best if challenge in best else dict(others[: MOST_CHALLENGES - 1])
    return {**kept, challenge: stars}


def _add_to_records(home: Household, box: Box, match: AnyMatch, end: int, day: date) -> None:
    """Medals and bests are for the rulebook's game alone."""
    setup, scoring = match.setup, box.scoring
    if setup.challenge or home.records.now.counted == end:
        return

    def better(_id: str, one: int | None, other: int | None) -> int | None:
        return scoring.better(one, other)

    prize, score = scoring.judge(match.result(), setup)
    if score is not None:
        game = BestGame(score, prize, setup.level, setup.seats, day, end)
        home.best_games.offer(match.journal, game, better)
    if dealt := today.day_of(match.snapshot.seed):
        records.add_todays_table(home.records, box.id, dealt, score, better)
    records.add_game(home.records, box.id, setup.level, prize, score, scoring.better, end)
