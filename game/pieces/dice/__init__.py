"""Dice that are shaken, flicked and knocked about, and rest on the faces that chance gave."""

from game.pieces.dice.cube import Face
from game.pieces.dice.die import Die

__all__ = ["Die", "Face"]
