"""The album's own stickers, the hats, and what a family has earned. It loads no pygame."""

from collections.abc import Callable
from dataclasses import dataclass

from game.language import N_
from game.pieces.box import Box
from game.pieces.keepsakes import Outfit, sticker_picture
from game.storage.family import Family
from game.storage.people import Person
from game.table.seating import Hat

HATS: dict[Hat, int] = {
    "party": 1,
    "flowers": 6,
    "propeller": 9,
    "pirate": 12,
    "viking": 15,
    "wizard": 18,
    "unicorn": 20,
    "crown": 22,
}
"""How many stickers each takes."""
LOCKED = N_("Collect more stickers to open this.")


@dataclass(frozen=True)
class Milestone:
    """A sticker that belongs to no one box."""

    id: str
    text: str
    reached: Callable[[Person, bool], bool]
    """Given the person after a game, and whether that was today's table."""

    @property
    def picture(self) -> str:
        return sticker_picture(self.id)


def stars_of(person: Person) -> int:
    return sum(sum(best.values()) for best in person.stars.values())


MILESTONES = (
    Milestone("first-game", N_("Play a game to its end."), lambda person, _: person.games >= 1),
    Milestone("ten-games", N_("Play ten games."), lambda person, _: person.games >= 10),
    Milestone("today", N_("Play today’s table."), lambda _, todays: todays),
    Milestone("star", N_("Earn a star on a journey."), lambda person, _: stars_of(person) >= 1),
    Milestone("stars", N_("Earn twelve stars."), lambda person, _: stars_of(person) >= 12),
    Milestone("galaxy", N_("Earn forty stars."), lambda person, _: stars_of(person) >= 40),
)


def hats_of(person: Person) -> list[Hat]:
    return [hat for hat, needed in HATS.items() if len(person.stickers) >= needed]


def earned_in(box: Box, family: Family) -> int:
    """How many of the box's stickers and stars anyone in the family has."""
    stickers = {sticker for person in family.members for sticker in person.stickers}
    feats = sum(feat.id in stickers for feat in box.keepsakes().feats)
    return feats + sum(family.stars(box.id).values())


def outfits_of(box: Box, family: Family) -> list[Outfit]:
    count = earned_in(box, family)
    return [outfit for outfit in box.keepsakes().outfits if count >= outfit.needs]


def replaced_by(outfit: Outfit, box: Box) -> list[str]:
    """What has to come off for it."""
    rivals = (other.id for other in box.keepsakes().outfits if other.kind == outfit.kind)
    return [] if outfit.kind == "guest" else list(rivals)
