"""The table, with some of its seats on phones."""

import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from game.boxes.cheese_factory.state import Acting
from game.phones import codes, keys, network
from game.screens.phones.joining import PATIENCE
from game.stage.drawing.canvas import Canvas
from tests.cheese_factory.screen import match_at
from tests.cheese_factory.table import Table
from tests.cheese_factory.table import player as seat
from tests.kiosk.cafe import Cafe
from tests.phones.client import Client, dial, show_code, sit_with_phones, take_seat
from tests.phones.rig import three_people

FIRE = "hand-cheese_fire", "machine-1-greasinator"


def listening():
    found = psutil.Process().net_connections("inet")
    return [one.laddr.ip for one in found if one.status == psutil.CONN_LISTEN]


def test_no_socket_is_open_before_it_is_asked_for_nor_after_the_game(player):
    player.resume(match_at(three_people()))
    assert not listening()
    link = show_code(player)
    assert listening() == ["127.0.0.1"] and player.reads(link.server.host)
    phone = take_seat(player, 0)
    for widget in ("done", "pause", "shelf"):
        player.tap(widget)
    assert not listening() and phone.closed()


def test_it_closes_again_if_nobody_came(player):
    show_code(player, three_people())
    player.tap("done")
    assert not listening() and "resume" in player.offered


def test_the_servers_libraries_are_not_loaded_until_then():
    script = "import sys, game.cli.windowed; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.screens.phones.service" in loaded and not {"websockets", "segno"} & {*loaded}


def test_only_a_game_with_hands_offers_phones(player):
    player.tap("box-mummy")
    player.place_of("start")
    assert "phones" not in player.offered


def test_a_phone_that_joins_at_seating_is_dealt_its_cards(player):
    player.tap("box-cheese-factory")
    player.tap("phones")
    phone = take_seat(player, 0)
    player.tap("done")
    player.tap("start")
    phone.answer("starter-0")
    phone.answer("deck")
    held = {tile["id"] for tile in phone.playing["display"]["hand"] if not tile["secret"]}
    assert held == {f"hand-{card}" for card in player.match.state.players[0].hand}


def test_with_no_network_the_screen_says_what_to_try(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(network, "local_addresses", list)
        show_code(player, three_people())
    assert player.reads("not on a network") and player.reads("hotspot") and not listening()
    player.tap("retry")
    assert player.reads("127.0.0.1:")


def test_so_it_does_when_no_phone_arrives(player, monkeypatch):
    monkeypatch.setattr(network, "local_addresses", lambda: ["127.0.0.1", "127.0.0.2"])
    show_code(player, three_people())
    assert not player.reads("firewall")
    player.scene.update(PATIENCE)
    player.wait()
    assert player.reads("firewall") and player.reads("guest network")
    if sys.platform != "darwin":  # which has only one loopback address
        player.tap("other-address")
        assert listening() == ["127.0.0.2"] and player.reads("127.0.0.2:")


def seen_and_heard(player, monkeypatch, table, computers):
    """Each different frame of a turn on a phone, with a hint, a draw and a bluff."""
    player.app.phones.forget()
    (phone,) = sit_with_phones(player, table, 0, computers=computers)
    stage, record, frame = player.stage, set(), player.stage.frame

    def recorded(seconds):
        frame(seconds)
        record.update(stage.canvas.texts, player.offered, [stage.canvas.narration])

    def drawn(canvas, picture, *place, draw=Canvas.picture, **style):
        record.add(picture if isinstance(picture, str) else str(getattr(picture, "key", "")))
        draw(canvas, picture, *place, **style)

    with monkeypatch.context() as patch:
        patch.setattr(stage, "frame", recorded)
        patch.setattr(Canvas, "picture", drawn)
        phone.meanwhile = player.wait
        phone.send("hint", question=phone.asked()["number"])
        phone.answer("deck")
        phone.asked()
        player.wait(1)
    return record


@pytest.mark.parametrize("computers", [(), (1,)])
def test_the_big_screen_never_shows_a_phones_secrets(player, monkeypatch, computers):
    """With a computer for a rival, the hand would otherwise lie open."""
    table = Table(seat("wayle_milk colouring marbo_chonk", secrets="blue"), seat("stink"))
    record = " ".join(seen_and_heard(player, monkeypatch, table, computers)).lower()
    assert "goat_milk" in record and "take-back" in record
    for secret in ("hand-", "colouring", "marbo", "blue", "look-0", "hand-over"):
        assert secret not in record


def test_the_table_takes_a_seat_back_with_one_tap(player):
    (phone,) = sit_with_phones(player, three_people(), 0, computers=(1, 2))
    phone.asked()
    assert player.reads("Fox plays on the phone")
    phone.socket.close()
    phone.until("it is missed", lambda: player.reads("Fox, wake your phone or play here"))
    player.tap("take-back")
    player.place_of("hand-curds")
    dial(player, key=phone.key).reaches("code")


def test_a_fire_asks_the_phones_and_then_those_who_have_none(player):
    fox, panda = sit_with_phones(player, three_people(), 0, 1)
    fox.answer(*FIRE)
    player.wait_until(lambda: player.reads("Answer on your phones"), 20)
    panda.answer("let-burn")
    player.place_of("put-out-2")
    assert not {"put-out-1", "look-1"} & {*player.offered}
    player.tap("put-out-2")
    fox.asked()
    assert isinstance(player.match.state.phase, Acting)
    assert "greasinator" in player.match.state.players[1].machines


def test_a_turn_passes_from_the_screen_to_a_phone_and_back(player):
    table = Table(seat("curds"), seat("stink"), actions=0)
    (panda,) = sit_with_phones(player, table, 1)
    player.place_of("end-turn")
    assert "look-1" not in player.offered
    player.tap("end-turn")
    panda.answer("end-turn")
    player.place_of("hand-over")


def test_a_phone_follows_the_tables_language_and_its_pause(player):
    (phone,) = sit_with_phones(player, three_people(), 0)
    phone.asked()
    player.tap("pause")
    phone.until("the pause", lambda: phone.screen["paused"])
    player.app.home.settings.change(language="de")
    player.app.changed()
    phone.until("German", lambda: phone.screen["own"]["name"] == "Fuchs")
    assert phone.screen["words"]["hand"] != "Your hand" and phone.playing


def test_a_phone_comes_back_when_its_game_is_continued_but_not_to_a_new_one(player, monkeypatch):
    monkeypatch.setattr("game.phones.link.USUAL_PORT", 0)  # another test might take it meanwhile
    (phone,) = sit_with_phones(player, three_people(), 0)
    host = player.app.phones.link.server.host
    phone.answer("deck")
    player.restart()
    assert not listening()
    assert phone.key not in (player.folder / "phones.json").read_text()
    player.tap("box-cheese-factory")
    player.tap("continue")
    again = Client(host, player.wait, key=phone.key)
    assert again.asked() and sum(again.playing["display"]["actions"]) == 2
    setup, seed = player.match.setup, player.match.snapshot.seed
    player.restart()
    player.sit_down("cheese-factory", setup, seed)
    assert not listening()


def test_phones_stay_for_the_next_game(player):
    (phone,) = sit_with_phones(player, three_people(), 0)
    player.app.play_again()
    phone.until("a new deal", lambda: len(player.match.state.players[0].hand) < 5)
    phone.until("its cards", lambda: len(phone.playing["display"]["hand"]) < 6)
    assert phone.screen["own"]["name"] == "Fox" and player.scene.on_phones == {0}


def cafe_at_seating(stage, folder, config):
    cafe = Cafe(stage, folder, config)
    cafe.arrive()
    cafe.tap("box-cheese-factory")
    cafe.place_of("start")
    return cafe


def test_a_cafe_offers_no_phones_unless_staff_allow_them(stage, tmp_path):
    cafe = cafe_at_seating(stage, tmp_path, "")
    assert "phones" not in cafe.offered
    cafe.tap("start")
    cafe.tap("pause")
    assert "resume" in cafe.offered and "phones" not in cafe.offered


@pytest.fixture
def cafe(stage, tmp_path):
    cafe = cafe_at_seating(stage, tmp_path, "phones = true")
    cafe.tap("phones")
    cafe.phone = take_seat(cafe, 0)
    cafe.tap("done")
    cafe.tap("start")
    cafe.phone.answer("starter-0")
    cafe.phone.asked()
    return cafe


def test_keys_end_with_the_visit(cafe):
    digest = cafe.app.phones.link.switchboard.keys[0].encode()
    assert digest in cafe.stored()
    cafe.leave()
    cafe.wait(1)
    assert cafe.attracting and not listening() and digest not in cafe.stored()
    cafe.kiosk.bring_back()
    cafe.wait(1)
    show_code(cafe)
    dial(cafe, key=cafe.phone.key).reaches("code")


def test_and_when_staff_switch_phones_off(cafe):
    cafe.kiosk.change(phones=False)
    cafe.place_of("hint")
    assert not listening() and cafe.phone.closed()


def test_playing_on_a_phone_keeps_a_visit_going(cafe):
    most = cafe.kiosk.config.now.idle_seconds - 20
    cafe.pass_time(most)
    cafe.phone.answer("deck")
    cafe.pass_time(most)
    assert "still-playing" not in cafe.offered
    cafe.pass_time(30)
    assert "still-playing" in cafe.offered


def test_the_keys_of_format_1_still_open(player):
    shutil.copy(Path(__file__).parents[1] / "samples" / "phones-1" / "phones.json", player.folder)
    kept = player.files.read(player.folder / "phones.json", keys.FORMAT, keys.Keys).data
    assert (kept.port, kept.seed, kept.seats) == (8427, 1, {0: codes.digest("the fox's key")})


def test_a_damaged_file_of_keys_only_leaves_the_seats_to_the_big_screen(player):
    (player.folder / "phones.json").write_text('{"format": 1, "data": {"seats": ')
    player.resume(match_at(three_people()))
    assert player.place_of("hand-over") and not listening()
