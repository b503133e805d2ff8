"""The games on the shelf, from left to right."""

from game.boxes.cakozaurus.box import BOX as CAKOZAURUS
from game.boxes.cheese_factory.box import BOX as CHEESE_FACTORY
from game.boxes.mummy.box import BOX as MUMMY
from game.pieces.box import Box

CATALOGUE: dict[str, Box] = {box.id: box for box in (CAKOZAURUS, MUMMY, CHEESE_FACTORY)}
