"""With less motion, a table that waits for its players stands still, but for a blink."""

import pytest

from game.stage import motion
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.pictures import Pictures
from tests.screens.gallery import states
from tests.screens.visitor import Visitor

TRAVELLING = {"mummy.handed-back", "mummy.lost", "cakozaurus.carry", "cakozaurus.refusal"}
"""A roll goes back to the rug, the robbers walk off, a customer joins the queue, a cross fades."""


def restless(stage, folder, tour, reduced):
    pictures = Pictures(stage.art, stage.viewport)
    visitor = Visitor(stage, folder, "en", lambda: Canvas(pictures))
    visitor.home.settings.change(reduced_motion=reduced)
    visitor.app.apply_settings()
    for name in states(tour, visitor):
        first = visitor.look().items
        if any(visitor.scene.update(0.13) or visitor.look().items != first for _ in range(4)):
            yield name


@pytest.fixture(autouse=True)
def no_blinking(monkeypatch):
    monkeypatch.setattr(motion, "BLINK", 0)


@pytest.mark.parametrize("tour", ["cakozaurus", "mummy", "cheese-factory"])
def test_nothing_moves_for_show(stage, tmp_path, tour):
    assert set(restless(stage, tmp_path, tour, reduced=True)) <= TRAVELLING


def test_otherwise_the_torches_flicker(stage, tmp_path):
    assert "mummy.who-starts" in restless(stage, tmp_path, "mummy", reduced=False)


def test_no_flame_changes_often_enough_for_three_flashes_a_second():
    frames = {motion.flicker(step / 100) for step in range(1000)}
    assert 1 < len(frames) / 10 < 2 * 3
