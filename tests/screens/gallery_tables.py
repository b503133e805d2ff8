"""The three games in their fullest states. Each tour yields the name of what is on the stage."""

from game.boxes.cakozaurus.state import Phase
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.game import GAME as CHEESE
from game.boxes.cheese_factory.state import Row
from game.table.match import Match
from game.table.seating import Setup, seats_for
from game.table.session import Session
from tests.cakozaurus import tables as bakery
from tests.cheese_factory.screen import CARDS, EVERY_CARD, crowded, match_at
from tests.cheese_factory.table import BOX, Table
from tests.cheese_factory.table import player as seat
from tests.mummy import tables as tomb
from tests.screens.visitor import named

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
    visitor.tap("display-0")
    yield "kinds"
    visitor.tap("kind-apple")
    yield "fullest"
    visitor.tap("display-3")
    yield "refusal"
    visitor.tap("empty")
    yield "break-an-order"
    sit({0: "apple joker"}, {0: "apple apple"}, Phase.ROLL)
    yield "roll"
    visitor.tap("die")
    yield "joker-first"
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
        "rival": ["factory-2"],
        "refusal": ["market-moon"],
        "payment": ["market-cottage"],
        "foam": ["hand-curd_foam"],
        "take": ["market-curds"],
        "buy": ["market-solidification_chamber"],
        "bluff-cards": ["market-bluff"],
        "mucho-machines": ["market-mucho"],
        "time-machine": ["machine-0-time_machine"],
        "fire-target": ["hand-cheese_fire"],
        "crate": ["crate-craft"],
    }.items():
        visitor.tap(*taps)
        yield name
        visitor.scene.top.tidy_up()
        visitor.scene.hush()
        visitor.wait()
    yield from _after_a_whole_game(visitor)
    _sit_in_the_workshop(visitor, Table(seat("", "firestarter"), seat(cheeses="moon royal")))
    visitor.tap("machine-0-firestarter")
    yield "firestarter-target"
    for chef in ids.CHEFS:
        rivals = [seat("curds", "greasinator", "moon")] * 3
        _sit_in_the_workshop(visitor, Table(seat("orb", "vat_o_milk", "blue", chef), *rivals))
        visitor.tap("chef", *["seat-1"] * (chef == "le_yoink"))
        yield f"chef-{chef}"
    yield from _among_people(visitor)


def _after_a_whole_game(visitor):
    match = Match.new(CHEESE, BOX, Setup(named(seats_for(*["normal"] * 4))), 3)
    Session(match).run()
    visitor.app.sit_down(match)
    table = visitor.scene
    _ending(visitor)
    yield "ending"
    visitor.tap("race")
    visitor.wait(3)
    yield "race"
    visitor.tap("tab-log")
    yield "log"
    visitor.stage.pop()
    for ending, winners in (("tie-break", [2]), ("stalemate", [0, 1, 2, 3])):
        visitor.stage.pop()
        result = match.result() | {"winners": winners, "ending": ending}
        visitor.app.finish(match, table.finale(result))
        _ending(visitor)
        yield f"ending-{ending}"


def _among_people(visitor):
    hand = "cheese_fire goat_milk snek_milk stink curd_foam"
    table = Table(seat(hand), seat("curds", "coloration_station"), seat("orb"), seat("stink"))
    _sit_in_the_workshop(visitor, table, ())
    yield "hand-over"
    visitor.tap("hand-over")
    yield "eyes-shut"
    visitor.wait(2)
    visitor.tap("cover-0")
    yield "eyes-open"
    visitor.tap("open-hands")
    yield "open-hands"
    for name, action in (
        ("fire", act.PlayFire(1, "coloration_station")),
        ("bluff", act.Craft(ids.BLUFF, ("goat_milk", "snek_milk", "stink"))),
    ):
        before = table.state
        _sit_in_the_workshop(visitor, table.do(action), ())
        visitor.wait()
        yield name
        table.state = before


def cheese_cards(visitor):
    """Each card on the belts, enlarged, and in the almanac."""
    kinds = {Row.CRAFT: CARDS.craft_kinds, Row.RECIPE: CARDS.points, Row.MACHINE: CARDS.price}
    for first in range(0, len(CARDS.points), 4):
        hand = " ".join(([*CARDS.craft_kinds] * 2)[first : first + 4])
        secret = [*CARDS.points][first]
        table = Table(seat(hand, "vat_o_milk", secrets=secret), seat())
        for row, cards in kinds.items():
            market = " ".join(([*cards] * 4)[first : first + 4])
            table.lay(row, market=market, discards=" ".join(cards))
        _sit_in_the_workshop(visitor, table)
        yield f"market-{first // 4}"
        for widget in visitor.look().widgets:
            card = widget.id.removeprefix("market-")
            if card in (*EVERY_CARD[11:15], *words.SMALL_PRINT, ids.BLUFF, "vat_o_milk", "royal"):
                widget.on_look(True)
                visitor.wait()
                yield card
                widget.on_look(False)
    visitor.tap("crate-recipe")
    yield "crate"
    visitor.scene.top.tidy_up()
    visitor.tap("almanac")
    for tab, card in (
        ("craft", ids.TOKEN),
        ("recipes", "sock"),
        ("machines", ids.CHAMBER),
        ("chefs", "lets_trade"),
    ):
        visitor.tap(f"tab-{tab}", f"read-{card}")
        yield f"almanac-{tab}"
