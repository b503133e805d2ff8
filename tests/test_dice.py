"""Dice in a hand and in a tray."""

import math
from itertools import combinations, pairwise
from random import Random

import pytest

from game.pieces.dice import Die, Face
from game.pieces.dice.cube import UPWARDS
from game.pieces.dice.tray import DiceTray, rounded
from game.stage.geometry import Area
from game.stage.motion import Scripts

TRAY, SIZE = Area(800, 800, 320, 150), 60
FACES = [Face(pips, "#ffffff") for pips in range(1, 7)]


class Table:
    def __init__(self, count=3):
        self.scripts, self.heard, self.throws = Scripts(), [], 0
        self.tray = DiceTray(rounded(TRAY, 50), self.hear, self.scripts)
        self.tray.dice = [Die(FACES, (845 + 76 * n, 875), SIZE) for n in range(count)]
        self.widget = self.tray.widget("dice", "", TRAY, self.throw)

    def hear(self, name, _volume):
        self.heard.append(name)

    def throw(self):
        self.throws += 1

    def run(self, frames):
        for _ in range(frames):
            self.scripts.advance(1 / 60)

    def roll(self, faces):
        """Gives how each die lay in every frame."""
        self.scripts.start(self.tray.roll(faces))
        film = []
        while self.scripts:
            self.run(1)
            film.append([die.lying for die in self.tray.dice])
        return film


def on_top(lying):
    return max(range(6), key=lambda face: UPWARDS[face].undone().then(lying).of((0, 0, 1))[2])


@pytest.mark.parametrize("count", [1, 3, 4])
def test_any_flick_from_anywhere_ends_apart_in_the_tray_on_the_faces_given(count):
    rng = Random(count)
    for _ in range(25):
        table = Table(count)
        for _ in range(rng.randint(1, 4)):
            table.widget.on_drag(hand := (rng.uniform(0, 1920), rng.uniform(0, 1080)))
            table.run(rng.randrange(12))
        table.widget.on_drop(hand)
        faces = [rng.randrange(6) for _ in range(count)]
        film = table.roll(faces)
        assert table.throws == 1
        assert len(film) < 150
        assert [on_top(lying) for lying in film[-5]] == faces
        assert all(TRAY.grown(-SIZE / 2).contains(die.at) for die in table.tray.dice)
        assert all(die.height == 0 for die in table.tray.dice)
        assert all(math.dist(a.at, b.at) > SIZE for a, b in combinations(table.tray.dice, 2))


def test_tapped_dice_tumble_with_no_jump_and_knock_on_each_other_and_the_tray():
    table = Table()
    film = [dice[0] for dice in table.roll([5, 2, 3])]
    assert len(set(map(on_top, film))) > 2
    assert min(abs(one.undone().then(other).w) for one, other in pairwise(film)) > math.cos(0.5)
    assert {"common/die-shake", "common/die-click", "common/die-bounce"} <= set(table.heard)


def test_held_dice_follow_the_hand_and_go_back_unchanged_if_it_is_interrupted():
    table = Table()
    before = [(die.at, die.lying) for die in table.tray.dice]
    table.widget.on_drag((300, 200))
    table.run(30)
    assert all(math.dist(die.at, (300, 200)) < 1.5 * SIZE for die in table.tray.dice)
    table.widget.on_cancel()
    table.run(30)
    assert [(die.at, die.lying) for die in table.tray.dice] == before
    assert table.throws == 0
