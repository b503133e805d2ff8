"""On no screen does the second half of a double-click act on something new."""

from functools import partial
from itertools import product

import pytest

from game.boxes.catalogue import CATALOGUE
from game.kiosk.screens.staff.menu import StaffMenu
from game.screens.album.unwrapping import Unwrapping
from game.stage.input.gamepads import Gamepads
from game.storage.components import built_in
from game.storage.records import Record
from game.table.match import Match
from game.table.seating import Setup, seats_for
from tests.crawler import Crawler
from tests.kiosk.cafe import Cafe
from tests.test_contract import move_on


@pytest.fixture
def crawler(player, monkeypatch):
    return Crawler(player, monkeypatch)


def new_match(game_id):
    game = CATALOGUE[game_id].game()
    return Match.new(game, built_in(game), Setup(seats_for(None, None, None)), 3)


def questions(game_id):
    """Of a random game, one position for each kind of question that a person is asked."""
    match, found = new_match(game_id), {}
    while match.decider is not None and match.snapshot.now.decisions < 40:
        if match.awaits_person:
            found.setdefault(frozenset(map(type, match.legal_actions())), match.snapshot)
        move_on(match)
    return [partial(Match, match.game, snapshot) for snapshot in found.values()]


def lay(player, match, lift_curtain=True):
    player.app.sit_down(match())
    for _ in range(100):
        player.wait()
        if player.scene.asking or ("curtain" in player.offered and not lift_curtain):
            return
        if "curtain" in player.offered:
            player.tap("curtain")
        player.scene.update(0.4)
    raise AssertionError(f"nobody is asked: {player.offered}")


def pause(player):
    player.app.sit_down(new_match("mummy"))
    player.scene.update(0), player.app.pause()


def test_every_widget_of_the_menus(player, crawler, monkeypatch):
    home, ended = player.app.home, new_match("mummy")
    settings, family = home.settings.now, home.family.now.joined_by(seats_for(None))
    monkeypatch.setattr(Gamepads, "present", [0])
    monkeypatch.setattr(Gamepads, "give", lambda *_: None)
    while ended.decider is not None:
        move_on(ended)

    def shelf():
        home.settings.now, home.family.now = settings, family
        home.records.change(games={"mummy": {"easy": Record(1)}}, cleared={"mummy": {}})
        for id in CATALOGUE:
            for place in home.places:
                place.drop(id)
        home.saves.keep(new_match("mummy")), home.bin.keep(new_match("mummy"))
        player.app.apply_settings(), player.app.show_shelf()

    def results():
        home.family.now = family
        player.app.ended(ended), player.app.sit_down(Match(ended.game, ended.snapshot))
        player.wait(), player.place_of("play-again")

    def started_again():
        pause(player), crawler.settle()
        player.tap("start-again"), player.tap("restart")

    crawler.known = {box.scene().__name__ for box in CATALOGUE.values()}
    crawler.crawl(shelf), crawler.crawl(partial(pause, player))
    crawler.crawl(results, Unwrapping), crawler.crawl(started_again, ())
    assert not crawler.faults
    assert crawler.screens >= {
        *("Shelf", "Seating", "Keyboard", "Pause", "Reseating", "Pads", "HowToPlay", "Results"),
        *("SettingsScreen", "OwnBox", "TrophyRoom", "EraseQuestion", "PictureQuestion"),
        *("NewGameQuestion", "WaitingGames", "PersonCard", "Album", "Wardrobe", "Unwrapping"),
    }


def test_every_widget_of_the_cafe(stage, tmp_path, monkeypatch):
    cafe = Cafe(stage, tmp_path, 'games = ["mummy"]\nlayout = "flat"\nplay_minutes = 60')
    crawler = Crawler(cafe, monkeypatch)
    cafe.arrive()
    crawler.known = {"SettingsScreen", "Seating", "Reseating", "HowToPlay"}
    crawler.known.add(CATALOGUE["mummy"].scene().__name__)

    def visit(then):
        cafe.kiosk.leave_staff_menu()
        while not cafe.app:
            cafe.arrive()
        then()

    def staff():
        cafe.app.show_shelf(), stage.push(StaffMenu(cafe.kiosk))

    def sides():
        cafe.app.show_shelf(), cafe.app.home.saves.drop("mummy"), crawler.settle()
        cafe.tap("box-mummy"), cafe.tap("start")

    crawler.crawl(partial(visit, lambda: cafe.app.show_shelf()))
    crawler.crawl(partial(visit, sides), ())
    crawler.crawl(partial(visit, partial(pause, cafe)))
    crawler.crawl(partial(visit, staff))
    cafe.files.flush()
    assert not crawler.faults
    assert crawler.screens >= {
        "Sides",
        "TodaysBest",
        "Held",
        "StaffMenu",
        "FiguresPage",
        "ChoosePin",
    }


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_every_widget_of_a_table(player, crawler, game_id):
    for match, lift_curtain in product(questions(game_id), (True, False)):
        crawler.crawl(partial(lay, player, match, lift_curtain), within=CATALOGUE[game_id].scene())
    assert not crawler.faults
    assert len(crawler.clicked) > 15


def test_the_crawler_notices_a_second_click_that_gets_through(player, crawler, monkeypatch):
    monkeypatch.setattr("game.stage.input.offer.DOUBLE_SECONDS", 0)
    crawler.crawl(partial(pause, player), within=())
    assert crawler.faults
