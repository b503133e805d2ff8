"""A decision as a tree, since one question can have a thousand legal answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic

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


def actions_of(choices: Iterable[Choice[Action]]) -> Iterator[Action]:
    for choice in choices:
        if choice.action is not None:
            yield choice.action
        yield from actions_of(choice.further)
