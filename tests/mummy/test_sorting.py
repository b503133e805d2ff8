"""Rolls sorted by hand: in any order, and to the same end as the rules."""

from random import Random

import pygame
import pytest

from game.boxes.mummy.actions import Give, Stop
from game.boxes.mummy.components import TRAYS
from game.boxes.mummy.scene.acts.sorting import Sorting
from game.boxes.mummy.state import Phase
from tests.mummy.hands import asked, play, rolls_on_the_rug, touchable
from tests.mummy.tables import COMPONENTS, filled, reveal, table


def wrapped(player):
    return tuple(friend.wrapped for friend in player.scene.props.friends.values())


def test_any_order_of_sorting_can_be_finished_and_ends_as_the_rules_do():
    rng = Random(0)
    for _ in range(400):
        words = rng.choices(["g", "gg", "y", "bb", "p", "p", "pp", "pp"], k=rng.randint(1, 7))
        match = table(" ".join([*words, "R"]), trays=tuple(rng.randint(4, 8) for _ in TRAYS))
        reveal(match, *range(len(words)))
        view = match.view(0)
        sorting = Sorting(dict(view.face_up), view.trays, COMPONENTS.trays)
        while places := [place for place in sorting.waiting if place not in sorting.spares]:
            place = rng.choice(places)
            assert not sorting.misfit(place, sorting.best_tray(place))
            sorting.put(place, rng.choice([t for t in TRAYS if not sorting.misfit(place, t)]))
        match.act(Stop())
        while match.state.phase is Phase.PURPLE:
            match.act(Give(sorting.gift_for(match.state.face_up[0])))
        assert sorting.filled == match.state.trays


def test_rolls_wait_for_the_child_who_takes_them_in_her_own_order(player):
    player.resume(table("g p b pp R"))
    play(player, "card-0-0", "card-0-1", "card-0-2", "card-0-3", "keep")
    player.wait(5)
    assert list(rolls_on_the_rug(player).values()) == ["green", "purple", "blue", "purple"]
    player.drag(player.place_of("roll-3"), player.place_of("tray-yellow"))
    player.tap("roll-2"), player.tap("tray-blue")
    assert list(rolls_on_the_rug(player)) == ["roll-0", "roll-1"]
    assert "throw" not in player.offered
    player.tap("tray-green"), player.tap("tray-blue")
    player.place_of("throw")
    assert filled(player.match) == (1, 2, 2)


def test_a_wrong_friend_hands_the_roll_back_and_shows_their_own_colour(player):
    player.resume(table("g R"))
    play(player, "card-0-0", "keep")
    spot = player.place_of("roll-0")
    player.drag(spot, player.place_of("tray-blue"))
    assert "mummy/roll-blue" in player.pictures()
    assert player.place_of("roll-0") == spot
    assert [roll.at for roll in player.scene.props.rug.rolls.values()] == [spot]
    assert "throw" not in player.offered


def test_the_prompt_pictures_the_roll_in_hand_with_its_friend(player):
    player.resume(table("g y R"))
    play(player, "card-0-0", "card-0-1", "keep")
    for roll, colour in (("roll-1", "yellow"), ("roll-0", "green")):
        player.tap(roll)
        portraits = [name for name in player.pictures() if "portrait" in name]
        assert portraits == [f"mummy/portrait-{colour}"]


def test_a_roll_let_go_just_short_of_its_friend_still_gets_there(player):
    player.resume(table("g R"))
    play(player, "card-0-0", "keep")
    player.drag(player.place_of("roll-0"), (350, 340))
    player.wait_until(lambda: "throw" in player.offered, 5)


def test_an_interrupted_drag_puts_the_roll_back(player):
    player.resume(table("g R"))
    play(player, "card-0-0", "keep")
    spot = player.place_of("roll-0")
    player.take_aim()
    player.mouse(pygame.MOUSEBUTTONDOWN, spot), player.mouse(pygame.MOUSEMOTION, (600, 150))
    player.wait()
    (roll,) = player.scene.props.rug.rolls.values()
    assert roll.at[1] < 200
    player.post(pygame.WINDOWFOCUSLOST)
    player.mouse(pygame.MOUSEBUTTONUP, (600, 150))
    if "resume" in player.offered:
        player.tap("resume")
    player.wait(1)
    assert roll.at == spot


def test_a_friend_is_wrapped_and_a_die_scared_only_when_the_row_is_turned_over(player):
    player.resume(table("gg R", trays=(8, 0, 0)))
    play(player, "card-0-0", "keep", "tray-green")
    player.wait(5)
    assert touchable(player) == ["row-green-2"]
    assert (wrapped(player), len(player.scene.props.dice.dice)) == ((2, 0, 0), 3)
    x, y = player.place_of("row-green-2")
    player.drag((x - 60, y), (x + 90, y))
    player.place_of("throw")
    assert (wrapped(player), len(player.scene.props.dice.dice)) == ((3, 0, 0), 2)


@pytest.mark.parametrize("at", [(350, 160), (590, 230), (750, 160)], ids=["friend", "tray", "hand"])
def test_a_full_row_is_turned_from_anywhere_in_its_corner(player, at):
    player.resume(table("g R", trays=(2, 0, 0)))
    play(player, "card-0-0", "keep", "tray-green")
    player.place_of("row-green-0"), player.tap(at)
    player.wait_until(lambda: wrapped(player) == (1, 0, 0), 3)


@pytest.mark.parametrize(
    ("start", "end", "kept"),
    [("keep", (700, 600), True), ("card-0-0", (590, 150), True), ("card-0-0", (300, 700), False)],
)
def test_dragging_the_rolls_towards_the_friends_keeps_them(player, start, end, kept):
    player.resume(table("g y R"))
    play(player, "card-0-0"), player.wait(1.5)
    player.drag(player.place_of(start), end), player.wait(1.5)
    assert list(rolls_on_the_rug(player).values()) == ["green"] * kept


def test_a_tapped_roll_shows_every_unfinished_tray_and_stays_on_the_rug(player):
    player.resume(table("g R", trays=(0, 9, 0)))
    play(player, "card-0-0", "keep"), player.wait(1)
    player.tap("roll-0"), player.wait(0.9)
    props = player.scene.props
    assert [round(roll.at[0]) for roll in props.flying] == [
        props.trays[colour].at[0] for colour in ("green", "blue")
    ]
    player.wait(1)
    assert not props.flying and list(rolls_on_the_rug(player)) == ["roll-0"]


def test_the_winning_row_is_the_childs_to_turn_too(player):
    player.resume(table("b R", trays=(9, 9, 8)))
    play(player, "card-0-0", "keep", "tray-blue")
    player.wait(10)
    assert touchable(player) == ["row-blue-2"]
    player.tap("row-blue-2")
    assert not asked(player)
    player.wait(1)
    assert player.reads("The mask is safe!")


def test_undo_in_the_middle_of_sorting_puts_the_rolls_back_in_the_basket(player):
    player.resume(table("g y R", trays=(2, 0, 0)))
    play(player, "card-0-0", "card-0-1", "keep", "tray-green", "row-green-0", "undo")
    player.wait(2)
    assert (filled(player.match), wrapped(player)) == ((2, 0, 0), (0, 0, 0))
    assert len(player.scene.props.basket.rolls) == 2
    assert "keep" in player.offered


def test_a_game_left_in_the_middle_of_sorting_keeps_its_purple_to_give(player):
    player.resume(table("g p R"))
    play(player, "card-0-0", "card-0-1", "keep")
    player.resume(player.match)
    asked(player)
    assert list(rolls_on_the_rug(player).values()) == ["purple"]
    play(player, "tray-yellow")
    assert filled(player.match) == (1, 1, 0)


@pytest.mark.parametrize("purple", [False, True])
def test_rolls_sort_themselves_if_the_table_wants_and_only_purple_is_asked_about(player, purple):
    player.resume(table("g p R", trays=(2, 2, 0), house_rules=("self-sorting",)))
    play(player, *["card-0-1"] * purple, "card-0-0", "keep")
    if purple:
        assert list(rolls_on_the_rug(player).values()) == ["purple"]
        play(player, "tray-yellow")
    assert touchable(player) == ["throw"]
    assert wrapped(player) == (1, purple, 0)
