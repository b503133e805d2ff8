"""What a challenge can change and count in the bakery."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.actions import Action, Shuffled
from game.boxes.cakozaurus.components import CAKES, Components
from game.boxes.cakozaurus.resolver import CakeResolver, Poses
from game.boxes.cakozaurus.rules import Cakozaurus
from game.boxes.cakozaurus.state import Cubes, Phase, State
from game.language import _, ngettext
from game.table.goals import Faults, Measure, Tally, Twists, start_of
from game.table.seating import Setup

FULLEST_BELLY = 16
"""He stands with so many at every level."""


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    belly: Annotated[int, Meta(ge=0, le=FULLEST_BELLY)] = 0
    """Cakes that he has eaten already."""
    in_order: bool = False
    """The orders come as they are listed."""


def check_start(start: Start, box: Components) -> Faults:
    if start.belly > (spare := len(box.cubes) - len(CAKES) - 1):
        yield "belly", f"the bag can spare only {spare} cakes"


class ChallengeRules(Cakozaurus):
    def __init__(self, components: Components, setup: Setup) -> None:
        super().__init__(components, setup)
        self.changes = start_of(setup, Start)

    def start(self) -> State:
        state, belly = super().start(), self._eaten_already()
        bag = tuple(cube for cube in state.bag if cube not in belly)
        return replace(state, bag=bag, belly=belly)

    def chance(self, state: State, rng: Random) -> Action:
        if state.phase is Phase.SHUFFLE and self.changes.in_order:
            return Shuffled(state.pile)
        return super().chance(state, rng)

    def _eaten_already(self) -> Cubes:
        """An even share of each kind, but never the cubes of the first pour."""
        first_pour = set(map(self.kinds.index, CAKES))
        spare = [cube for cube in range(len(self.kinds)) if cube not in first_pour]
        wanted = self.changes.belly
        return tuple(spare[number * len(spare) // wanted] for number in range(wanted))


class ChallengeResolver(CakeResolver):
    def __init__(self, rules: ChallengeRules) -> None:
        super().__init__(rules)
        self._first = rules.start()

    def blank_poses(self) -> Poses:
        blank = super().blank_poses()
        if not self._first.belly:
            return blank
        unpacked = replace(blank, belly=dict.fromkeys(self._first.belly, blank.body), chewed=None)
        return self.arrange(self._first, unpacked)


def count(rules: ChallengeRules, tally: Tally, events: Sequence[did.Event], state: State) -> Tally:
    now = Counter(tally)
    for event in events:
        match event:
            case did.TurnBegan():
                now["this turn"] = 0
            case did.OrderCompleted():
                now["this turn"] += 1
                now["chain"] = max(now["chain"], now["this turn"])
            case did.Swallowed(cubes):
                now["eaten"] += len(cubes)
                now["chillies"] += sum(rules.kinds[cube] == "chilli" for cube in cubes)
    standing = int(state.ending != "toppled")
    return {**now, "orders": len(state.completed), "turns": state.turns, "standing": standing}


def _orders(count: int) -> str:
    return ngettext("Serve {count} order.", "Serve {count} orders.", count).format(count=count)


def _chain(count: int) -> str:
    text = ngettext("Serve {count} order in one turn.", "Serve {count} orders in one turn.", count)
    return text.format(count=count)


def _turns(count: int) -> str:
    text = ngettext("Take {count} turn at most.", "Take {count} turns at most.", count)
    return text.format(count=count)


def _eaten(count: int) -> str:
    text = ngettext(
        "Let him eat {count} cake at most.", "Let him eat {count} cakes at most.", count
    )
    return text.format(count=count)


def _chillies(count: int) -> str:
    text = ngettext("Feed him {count} chilli cake.", "Feed him {count} chilli cakes.", count)
    return text.format(count=count)


def _standing(_count: int) -> str:
    return _("Do not let him topple.")


TWISTS = Twists(
    start_type=Start,
    check_start=check_start,
    rules=ChallengeRules,
    measures={
        "orders": Measure("at least", _orders, "journey/goal-order"),
        "chain": Measure("at least", _chain, "journey/goal-chain"),
        "turns": Measure("at most", _turns, "journey/goal-turns"),
        "eaten": Measure("at most", _eaten, "journey/goal-mouth"),
        "chillies": Measure("at least", _chillies, "journey/goal-chilli"),
        "standing": Measure("yes", _standing, "journey/goal-standing", can_fall=True),
    },
    count=count,
    resolver=ChallengeResolver,
    house_rules=("carry", "wobbly-scoop"),
    free_rules=("carry",),
)
