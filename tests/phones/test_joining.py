"""Who gets a seat, and what a seat's phone may do."""

import pytest

from game.boxes.cheese_factory.state import Acting, Burning
from game.phones import limits
from game.phones.messages import Farewell
from tests.phones.rig import Rig

FIRE = "hand-cheese_fire", "machine-1-greasinator"


@pytest.fixture
def rig():
    with Rig() as rig:
        yield rig


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def hand(phone):
    return [tile["id"] for tile in phone.playing["display"]["hand"]]


@pytest.mark.parametrize("hello", [{"code": ""}, {"key": "x" * 32}])
def test_without_the_code_a_phone_learns_no_name_and_is_sent_away(rig, hello):
    phone = rig.dial(**hello)
    assert phone.closed() == Farewell.DONE
    assert phone.screen["step"] == "code" and "Fox" not in "".join(phone.received)


def test_after_five_wrong_codes_even_the_right_one_must_wait_but_a_key_need_not(rig):
    key = rig.seat(0).key
    for _ in range(int(limits.WRONG_CODES.burst)):
        rig.dial(code=wrong(rig.board.code)).reaches("wrong-code")
    rig.dial(code=rig.board.code).reaches("too-many")
    assert rig.dial(key=key).reaches("seated")["own"]["name"] == "Fox"


def test_an_allowance_grows_back_up_to_its_burst():
    now = [0.0]
    allowance = limits.Allowance(limits.Rate(2, 0.5), lambda: now[0])
    assert [allowance.spend() for _ in range(3)] == [True, True, False]
    now[0] = 1000
    assert [allowance.spend() for _ in range(3)] == [True, True, False]


def test_a_phone_has_no_cards_until_the_big_screen_says_yes(rig):
    phone = rig.guest()
    phone.send("sit", seat=0)
    phone.send("answer", question=0, path=["deck"])
    assert not phone.reaches("confirm")["playing"]
    rig.board.decline(0)
    phone.reaches("seats")
    assert "wayle" not in "".join(phone.received) and rig.match.snapshot.now.decisions == 0


def test_nobody_sits_down_unless_the_code_is_on_screen(rig):
    phone = rig.guest()
    rig.board.joining = False
    phone.send("sit", seat=0)
    rig.settle(phone)
    rig.board.confirm(0)
    assert not phone.reaches("closed")["chairs"] and not rig.board.keys


def test_a_seat_whose_phone_is_there_cannot_be_asked_for(rig):
    first, second = rig.seat(0), rig.guest()
    second.send("sit", seat=0)
    rig.settle(second)
    assert [chair["free"] for chair in second.screen["chairs"]] == [False, True, True]
    assert not rig.board.wishes and first.playing


def test_a_computers_seat_is_not_on_offer():
    with Rig(computers=[1]) as rig:
        phone = rig.guest()
        assert [chair["seat"] for chair in phone.screen["chairs"]] == [0, 2]
        phone.send("sit", seat=1)
        assert phone.closed() == Farewell.NONSENSE


def test_a_key_opens_its_own_seat_and_closes_the_connection_before(rig):
    fox, panda = rig.seat(0), rig.seat(1)
    assert fox.key != panda.key and len(fox.key) >= 32
    again = rig.dial(key=panda.key)
    again.reaches("seated")
    assert hand(again) == ["hand-non_flammable", "hand-orb", "hand-paperwork", "secret-0"]
    assert panda.closed() == Farewell.REPLACED


def test_a_seat_that_is_taken_back_is_lost_to_its_phone_and_its_key(rig):
    phone = rig.seat(0)
    number = phone.asked()["number"]
    rig.board.take_back(0)
    phone.send("answer", question=number, path=["deck"])
    rig.settle(phone)
    assert not phone.reaches("seats")["playing"] and rig.match.snapshot.now.decisions == 0
    rig.dial(key=phone.key).reaches("code")


def test_a_new_phone_can_replace_one_that_has_gone_flat(rig):
    flat = rig.seat(0)
    flat.socket.close()
    flat.until("it is missed", lambda: not rig.board.present)
    assert "hand-curds" in hand(rig.seat(0))
    rig.dial(key=flat.key).reaches("code")


def test_a_phone_cannot_answer_anothers_question(rig):
    fox, panda = rig.seat(0), rig.seat(1)
    panda.send("answer", question=fox.asked()["number"], path=["deck"])
    rig.settle(panda)
    assert panda.playing["asked"] is None and rig.match.snapshot.now.decisions == 0


def test_a_double_tap_counts_once(rig):
    phone = rig.seat(0)
    number = phone.asked()["number"]
    for _ in range(2):
        phone.send("answer", question=number, path=["deck"])
        rig.settle(phone)
    assert rig.match.state.turn.actions == 2


def test_nothing_is_played_while_the_table_is_paused(rig):
    phone = rig.seat(0)
    number, rig.board.paused = phone.asked()["number"], True
    phone.send("answer", question=number, path=["deck"])
    rig.settle(phone)
    phone.until("the pause", lambda: phone.screen["paused"])
    assert phone.playing["asked"] is None and rig.match.snapshot.now.decisions == 0


def test_a_phone_can_undo_and_have_a_hint(rig):
    phone, before = rig.seat(0), rig.match.state
    phone.answer("market-curds")
    phone.send("undo", question=phone.asked()["number"])
    phone.until("the undo", lambda: all(phone.playing["display"]["actions"]))
    assert rig.match.state == before
    phone.send("hint", question=phone.asked()["number"])
    phone.until("a hint", lambda: phone.asked()["hint"])
    assert phone.asked()["hinted"] in [option["id"] for option in phone.asked()["options"]]


def test_a_fire_asks_all_phones_at_once_and_the_rules_take_them_in_order(rig):
    fox, panda, frog = map(rig.seat, range(3))
    fox.answer(*FIRE)
    for phone in (panda, frog):
        assert [option["id"] for option in phone.asked()["options"]] == ["put-out", "let-burn"]
    frog.answer("put-out")
    assert frog.playing["answered"] and isinstance(rig.match.state.phase, Burning)
    panda.answer("put-out")
    hands = [player.hand for player in rig.match.state.players]
    assert isinstance(rig.match.state.phase, Acting)
    assert ["non_flammable" in cards for cards in hands] == [False, False, True]


def test_an_early_answer_counts_when_its_turn_comes_though_the_phone_has_dropped_out(rig):
    fox, panda, frog = map(rig.seat, range(3))
    fox.answer(*FIRE)
    frog.answer("put-out")
    frog.socket.close()
    panda.answer("let-burn")
    fox.asked()
    assert "greasinator" in rig.match.state.players[1].machines
