"""Something true that each player did, for the results. Importing this loads no pygame."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

CONSIDERED = 5
"""Of each player's deeds."""


@dataclass(frozen=True)
class Deed:
    kind: str
    """Players are praised for different kinds of thing where that is possible."""
    text: str
    """Translated, without the name, and short: "Served 3 orders"."""
    picture: str
    scale: float = 1
    """To make the picture about 80 pixels across."""
    amount: int = 0
    """Of two players with the same kind of deed, the one with more keeps it."""


def share_out(deeds: Sequence[Sequence[Deed]]) -> list[Deed]:
    """One for each player, from their own deeds, which come proudest first."""

    def merit(picks: Sequence[tuple[int, Deed]]) -> tuple[int, int, int]:
        kinds = len({deed.kind for _, deed in picks})
        leaders = sum(deed.amount == most[deed.kind] for _, deed in picks)
        return kinds, -sum(rank for rank, _ in picks), leaders

    by_amount = sorted((deed for own in deeds for deed in own), key=lambda deed: deed.amount)
    most = {deed.kind: deed.amount for deed in by_amount}
    ranked = [list(enumerate(own[:CONSIDERED])) for own in deeds]
    return [deed for _, deed in max(product(*ranked), key=merit)]
