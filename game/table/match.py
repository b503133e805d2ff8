"""One game being played: who decides, what they may see, undo, and its journal."""

from collections.abc import Callable, Generator, Iterable, Sequence
from enum import Enum
from random import Random
from typing import Any, Generic, Self

from msgspec.structs import replace

from game.table import goals
from game.table.chance import generator
from game.table.history import Moment, Step
from game.table.journal import Agreed, Chanced, Decided, Entry, Journal, Reseated, Resolved, Undone
from game.table.rules import (
    Action,
    Bot,
    Decider,
    Event,
    Game,
    Mover,
    Refused,
    Result,
    Rules,
    State,
    View,
)
from game.table.seating import Level, Seat, Setup
from game.table.snapshot import AnySnapshot, Position, Snapshot

UNDO_DEPTH = 12


class Match(Generic[State, Action, Event, View]):
    """Steps return their events unfiltered; pass them through `seen` before showing them."""

    def __init__(self, game: Game[State, Action, Event, View], snapshot: AnySnapshot) -> None:
        self.game = game
        self.snapshot = snapshot
        self._twists = twists = game.twists if snapshot.setup.challenge else None
        rules: Callable[[Any, Setup], Rules[State, Action, Event, View]] = (twists or game).rules
        self.rules = rules(snapshot.components, snapshot.setup)
        resolver = (twists and twists.resolver) or game.resolver
        self._resolver = resolver(self.rules) if resolver else None
        self._bots = {
            number: self._bot(number, seat.computer)
            for number, seat in enumerate(snapshot.setup.seats)
            if seat.computer
        }

    @classmethod
    def new(
        cls, game: Game[State, Action, Event, View], components: object, setup: Setup, seed: int
    ) -> Self:
        blank: Position[Any, Any, Any, Any] = Position(None, None, {})
        match = cls(game, Snapshot(game.id, seed, setup, components, blank))
        start: Position[Any, Any, Any, Any] = Position(
            match.rules.start(),
            match._resolver.blank_poses() if match._resolver else None,
            {seat: bot.blank_memory() for seat, bot in match._bots.items()},
        )
        start = replace(start, tally=match._count(start.tally, (), start.state))
        match.snapshot = replace(match.snapshot, now=start)
        return match

    def reseated(self, seats: Sequence[Seat], origins: Sequence[int | None]) -> Self:
        """The same game with other players. `origins` has each seat's old number, or None."""
        old, now = self.setup.seats, self.snapshot.now
        state = now.state
        if list(origins) != list(range(len(old))):
            if (field := self.game.turn_field) is None:
                raise ValueError(f"nobody can join or leave {self.game.id}")
            # The turn of someone who leaves passes to the next who stays.
            in_turn = [(getattr(state, field) + step) % len(old) for step in range(len(old))]
            seat = next((origins.index(number) for number in in_turn if number in origins), 0)
            state = replace(state, **{field: seat})
        setup = replace(self.setup, seats=tuple(seats))
        match = type(self)(self.game, replace(self.snapshot, setup=setup, undo=()))
        kept = {new: now.memories[was] for new, was in enumerate(origins) if was in now.memories}
        memories = {seat: kept.get(seat, bot.blank_memory()) for seat, bot in match._bots.items()}
        match.snapshot = replace(match.snapshot, now=replace(now, state=state, memories=memories))
        match.journal = self.journal.continued(Reseated(tuple(seats), tuple(origins)))
        numbers: dict[int | None, int] = {
            was: new for new, was in enumerate(origins) if was is not None
        }
        match._steps = [step._replace(seat=numbers.get(step.seat)) for step in self._steps]
        return match

    def with_house_rules(self, house_rules: Sequence[str]) -> Self:
        """The same game from here on. Only for house rules that suit any position."""
        setup = replace(self.setup, house_rules=tuple(house_rules))
        match = type(self)(self.game, replace(self.snapshot, setup=setup, undo=()))
        match.journal = self.journal.continued(Agreed(setup.house_rules))
        match._steps = [*self._steps]
        return match

    def restored(self, saved: AnySnapshot) -> Self:
        """A save of this very position, with this match's past."""
        match = type(self)(self.game, saved)
        match.journal, match._steps = self.journal, self._steps
        return match

    @property
    def snapshot(self) -> AnySnapshot:
        return self._snapshot

    @snapshot.setter
    def snapshot(self, snapshot: AnySnapshot) -> None:
        """No recorded steps lead to a position set from outside, so the journal restarts."""
        self._snapshot, self.journal = snapshot, Journal(snapshot)
        self._steps: list[Step] = []

    @property
    def setup(self) -> Setup:
        return self.snapshot.setup

    @property
    def state(self) -> State:
        state: State = self.snapshot.now.state
        return state

    @property
    def decider(self) -> Decider:
        return self.rules.decider(self.state)

    @property
    def awaits_person(self) -> bool:
        decider = self.decider
        return bool(self.setup.people) if decider is Mover.TABLE else decider in self.setup.people

    def legal_actions(self) -> Sequence[Action]:
        return self.rules.legal_actions(self.state)

    def refusal(self, action: Action) -> Enum | None:
        return self.rules.refusal(self.state, action)

    def view(self, seat: int | None) -> View:
        return self.rules.view(self.state, seat)

    def seen(self, events: Iterable[Event], seat: int | None) -> list[Event]:
        return [part for event in events if (part := self.rules.seen(event, seat)) is not None]

    def recap(self, seat: int | None) -> list[Event]:
        return self.seen(self.snapshot.now.recap, seat)

    def history(self, seat: int | None) -> list[Moment[Event, View]]:
        """Every step since the journal's opening that has not been undone."""
        return [step.seen_by(seat) for step in self._steps]

    def next_starter(self) -> int | None:
        """The next person after the seat that decided first; None if only computers play."""
        first = next((step.seat for step in self._steps if step.seat is not None), -1)
        people = self.setup.people
        return min(people, key=lambda seat: (seat <= first, seat), default=None)

    def result(self) -> Result:
        result = {"game": self.game.id, "seed": self.snapshot.seed, **self.rules.result(self.state)}
        if challenge := self.setup.challenge:
            result |= {"challenge": challenge.id, "stars": goals.stars(self.standing())}
        return result

    def standing(self) -> tuple[goals.Standing, ...]:
        """Towards each goal of the challenge, if there is one."""
        if not (self._twists and self.setup.challenge):
            return ()
        tally, over = self.snapshot.now.tally, self.decider is None
        return goals.standing(self._twists, self.setup.challenge.goals, tally, over)

    def act(self, action: Action) -> Sequence[Event]:
        """Carry out the decision of a seat or of the table, or raise `Refused`."""
        if reason := self.refusal(action):
            raise Refused(reason)
        before, history, decider = self.snapshot.now, self.snapshot.undo, self.decider
        entry = Decided(decider if isinstance(decider, int) else None, action)
        events = self._advance(entry, action, replace(before, decisions=before.decisions + 1))
        still_theirs = decider in self.setup.people and self.decider == decider
        if still_theirs and all(map(self.rules.undoable, events)):
            self._snapshot = replace(self.snapshot, undo=(*history, before)[-UNDO_DEPTH:])
        return events

    def leave_to_chance(self) -> Sequence[Event]:
        return self.enter(Chanced(self.rules.chance(self.state, self._next_outcome())))

    def resolve(self) -> Generator[Any, None, Sequence[Event]]:
        """Run the physics, frame by frame. The match does not change until the last frame."""
        return self.enter((yield from self.try_physics()))

    def try_physics(self) -> Generator[Any, None, Resolved[Action, Any]]:
        """The frames and their outcome, which is not entered."""
        if self._resolver is None:
            raise TypeError(f"{self.game.id} asks for physics but has no resolver")
        seed = self._next_outcome().getrandbits(63)
        outcome, poses = yield from self._resolver.run(self.state, self.snapshot.now.poses, seed)
        return Resolved(outcome, poses)

    def enter(self, entry: Chanced[Action] | Resolved[Action, Any]) -> Sequence[Event]:
        """Carry out an outcome."""
        now = self.snapshot.now
        poses = entry.poses if isinstance(entry, Resolved) else now.poses
        now = replace(now, poses=poses, outcomes=now.outcomes + 1)
        return self._advance(entry, entry.outcome, now)

    def think(self) -> Generator[None, None, Action]:
        """The deciding computer seat's choice, worked out in slices."""
        seat, now = self.decider, self.snapshot.now
        if not isinstance(seat, int):
            raise TypeError(f"no seat is deciding, but {seat}")
        rng = generator(self.snapshot.seed, "bot", seat, now.decisions)
        return self._bots[seat].decide(
            self.view(seat), self.legal_actions(), now.memories[seat], rng
        )

    @property
    def can_undo(self) -> bool:
        return bool(self.snapshot.undo)

    def undo(self) -> None:
        *earlier, last = self.snapshot.undo
        self._snapshot = replace(self.snapshot, now=last, undo=tuple(earlier))
        self.journal.entries.append(Undone())
        del self._steps[-1:]

    def _bot(self, seat: int, level: Level) -> Bot[Action, Event, View, Any]:
        twists, challenge = self._twists, self.setup.challenge
        if twists and twists.rival and challenge and challenge.trick and seat == self.setup.rival:
            rival: Bot[Action, Event, View, Any] = twists.rival(self.rules, level, challenge.trick)
            return rival
        return self.game.bot(self.rules, level)

    def _count(self, tally: goals.Tally, events: Sequence[Event], state: State) -> goals.Tally:
        return self._twists.count(self.rules, tally, events, state) if self._twists else tally

    def _next_outcome(self) -> Random:
        return generator(self.snapshot.seed, "outcome", self.snapshot.now.outcomes)

    def _advance(
        self, entry: Entry, action: Action, now: Position[Any, Any, Any, Any]
    ) -> Sequence[Event]:
        state, events = self.rules.apply(now.state, action)
        memories = {
            seat: bot.remember(
                now.memories[seat],
                self.seen(events, seat),
                generator(self.snapshot.seed, "memory", seat, now.decisions, now.outcomes),
            )
            for seat, bot in self._bots.items()
        }
        kept = self.game.recap_length
        now = replace(
            now,
            state=state,
            poses=self._resolver.arrange(state, now.poses) if self._resolver else None,
            memories=memories,
            recap=(*now.recap, *events)[-kept:] if kept else (),
            tally=self._count(now.tally, events, state),
        )
        self._record(entry, events, state)
        self._snapshot = replace(self.snapshot, now=now, undo=())
        return events

    def _record(self, entry: Entry, events: Sequence[Event], state: State) -> None:
        decider = self.decider
        if isinstance(decider, Mover):
            last = self._steps[-1].seat if self._steps and decider is not Mover.TABLE else None
            self._steps.append(Step(last, decider, self.rules, events, state))
        else:
            self._steps.append(Step(decider, None, self.rules, events, state))
        self.journal.entries.append(entry)


AnyMatch = Match[Any, Any, Any, Any]
