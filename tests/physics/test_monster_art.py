"""The drawing sits on the physical body."""

import io
import shutil
from importlib.resources import files
from itertools import pairwise

import pygame
import pytest
from pymunk import Vec2d

from game.stage.art.sheets import rasterise
from game.stage.geometry import Viewport
from physics import monster_shape as shape


@pytest.fixture(scope="module")
def colour_at(tmp_path_factory):
    art, folder = files("assets") / "art", tmp_path_factory.mktemp("art") / "cakozaurus"
    folder.mkdir()
    shutil.copy(art / "style.svg", folder.parent)
    shutil.copy(art / "cakozaurus" / "monster.svg", folder)
    rasters = rasterise(folder, Viewport((1920, 1080)))
    body = next(raster for raster in rasters if raster.name == "monster-body")
    picture = pygame.image.load(io.BytesIO(body.png))

    def colour(point):
        x, y = (millimetres * shape.PIXELS_PER_MM for millimetres in point)
        pixel = round(body.pivot[0] + x), round(body.pivot[1] - y)
        return picture.get_at(pixel) if picture.get_rect().collidepoint(pixel) else pygame.Color(0)

    return colour


def is_window(colour):
    return colour.r > 240 and colour.r > colour.b


def test_the_belly_wall_is_drawn_where_the_cubes_meet_it(colour_at):
    lining = shape.GUT_FRONT[2:-1] + shape.GUT_BOWL[:-1] + shape.GUT_BACK[:4]
    for a, b in pairwise(Vec2d(*point) for point in lining):
        middle, inward = (a + b) / 2, (b - a).perpendicular_normal()
        assert is_window(colour_at(middle + inward * 2)), middle
        assert not is_window(colour_at(middle - inward * 3)), middle


def test_he_is_drawn_down_to_the_sole_he_rolls_on(colour_at):
    for x, y in shape.SOLE:
        assert colour_at((x, y + 1.5)).a == 255
        assert colour_at((x, y - 2.5)).a == 0


def test_he_is_drawn_out_to_the_paunch_he_lands_on(colour_at):
    for x, y in shape.PAUNCH[1:-1]:
        assert colour_at((x + 2, y)).a == 255
        assert colour_at((x - 3, y)).a == 0
