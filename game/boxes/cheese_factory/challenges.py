"""What a challenge can change and count in the workshop. All but the rival share the stars."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.actions import Action, Deal
from game.boxes.cheese_factory.cards import HOUSE_RULES, OPEN_HANDS
from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.ids import CHEFS, Card, Chef, RecipeId, SupplierId
from game.boxes.cheese_factory.rivals.tricks import TRICKS, Trickster
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.state import Cheese, Over, Player, Row, State
from game.boxes.cheese_factory.view import round_of
from game.language import _, ngettext
from game.table.goals import Faults, Measure, Tally, Twists, start_of
from game.table.seating import MAX_SEATS, Setup

Machine = Literal[SupplierId, "conveyor_belt", "firestarter"]
Machines = Annotated[tuple[Machine, ...], Meta(max_length=4)]


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    """These cards come out of the decks before they are shuffled."""

    machines: Machines = ()
    """For each seat but the rival's."""
    rival_machines: Machines = ()
    rival_cheeses: Annotated[tuple[RecipeId, ...], Meta(max_length=4)] = ()
    rival_chef: Chef | Literal["any"] = "any"


def check_start(start: Start, box: Components) -> Faults:
    given: Counter[Card] = Counter(start.machines * (MAX_SEATS - 1))
    given.update(start.rival_machines + start.rival_cheeses)
    in_box = box.machines() | box.recipes()
    for key in ("machines", "rival_machines", "rival_cheeses"):
        for card in dict.fromkeys(getattr(start, key)):
            if given[card] > (count := in_box[card].count if card in in_box else 0):
                yield key, f"a full table needs {given[card]} {card}, but the deck has {count}"
                return
    left = {card: kind.count - given[card] for card, kind in in_box.items()}
    machines = [left[card] for card in box.machines() if card != "firestarter"]
    dealt = box.game.starting_machines * MAX_SEATS
    for key, counts, more in (
        ("machines", machines, dealt),
        ("rival_cheeses", [left[recipe.id] for recipe in box.recipe], 0),
    ):
        if sum(sorted(counts, reverse=True)[box.game.market_slots - 1 :]) <= more:
            yield key, "too few cards are left in the deck to fill the market and deal"
    points = sum(box.recipes()[card].points for card in start.rival_cheeses)
    if points >= (target := min(box.game.target_points, box.game.short_game_points)):
        yield "rival_cheeses", f"they are worth {points}, and the game may end at {target}"


class ChallengeRules(CheeseRules):
    def __init__(self, components: Components, setup: Setup) -> None:
        super().__init__(components, setup)
        self.changes, self.rival = start_of(setup, Start), self.seats - 1

    def start(self) -> State:
        state, changes = super().start(), self.changes
        points, deck = self.cards.points, self.cards.decks[Row.MACHINE]

        def machines(wanted: Sequence[Card]) -> tuple[Card, ...]:
            return tuple(card for card in wanted if card in deck)  # a house rule may leave one out

        cheeses = tuple(Cheese(card, points[card]) for card in changes.rival_cheeses)
        rival = Player(machines=machines(changes.rival_machines), cheeses=cheeses)
        players = (*[Player(machines=machines(changes.machines))] * self.rival, rival)
        given = Counter([card for player in players for card in player.machines])
        given.update(changes.rival_cheeses)
        rows = (
            replace(row, deck=tuple((Counter(row.deck) - given).elements())) for row in state.rows
        )
        return replace(state, players=players, rows=tuple(rows))

    def chance(self, state: State, rng: Random) -> Action:
        outcome = super().chance(state, rng)
        if not isinstance(outcome, Deal):
            return outcome
        decks = tuple(tuple(rng.sample(row.deck, len(row.deck))) for row in state.rows)
        if (chef := self.changes.rival_chef) == "any":
            return Deal(decks, outcome.chefs)
        others = rng.sample([other for other in CHEFS if other != chef], self.rival)
        return Deal(decks, (*others, chef))


def count(rules: ChallengeRules, tally: Tally, events: Sequence[ev.Event], state: State) -> Tally:
    """With several players, the best of them counts."""
    now, rival = Counter(tally), rules.rival
    for event in events:
        match event:
            case ev.FirePutOut(seat) if seat != rival:
                now["put_out"] += 1
            case ev.BluffSettled(honest=False, doubter=doubter):
                now["caught"] += doubter not in (None, rival)
            case ev.Crafted(seat, points=points) if seat != rival:
                now["big_cheese"] = max(now["big_cheese"], points)
    players = state.players[:rival]
    points = max(player.score for player in players)
    winners = state.phase.winners if isinstance(state.phase, Over) else ()
    return {
        **now,
        "win": int(any(seat != rival for seat in winners)),
        "points": points,
        "lead": points - state.players[rival].score,
        "cheeses": max(len(player.cheeses) for player in players),
        "machines": max(now["machines"], *(len(player.machines) for player in players)),
        "rounds": round_of(state.turn, rules.seats),
    }


def _points(count: int) -> str:
    return ngettext("Make {count} point.", "Make {count} points.", count).format(count=count)


def _lead(count: int) -> str:
    text = ngettext("End {count} point ahead.", "End {count} points ahead.", count)
    return text.format(count=count)


def _cheeses(count: int) -> str:
    return ngettext("Make {count} cheese.", "Make {count} cheeses.", count).format(count=count)


def _big_cheese(count: int) -> str:
    text = ngettext(
        "Make a cheese worth {count} point.", "Make a cheese worth {count} points.", count
    )
    return text.format(count=count)


def _machines(count: int) -> str:
    return ngettext("Own {count} machine.", "Own {count} machines.", count).format(count=count)


def _rounds(count: int) -> str:
    text = ngettext("Take {count} round at most.", "Take {count} rounds at most.", count)
    return text.format(count=count)


def _put_out(count: int) -> str:
    return ngettext("Put out {count} fire.", "Put out {count} fires.", count).format(count=count)


def _caught(count: int) -> str:
    return ngettext("Catch {count} bluff.", "Catch {count} bluffs.", count).format(count=count)


def _win(_count: int) -> str:
    return _("Beat your rival!")


TWISTS = Twists(
    start_type=Start,
    check_start=check_start,
    rules=ChallengeRules,
    measures={
        "win": Measure("yes", _win, "journey/goal-cup"),
        "points": Measure("at least", _points, "journey/goal-points", can_fall=True),
        "lead": Measure("at least", _lead, "journey/goal-ahead", can_fall=True),
        "cheeses": Measure("at least", _cheeses, "journey/goal-cheeses", can_fall=True),
        "big_cheese": Measure("at least", _big_cheese, "journey/goal-big-cheese"),
        "machines": Measure("at least", _machines, "journey/goal-machine"),
        "rounds": Measure("at most", _rounds, "journey/goal-turns"),
        "put_out": Measure("at least", _put_out, "journey/goal-put-out"),
        "caught": Measure("at least", _caught, "journey/goal-caught"),
    },
    count=count,
    house_rules=HOUSE_RULES,
    free_rules=(OPEN_HANDS,),
    tricks=tuple(TRICKS),
    rival=Trickster,
)
