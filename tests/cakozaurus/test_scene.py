import pygame
import pytest

from game.boxes.cakozaurus.actions import Empty, Move, UseJokers
from game.boxes.cakozaurus.advice import weigh
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.board import CUBE_SCALE
from game.boxes.cakozaurus.scene.props import CAKE_SIZE
from game.boxes.cakozaurus.state import Phase
from game.table.simulation import step
from tests.cakozaurus.tables import COMPONENTS, KINDS, cakes, new_match, table


def cube_at(player, display, cake):
    cube = next(c for c in player.match.state.displays[display] if KINDS[c] == cake)
    return layout.place(player.match.snapshot.now.poses.board[cube], layout.HUB)[0]


def settle(player):
    player.wait()
    player.wait_until(lambda: "play-again" in player.offered or "hint" in player.offered)


def arrange(player, action):
    display = action.display if isinstance(action, Empty) else action.source
    player.tap(layout.TICKETS[display])
    if isinstance(action, Empty):
        player.tap("empty")
    else:
        player.tap(f"kind-{action.cake}")
        player.tap(f"display-{action.target}")
    if "break-order" in player.offered:
        player.tap("break-order")


def test_a_whole_game_from_the_shelf_to_the_medal_by_taps_alone(player, monkeypatch):
    monkeypatch.setattr("game.screens.app.fresh_seed", lambda: 5)
    for widget in ("box-cakozaurus", "seat-1-computer", "level-hard", "start", "starter-0"):
        player.tap(widget)
    settle(player)
    while (match := player.match).decider is not None:
        legal = match.legal_actions()
        if match.state.phase is Phase.SCOOP:
            player.tap("scoop-6")
            player.tap("pour")
        elif match.state.phase is Phase.ARRANGE:
            arrange(player, weigh(match.view(None), legal, KINDS)[0].action)
        else:
            player.tap(f"order-{legal[0].display}" if isinstance(legal[0], UseJokers) else "die")
        settle(player)
    result = match.result()
    assert result["ending"] == "toppled" and result["award"]
    assert player.reads(f"{result['orders']} orders") and player.reads("Bakers!")
    player.tap("play-again")
    assert player.match is not match and player.match.setup == match.setup


def test_cubes_on_the_board_are_at_least_44_pixels():
    assert CUBE_SCALE * CAKE_SIZE >= 44


def test_dragging_the_scoop_deeper_takes_more(player):
    player.resume(table(phase=Phase.SCOOP))
    x, y = player.place_of("dip")
    player.drag((x, y), (x, y + 100))
    player.tap("pour")
    assert player.match.state.scoop == 6


def test_a_cake_can_be_dragged_next_door_and_undone(player):
    player.resume(table({0: "apple banana"}))
    player.drag(cube_at(player, 0, "apple"), layout.middle_of(5))
    assert cakes(player.match, 5) == ["apple"]
    player.tap("undo")
    settle(player)
    assert cakes(player.match, 0) == ["apple", "banana"] and "display-0" in player.offered


def test_a_refused_move_says_why(player):
    player.resume(table({0: "apple chilli"}))
    player.tap(cube_at(player, 0, "chilli"))
    assert player.reads("too hot to move")
    player.tap(cube_at(player, 0, "apple"))
    player.tap("display-3")
    assert player.reads("only move next door") and player.match.state.phase is Phase.ARRANGE


def test_no_tap_or_drag_on_the_board_empties_a_display(player):
    player.resume(table({0: "chilli chilli"}))
    player.tap("display-0"), player.tap("display-0")
    player.drag(cube_at(player, 0, "chilli"), layout.TOWER)
    assert cakes(player.match, 0) == ["chilli", "chilli"]


def test_breaking_a_ready_order_asks_first(player):
    player.resume(table({0: "apple apple"}, {0: "apple apple"}))
    for answer, left in (("keep-order", 2), ("break-order", 1)):
        player.tap(cube_at(player, 0, "apple"))
        player.tap("display-1")
        player.tap(answer)
        assert len(cakes(player.match, 0)) == left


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


@pytest.mark.parametrize(("rest", "rough"), [(0.1, True), (4, False)])
def test_the_way_he_is_put_down_goes_into_the_physics(player, rest, rough):
    player.resume(table(phase=Phase.CARRY, die=3, setup={"house_rules": ("carry",)}))
    player.drag(player.place_of("figure"), layout.middle_of(3), rest)
    assert player.match.state.monster == 3
    assert (player.match.state.set_down != (0, 0)) is rough


def test_he_can_be_carried_by_taps(player):
    player.resume(table(phase=Phase.CARRY, die=3, setup={"house_rules": ("carry",)}))
    player.tap("display-3")
    player.wait(4)
    player.tap("carry")
    assert (player.match.state.monster, player.match.state.set_down) == (3, (0, 0))


def test_continue_brings_back_the_same_table_with_the_cubes_in_his_belly(player):
    match = new_match(seats=("normal",))
    while len(match.state.belly) < 8 or match.state.phase is not Phase.SCOOP:
        step(match)
    player.resume(match)
    assert player.match.snapshot == match.snapshot
    assert player.scene.show.monster.frame.cubes == match.snapshot.now.poses.belly


def test_leaving_in_mid_pour_resumes_to_the_same_landing(player):
    unbroken = table(phase=Phase.SCOOP)
    player.resume(unbroken)
    player.tap("pour")
    player.wait_until(lambda: player.scene.show.dispenser.tower)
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
