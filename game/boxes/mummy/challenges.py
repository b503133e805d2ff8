"""What a challenge can change and count in the tomb."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.boxes.mummy import events as happened
from game.boxes.mummy.actions import Action, Land
from game.boxes.mummy.components import LONGEST_TRACK, TRAYS, Components, Robber, TrayColour
from game.boxes.mummy.placing import Placing
from game.boxes.mummy.rules import MummyRules, Step
from game.boxes.mummy.state import Phase, State
from game.language import _, ngettext
from game.table.goals import Faults, Measure, Tally, Twists, start_of
from game.table.seating import LEVELS, Setup

Space = Annotated[int, Meta(ge=0, lt=LONGEST_TRACK)]


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    robbers_at: Space = 0
    wrapped: tuple[TrayColour, ...] = ()
    """Friends who are mummies already, and have each scared a die away."""
    peek: bool = False
    """Every card crosses face up before the first is turned."""
    short_cut: Annotated[tuple[Space, ...], Meta(max_length=2)] = ()
    """From one space to another. The first new mummy shuts it."""


def check_start(start: Start, box: Components) -> Faults:
    mask = min(map(box.track.length, LEVELS))
    if start.robbers_at >= mask:
        yield "robbers_at", f"the mask may be as near as space {mask}"
    if len(set(start.wrapped)) < len(start.wrapped) or len(start.wrapped) == len(TRAYS):
        yield "wrapped", "name one or two different friends"
    way = start.short_cut
    if way and not (len(way) == 2 and start.robbers_at < way[0] < way[1] < mask):
        yield "short_cut", f"it needs two rising spaces from {start.robbers_at + 1} to {mask - 1}"


def is_shut(start: Start, needs: Mapping[TrayColour, int]) -> bool:
    return any(not lacking for tray, lacking in needs.items() if tray not in start.wrapped)


class ChallengeRules(MummyRules):
    def __init__(self, components: Components, setup: Setup) -> None:
        super().__init__(components, setup)
        self.changes = start_of(setup, Start)

    def start(self) -> State:
        state, wrapped = super().start(), self.changes.wrapped
        return replace(
            state,
            trays=state.trays | dict.fromkeys(wrapped, self.components.trays.spaces),
            dice=state.dice[len(wrapped) :],
            robbers_at=self.changes.robbers_at,
        )

    def apply(self, state: State, action: Action) -> Step:
        if isinstance(action, Land) and self._reaches_open_door(state, sum(action.steps)):
            return self._slip_through(state, action.steps)
        after, events = super().apply(state, action)
        if self.changes.peek and after.turns > state.turns == 0:
            placing = Placing(
                replace(after, face_up=tuple(after.face_down(0))), self.components.trays, *events
            )
            placing.cross()
            return placing.state, placing.events
        return after, events

    def _reaches_open_door(self, state: State, steps: int) -> bool:
        if not (way := self.changes.short_cut):
            return False
        shut = is_shut(self.changes, self.view(state, None).needs)
        return 0 < way[0] - state.robbers_at <= steps and not shut

    def _slip_through(self, state: State, steps: tuple[int, ...]) -> Step:
        """Steps that are left over at the door are lost."""
        door, beyond = self.changes.short_cut
        events = happened.Sneaked(steps, state.robbers_at, door), happened.TookShortCut(beyond)
        state = replace(state, dice=steps, robbers_at=beyond)
        return self._begin_turn(state, (state.seat + 1) % len(self.setup.seats), *events)


def count(
    rules: ChallengeRules, tally: Tally, events: Sequence[happened.Event], state: State
) -> Tally:
    now = Counter(tally)
    for event in events:
        match event:
            case happened.TurnBegan():
                now["kept"] = 0
            case happened.Revealed(card=Robber()):
                now["robbers"] += 1
            case happened.Placed() | happened.Boxed():
                now["kept"] += 1
                now["run"] = max(now["run"], now["kept"])
            case happened.DieScared() if way := rules.changes.short_cut:
                now["door"] = int(state.robbers_at < way[0]) or now["door"]
    return {
        **now,
        "win": int(state.phase is Phase.WON),
        "turns": state.turns,
        "lead": rules.mask_space - state.robbers_at,
    }


def _turns(count: int) -> str:
    text = ngettext("Take {count} turn at most.", "Take {count} turns at most.", count)
    return text.format(count=count)


def _lead(count: int) -> str:
    text = ngettext(
        "Keep the robbers {count} step away.", "Keep the robbers {count} steps away.", count
    )
    return text.format(count=count)


def _run(count: int) -> str:
    text = ngettext("Keep {count} card in one turn.", "Keep {count} cards in one turn.", count)
    return text.format(count=count)


def _robbers(count: int) -> str:
    text = ngettext("Turn up {count} robber at most.", "Turn up {count} robbers at most.", count)
    return text.format(count=count) if count else _("Never turn up a robber.")


def _win(_count: int) -> str:
    return _("Save the mask!")


def _door(_count: int) -> str:
    return _("Shut the secret door in time.")


TWISTS = Twists(
    start_type=Start,
    check_start=check_start,
    rules=ChallengeRules,
    measures={
        "win": Measure("yes", _win, "journey/goal-mask"),
        "turns": Measure("at most", _turns, "journey/goal-turns"),
        "lead": Measure("at least", _lead, "journey/goal-steps", can_fall=True),
        "run": Measure("at least", _run, "journey/goal-run"),
        "robbers": Measure("at most", _robbers, "journey/goal-robber"),
        "door": Measure("yes", _door, "journey/goal-door"),
    },
    count=count,
    house_rules=("robber-marks", "self-sorting"),
    free_rules=("self-sorting",),
)
