import pytest

from game.boxes.cakozaurus.actions import Empty, Move, Scoop, UseJokers
from game.boxes.cakozaurus.hint import Why, weigh
from game.boxes.cakozaurus.state import Phase
from game.table.simulation import drain
from tests.cakozaurus.tables import KINDS, table


def choice(level="normal", seed=1, **layout):
    return drain(table(setup={"seats": (level,), "seed": seed}, **layout).think())


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_completes_an_order_when_one_move_does(level):
    layout = {"displays": {0: "apple", 1: "apple", 3: "banana"}, "orders": {0: "apple apple"}}
    assert choice(level, **layout) == Move(1, "apple", 0)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_leaves_a_ready_order_whole(level):
    layout = {"displays": {0: "apple apple", 3: "chilli"}, "orders": {0: "apple apple"}}
    assert {choice(level, seed, **layout) for seed in range(8)} == {Empty(3)}


def test_it_scoops_two_to_four_and_leaves_a_cake_in_the_bag():
    assert {choice(seed=seed, phase=Phase.SCOOP).cakes for seed in range(20)} == {2, 3, 4}
    assert choice(phase=Phase.SCOOP, bag=(0, 1)) == Scoop(1)


def test_it_spends_jokers_before_rolling():
    layout = {"displays": {2: "apple joker"}, "orders": {2: "apple apple"}}
    assert choice(phase=Phase.ROLL, **layout) == UseJokers(2)


@pytest.mark.parametrize(
    ("displays", "why"),
    [
        ({0: "banana banana", 1: "banana"}, Why.COMPLETES),
        ({0: "banana", 1: "banana"}, Why.BRINGS_CLOSER),
        ({0: "chilli"}, Why.SECOND_CHANCE),
        ({0: "banana banana apple"}, Why.HARMLESS),
    ],
)
def test_advice_knows_its_reason(displays, why):
    match = table(displays)
    assert weigh(match.view(None), match.legal_actions(), KINDS)[0].why is why
