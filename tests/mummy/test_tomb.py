"""The mummy game on screen, played by input events."""

from random import Random

import pygame
import pytest

from game.boxes.mummy.actions import Give, Reveal, Start, Stop
from game.boxes.mummy.scene import grids
from game.boxes.mummy.scene.pages import PAGES
from game.boxes.mummy.state import Phase, Place
from game.screens.results import Results
from game.stage.painters.software.blitter import Blitter
from game.table.seating import Setup, seats_for
from tests.mummy.contract import with_other_secrets
from tests.mummy.tables import filled, put, reveal, table, throw


def asked(player):
    """Waits, in a hurry, for the next question or the results. True for a question."""
    for _ in range(900):
        if isinstance(player.scene, Results):
            return False
        if player.scene.asking:
            return True
        player.tap((960, 10))
    raise AssertionError("the table never asks")


def play(player, *widgets):
    for widget in widgets:
        player.tap(widget)
    asked(player)


def widget_for(action):
    match action:
        case Start(seat):
            return f"starter-{seat}"
        case Reveal(place):
            return f"card-{place.side}-{place.index}"
        case Give(tray):
            return f"tray-{tray}"
    return "keep" if action == Stop() else "throw"


def faces_shown(player):
    cards = player.scene.props.grids.cards.items()
    return {place: card.picture for place, card in cards if card.picture != grids.BACK}


def pixels(player):
    return pygame.image.tobytes(player.stage.photograph(), "RGB")


def test_a_child_and_the_computer_play_a_whole_game_and_the_screen_keeps_up(player):
    player.sit_down("mummy", Setup(seats_for(None, "normal"), "easy"), seed=2)
    rng, phases = Random(2), set()
    while asked(player):
        player.wait(0.3)
        view, props = player.match.view(None), player.scene.props
        assert faces_shown(player) == {place: grids.face_of(card) for place, card in view.face_up}
        assert len(props.grids.cards) == len(view.face_up) + len(view.face_down)
        assert [die.faces[die.showing].pips for die in props.pit.dice] == list(view.dice)
        assert [f.wrapped for f in props.friends.values()] == [n // 3 for n in view.trays.values()]
        legal = player.match.legal_actions()
        assert set(map(widget_for, legal)) <= set(player.offered)
        phases.add((view.phase, view.active_side))
        player.tap(
            widget_for(Stop() if len(view.haul) == 3 and Stop() in legal else rng.choice(legal))
        )
    assert {(Phase.WHO_STARTS, 0), (Phase.PURPLE, 0), (Phase.REVEAL, 1)} <= phases
    assert player.match.result()["won"]
    player.wait(1)
    assert player.reads("The mask is safe!")


def test_a_loss_is_gentle_and_offers_another_go(player):
    player.resume(table("R " * 36, trays=(9, 9, 7), robbers_at=27))
    while asked(player):
        play(player, widget_for(player.match.legal_actions()[0]))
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
            x, y = grids.centre_of(Place(side, index))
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
        landed = [c.picture for p, c in cards if p.side and c.at == grids.centre_of(p)]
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
        player.tap(grids.centre_of(Place(0, index)))
    assert len(player.match.state.face_up) == 3


def test_a_resting_card_stays_down_and_the_prompt_says_why(player):
    player.resume(table("g R", "y R"))
    player.tap(grids.centre_of(Place(1, 0)))
    assert player.reads("Those cards are resting")
    assert faces_shown(player) == {}


def test_purple_can_be_dragged_to_a_tray_and_undone_but_not_to_a_full_one(player):
    player.resume(table("pp R", trays=(9, 2, 0)))
    play(player, "card-0-0", "keep")
    card = grids.centre_of(Place(0, 0))
    player.drag(card, player.place_of("tray-green"))
    player.wait(0.4)
    assert player.reads("all wrapped up already")
    assert player.scene.props.grids.cards[Place(0, 0)].at == card
    player.drag(card, player.place_of("tray-yellow"))
    asked(player)
    assert (filled(player.match), player.scene.props.friends["yellow"].wrapped) == ((9, 4, 0), 1)
    play(player, "undo")
    assert (filled(player.match), player.scene.props.friends["yellow"].wrapped) == ((9, 2, 0), 0)
    assert faces_shown(player) == {Place(0, 0): "mummy/card-purple-2"}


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
