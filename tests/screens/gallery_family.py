"""The gallery's tours of a family that has played a great deal."""

from datetime import date
from itertools import cycle

from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.screens.album.rewards import Gift, Gifts
from game.screens.album.stickers import HATS, MILESTONES
from game.screens.album.unwrapping import Unwrapping
from game.storage.components import built_in
from game.storage.people import Person
from game.storage.records import BestGame, DaysBest, Record
from game.table.match import Match
from game.table.seating import AVATARS, LEVELS, Setup
from game.table.simulation import step
from game.today import seed_of
from tests.screens.visitor import NAMES
from tests.test_contract import move_on

STICKERS = (
    *(each.id for each in MILESTONES),
    *(feat.id for box in CATALOGUE.values() for feat in box.keepsakes().feats),
)
MORE_NAMES = ("Ida", "Zoë", "Oma", "Papa", "Ben", "Mia", "Lou", "")


def twelve(home):
    """The first has every sticker, and each further one has fewer."""
    people = tuple(
        Person(
            number + 1,
            avatar,
            name,
            hat=hat,
            games=128,
            stickers=STICKERS[:: number + 1],
            stars={id: {f"c{n}": 3 for n in range(8 - 2 * k)} for k, id in enumerate(CATALOGUE)},
        )
        for number, (avatar, name, hat) in enumerate(
            zip(AVATARS, (*NAMES, *MORE_NAMES), cycle(reversed(HATS)), strict=False)
        )
    )
    home.family.change(members=people, next_id=13)
    return people


def fill_the_room(home, people):
    games, best, days = {}, {}, dict.fromkeys(CATALOGUE, DaysBest(date.today(), 20))
    for id, box in CATALOGUE.items():
        prizes = box.scoring.prizes
        games[id] = {
            level: Record(128, dict.fromkeys(prizes, count), 20)
            for level, count in zip(LEVELS, (132, 3, 1), strict=True)
        }
        seats = [tuple(person.seat for person in people[n : 2 * n]) for n in (1, 2, 4)]
        best[id] = tuple(BestGame(20, [*prizes][-1], "easy", s, date.min, 0) for s in seats)
    home.records.change(games=games, best_games=best, todays_table=days)


def begun(id, seats, seed, decisions):
    game = CATALOGUE[id].game()
    match = Match.new(game, built_in(game), Setup(tuple(seats)), seed)
    while match.snapshot.now.decisions < decisions or not match.awaits_person:
        move_on(match)
    return match


def family(visitor):
    app, home = visitor.app, visitor.home
    visitor.tap("trophies")
    yield "empty-room"
    people = twelve(home)
    fill_the_room(home, people)
    for name, taps in {
        "room": ["shelf-mummy-hard"],
        "full-album": ["album-fox", "nap"],
        "album": ["close", "album-panda", "hat-crown"],
        "wardrobe": ["close", "wardrobe", "outfit-hat-top"],
        "seating": ["close", "shelf", "box-cheese-factory", "face-owl", "face-frog", "face-panda"],
        "chairs-taken": ["face-dog"],
        "person": ["seat-2-help", "taps"],
        "leaving": ["leave"],
        "left": ["take-out"],
    }.items():
        visitor.tap(*taps)
        yield name
    for id, count in zip(CATALOGUE, (5, 2, 3), strict=True):
        for number, place in enumerate(home.places[:count]):
            seats = [person.seat for person in people[number:][: max(2, 4 - number)]]
            seed = seed_of(date(2026, 3, 14)) if number == 1 else number
            place.keep(begun(id, seats, seed, 3 + 4 * number))
        app.show_shelf()
        visitor.tap(f"box-{id}", *["new-game"] * (count == 5))
        yield f"waiting-{id}"
    visitor.tap("bin-2")
    yield "giving-up"
    box = CATALOGUE["cakozaurus"]
    own = [
        Gift(person, STICKERS[n : 12 - n], list(HATS)[:2]) for n, person in enumerate(people[:4])
    ]
    app.show_shelf()
    visitor.stage.push(Unwrapping(visitor.stage, box, Gifts(own, box.keepsakes().outfits)))
    visitor.wait(4)
    yield "gifts"
    home.family.change(members=())
    ended = begun("mummy", [replace(people[0].seat, person=None)], 1, 0)
    while ended.decider is not None:
        move_on(ended) if ended.awaits_person else step(ended)
    app.ended(ended)
    app.sit_down(ended)
    visitor.wait_until(lambda: visitor.scene.overlay)
    visitor.wait(3)
    yield "results"
    visitor.tap("gifts")
    visitor.wait(2)
    yield "first-gifts"


def outfits(visitor):
    people = twelve(visitor.home)
    for id, box in CATALOGUE.items():
        looks = [each.id for each in box.keepsakes().outfits if each.kind == "look"]
        others = [each.id for each in box.keepsakes().outfits if each.kind != "look"]
        for look in looks:
            visitor.home.family.change(outfits={id: (look, *others)})
            visitor.sit_at(begun(id, [person.seat for person in people[:2]], 1, 3))
            yield look
