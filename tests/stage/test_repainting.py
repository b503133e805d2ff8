"""The software painter's short cuts leave no trace in the picture."""

import time
from unittest.mock import patch

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.boxes.catalogue import CATALOGUE
from game.screens.demo import Demo
from game.stage.drawing.display_list import Image, Item
from game.stage.painters.software import blits
from game.stage.painters.software.blitter import Blitter
from game.stage.painters.software.underlay import Underlay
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
FEW = "game.stage.painters.software.underlay.FEW"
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
        with patch.object(blits, "OVERHEAD", 0), patch(FEW, 1):
            underlay.repaint(window, before, now)
        assert shows(window, now)
        before = now


def test_dimming_a_table_does_not_paint_what_lies_on_it_again():
    window, underlay = pygame.Surface((64, 64)), Underlay((64, 64))
    before = table = [FLOOR, *((SPRITES[0], x, 9, 20, 20, 0, 0, 255) for x in range(12))]
    underlay.repaint(window, [], table)
    underlay.repaint(window, table, table)
    with patch.object(blits, "paint", wraps=blits.paint) as paint:
        for now in (table + veil(alpha) for alpha in (100, 255, 0)):
            underlay.repaint(window, before, now)
            before = now
    painted = {blit[0] for call in paint.call_args_list for blit in call.args[1]}
    assert VEIL in painted and SPRITES[0] not in painted
    assert shows(window, table)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_the_window_shows_what_was_drawn_all_through_a_game(stage, game_id):
    box = CATALOGUE[game_id]
    game = box.game()
    match = Match.new(game, built_in(game), Setup(seats_for("easy", "easy")), 3)
    demo, frames, afresh = Demo(stage, box, match), 0, Blitter(stage.viewport.size)
    stage.speed = 4

    def frame():
        nonlocal frames
        frames += stage.frame(0.08)
        if frames % 4 == 0:
            assert shows(stage.photograph(), afresh.blits(stage.shown))

    demo.race(frame)
    assert demo.over and frames > 100


def test_what_is_too_large_to_turn_finely_in_one_frame_is_refined_once_it_rests():
    large = pygame.Surface((900, 900), pygame.SRCALPHA)
    large.fill("red", (50, 50, 800, 800))
    frame, blitter = [Item(Image.centred(large), 500, 500, angle=20)], Blitter((1000, 1000))

    def soft_edges():
        ((surface, *_),) = blitter.blits(frame, hurried=True)
        solid, visible = (pygame.mask.from_surface(surface, least).count() for least in (250, 0))
        return visible > solid

    assert not soft_edges()
    while blitter.drafting:
        time.sleep(0.005)
        blitter.blits(frame, hurried=True)
    assert soft_edges()
