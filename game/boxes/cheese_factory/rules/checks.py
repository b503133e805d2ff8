"""Conditions that several kinds of action share."""

from collections.abc import Iterator, Sequence

from game.boxes.cheese_factory.ids import CHAMBER, Card
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.view import PlayerView, View


def afford(view: View, cost: int) -> Refusal | None:
    if cost <= view.turn.actions:
        return None
    return Refusal.TOO_FEW_ACTIONS if view.turn.actions else Refusal.NO_ACTIONS_LEFT


def unless(holds: object, refusal: Refusal) -> Refusal | None:
    return None if holds else refusal


def rival(view: View, seat: int) -> Refusal | None:
    if not 0 <= seat < len(view.players):
        return Refusal.NO_SUCH_PLAYER
    return unless(seat != view.seat, Refusal.NOT_YOURSELF)


def which_chamber(owner: PlayerView, machine: Card, chamber: int) -> Refusal | None:
    choices = len(owner.secrets) if machine == CHAMBER else 1
    return unless(0 <= chamber < choices, Refusal.NO_SUCH_CHAMBER)


def distinct_machines(owner: PlayerView) -> Iterator[tuple[Card, int]]:
    """Each machine that can be told from its twins, with its `chamber`."""
    for machine in dict.fromkeys(owner.machines):
        for chamber in range(len(owner.secrets) if machine == CHAMBER else 1):
            yield machine, chamber


def contains(held: Sequence[Card], wanted: Sequence[Card]) -> bool:
    return all(wanted.count(card) <= held.count(card) for card in wanted)
