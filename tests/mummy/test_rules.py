from collections import Counter
from random import Random

import pytest

from game.boxes.mummy import haul
from game.boxes.mummy.actions import Give, Refusal, Reveal, Start, Stop, Throw
from game.boxes.mummy.components import Paper, Robber
from game.boxes.mummy.events import Boxed, DieScared, Placed, RowWrapped, SidesChanged
from game.boxes.mummy.state import Phase, Place
from game.table.rules import Mover
from tests.mummy.tables import cards, filled, keep, new_match, only, reveal, table, throw


def test_27_paper_cards_and_9_robbers_are_dealt_face_down_on_one_side():
    match = new_match()
    match.leave_to_chance()
    left, right = match.state.sides
    assert Counter(map(type, left)) == {Paper: 27, Robber: 9}
    assert right == ()
    view = match.view(None)
    assert (len(view.face_down), len(view.dice), view.robbers_at) == (36, 3, 0)


def test_each_seed_deals_differently():
    matches = [new_match(seed=seed) for seed in range(5)]
    for match in matches:
        match.leave_to_chance()
    assert len({match.state.sides for match in matches}) == 5


def test_the_table_says_who_is_youngest_and_that_seat_starts():
    match = new_match((None, None, None))
    match.leave_to_chance()
    assert match.decider is Mover.TABLE
    match.act(Start(2))
    assert match.decider == 2


def test_k21_a_lone_player_starts_unasked():
    match = new_match((None,))
    match.leave_to_chance()
    assert match.decider == 0


def test_k21_turns_go_round_the_table():
    match = table("g g g g g R", players=(None,) * 4)
    deciders = []
    for index in range(5):
        deciders.append(match.decider)
        keep(match, index)
        throw(match)
    assert deciders == [0, 1, 2, 3, 0]


def test_k1_a_turn_cannot_be_passed():
    match = table("g R")
    assert match.refusal(Stop()) is match.refusal(Throw()) is Refusal.REVEAL_FIRST


def test_after_a_paper_card_the_player_may_go_on_or_stop():
    match = table("g y R")
    reveal(match, 1)
    assert match.legal_actions() == [Reveal(Place(0, 0)), Reveal(Place(0, 2)), Stop()]
    assert match.refusal(Throw()) is Refusal.STOP_FIRST


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        (Place(1, 0), Refusal.OTHER_SIDE),
        (Place(0, 0), Refusal.ALREADY_FACE_UP),
        (Place(0, 1), Refusal.NO_CARD),
        (Place(0, 99), Refusal.NO_CARD),
        (Place(0, -1), Refusal.NO_CARD),
    ],
)
def test_k2_only_face_down_cards_of_the_active_side_can_be_turned(place, reason):
    match = table("g . y R", "b R")
    reveal(match, 0)
    assert match.refusal(Reveal(place)) is reason


def test_k3_gaps_stay():
    match = table("g y b R")
    keep(match, 1)
    assert match.state.sides[0] == cards("g . b R")


def test_a_robber_ends_the_revealing():
    match = table("R g g")
    reveal(match, 0)
    assert match.legal_actions() == [Throw()]
    assert match.refusal(Reveal(Place(0, 1))) is Refusal.THROW_THE_DICE


def test_k4_k16_a_robber_takes_all_of_the_turn_across_and_nothing_from_the_trays():
    match = table("g yy R b", trays=(9, 2, 0))
    reveal(match, 0, 1, 2)
    assert match.state.sides == (cards(". . . b"), cards("g yy R"))
    assert filled(match) == (9, 2, 0)


def test_k5_cards_cross_in_the_order_revealed_into_the_next_free_places():
    match = table("g R y b", "p R")
    reveal(match, 2, 0, 1)
    assert match.state.sides[1] == cards("p R y g R")


def test_k6_crossed_cards_lie_face_up_until_the_dice_are_thrown():
    match = table("g R y")
    reveal(match, 0, 1)
    assert match.view(None).face_up == ((Place(1, 0), Paper("green")), (Place(1, 1), Robber()))
    match.act(Throw())
    assert match.view(None).face_up == ()
    assert match.recap(None) == []
    assert not match.can_undo


def test_k6_after_a_computers_robber_it_is_a_person_who_goes_on():
    match = table("R y", players=("normal", None))
    reveal(match, 0)
    assert match.awaits_person


def test_a_computer_throws_by_itself_when_there_is_nothing_to_learn():
    match = table("R y", players=("normal", None))
    keep(match, 1)
    assert match.decider == 0


def test_k7_the_last_card_of_a_side_keeps_the_haul_if_it_is_paper():
    match = table("g y", "R")
    reveal(match, 0, 1)
    assert filled(match) == (1, 1, 0)
    assert (match.state.active_side, match.legal_actions()) == (1, [Throw()])


def test_k7_the_last_card_of_a_side_sends_the_haul_across_if_it_is_a_robber():
    match = table("g R", "R")
    reveal(match, 0, 1)
    assert match.state.sides == ((), cards("R g R"))
    assert (match.state.active_side, match.legal_actions()) == (1, [Throw()])


def test_k8_sides_change_only_when_the_last_purple_card_is_placed():
    match = table("p", "R")
    assert not only(SidesChanged, reveal(match, 0))
    assert only(SidesChanged, match.act(Give("blue"))) == [SidesChanged(1)]


def test_k8_an_emptied_side_refills_from_its_first_place_and_play_returns_to_it():
    match = table(". . g", "y R")
    reveal(match, 2)
    throw(match)
    reveal(match, 0, 1)
    assert match.state.sides == (cards("y R"), ())
    assert match.state.active_side == 0


def test_k9_with_only_robbers_left_one_must_still_be_turned_and_it_moves_no_pawn():
    match = table("R R", "g")
    assert match.legal_actions() == [Reveal(Place(0, 0)), Reveal(Place(0, 1))]
    reveal(match, 1)
    assert (match.state.sides[1], match.state.robbers_at) == (cards("g R"), 0)


def test_rolls_go_to_the_tray_of_their_colour_and_doubles_count_twice():
    match = table("g yy b bb R")
    keep(match, 0, 1, 2, 3)
    assert filled(match) == (1, 2, 3)


def test_k10_k11_rows_fill_from_the_top_and_each_third_roll_wraps_one():
    match = table("g " * 9 + "R")
    events = keep(match, *range(9))
    order = [(type(event), getattr(event, "row", None)) for event in events[10:]]
    assert order == [
        *(step for row in range(3) for step in [(Placed, None)] * 3 + [(RowWrapped, row)]),
        (DieScared, None),
    ]


def test_k12_a_double_carries_over_into_the_next_row():
    match = table("gg R", trays=(2, 0, 0))
    assert only(RowWrapped, keep(match, 0)) == [RowWrapped("green", 0)]
    assert filled(match) == (4, 0, 0)


def test_k13_a_double_on_the_last_space_loses_its_spare_roll_even_if_purple():
    match = table("pp R", trays=(8, 0, 0))
    keep(match, 0)
    match.act(Give("green"))
    assert (filled(match), match.state.phase) == ((9, 0, 0), Phase.THROW)


def test_k14_coloured_cards_go_first_and_then_each_purple_to_any_unfinished_tray():
    match = table("p g pp R", trays=(8, 0, 0))
    keep(match, 0, 1, 2)
    assert match.legal_actions() == [Give("yellow"), Give("blue")]
    assert match.refusal(Give("green")) is Refusal.TRAY_FULL
    assert match.refusal(Throw()) is Refusal.CHOOSE_A_TRAY
    match.act(Give("blue"))
    match.act(Give("yellow"))
    assert filled(match) == (9, 2, 1)


def test_k14_with_one_tray_left_purple_goes_there_unasked():
    match = table("pp R", trays=(9, 3, 9))
    keep(match, 0)
    assert (filled(match), match.state.phase) == ((9, 5, 9), Phase.THROW)


def test_k15_k16_an_unneeded_card_is_safe_and_goes_to_the_box_when_the_haul_is_kept():
    match = table("g y R", trays=(9, 0, 0))
    reveal(match, 0)
    assert match.view(None).haul == [Paper("green")]
    assert only(Boxed, keep(match, 1)) == [Boxed(Place(0, 0))]
    assert filled(match) == (9, 1, 0)


def test_k15_purple_goes_to_the_box_only_when_all_three_are_wrapped():
    match = table("p p R", trays=(9, 9, 8))
    assert only(Boxed, keep(match, 0, 1)) == [Boxed(Place(0, 1))]


def test_k17_keeping_every_paper_card_wins_wherever_purple_goes():
    for seed in range(20):
        match, rng = new_match((None,), seed), Random(seed)
        match.leave_to_chance()
        keep(match, *(n for n, card in enumerate(match.state.sides[0]) if card != Robber()))
        while match.state.phase is Phase.PURPLE:
            match.act(rng.choice(match.legal_actions()))
        assert match.result()["won"]


@pytest.mark.parametrize(("trays", "dice"), [((0, 0, 0), 3), ((8, 0, 0), 2), ((8, 8, 0), 1)])
def test_k18_each_finished_mummy_removes_a_die_before_this_turns_throw(trays, dice):
    match = table("g y R", trays=trays)
    keep(match, 0, 1)
    match.act(Throw())
    assert len(match.leave_to_chance()[0].dice) == dice


def test_k19_the_third_mummy_wins_without_a_throw_but_only_once_the_player_stops():
    match = table("b g R", trays=(9, 9, 8), robbers_at=27)
    reveal(match, 0)
    view = match.view(0)
    assert match.decider == 0
    assert haul.wins(view.needs, view.haul)
    match.act(Stop())
    assert match.decider is None
    assert match.rules.result(match.state) == {"turns": 1, "ending": "mask-saved", "won": True}


def test_the_dice_are_thrown_after_a_robber_too_and_their_steps_add_up():
    match = table("R g", robbers_at=4)
    reveal(match, 0)
    throw(match, 2, 0, 1)
    assert match.state.robbers_at == 7


@pytest.mark.parametrize(
    ("steps", "space", "over"),
    [((0, 0, 0), 26, False), ((1, 0, 0), 27, False), ((0, 2, 0), 28, True), ((2, 2, 2), 28, True)],
)
def test_k20_reaching_or_passing_the_mask_loses(steps, space, over):
    match = table("g R", robbers_at=26)
    keep(match, 0)
    throw(match, *steps)
    assert (match.state.robbers_at, match.decider is None) == (space, over)
    if over:
        assert (match.result()["ending"], match.result()["won"]) == ("mask-stolen", False)


def test_the_level_sets_the_length_of_the_labyrinth():
    spaces = [new_match(level=level).view(None).mask_space for level in ("easy", "normal", "hard")]
    assert spaces == [37, 28, 21]


def test_stopping_and_choosing_a_tray_can_be_undone_but_turning_a_card_cannot():
    match = table("p g R")
    reveal(match, 0)
    before = match.state
    assert not match.can_undo
    match.act(Stop())
    match.act(Give("blue"))
    match.undo()
    match.undo()
    assert (match.state, match.can_undo) == (before, False)


@pytest.mark.parametrize(("house_rules", "marked"), [((), ()), (("robber-marks",), (Place(1, 1),))])
def test_only_the_house_rule_marks_robbers_and_only_those_already_seen(house_rules, marked):
    match = table("g R R y", house_rules=house_rules)
    reveal(match, 0, 1)
    throw(match)
    assert match.view(None).marked == marked
