"""The story of a game, from what the whole table saw: its turns, and where the race turned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.view import View
from game.table.history import Moment

Told = (
    ev.Drew
    | ev.Took
    | ev.Bought
    | ev.Crafted
    | ev.Foamed
    | ev.ConveyorRan
    | ev.Salvaged
    | ev.FireStarted
    | ev.FirePutOut
    | ev.Burnt
    | ev.BluffSettled
    | ev.Shouted
    | ev.Sealed
    | ev.Traded
    | ev.Yoinked
    | ev.Discarded
)
TURNING_POINTS = 4


@dataclass
class Turn:
    number: int
    round: int
    seat: int
    before: tuple[int, ...]
    """The scores as it began."""
    after: tuple[int, ...]
    deeds: list[Told] = field(default_factory=list)


class TurningPoint(NamedTuple):
    turn: Turn
    kind: Literal["lead", "burnt", "target", "grand"]
    seat: int
    cheese: str
    weight: float


def turns(history: Sequence[Moment[ev.Event, View]]) -> list[Turn]:
    """`history` is the table's. A game resumed from an old save is told from there on."""
    story: list[Turn] = []
    for moment in history:
        for event in moment.events:
            if isinstance(event, ev.TurnStarted):
                story.append(_begun(moment.view, moment.view.turn.number, ()))
            elif isinstance(event, Told | ev.Scored):
                if not story:
                    passed = any(isinstance(other, ev.TurnStarted) for other in moment.events)
                    story.append(
                        _begun(moment.view, moment.view.turn.number - passed, moment.events)
                    )
                _note(story[-1], event)
    return story


def turning_points(story: Sequence[Turn], target: int) -> list[TurningPoint]:
    """The few that mattered most, in the order of play and one for a turn at most."""
    found = (max(_candidates(turn, target), key=_weight, default=None) for turn in story)
    weightiest = sorted(filter(None, found), key=_weight)[-TURNING_POINTS:]
    return sorted(weightiest, key=lambda point: point.turn.number)


def _weight(point: TurningPoint) -> float:
    return point.weight


def _begun(view: View, number: int, since: Sequence[ev.Event]) -> Turn:
    scores, seats = [player.score for player in view.players], len(view.players)
    for event in since:
        if isinstance(event, ev.Scored):
            scores[event.seat] -= event.change
    seat = (view.turn.starter + number - 1) % seats
    return Turn(number, (number + seats - 1) // seats, seat, tuple(scores), tuple(scores))


def _note(turn: Turn, event: Told | ev.Scored) -> None:
    if isinstance(event, ev.Scored):
        turn.after = tuple(event.score if n == event.seat else s for n, s in enumerate(turn.after))
    else:
        turn.deeds.append(event)


def _candidates(turn: Turn, target: int) -> Iterator[TurningPoint]:
    seat, late = turn.seat, max(turn.after) / target
    for deed in turn.deeds:
        if isinstance(deed, ev.Burnt) and deed.fire.firestarter:
            yield TurningPoint(turn, "burnt", deed.fire.target, deed.fire.card, 15 + late)
        elif isinstance(deed, ev.Crafted):
            worth = deed.points / 100
            if max(turn.before) < target <= turn.after[seat]:
                yield TurningPoint(turn, "target", seat, deed.recipe, 30 + worth)
            elif _leads(turn.after, seat) and not _leads(turn.before, seat):
                yield TurningPoint(turn, "lead", seat, deed.recipe, 4 + 12 * late + worth)
            else:
                yield TurningPoint(turn, "grand", seat, deed.recipe, deed.points)


def _leads(scores: Sequence[int], seat: int) -> bool:
    return all(score < scores[seat] for other, score in enumerate(scores) if other != seat)
