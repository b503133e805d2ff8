"""The short cuts in painting never change a pixel."""

from unittest.mock import patch

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.boxes.catalogue import CATALOGUE
from game.screens.demo import Demo
from game.stage import blits
from game.stage.underlay import Underlay
from game.storage.components import built_in
from game.table.match import Match
from game.table.seating import Setup, seats_for

SPRITES = [pygame.Surface((20, 20), pygame.SRCALPHA) for _ in range(3)]
for sprite, colour in zip(SPRITES, ("#ff000080", "#00ff00ff", "#0000ffc0"), strict=True):
    sprite.fill(colour)
PLACES = st.sampled_from(range(-10, 60, 14))
FRAMES = st.lists(
    st.builds(
        lambda sprite, x, y, alpha: (sprite, x, y, 20, 20, 0, 0, alpha),
        st.sampled_from(SPRITES),
        PLACES,
        PLACES,
        st.sampled_from((100, 255)),
    ),
    max_size=14,
)
FLOOR = (blits.layer((64, 64)), 0, 0, 64, 64, 0, 0, 255)
VEIL = pygame.Surface((64, 64), pygame.SRCALPHA)
VEIL.fill("#3b234080")


def veil(alpha):
    return [(VEIL, 0, 0, 64, 64, 0, 0, alpha)] if alpha else []


def shows(surface, frame):
    whole = pygame.Surface(surface.size)
    blits.paint(whole, frame)
    return pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("overhead", [0, blits.OVERHEAD])
@given(FRAMES, st.data())
def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all(overhead, before, data):
    now = data.draw(st.permutations(before) | st.just(before))[1:] + data.draw(FRAMES)[:2]
    patched = pygame.Surface((64, 64))
    blits.paint(patched, [FLOOR, *before])
    # Or such small regions are always joined, and painted as one band.
    with patch.multiple(blits, OVERHEAD=overhead, BAND=300):
        blits.repaint(patched, [FLOOR, *before], [FLOOR, *now])
    assert shows(patched, [FLOOR, *now])


def test_a_picture_that_comes_to_the_front_repaints_only_its_own_place():
    window = pygame.Surface((640, 360))
    floor = (window.copy(), 0, 0, 640, 360, 0, 0, 255)
    raised, *others = ((SPRITES[0], x, 0, 20, 20, 0, 0, 255) for x in (0, 10, 300, 600))
    regions = blits.repaint(window, [floor, raised, *others], [floor, *others, raised])
    assert regions == [pygame.Rect(0, 0, 20, 20)]


@given(FRAMES, st.data())
def test_a_ground_that_is_kept_as_one_picture_follows_every_change(ground, data):
    window, underlay, before = pygame.Surface((64, 64)), Underlay((64, 64)), []
    for _ in range(8):
        if data.draw(st.booleans()):
            ground = ground[1:] + data.draw(FRAMES)[:1]
        above = veil(data.draw(st.sampled_from((0, 100, 255)))) + data.draw(FRAMES)[:2]
        now = [FLOOR, *ground, *above]
        with patch.object(blits, "OVERHEAD", 0):
            underlay.repaint(window, before, now, 1 + len(ground))
        assert shows(window, now)
        before = now


def test_dimming_a_table_does_not_paint_what_lies_on_it_again():
    window, underlay = pygame.Surface((64, 64)), Underlay((64, 64))
    before = table = [FLOOR, (SPRITES[0], 9, 9, 20, 20, 0, 0, 255)]
    underlay.repaint(window, [], table, len(table))
    with patch.object(blits, "paint", wraps=blits.paint) as paint:
        for now in (table + veil(alpha) for alpha in (100, 255, 0)):
            underlay.repaint(window, before, now, len(table))
            before = now
    painted = {blit[0] for call in paint.call_args_list for blit in call.args[1]}
    assert VEIL in painted and SPRITES[0] not in painted
    assert shows(window, table)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_the_window_shows_what_was_drawn_all_through_a_game(stage, game_id):
    box = CATALOGUE[game_id]
    game = box.game()
    match = Match.new(game, built_in(game), Setup(seats_for("easy", "easy")), 3)
    demo, frames = Demo(stage, box, match), 0
    stage.speed = 4

    def frame():
        nonlocal frames
        frames += stage.frame(0.08)
        assert shows(stage.window.surface, stage.canvas.blits)

    demo.race(frame)
    assert demo.over and frames > 100
