import pygame
import pytest

from game.boxes.catalogue import CATALOGUE
from game.table.seating import Seat, Setup, seats_for

TWO = Setup(seats_for(None, None))


def test_seating_sets_up_the_table_that_is_played(player):
    player.tap("box-cakozaurus")
    for widget in ("face-pig", "add-computer", "face-panda", "seat-0-help", "animal-dog", "done"):
        player.tap(widget)
    player.tap("seat-0-name")
    player.type("Zoëx")
    player.key(pygame.K_BACKSPACE), player.key(pygame.K_RETURN)
    for widget in ("level-easy", "rule-carry", "rule-wobbly-scoop", "start"):
        player.tap(widget)
    seats = (Seat("dog", "Zoë", person=1), Seat("pig", person=2), Seat("frog", computer="normal"))
    assert player.match.setup == Setup(seats, "easy", ("carry", "wobbly-scoop"))


def test_on_easy_he_walks_and_the_scoop_is_steady(player):
    player.tap("box-cakozaurus"), player.tap("level-easy"), player.tap("start")
    assert player.match.setup.house_rules == ()


@pytest.mark.parametrize("box", CATALOGUE.values(), ids=CATALOGUE)
def test_seats_stay_within_the_games_range(player, box):
    player.tap(f"box-{box.id}"), player.place_of("start")
    for widget, players in (("add-seat", box.players[-1]), ("seat-0-remove", box.players[0])):
        while widget in player.offered:
            player.tap(widget)
        assert (
            sum(id.endswith("-computer") and id != "add-computer" for id in player.offered)
            == players
        )


def test_a_name_stays_text_and_letters_that_cannot_be_drawn_are_declined(player, monkeypatch):
    monkeypatch.setattr("game.stage.drawing.system_fonts.likely_to_have", lambda sign: ())
    player.tap("box-cakozaurus"), player.tap("seat-0-name")
    player.type("{0}<b>%s😀")
    assert player.reads("no such letter")
    player.type("żżżżżżżżżż")
    player.tap("key-done"), player.tap("start"), player.place_of("starter-0")
    assert player.reads("{0}<b>%sżżżżżż") and len(player.match.setup.seats[0].name) == 14


@pytest.mark.parametrize("box", CATALOGUE.values(), ids=CATALOGUE)
def test_how_to_play_can_be_read_to_its_end(player, box):
    player.tap(f"box-{box.id}"), player.tap("how-to-play")
    for page in box.pages():
        player.wait(5)
        assert player.reads(page.text)
        player.tap("next-page")
    assert "start" in player.offered


def test_the_game_stands_still_while_paused(player):
    player.sit_down("cakozaurus", TWO)
    player.tap("pause")
    paused = player.match.snapshot
    player.wait(10)
    assert player.match.snapshot is paused
    player.tap("resume")
    player.place_of("starter-0")


def test_starting_anew_asks_first_and_keeps_the_save_until_a_new_game_begins(player):
    player.sit_down("cakozaurus", TWO, seed=11)
    player.restart()
    for widget in ("box-cakozaurus", "new-game", "shelf", "box-cakozaurus", "continue"):
        player.tap(widget)
    for widget in ("pause", "start-again", "keep", "resume"):
        player.tap(widget)
    assert player.match.snapshot.seed == 11
    for widget in ("pause", "start-again", "restart"):
        player.tap(widget)
    assert player.match.snapshot.seed != 11


def test_play_on_the_command_line_does_not_replace_a_save_unasked(player):
    player.sit_down("cakozaurus", TWO, seed=11)
    player.app.play(CATALOGUE["cakozaurus"], TWO, 12)
    player.tap("continue")
    assert player.match.snapshot.seed == 11


def test_settings_take_effect_and_are_kept(player):
    for widget in ("settings", "pace-quick", "mute"):
        player.tap(widget)
    player.stage.speed = player.stage.sound.volume = 1
    player.restart()
    assert player.stage.speed > 1 and player.stage.sound.volume == 0
