"""The mummy game on screen, played by input events."""

import math
from random import Random
from unittest.mock import patch

import pygame
import pytest

from game.animals import name_of
from game.boxes.mummy import words
from game.boxes.mummy.actions import Start, Stop
from game.boxes.mummy.components import TRAYS
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.acts.sneaking import Sneaking
from game.boxes.mummy.scene.how_to_play import PAGES
from game.boxes.mummy.scene.layout import BASKET, centre_of
from game.boxes.mummy.scene.pieces import grids
from game.boxes.mummy.state import Phase, Place
from game.stage.painters.software.blitter import Blitter
from game.table.seating import Setup, seats_for
from tests.mummy.contract import with_other_secrets
from tests.mummy.hands import asked, pixels, play, sort_something, touchable, widget_for
from tests.mummy.tables import filled, put, reveal, table, throw


def faces_shown(player):
    cards = player.scene.props.grids.cards.items()
    return {place: card.picture for place, card in cards if card.picture != grids.BACK}


def test_a_child_and_the_computer_play_a_whole_game_and_the_screen_keeps_up(player):
    player.sit_down("mummy", Setup(seats_for(None, "normal"), "easy"), seed=2)
    rng, phases = Random(2), set()
    while asked(player):
        if sort_something(player, rng):
            continue
        player.wait(0.9)
        view, props = player.match.view(None), player.scene.props
        assert faces_shown(player) == {place: grids.face_of(card) for place, card in view.face_up}
        assert len(props.grids.cards) == len(view.face_up) + len(view.face_down)
        assert [die.faces[die.showing].pips for die in props.dice.dice] == list(view.dice)
        assert [f.wrapped for f in props.friends.values()] == [n // 3 for n in view.trays.values()]
        legal = [action for action in player.match.legal_actions() if action != Start(1)]
        assert {widget_for(player, action) for action in legal} <= set(player.offered)
        phases.add((view.phase, view.active_side))
        player.tap(
            widget_for(
                player, Stop() if len(view.haul) == 4 and Stop() in legal else rng.choice(legal)
            )
        )
    assert {(Phase.WHO_STARTS, 0), (Phase.THROW, 0), (Phase.REVEAL, 1)} <= phases
    assert player.match.result()["won"]
    player.wait(1)
    assert player.reads("The mask is safe!")


def test_a_loss_is_gentle_and_offers_another_go(player):
    player.resume(table("R " * 36, trays=(9, 9, 7), robbers_at=27))
    while asked(player):
        play(player, widget_for(player, player.match.legal_actions()[0]))
    player.wait(1)
    assert player.reads("2 more rolls and you would have had them")
    player.tap("play-again")
    assert asked(player)
    assert (player.match.state.robbers_at, filled(player.match)) == (0, (0, 0, 0))


def test_the_prompt_says_when_stopping_wins(player):
    player.resume(table("g b R", trays=(9, 9, 8)))
    play(player, "card-0-0")
    assert not player.reads("you win")
    play(player, "card-0-1")
    assert player.reads("Keep these rolls and you win!")


def test_all_72_places_are_in_view_and_cards_are_at_least_96_pixels(player):
    player.resume(table("g R"))
    canvas = player.stage.canvas
    player.scene.props.grids.cards[Place(0, 0)].draw(canvas)
    card, *_ = Blitter(player.stage.viewport.size).blits(canvas.items)[-1]
    assert min(card.get_bounding_rect(128).size) / canvas.scale >= 96
    for side in (0, 1):
        for index in range(36):
            x, y = centre_of(Place(side, index))
            assert 52 <= x <= 1920 - 52
            assert 52 <= y <= 960 - 52


def test_cards_cross_one_after_another_in_the_order_revealed(player):
    player.resume(table("R y g b"))
    for index in (2, 1, 0):
        player.tap(f"card-0-{index}")
    arrivals = []
    while not player.scene.asking:
        player.wait()
        cards = player.scene.props.grids.cards.items()
        landed = [c.picture for p, c in cards if p.side and c.at == centre_of(p)]
        if landed not in arrivals:
            arrivals.append(landed)
    order = ["mummy/card-green-1", "mummy/card-yellow-1", "mummy/card-robber"]
    assert arrivals == [order[:count] for count in range(4)]


@pytest.mark.parametrize("first", [None, "normal"])
def test_crossed_cards_stay_face_up_until_a_person_taps_the_dice(player, first):
    player.resume(table("R R", players=(first, None)))
    if first is None:
        player.tap("card-0-0")
    asked(player)
    player.wait(15)
    assert faces_shown(player) == {Place(1, 0): "mummy/card-robber"}
    play(player, "throw")
    assert faces_shown(player) == {}
    assert "undo" not in player.offered


@pytest.mark.parametrize("side_changes", [0, 2], ids=["never seen", "all seen before"])
def test_no_pixel_of_a_resumed_game_or_its_hint_depends_on_face_down_cards(player, side_changes):
    match = table("g R y R bb p R y R g", "R b R yy p R", side_changes=side_changes)
    reveal(match, 0, 1)
    throw(match)
    other = with_other_secrets(match.rules, match.state, None, Random(1))
    assert other.sides[0] != match.state.sides[0]
    assert other.sides[1] != match.state.sides[1]
    films = []
    for state in (match.state, other):
        put(match, state)
        player.resume(match)
        player.tap("hint")
        films.append([player.wait(0.5) or pixels(player) for _ in range(8)])
    assert films[0] == films[1]
    assert len(set(films[0])) > 1


def test_the_house_rule_marks_a_robber_once_he_is_turned_down_and_after_resuming(player):
    player.resume(table("g R R", house_rules=("robber-marks",)))
    play(player, "card-0-0", "card-0-1", "throw")
    assert faces_shown(player) == {Place(1, 1): grids.MARKED_BACK}
    player.resume(player.match)
    assert faces_shown(player) == {Place(1, 1): grids.MARKED_BACK}


@pytest.mark.parametrize(
    "reports",
    [("finger",), ("touch",), ("finger", "touch"), ("touch", "finger"), ("finger", "mouse")],
)
@pytest.mark.parametrize("gap", [0, 0.2])
def test_one_tap_turns_one_card_even_if_its_echo_lands_on_the_next(player, reports, gap):
    player.resume(table("g g g R"))
    x, y = player.place_of("card-0-1")
    for report, at in zip(reports, ((x + 44, y), (x + 60, y)), strict=False):
        if report == "finger":
            player.finger(pygame.FINGERDOWN, at)
            player.finger(pygame.FINGERUP, at)
        else:
            player.mouse(pygame.MOUSEBUTTONDOWN, at, touch=report == "touch")
            player.mouse(pygame.MOUSEBUTTONUP, at, touch=report == "touch")
        if gap:
            player.wait(gap)
    player.wait(0.5)
    assert player.match.state.face_up == (Place(0, 1),)
    assert player.reads("Turn another card")


def test_a_quick_player_can_turn_the_next_card_while_the_last_still_turns(player):
    player.resume(table("g g g R"))
    for index in range(3):
        player.tap(centre_of(Place(0, index)))
    assert len(player.match.state.face_up) == 3


def test_a_resting_card_stays_down_and_the_prompt_says_why(player):
    player.resume(table("g R", "y R"))
    player.tap(centre_of(Place(1, 0)))
    assert player.reads("Those cards are resting")
    assert faces_shown(player) == {}


def test_after_the_computers_robber_the_screen_names_and_shows_whose_tap_it_waits_for(player):
    player.resume(table("R R", players=(None, "normal", "easy", None), seat=1))
    asked(player)
    fourth = player.match.setup.seats[3]
    assert player.reads(f"{name_of(fourth)}, remember where the robber lies")
    assert {f"common/avatar-{fourth.avatar}", "common/look", "common/hand"} <= {*player.pictures()}
    assert touchable(player) == ["throw"]


def test_neither_the_hint_nor_a_long_wait_puts_a_hand_on_a_card(player):
    player.resume(table("g R y b"))
    player.wait(14)
    assert "common/hand" not in player.pictures()
    player.tap("hint")
    assert "mummy/turn-a-card" in player.pictures()
    assert "common/hand" not in player.pictures()


@pytest.mark.parametrize("side", [0, 1])
def test_the_basket_shows_what_is_at_stake_in_one_place_on_either_side(player, side):
    player.resume(table("g y b R", "g y b R", side_changes=side))
    for index in range(3):
        assert "mummy/puffed-cheeks" not in player.pictures()
        player.tap(f"card-{side}-{index}"), player.wait(1.3)
    assert player.place_of("keep") == BASKET.centre
    heap = player.scene.props.basket.rolls.values()
    assert [roll.picture for roll in heap] == [f"mummy/roll-{tray}" for tray in TRAYS]
    assert all(BASKET.contains(roll.at) for roll in heap)
    assert {"mummy/puffed-cheeks", "mummy/paw"} <= set(player.pictures())
    play(player, f"card-{side}-3")
    assert not {"mummy/puffed-cheeks", "mummy/paw", "mummy/roll-green"} & set(player.pictures())


def test_a_flick_throws_what_a_tap_would_have_thrown(player):
    ends = []
    for flick in (None, (300, 400), (1800, 900)):
        match = table("R g", robbers_at=3)
        reveal(match, 0)
        player.resume(match)
        player.drag(player.place_of("throw"), flick, 0.3) if flick else player.tap("throw")
        asked(player)
        shown = tuple(die.faces[die.showing].pips for die in player.scene.props.dice.dice)
        assert shown == player.match.state.dice
        ends.append(player.match.state)
    assert ends[0].turns == 2
    assert ends[0] == ends[1] == ends[2]


def test_nobody_is_asked_for_a_card_while_the_dice_are_in_the_air(player):
    match = table("R g")
    reveal(match, 0)
    player.resume(match)
    player.tap("throw")
    while player.scene.view.seat == 0:
        assert not player.reads(words.TURN_A_CARD)
        player.wait()


def test_the_tomb_shows_how_near_the_robbers_are(player):
    def look(space):
        player.resume(table("g R", robbers_at=space))
        names = player.pictures()
        return sum("flame" in name for name in names), set(names)

    (bright, calm), (dim, uneasy), (dark, alarmed) = map(look, (0, 16, 25))
    assert bright > dim > dark
    assert "mummy/mask-uneasy" in uneasy - calm
    assert {"mummy/mask-alarmed", "mummy/cat-alert"} <= alarmed - uneasy


def test_traps_are_sprung_on_the_way_and_cost_no_step(player):
    player.resume(table("g R"))
    labyrinth, seen = player.scene.props.labyrinth, set()
    player.scene.scripts.start(
        Sneaking(player.scene.props, Effects(player.scene.sound, str)).walk(23)
    )
    player.stage.speed = 2
    while labyrinth.reached < 23:
        player.wait(0.2)
        seen |= set(player.pictures())
    assert {"mummy/face-dizzy", "mummy/face-cross", "mummy/spider", "mummy/scuffle-0"} <= seen
    assert math.dist(labyrinth.lanky.at, labyrinth.place_of(23)) < 40


def test_all_scenery_answers_a_touch_and_changes_nothing(player):
    player.resume(table("g R", robbers_at=5))
    state = player.match.state
    pokes = [widget for widget in player.stage.canvas.widgets if widget.id.startswith("poke-")]
    assert len(pokes) > 12
    for widget in pokes:
        with patch.object(player.stage.sound, "play") as heard:
            player.tap(widget.area.centre)
        assert any(call.args[0] != "common/tap" for call in heard.mock_calls), widget.id
    player.wait(2.5)
    assert player.match.state == state
    assert not any("poked" in name or "scuffle" in name for name in player.pictures())


def test_every_question_warning_hint_and_lesson_has_pictures_that_exist(player):
    player.resume(table("g R"))
    play(player, "card-0-0", "keep")
    questions = [words.TURN_A_CARD, words.KEEP_OR_DARE, words.KEEP_TO_WIN, words.SORT, words.PURPLE]
    questions += [words.TURN_THE_ROW, words.REMEMBER, words.THROW, words.OTHER_COLOUR, words.ENOUGH]
    for said in (
        questions,
        words.REFUSALS.values(),
        words.REASONS.values(),
        words.LESSONS.values(),
    ):
        for text in said:
            player.scene.say(text)
            icons = {picture for picture, _ in player.scene.pictures_for(text)}
            assert icons and icons <= set(player.pictures()), text


def test_the_keyboard_keeps_its_place_among_the_cards(player):
    player.resume(table("g g g R"))
    player.key(pygame.K_TAB)
    while player.stage.focused != "card-0-0":
        player.key(pygame.K_TAB)
    for key in (pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        player.key(key)
    assert player.match.state.face_up == (Place(0, 1), Place(0, 2))


def test_every_page_of_how_to_play_has_a_moving_picture(player):
    player.resume(table("g R"))
    player.tap("pause")
    player.tap("how-to-play")
    for page in PAGES:
        player.wait(0.5)
        assert player.reads(page.title)
        assert len({player.wait(1) or pixels(player) for _ in range(7)}) > 2
        player.tap("next-page")
