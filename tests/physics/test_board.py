import math
import random
from itertools import combinations

import pytest

from physics.board import (
    CROWDED,
    DISPLAYS,
    HUB,
    REACH,
    RIM,
    arrange,
    display_at,
    is_hidden,
    stack_pose,
)

KINDS = [cube % 6 for cube in range(58)]


def only(display, cubes):
    return [list(cubes) if number == display else [] for number in range(DISPLAYS)]


def assert_clear_of_walls_and_each_other(poses, display):
    for x, y, _ in poses:
        assert HUB + REACH < math.hypot(x, y) < RIM - REACH and not is_hidden(x, y)
        around = [(x + REACH * math.cos(a), y + REACH * math.sin(a)) for a in range(44)]
        assert {display_at(*point) for point in around} == {display}
    assert all(math.dist(a[:2], b[:2]) > 2 * REACH for a, b in combinations(poses, 2))


def test_displays_run_clockwise_from_the_upper_right():
    for display, middle in enumerate((60, 0, -60, -120, 180, 120)):
        for degrees in (middle - 29, middle, middle + 29):
            angle = math.radians(degrees)
            assert display_at(100 * math.cos(angle), 100 * math.sin(angle)) == display


@pytest.mark.parametrize("display", range(DISPLAYS))
def test_cubes_put_into_a_display_get_free_spots(display):
    poses = arrange({}, only(display, range(0, 30, 6)), KINDS)
    assert len(poses) == 5
    assert_clear_of_walls_and_each_other(poses.values(), display)


def test_a_move_disturbs_no_other_cube():
    before = {0: (100.0, 5.0, 0.4), 1: (125.0, -20.0, 2.0), 2: (60.0, 100.0, 1.0)}
    after = arrange(before, only(1, [0, 1, 2]), KINDS)
    assert (after[0], after[1]) == (before[0], before[1])
    assert display_at(*after[2][:2]) == 1


def test_a_cube_behind_the_tower_is_brought_into_sight_in_its_own_display():
    ((x, y, _),) = arrange({0: (20.0, 110.0, 0.0)}, only(0, [0]), KINDS).values()
    assert x > HUB + REACH and display_at(x, y) == 0


def test_cubes_that_left_the_board_lose_their_pose():
    before = arrange({}, only(2, [1, 2, 3]), KINDS)
    assert arrange(before, only(2, [2]), KINDS) == {2: before[2]}


@pytest.mark.parametrize("count", [CROWDED, 58])
@pytest.mark.parametrize("display", range(DISPLAYS))
def test_a_crowded_display_is_tidied_into_one_stack_for_each_kind(display, count):
    poses = arrange({}, only(display, range(count)), KINDS)
    assert poses == {cube: stack_pose(display, KINDS[cube]) for cube in range(count)}
    assert len(set(poses.values())) == 6
    assert_clear_of_walls_and_each_other(set(poses.values()), display)


def test_a_display_with_no_free_spot_is_tidied():
    spread = [(70, 0), (100, 22), (100, -22), (125, 45), (128, 0), (125, -45)]
    before = {cube: (x, y, 0.0) for cube, (x, y) in enumerate(spread)}
    assert arrange(before, only(1, range(6)), KINDS) == before
    after = arrange(before, only(1, range(7)), KINDS)
    assert after == {cube: stack_pose(1, KINDS[cube]) for cube in range(7)}


def test_a_cube_moved_to_a_thinned_out_display_joins_its_stack():
    stacked = arrange({}, only(4, range(12)), KINDS)
    assert set(arrange(stacked, only(4, [0, 6, 18]), KINDS).values()) == {stacked[0]}


@pytest.mark.parametrize("seed", range(5))
def test_arranging_ignores_order_and_is_done_the_first_time(seed):
    chance, poses, where = random.Random(seed), {}, {}
    for _ in range(120):
        where[chance.randrange(58)] = chance.randrange(DISPLAYS + 2)  # or off the board
        displays = [[cube for cube in where if where[cube] == n] for n in range(DISPLAYS)]
        backwards = arrange(dict(reversed(poses.items())), [d[::-1] for d in displays], KINDS)
        poses = arrange(poses, displays, KINDS)
        assert list(poses.items()) == list(backwards.items())
        assert arrange(poses, displays, KINDS) == poses
        assert {cube: display_at(x, y) for cube, (x, y, _) in poses.items()} == {
            cube: display for cube, display in where.items() if display < DISPLAYS
        }
