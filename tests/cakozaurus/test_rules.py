from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.actions import (
    DieShows,
    Drawn,
    Empty,
    Landed,
    Move,
    Refusal,
    Roll,
    Scoop,
    SetDown,
    Settled,
    Start,
    Tip,
    UseJokers,
)
from game.boxes.cakozaurus.components import CAKES
from game.boxes.cakozaurus.orders import breaks_a_ready_order, is_ready
from game.boxes.cakozaurus.state import Phase
from game.table.rules import Mover, Refused
from game.table.simulation import step
from tests.cakozaurus.tables import COMPONENTS, KINDS, cakes, enter, new_match, table

WOBBLY, CARRY = {"house_rules": ("wobbly-scoop",)}, {"house_rules": ("carry",)}


def set_up(**setup):
    match = new_match(**setup)
    step(match), step(match)
    return match


def feed(match, display, toppled=False):
    match.act(Roll())
    enter(match, DieShows(display))
    if match.state.phase is Phase.MEAL:
        enter(match, Settled(match.state.displays[display], toppled))


def test_the_box_holds_58_cubes_and_20_orders():
    counts = {"banana": 9, "chilli": 9, "blueberry": 11, "strawberry": 11, "apple": 12, "joker": 6}
    assert Counter(KINDS) == counts
    assert len(COMPONENTS.orders.cards) == 20


def test_set_up_deals_six_shuffled_orders():
    first, second = set_up(seed=1).state, set_up(seed=2).state
    assert all(first.orders) and len(first.pile) == 14
    assert first.orders != second.orders


def test_c2_one_cube_of_each_colour_is_poured_and_he_stands_at_the_chilli_without_eating():
    match = set_up()
    on_board = [cake for display in range(6) for cake in cakes(match, display)]
    assert sorted(on_board) == sorted(CAKES) and len(match.state.bag) == 52
    assert "chilli" in cakes(match, match.state.monster) and not match.state.belly


def test_whoever_ate_cake_last_starts():
    match = set_up(seats=(None,) * 3)
    assert match.decider is Mover.TABLE
    match.act(Start(2))
    assert (match.decider, match.state.phase) == (2, Phase.SCOOP)


def test_c23_chance_picks_the_starter_if_nobody_answers_and_one_player_is_not_asked():
    match = set_up(seats=(None,) * 4)
    assert {match.rules.chance(match.state, Random(n)).seat for n in range(40)} == {0, 1, 2, 3}
    assert set_up(seats=(None,)).decider == 0


def test_turns_go_round_clockwise():
    match = table(phase=Phase.ROLL, setup={"seats": (None,) * 3}, seat=2)
    feed(match, 3)
    assert (match.decider, match.state.phase) == (0, Phase.SCOOP)


def test_c3_the_scoop_is_compulsory_and_blind():
    match = table(phase=Phase.SCOOP)
    assert match.refusal(Scoop(0)) is Refusal.EMPTY_SCOOP
    assert match.refusal(Roll()) is Refusal.NOT_NOW
    match.act(Scoop(3))
    draws = {match.rules.chance(match.state, Random(n)).cubes for n in range(9)}
    assert len(draws) == 9 and {len(draw) for draw in draws} == {3}
    match.leave_to_chance()
    assert match.decider is Mover.PHYSICS and not match.can_undo


def test_c4_a_scoop_holds_eight_or_what_is_left():
    assert table(phase=Phase.SCOOP).legal_actions() == [Scoop(n) for n in range(1, 9)]
    assert table(phase=Phase.SCOOP, bag=(0, 1)).refusal(Scoop(3)) is Refusal.SCOOP_TOO_BIG


def test_a_player_cannot_dictate_an_outcome():
    with pytest.raises(Refused):
        table(phase=Phase.ROLL).act(DieShows(2))


def test_c5_the_wobbly_scoop_holds_twelve_and_spills_one_in_six_after_the_fourth():
    match = table(phase=Phase.SCOOP, setup=WOBBLY)
    match.act(Scoop(12))
    draws = [match.rules.chance(match.state, Random(n)) for n in range(600)]
    assert sum(len(draw.spilt) for draw in draws) / 600 == pytest.approx(8 / 6, abs=0.12)
    four = replace(match.state, scoop=4)
    assert not any(match.rules.chance(four, Random(n)).spilt for n in range(100))


def test_c5_nothing_spills_without_the_house_rule():
    match = table(phase=Phase.DRAW, scoop=8)
    assert not any(match.rules.chance(match.state, Random(n)).spilt for n in range(100))


def test_c5_a_spilt_chilli_causes_no_roll_but_a_spill_can_topple_him():
    chilli = KINDS.index("chilli")
    for toppled, phase in ((False, Phase.POUR), (True, Phase.OVER)):
        match = table(phase=Phase.DRAW, setup=WOBBLY)
        enter(match, Drawn((0, 1, 2, 3), (chilli,)), Settled((chilli,), toppled))
        assert (match.state.phase, match.state.belly) == (phase, (chilli,))


def test_c1_a_cake_moves_one_display_left_or_right_round_the_ring():
    match = table({0: "apple"})
    assert match.legal_actions() == [Move(0, "apple", 5), Move(0, "apple", 1), Empty(0)]
    assert match.refusal(Move(0, "apple", 2)) is Refusal.NOT_A_NEIGHBOUR
    match.act(Move(0, "apple", 5))
    assert (cakes(match, 0), cakes(match, 5)) == ([], ["apple"])


def test_c6_one_must_move_or_empty_and_jokers_move_but_chillies_do_not():
    match = table({0: "joker chilli"})
    assert match.refusal(Roll()) is Refusal.NOT_NOW
    assert match.refusal(Move(0, "joker", 1)) is None
    assert match.refusal(Move(0, "chilli", 1)) is Refusal.CHILLI
    assert match.refusal(Move(0, "apple", 1)) is Refusal.NO_SUCH_CAKE
    assert match.refusal(Empty(3)) is Refusal.EMPTY_DISPLAY


def test_c7_with_only_chillies_a_display_must_be_emptied():
    assert table({2: "chilli chilli"}).legal_actions() == [Empty(2)]


def test_c8_emptying_pours_everything_again_and_cakes_may_come_back():
    match = table({2: "chilli apple"}, {2: None})
    match.act(Empty(2))
    assert len(match.state.funnel) == 2 and not cakes(match, 2)
    enter(match, Landed((2, 4)))
    assert (cakes(match, 2), cakes(match, 4)) == (["chilli"], ["apple"])
    assert match.state.phase is Phase.ROLL


def test_c9_an_order_matched_by_the_pour_must_survive_the_move():
    apple = KINDS.index("apple") + 5
    match = table({0: "apple"}, {0: "apple apple"}, Phase.DRAW)
    enter(match, Drawn((apple,)), Landed((0,)))
    assert not match.state.completed
    for spoiler in (Move(0, "apple", 1), Empty(0)):
        assert breaks_a_ready_order(match.view(None), spoiler, KINDS)
    match.act(Move(0, "apple", 1))
    assert not match.state.completed


def test_c9_moving_a_spare_cake_needs_no_warning():
    view = table({0: "apple apple apple"}, {0: "apple apple"}).view(None)
    assert not breaks_a_ready_order(view, Move(0, "apple", 1), KINDS)


def test_c10_a_completed_order_returns_its_cakes_and_leaves_the_rest():
    match = table({0: "apple chilli blueberry", 1: "apple"}, {0: "apple apple"})
    bag = len(match.state.bag)
    match.act(Move(1, "apple", 0))
    assert match.state.completed == (("apple", "apple"),)
    assert cakes(match, 0) == ["blueberry", "chilli"] and len(match.state.bag) == bag + 2
    assert match.state.orders[0] and len(match.state.pile) == 13


def test_c11_jokers_wait_for_the_player_and_only_fill_gaps():
    match = table({0: "apple joker joker", 3: "apple"}, {0: "apple blueberry"})
    match.act(Move(3, "apple", 4))
    assert match.legal_actions() == [UseJokers(0), Roll()]
    assert match.refusal(UseJokers(1)) is Refusal.ORDER_NOT_READY
    match.act(UseJokers(0))
    assert len(match.state.completed) == 1 and cakes(match, 0) == ["joker"]


def test_c11_rolling_leaves_the_jokers_unspent():
    match = table({0: "joker joker"}, {0: "apple apple"}, Phase.ROLL)
    feed(match, 3)
    assert not match.state.completed and cakes(match, 0) == ["joker", "joker"]


def test_c11_on_easy_jokers_are_spent_unasked_even_for_a_whole_order():
    match = table({0: "joker", 1: "joker"}, {0: "apple apple"}, setup={"level": "easy"})
    match.act(Move(1, "joker", 0))
    assert len(match.state.completed) == 1


def test_c12_no_order_asks_for_chilli_but_a_joker_could_stand_in():
    assert not any("chilli" in card for card in COMPONENTS.orders.cards)
    assert is_ready(("chilli",), [KINDS.index("joker")], KINDS)


def test_c12_a_joker_is_no_chilli_to_him():
    match = table({2: "joker"}, phase=Phase.ROLL)
    feed(match, 2)
    assert match.state.phase is Phase.SCOOP


def test_c13_each_display_finishes_its_chain_before_the_next():
    pile = (("blueberry", "blueberry"), *[("banana",) * 3] * 5)
    match = table(
        {0: "apple apple blueberry blueberry", 3: "strawberry", 4: "strawberry"},
        {0: "apple apple", 3: "strawberry strawberry"},
        pile=pile,
    )
    events = match.act(Move(4, "strawberry", 3))
    assert [e.display for e in events if isinstance(e, did.OrderCompleted)] == [0, 0, 3]


def test_c14_with_the_pile_empty_a_display_stays_without_an_order_and_he_still_visits():
    match = table({0: "apple blueberry", 1: "apple"}, {0: "apple apple"}, pile=())
    others = match.state.orders[1:]
    match.act(Move(1, "apple", 0))
    assert match.state.orders == (None, *others)
    feed(match, 0)
    assert len(match.state.belly) == 1


def test_c15_the_die_names_any_display_and_he_eats_nothing_on_the_way():
    match = table({1: "apple", 2: "apple", 3: "banana blueberry"}, phase=Phase.ROLL)
    rolling = replace(match.state, phase=Phase.DIE)
    assert {match.rules.chance(rolling, Random(n)).display for n in range(60)} == set(range(6))
    feed(match, 3)
    assert match.state.monster == 3 and len(match.state.belly) == 2
    assert [cakes(match, n) for n in (1, 2, 3)] == [["apple"], ["apple"], []]


def test_c15_he_eats_where_he_already_stands():
    match = table({0: "apple"}, phase=Phase.ROLL, monster=0)
    feed(match, 0)
    assert len(match.state.belly) == 1


def test_c16_each_mouthful_with_chilli_gives_one_more_roll():
    match = table({1: "chilli chilli", 2: "chilli", 3: "apple"}, phase=Phase.ROLL)
    for display in (1, 2):
        feed(match, display)
        assert (match.decider, match.legal_actions()) == (0, [Roll()])
    feed(match, 3)
    assert match.decider == 1


def test_c16_an_empty_display_ends_the_chain_even_one_just_cleared():
    match = table({1: "chilli"}, phase=Phase.ROLL)
    feed(match, 1), feed(match, 1)
    assert match.decider == 1


def test_c17_eaten_cakes_stay_inside_him():
    match, belly = new_match(seats=("normal",)), ()
    while match.decider is not None and len(belly) < 10:
        step(match)
        assert match.state.belly[: len(belly)] == belly
        belly = match.state.belly
    assert set(match.snapshot.now.poses.belly) == set(belly)


def test_c18_no_count_topples_him():
    match = table({1: "apple"}, phase=Phase.ROLL, belly=tuple(range(100, 150)))
    feed(match, 1)
    assert match.state.ending is None


def test_c18_he_walks_unless_the_table_carries_him():
    for setup, phase in ((None, Phase.MEAL), (CARRY, Phase.CARRY)):
        match = table({2: "apple"}, phase=Phase.DIE, setup=setup)
        enter(match, DieShows(2))
        assert match.state.phase is phase


def test_c18_a_rough_set_down_topples_a_full_monster_and_the_computer_is_gentle():
    match = new_match(seats=("normal",), house_rules=("carry",), seed=4)
    while not (match.state.phase is Phase.CARRY and len(match.state.belly) >= 21):
        step(match)
    brink = match.snapshot
    step(match), step(match)
    assert match.state.set_down == (0, 0) and match.state.ending is None
    match.snapshot = brink
    match.act(SetDown(6, -6))
    step(match)
    assert match.state.ending == "toppled"


def test_c19_toppling_ends_the_chain_and_what_he_missed_stays_put():
    match = table({1: "chilli apple"}, phase=Phase.MEAL, monster=1, completed=(("apple",),))
    enter(match, Settled(match.state.displays[1][:1], toppled=True))
    assert match.decider is None and cakes(match, 1) == ["apple"]
    assert (match.result()["ending"], match.result()["orders"]) == ("toppled", 1)


def test_c20_an_empty_bag_ends_the_game_only_after_he_has_eaten():
    match = table({1: "apple"}, bag=())
    match.act(Move(1, "apple", 2))
    assert match.decider == 0
    feed(match, 2)
    assert (match.result()["ending"], match.result()["eaten"]) == ("bag-empty", 1)


def test_c20_an_order_that_refills_the_bag_keeps_the_game_going():
    match = table({0: "apple", 1: "apple"}, {0: "apple apple"}, bag=())
    match.act(Move(1, "apple", 0))
    feed(match, 2)
    assert match.decider == 1


def test_c21_the_last_order_ends_the_game_with_no_roll():
    orders = {0: "apple apple", **dict.fromkeys(range(1, 6))}
    match = table({0: "apple", 1: "apple"}, orders, pile=())
    match.act(Move(1, "apple", 0))
    assert match.decider is None and match.result()["ending"] == "all-orders"


@pytest.mark.parametrize("ending", ["toppled", "bag-empty"])
@pytest.mark.parametrize(
    ("orders", "award"),
    [
        (0, None),
        (1, "bronze"),
        (6, "bronze"),
        (7, "silver"),
        (10, "silver"),
        (11, "gold"),
        (15, "gold"),
        (16, "star"),
        (20, "star"),
    ],
)
def test_c21_c22_the_award_follows_the_orders_alone(orders, award, ending):
    match = table(phase=Phase.OVER, completed=(("apple",),) * orders, ending=ending)
    assert match.result()["award"] == award


def test_a_move_can_be_undone_until_a_new_order_is_turned_up_or_the_die_is_rolled():
    match = table({0: "apple", 1: "apple"}, {0: "apple apple"})
    before = match.snapshot
    match.act(Move(1, "apple", 2))
    match.undo()
    assert match.snapshot == before
    match.act(Move(1, "apple", 0))
    assert not match.can_undo
    match.snapshot = before
    match.act(Move(1, "apple", 2)), match.act(Roll())
    assert not match.can_undo


def test_a_scoop_by_hand_is_drawn_and_then_waits_to_be_tipped():
    match = table(phase=Phase.SCOOP, setup=WOBBLY)
    match.act(Scoop(12, by_hand=True))
    step(match)
    assert (match.decider, len(match.state.funnel), match.state.spilt) == (0, 12, ())
    assert not match.can_undo and Tip() in match.legal_actions()
    match.act(Tip(-2, 4))
    assert (match.decider, match.state.tip) == (Mover.PHYSICS, (-2, 4))


def test_c5_what_the_hand_spills_is_eaten_after_the_pour_and_causes_no_roll():
    chilli = KINDS.index("chilli")
    match = table(phase=Phase.SCOOP, setup=WOBBLY)
    enter(match, Scoop(5, by_hand=True), Drawn((0, 1, 2, 3, chilli)), Tip(spilt=(chilli,)))
    enter(match, Landed((1, 1, 2, 2)), Settled((chilli,), False))
    assert (match.state.phase, match.state.belly) == (Phase.ARRANGE, (chilli,))


@pytest.mark.parametrize(
    ("setup", "tip"),
    [
        (WOBBLY, Tip(place=4)),
        (WOBBLY, Tip(pace=-1)),
        (WOBBLY, Tip(spilt=(3,))),
        (WOBBLY, Tip(spilt=(4, 4))),
        (WOBBLY, Tip(spilt=(40,))),
        ({}, Tip(spilt=(4,))),
    ],
)
def test_a_tipping_that_no_hand_could_make_is_refused(setup, tip):
    match = table(phase=Phase.SCOOP, setup=setup)
    enter(match, Scoop(5, by_hand=True), Drawn((0, 1, 2, 3, 4)))
    assert match.refusal(tip) is Refusal.NOT_NOW


def test_the_result_counts_his_teeters():
    match = table({0: "apple"}, phase=Phase.MEAL)
    events = enter(match, Settled(match.state.displays[0], False, teeters=2))
    assert match.result()["teeters"] == events.count(did.Teetered()) == 2
