from unittest.mock import patch

import pygame
import pytest

from game.boxes.cakozaurus.actions import Empty, Move, UseJokers
from game.boxes.cakozaurus.hint import weigh
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.state import Phase
from game.stage.drawing.canvas import Canvas
from game.table.simulation import step
from tests.cakozaurus.hands import arrange, cube_at, drawn, settle
from tests.cakozaurus.tables import COMPONENTS, KINDS, cakes, new_match, table


def test_a_whole_game_from_the_shelf_to_the_medal_by_taps_alone(player, monkeypatch):
    monkeypatch.setattr("game.screens.app.fresh_seed", lambda: 5)
    for widget in ("box-cakozaurus", "seat-1-computer", "level-hard", "start", "starter-0"):
        player.tap(widget)
    settle(player)
    while (match := player.match).decider is not None:
        legal = match.legal_actions()
        if match.state.phase is Phase.SCOOP:
            player.tap("scoop-6")
        elif match.state.phase is Phase.CARRY:
            player.tap("carry"), player.wait(2.2), player.tap("carry")
        elif match.state.phase is Phase.ARRANGE:
            arrange(player, weigh(match.view(None), legal, KINDS)[0].action)
        else:
            player.tap(f"order-{legal[0].display}" if isinstance(legal[0], UseJokers) else "die")
        settle(player)
    result = match.result()
    assert result["ending"] == "toppled" and result["award"]
    assert player.reads(f"{result['orders']} orders") and player.reads("Bakers!")
    assert match.setup.house_rules == ("carry",) and player.reads("Served")
    player.tap("play-again")
    assert player.match is not match and len(player.match.setup.seats) == 2
    assert (player.match.setup.level, player.match.setup.house_rules) == ("hard", ("carry",))


def test_a_refused_move_says_why(player):
    player.resume(table({0: "apple chilli"}))
    player.tap(cube_at(player, 0, "chilli"))
    assert player.reads("too hot to move")
    player.tap(cube_at(player, 0, "apple"))
    player.tap("display-3")
    assert player.reads("only move next door") and player.match.state.phase is Phase.ARRANGE


def test_breaking_a_ready_order_asks_first(player):
    player.resume(table({0: "apple apple"}, {0: "apple apple"}))
    for answer, left in (("keep-order", 2), ("break-order", 1)):
        player.tap(cube_at(player, 0, "apple"))
        player.tap("display-1")
        player.tap(answer)
        assert len(cakes(player.match, 0)) == left


def test_a_ready_ticket_says_when_it_is_served_and_never_offers_to_empty(player):
    player.resume(table({0: "apple apple", 3: "banana"}, {0: "apple apple"}))
    player.place_of("display-0")
    assert drawn(player, "face-hope")
    for _ in range(2):
        player.tap(layout.TICKETS[0])
        assert player.reads("served after your move") and "empty" not in player.offered
        player.tap("display-0")


def test_a_touch_on_a_ready_customer_points_at_the_move_that_remains(player):
    player.resume(table({0: "apple apple", 3: "banana"}, {0: "apple apple"}))
    player.place_of("display-0")
    assert "common/hand" not in player.pictures()
    player.tap(player.scene.table.crowd.waiting[0].head)
    assert "common/hand" in player.pictures() and player.reads("served after your move")


def test_a_touch_on_the_customer_spends_a_joker(player):
    player.resume(table({0: "apple joker"}, {0: "apple apple"}, Phase.ROLL))
    player.place_of("order-0")
    player.tap(player.scene.table.crowd.waiting[0].head)
    assert len(player.match.state.completed) == 1


@pytest.mark.parametrize("reopened", [False, True])
def test_the_results_show_the_customers_who_were_served(player, reopened):
    orders = dict.fromkeys(range(6)) | dict.fromkeys((1, 3, 4), "apple apple")
    displays = dict.fromkeys((1, 3, 4), "apple joker")
    player.resume(table(displays, orders, Phase.ROLL, pile=()))
    served = []
    for display in (3, 1, 4):
        player.place_of(f"order-{display}")
        served.append(player.scene.table.crowd.waiting[display].name)
        player.tap(f"order-{display}")
        settle(player)
        if reopened and display != 4:
            player.resume(player.match)
    player.place_of("play-again"), player.wait(2)
    with patch.object(Canvas, "picture", autospec=True, side_effect=Canvas.picture) as picture:
        player.wait()
    keys = [getattr(call.args[1], "key", ()) for call in picture.call_args_list]
    shown = [key[1] for key in keys if isinstance(key, tuple) and key[:1] == ("delighted",)]
    assert shown[:3] == served and set(shown) == set(served)


@pytest.mark.parametrize(
    ("answer", "served", "rolled"), [("use-joker", 1, False), ("roll-anyway", 0, True)]
)
def test_rolling_with_a_joker_order_ready_asks_first_in_pictures(player, answer, served, rolled):
    player.resume(table({0: "apple joker"}, {0: "apple apple"}, Phase.ROLL))
    player.tap("die")
    assert player.match.state.phase is Phase.ROLL
    assert drawn(player, "face-joy") and drawn(player, "face-wince") and drawn(player, "cross")
    player.tap(answer)
    player.wait(0.3)
    assert (len(player.match.state.completed), player.match.state.die is not None) == (
        served,
        rolled,
    )


@pytest.mark.parametrize(
    ("taps", "rules"),
    [
        ((), ("carry",)),
        (("level-easy",), ()),
        (("level-easy", "level-hard"), ("carry",)),
        (("rule-carry-off", "level-hard"), ()),
        (("level-easy", "rule-carry", "level-normal", "level-easy"), ("carry",)),
    ],
)
def test_carrying_him_is_the_first_choice_on_normal_and_hard(player, taps, rules):
    for widget in ("box-cakozaurus", *taps, "start"):
        player.tap(widget)
    assert player.match.setup.house_rules == rules


def test_the_hint_gives_its_reason_and_leaves_the_move_to_the_player(player):
    player.resume(table({0: "apple", 1: "apple"}, {0: "apple apple"}))
    player.tap("hint")
    assert player.reads("completes the order") and not player.match.state.completed
    player.tap("display-0")
    assert len(player.match.state.completed) == 1


def test_all_58_cubes_in_one_display_are_counted_and_can_be_moved_or_emptied(player):
    player.resume(table({2: " ".join(KINDS)}, dict.fromkeys(range(5))))
    player.wait(0.5)
    assert {"9", "11", "12", "6"} <= set(player.stage.canvas.texts)
    arrange(player, Move(2, "joker", 3))
    assert cakes(player.match, 3) == ["joker"]
    player.tap("undo")
    settle(player)
    arrange(player, Empty(2))
    settle(player)
    assert all(player.match.state.displays)


def test_continue_brings_back_the_same_table_with_the_cubes_in_his_belly(player):
    match = new_match(seats=("normal",))
    while len(match.state.belly) < 8 or match.state.phase is not Phase.SCOOP:
        step(match)
    player.resume(match)
    assert player.match.snapshot == match.snapshot
    assert player.scene.table.monster.frame.cubes == match.snapshot.now.poses.belly


def test_leaving_in_mid_pour_resumes_to_the_same_landing(player):
    unbroken = table(phase=Phase.SCOOP)
    player.resume(unbroken)
    player.tap("pour")
    player.wait_until(lambda: player.scene.table.dispenser.falling)
    unbroken.snapshot = player.match.snapshot
    step(unbroken)
    player.key(pygame.K_ESCAPE)
    for widget in ("shelf", "box-cakozaurus", "continue"):
        player.tap(widget)
    settle(player)
    assert player.match.snapshot == unbroken.snapshot


@pytest.mark.parametrize(
    ("done", "title"),
    [(0, "He ate the lot"), (1, "Apprentice"), (7, "Master"), (11, "Super"), (16, "Star")],
)
def test_each_award_has_its_ceremony(player, done, title):
    player.resume(table(phase=Phase.ROLL, bag=(), completed=COMPONENTS.orders.cards[:done]))
    player.tap("die")
    settle(player)
    assert player.reads(title) and player.reads("The bag is empty")


def test_the_last_order_ends_the_game_on_screen(player):
    orders = {0: "apple apple", **dict.fromkeys(range(1, 6))}
    done = COMPONENTS.orders.cards[:19]
    player.resume(table({0: "apple joker"}, orders, Phase.ROLL, pile=(), completed=done))
    player.tap("order-0")
    settle(player)
    assert player.reads("Every order is done") and player.reads("20 orders")
