"""A decision as a tree, since one question can have a thousand legal answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.table.rules import Action


@dataclass(frozen=True)
class Choice(Generic[Action]):
    """Either an action, or the way to further choices."""

    id: str
    """Unlike those beside it."""
    label: str
    picture: str
    action: Action | None = None
    further: "tuple[Choice[Action], ...]" = ()


class Step(NamedTuple):
    """One choice on the way to an action."""

    id: str
    label: str
    picture: str


def tree_of(ways: Iterable[tuple[Sequence[Step], Action]]) -> tuple[Choice[Action], ...]:
    """Ways that begin alike share a branch."""
    branches: dict[Step, list[tuple[Sequence[Step], Action]]] = {}
    for (first, *rest), action in ways:
        branches.setdefault(first, []).append((rest, action))
    return tuple(
        Choice(*step, further=tree_of(rest)) if rest[0][0] else Choice(*step, action=rest[0][1])
        for step, rest in branches.items()
    )


def actions_of(choices: Iterable[Choice[Action]]) -> Iterator[Action]:
    for choice in choices:
        if choice.action is not None:
            yield choice.action
        yield from actions_of(choice.further)
