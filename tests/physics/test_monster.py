import statistics
from functools import cache

import pytest

from physics.dangling import Dangling
from physics.monster import (
    BALLAST,
    CUBE,
    MOUTH,
    PIXELS_PER_MM,
    TOTTER_LEAN,
    at_rest,
    eat,
    repacked,
    set_down,
)
from physics.monster_shape import GUT_FRONT, TOE_LEAN, escaped

NORMAL = BALLAST["normal"]


def last(frames):
    return list(frames)[-1]


@cache
def fed_until_he_falls(level, seed):
    """The frames of each meal, two cubes a meal."""
    frame, meals = at_rest(BALLAST[level], None, {}), []
    for first in range(0, 58, 2):
        meal = [first, first + 1]
        meals.append(list(eat(meal, BALLAST[level], frame.body, frame.cubes, seed * 100 + first)))
        frame = meals[-1][-1]
        if frame.fallen:
            break
    return meals


def standing(seed, level="normal"):
    return [meal[-1] for meal in fed_until_he_falls(level, seed)[:-1]]


def put_down(frame, drop, swing):
    return list(set_down(drop, swing, NORMAL, frame.body, frame.cubes))


@pytest.mark.parametrize("ballast", BALLAST.values())
def test_empty_he_stands_in_his_true_resting_lean(ballast):
    empty = at_rest(ballast, None, {})
    assert (empty.danger, empty.fallen) == (0, False)
    assert last(eat([], ballast, empty.body, {}, 0)).body == pytest.approx(empty.body, abs=0.2)
    assert last(eat([], ballast, empty.body, {}, 0)).body[2] == pytest.approx(
        empty.body[2], abs=0.005
    )


def test_cubes_enter_at_the_mouth_one_by_one_from_the_first_frame():
    frames = list(eat([7, 3, 5], NORMAL, at_rest(NORMAL, None, {}).body, {}, 1))
    arrivals = [
        next(n for n, each in enumerate(frames) if cube in each.cubes) for cube in (7, 3, 5)
    ]
    assert arrivals == [0, 8, 16]
    assert frames[0].cubes[7][:2] == pytest.approx(MOUTH, abs=2 * CUBE)


def test_a_meal_returns_its_last_frame():
    meal, frames = eat([1], NORMAL, at_rest(NORMAL, None, {}).body, {}, 1), []
    with pytest.raises(StopIteration) as stop:
        while True:
            frames.append(next(meal))
    assert stop.value.value is frames[-1]


def test_the_same_meal_plays_the_same_whatever_the_order_of_the_saved_cubes():
    before = standing(0)[5]
    backwards = dict(reversed(before.cubes.items()))
    once = list(eat([40, 41], NORMAL, before.body, before.cubes, 9))
    assert once == list(eat([40, 41], NORMAL, before.body, backwards, 9))
    assert once != list(eat([40, 41], NORMAL, before.body, before.cubes, 10))


@pytest.mark.parametrize("seed", range(5))
def test_no_cube_leaves_him_while_he_stands(seed):
    for number, frame in enumerate(standing(seed), start=1):
        assert len(frame.cubes) == 2 * number
        assert escaped(frame.body, frame.cubes) == []


def test_he_leans_further_and_is_in_more_danger_as_he_fills():
    frames = standing(0)
    early, half, late = frames[0], frames[len(frames) // 2], frames[-1]
    assert early.body[2] + 0.04 < min(half.body[2], late.body[2])
    assert early.danger < 0.2 < half.danger < late.danger and late.danger > 0.85


@pytest.mark.parametrize(("level", "cakes"), [("easy", 32), ("normal", 27), ("hard", 22)])
def test_the_ballast_sets_how_much_he_can_eat(level, cakes):
    eaten = [len(fed_until_he_falls(level, seed)[-1][-1].cubes) for seed in range(7)]
    assert statistics.mean(eaten) == pytest.approx(cakes, abs=3)


def test_he_falls_forward_with_a_thud_and_most_cubes_spill():
    shares = []
    for seed in range(7):
        fall = fed_until_he_falls("normal", seed)[-1]
        end = fall[-1]
        assert end.fallen
        assert end.body[2] > 1.5
        assert max(hit.strength for f in fall for hit in f.impacts if hit.kind == "thud") > 0.7
        assert all(y > 0 and x * PIXELS_PER_MM > -1650 for x, y, _ in end.cubes.values())
        shares.append(len(escaped(end.body, end.cubes)) / len(end.cubes))
    assert statistics.median(shares) > 0.5


def test_a_safe_meal_is_heard_in_the_belly_and_makes_no_thud():
    meals = fed_until_he_falls("normal", 0)[:6]
    kinds = {hit.kind for meal in meals for frame in meal for hit in frame.impacts}
    assert kinds == {"belly", "cube"}


def test_feeding_stops_once_he_is_going_over():
    end = last(eat(range(58), NORMAL, at_rest(NORMAL, None, {}).body, {}, 0))
    assert end.fallen
    assert 20 < len(end.cubes) < 58
    assert list(end.cubes) == list(range(len(end.cubes)))


@pytest.mark.parametrize("seed", range(5))
def test_a_gentle_set_down_never_topples_him(seed):
    assert not put_down(standing(seed)[-1], 0, 0)[-1].fallen


@pytest.mark.parametrize("swing", [-1, 1])
def test_a_full_swing_only_rocks_him_when_he_is_nearly_empty(swing):
    frames = put_down(standing(0)[0], 1, swing)
    leans = [frame.body[2] for frame in frames]
    assert max(leans) - min(leans) > 0.03
    assert not frames[-1].fallen


@pytest.mark.parametrize("swing", [-1, 1])
def test_with_20_cakes_a_rough_landing_fells_him_and_a_slight_one_does_not(swing):
    filled = [standing(seed)[9] for seed in range(5)]
    assert {len(frame.cubes) for frame in filled} == {20}
    assert sum(put_down(frame, 1, swing)[-1].fallen for frame in filled) >= 4
    assert not any(put_down(frame, 1 / 6, swing / 6)[-1].fallen for frame in filled)


def test_in_most_games_he_goes_up_on_his_toes_and_comes_back():
    games = [[m for m in fed_until_he_falls("normal", seed) if m[-1].teeters] for seed in range(7)]
    assert sum(map(bool, games)) >= 5
    for meal in (meal for teetering in games for meal in teetering):
        leans = [frame.body[2] for frame in meal]
        counted = next(n for n, frame in enumerate(meal) if frame.teeters)
        assert max(leans[:counted]) > TOTTER_LEAN and leans[counted] < TOE_LEAN + 0.01


@pytest.mark.parametrize("level", BALLAST)
def test_at_the_brink_the_cakes_reach_up_to_his_napkin(level):
    tops = [max(y for _, y, _ in standing(seed, level)[-1].cubes.values()) for seed in range(7)]
    assert statistics.median(tops) > 0.8 * GUT_FRONT[2][1]


def test_repacking_keeps_every_cube_inside_him():
    frame = repacked(NORMAL, range(30))
    assert len(frame.cubes) == 30 and escaped(frame.body, frame.cubes) == []


def test_a_jolt_swings_him_and_sloshes_his_cakes_and_then_he_calms_down():
    cubes = repacked(NORMAL, range(14)).cubes
    dangling = Dangling(NORMAL, cubes)
    for frame in range(60):
        dangling.advance((40_000 * (1 if frame % 30 < 15 else -1), 20_000))
    assert abs(dangling.swing) > 0.5
    assert max(abs(dangling.cubes[cube][0] - cubes[cube][0]) for cube in cubes) > CUBE / 2
    for _ in range(180):
        dangling.advance((0, 0))
    assert abs(dangling.swing) < 0.05 and escaped((0, 0, 0), dangling.cubes) == []


def test_rough_set_downs_do_not_walk_him_across_the_counter():
    start = frame = standing(0)[1]
    for _ in range(25):
        frame = put_down(frame, 1, 1)[-1]
    assert frame.body[0] == pytest.approx(start.body[0], abs=3)


def test_impossible_requests_name_their_cause():
    frame = standing(0)[0]
    with pytest.raises(ValueError, match="twice"):
        next(eat([0], NORMAL, frame.body, frame.cubes, 0))
    with pytest.raises(ValueError, match="swing"):
        put_down(frame, 0, 2)
