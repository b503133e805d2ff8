"""Randomness that depends on a match's seed and a position in it, never on earlier draws."""

from random import Random


def generator(seed: int, *purpose: str | int) -> Random:
    """The same generator for the same seed and purpose, so nothing of it has to be saved."""
    return Random("/".join(map(str, (seed, *purpose))))


def fresh_seed() -> int:
    return Random().getrandbits(31)
