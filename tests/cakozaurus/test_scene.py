import pygame
import pytest

from game.boxes.cakozaurus.actions import Empty, Move, UseJokers
from game.boxes.cakozaurus.hint import weigh
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.state import Phase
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
    assert player.match is not match and player.match.setup == match.setup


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
