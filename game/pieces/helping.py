"""The help that one seat gets."""

from dataclasses import dataclass

from game.pieces.lessons import Schoolbook

NUDGE_AFTER, HINT_AFTER = 12, 6
"""Seconds of hesitation."""


@dataclass(frozen=True)
class Help:
    book: Schoolbook
    taps_only: bool = False
    nudges: bool = True
    """Whether the prompt is said again after a while, and a hand points."""
    hints: bool = False
    """Whether the hint comes unasked, once for each question."""
