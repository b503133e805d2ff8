import gc
import math
import random
from collections import Counter
from itertools import combinations, pairwise

import pymunk
import pytest

from physics import board, tower
from physics.board import DISPLAYS, arrange, display_at, stack_pose
from physics.dispenser import SCOOP_LIP, frame_limit, pour
from physics.scoop import Scoopful, Tipping

KINDS = [cube % 6 for cube in range(58)]


def run(cubes, lying, seed, tipping=None):
    frames, running = [], pour(cubes, lying, KINDS, seed, tipping)
    try:
        while True:
            frames.append(next(running))
    except StopIteration as end:
        return frames, end.value


def laid_out(*counts):
    """A board with so many cubes in each display, numbered down from 57."""
    cubes = iter(range(57, -1, -1))
    return arrange({}, [[next(cubes) for _ in range(count)] for count in counts], KINDS)


def displays_of(poses):
    return {cube: display_at(x, y) for cube, (x, y, _) in poses.items()}


def assert_all_lie_properly(poses):
    for x, y, _ in poses.values():
        assert board.HUB + 9 < math.hypot(x, y) < board.RIM - 9
        assert not board.is_hidden(x, y)
    for a, b in combinations(set(poses.values()), 2):
        assert math.dist(a[:2], b[:2]) > board.CUBE - 1


@pytest.mark.parametrize(
    ("count", "lying"),
    [(1, ()), (58, ()), (1, (57,)), (8, (0, 0, 50)), (8, (5, 5, 5, 5, 5, 5)), (16, (7,) * 6)],
)
@pytest.mark.parametrize("seed", range(3))
def test_every_cube_comes_to_rest_in_a_display_and_old_ones_stay_in_theirs(count, lying, seed):
    before = laid_out(*lying)
    frames, after = run(range(count), before, seed)
    assert after.keys() == {*range(count), *before}
    assert displays_of(before).items() <= displays_of(after).items()
    assert after == frames[-1].board
    assert_all_lie_properly(after)
    for frame in frames:
        assert frame.waiting + len(frame.tower) + len(frame.board) == len(after)


def test_pouring_nothing_changes_nothing():
    assert run([], laid_out(3, 9), 1) == ([], laid_out(3, 9))


def test_a_cube_cannot_be_in_two_places():
    with pytest.raises(ValueError, match=r"\[3, 57\]"):
        run([3, 3, 57], laid_out(1), 1)


def test_the_same_pour_repeats_exactly_whatever_the_order_of_the_board():
    _, lying = run(range(20, 40), {}, 1)
    first = run(range(8), lying, 2)
    assert run(range(8), dict(reversed(lying.items())), 2) == first
    assert run(range(8), lying, 3) != first


def test_cubes_leave_the_scoop_at_its_lip_in_the_order_given():
    first_seen = {}
    for frame in run([9, 2, 30, 4], {}, 1)[0]:
        for cube, pose in frame.tower.items():
            first_seen.setdefault(cube, pose)
    assert list(first_seen) == [9, 2, 30, 4]
    assert all(math.dist(pose[:2], SCOOP_LIP) < 10 for pose in first_seen.values())


def test_cubes_slide_out_under_the_spout_which_ends_where_it_began():
    frames, _ = run(range(8), {}, 4)
    launches = [(b, cube) for a, b in pairwise(frames) for cube in b.board.keys() - a.board.keys()]
    assert len(launches) == 8
    for frame, cube in launches:
        x, y, _ = frame.board[cube]
        assert math.hypot(x, y) < board.HUB
        assert abs(math.remainder(math.atan2(y, x) - frame.spout, math.tau)) < 0.2
    assert frames[0].spout == pytest.approx(0, abs=0.02)
    assert frames[-1].spout == 0


def test_a_display_that_gets_crowded_glides_into_stacks():
    frames, after = run(range(28), laid_out(*[5] * 6), 1)
    where = displays_of(after)
    crowded = [cube for cube in after if [*where.values()].count(where[cube]) >= board.CROWDED]
    assert crowded
    assert all(after[cube] == stack_pose(where[cube], KINDS[cube]) for cube in crowded)
    for a, b in pairwise(frames):
        assert all(math.dist(a.board[c][:2], b.board[c][:2]) < 13 for c in a.board)


def test_the_returned_board_needs_no_arranging():
    _, after = run(range(30), {}, 5)
    where = displays_of(after)
    displays = [[cube for cube in after if where[cube] == n] for n in range(DISPLAYS)]
    assert arrange(after, displays, KINDS) == after


def test_cubes_knock_against_pegs_walls_and_each_other():
    impacts = [impact for frame in run(range(8), {}, 1)[0] for impact in frame.impacts]
    assert {impact.kind for impact in impacts} == {"peg", "wall", "cube"}
    assert all(0 < impact.strength <= 1 for impact in impacts)


@pytest.mark.parametrize("tipping", [Tipping(-1, 0), Tipping(1, 1), Tipping(0, 1)])
def test_a_full_scoop_is_followed_from_its_bowl_to_the_displays_with_no_jump(tipping):
    frames, after = run(range(12), laid_out(3, 0, 2, 0, 0, 4), 2, tipping)
    assert frames[0].scoop and len(frames[0].tower) == 12 and frames[-1].scoop is None
    assert_all_lie_properly(after)
    for a, b in pairwise(frames):
        was, now = a.tower | a.board, b.tower | b.board
        assert was.keys() == now.keys() == after.keys()
        assert all(math.dist(was[cube][:2], now[cube][:2]) < 16 for cube in was)


def test_the_place_and_the_pace_of_tipping_each_change_the_pour():
    ways = Tipping(0, 0.5), Tipping(1, 0.5), Tipping(0, 1)
    assert len({tuple(displays_of(run(range(8), {}, 1, way)[1]).values()) for way in ways}) == 3


def shaken(scoopful, strength):
    swings = ((strength * math.cos(frame / 4), 0) for frame in range(120))
    return [cube for swing in swings for cube in scoopful.advance(swing)]


def test_jolts_move_the_cubes_in_a_scoop_and_spill_only_those_that_are_not_safe():
    steady = Scoopful(range(12), 12)
    before = steady.poses
    assert shaken(steady, 20_000) == []
    assert max(math.dist(before[c][:2], steady.poses[c][:2]) for c in before) > 5
    assert shaken(Scoopful(range(12), 4), 1000) == []
    spilt = shaken(Scoopful(range(12), 4), 20_000)
    assert spilt and min(spilt) >= 4


def test_cubes_scatter_evenly_and_independently_like_dice():
    chance = random.Random(1)
    pours = [
        displays_of(run(range(3), {}, chance.getrandbits(32), Tipping())[1]) for _ in range(150)
    ]
    counts = Counter(display for where in pours for display in where.values())
    assert sum((counts[display] - 75) ** 2 / 75 for display in range(DISPLAYS)) < 15.09  # p = 0.01
    together = sum(a == b for where in pours for a, b in combinations(where.values(), 2))
    assert 50 < together < 100  # of 450 pairs; 75 are expected


def test_c1_a_cube_that_bounces_out_is_poured_again(monkeypatch):
    monkeypatch.setattr(tower, "PEGS", ((2, 132),))  # in the funnel's mouth
    monkeypatch.setattr(tower, "_GUARD", ((62, 131), (63, 132)))
    monkeypatch.setattr(tower, "GRAVITY", 200)
    frames, after = run(range(8), {}, 1)
    assert any(b.waiting > a.waiting for a, b in pairwise(frames))
    assert after == frames[-1].board
    assert after.keys() == set(range(8))


def test_a_pour_ends_with_every_cube_in_a_display_even_if_the_tower_is_blocked(monkeypatch):
    monkeypatch.setattr(tower, "BAFFLE", ((38, 70), (0, 70)))
    frames, after = run(range(3), laid_out(2), 1)
    assert len(frames) == frame_limit(3)
    assert any(b.waiting > a.waiting for a, b in pairwise(frames))
    assert after.keys() == {0, 1, 2, 56, 57}
    assert_all_lie_properly(after)


def test_a_pour_leaves_no_space_behind():
    def spaces():
        gc.collect()
        return sum(type(thing) is pymunk.Space for thing in gc.get_objects())

    before = spaces()
    run(range(4), laid_out(3, 3), 1)
    assert spaces() <= before
