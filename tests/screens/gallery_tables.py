"""The three games in their fullest states. Each tour yields the name of what is on the stage."""

from game.boxes.cakozaurus.state import Phase
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.scene.close_up import CloseUp
from game.boxes.cheese_factory.scene.finale import finale
from game.boxes.cheese_factory.state import Row
from game.table.seating import Setup, seats_for
from tests.cakozaurus import tables as bakery
from tests.cheese_factory.screen import match_at
from tests.cheese_factory.table import Table
from tests.cheese_factory.table import player as seat
from tests.cheese_factory.test_scene import CARDS, EVERY_CARD, crowded
from tests.mummy import tables as tomb

FOUR = (None,) * 4


def _ending(visitor):
    visitor.wait_until(lambda: visitor.scene.overlay)
    visitor.wait(3)


def cakozaurus(visitor):
    def sit(*table, rules=(), lessons=False, **state):
        setup = {"seats": FOUR, "house_rules": rules}
        visitor.sit_at(bakery.table(*table, setup=setup, **state), lessons)

    cards = bakery.COMPONENTS.orders.cards
    sit(phase=Phase.STARTER)
    yield "who-starts"
    sit(phase=Phase.SCOOP, rules=("wobbly-scoop",), lessons=True, completed=cards[:12])
    yield "scoop-lesson"
    visitor.tap("hint")
    yield "scoop-hint"
    cakes = "apple apple banana banana blueberry blueberry strawberry chilli joker"
    orders = {0: "apple apple", 1: "blueberry strawberry banana", 2: "apple strawberry strawberry"}
    sit({0: cakes, 1: "strawberry blueberry", 2: "apple chilli", 4: "joker banana"}, orders)
    visitor.tap("display-0", "kind-apple")
    yield "fullest"
    visitor.tap("display-3")
    yield "refusal"
    visitor.tap("empty")
    yield "break-an-order"
    sit({0: "apple joker"}, {0: "apple apple"}, Phase.ROLL)
    yield "roll"
    sit(phase=Phase.CARRY, die=3, rules=("carry",))
    yield "carry"
    for done in (0, 1, 7, 11, 16):
        sit(phase=Phase.ROLL, bag=(), completed=cards[:done])
        visitor.tap("die")
        _ending(visitor)
        yield f"ending-{done}"


def mummy(visitor):
    visitor.app.start(visitor.app.boxes["mummy"], Setup(seats_for(*FOUR)), 1)
    visitor.until_asked()
    yield "who-starts"
    match = tomb.table("g y b pp gg yy bb p R " * 4, trays=(4, 2, 7), players=FOUR)
    tomb.reveal(match, *range(8))
    visitor.sit_at(match, lessons=True)
    yield "fullest"
    visitor.tap("hint")
    yield "hint"
    visitor.tap("idle-dice")
    yield "refusal"
    visitor.tap("keep")
    visitor.until_asked()
    yield "sorting"
    visitor.tap("tray-blue")
    yield "handed-back"
    visitor.wait(2)
    visitor.tap("roll-5", "tray-yellow", "roll-3")
    visitor.wait(2)
    yield "purple"
    match = tomb.table("R R", players=("easy", None), robbers_at=15)
    tomb.reveal(match, 0)
    visitor.sit_at(match)
    yield "waiting"
    match = tomb.table("R R", trays=(0, 3, 6), players=FOUR, robbers_at=27)
    tomb.reveal(match, 0)
    visitor.sit_at(match, lessons=True)
    yield "throw"
    tomb.throw(match, 2, 2, 2)
    visitor.sit_at(match)
    _ending(visitor)
    yield "lost"
    match = tomb.table("b R", trays=(9, 9, 8))
    tomb.keep(match, 0)
    visitor.sit_at(match)
    _ending(visitor)
    yield "won"


def _sit_in_the_workshop(visitor, table, computers=(1, 2, 3), lessons=False):
    visitor.sit_at(match_at(table, computers), lessons)


def cheese_factory(visitor):
    visitor.app.start(visitor.app.boxes["cheese-factory"], Setup(seats_for(*FOUR)), 1)
    visitor.until_asked()
    yield "who-starts"
    _sit_in_the_workshop(visitor, crowded().do(act.EndTurn()))
    yield "hand-too-full"
    table = crowded().lay(Row.CRAFT, discards=" ".join(CARDS.craft_kinds))
    _sit_in_the_workshop(visitor, table, lessons=True)
    yield "fullest"
    visitor.tap("hint")
    yield "hint"
    for name, taps in {
        "rival": ["rival-2"],
        "refusal": ["market-moon", "do"],
        "payment": ["market-cottage"],
        "foam": ["hand-curd_foam"],
        "bluff-cards": ["market-bluff", "do"],
        "mucho-machines": ["market-mucho", "do"],
        "time-machine": ["machine-time_machine", "do"],
        "fire-target": ["hand-cheese_fire", "do"],
    }.items():
        visitor.tap(*taps)
        yield name
        visitor.scene.panels.clear()
        visitor.scene.hush()
    players, seats = visitor.scene.view.players, visitor.scene.setup.seats
    for ending, winners in (("target", [2]), ("tie-break", [2]), ("stalemate", [0, 1, 2, 3])):
        result = {"winners": winners, "scores": [p.score for p in players], "ending": ending}
        visitor.app.finish(visitor.app.match, finale(result, seats, players))
        visitor.wait(3)
        yield f"ending-{ending}"
        visitor.stage.pop()
    _sit_in_the_workshop(visitor, Table(seat("", "firestarter"), seat(cheeses="moon royal")))
    visitor.tap("machine-firestarter", "do")
    yield "firestarter-target"
    for chef in ids.CHEFS:
        rivals = [seat("curds", "greasinator", "moon")] * 3
        _sit_in_the_workshop(visitor, Table(seat("orb", "vat_o_milk", "blue", chef), *rivals))
        visitor.tap("chef", "do")
        yield f"chef-{chef}"
        if chef == "safety_first":
            visitor.tap("pick-blue")
            yield "shout"
    yield from _among_people(visitor)


def _among_people(visitor):
    hand = "cheese_fire goat_milk snek_milk stink curd_foam"
    table = Table(seat(hand), seat("curds", "coloration_station"), seat("orb"), seat("stink"))
    _sit_in_the_workshop(visitor, table, ())
    yield "curtain"
    for name, action in (
        ("fire", act.PlayFire(1, "coloration_station")),
        ("bluff", act.Craft(ids.BLUFF, ("goat_milk", "snek_milk", "stink"))),
    ):
        before = table.state
        _sit_in_the_workshop(visitor, table.do(action), ())
        yield name
        table.state = before
    match = match_at(table)
    for action in (act.PlayFoam(Row.RECIPE), act.Buy("greasinator"), act.Take("curds")):
        match.act(action)
        while not match.awaits_person:
            match.leave_to_chance()
        match.act(act.EndTurn())
    visitor.sit_at(match)
    visitor.tap("curtain")
    visitor.until_asked()
    yield "recap"


def cheese_cards(visitor):
    """Each card on the belts, and enlarged."""
    kinds = {Row.CRAFT: CARDS.craft_kinds, Row.RECIPE: CARDS.points, Row.MACHINE: CARDS.price}
    for first in range(0, len(CARDS.points), 4):
        table = Table(seat("orb curds", "vat_o_milk"), seat())
        for row, cards in kinds.items():
            market = " ".join(([*cards] * 4)[first : first + 4])
            table.lay(row, market=market, discards=" ".join(cards))
        _sit_in_the_workshop(visitor, table)
        yield f"market-{first // 4}"
    for row in Row:
        visitor.tap(f"crate-{row.name.lower()}")
        yield f"crate-{row.name.lower()}"
        visitor.scene.panels.clear()
    for card in (*EVERY_CARD, *ids.CHEFS):
        visitor.scene.panels[:] = [CloseUp(visitor.scene, card, None)]
        yield card
