import io

import pytest

from game.cli import main
from game.kiosk.config.pin import Pin, never_set


def test_a_pin_is_stored_salted_and_hashed(tmp_path):
    for table in "ab":
        assert Pin(tmp_path / table).set("27182818")
    one, other = ((tmp_path / table / "pin.json").read_text() for table in "ab")
    assert one != other and "27182818" not in one


def test_wrong_tries_slow_down_also_across_a_restart(tmp_path):
    (pin := Pin(tmp_path)).set("2468")
    waits = []
    for _ in range(5):
        pin.pass_time(1000)
        assert not pin.opens_with("1111")
        waits.append(pin.wait)
    assert waits == [0, 0, 5, 10, 20]
    pin = Pin(tmp_path)
    assert not pin.opens_with("2468")
    pin.pass_time(20)
    assert pin.opens_with("2468") and Pin(tmp_path).wait == 0


def test_damage_never_brings_an_old_pin_back(tmp_path):
    Pin(tmp_path).set("1111"), Pin(tmp_path).set("2222")
    (tmp_path / "pin.json").write_text("{")
    assert not Pin(tmp_path).opens_with("1111") and Pin(tmp_path).opens_with("2222")


@pytest.mark.parametrize("damage", ["", "{}", '{"format": 99}'])
def test_set_pin_replaces_a_damaged_one_which_no_guest_may(tmp_path, monkeypatch, damage):
    Pin(folder := tmp_path / "kiosk").set("1111")
    for file in folder.iterdir():
        file.write_text(damage)
    assert not Pin(folder).opens_with("1111") and not never_set(folder)
    monkeypatch.setattr("sys.stdin", io.StringIO("0042\r\n"))
    assert main(["set-pin", "--data-dir", str(tmp_path)]) == 0
    assert Pin(folder).opens_with("0042")


@pytest.mark.parametrize("typed", ["", "123", "123456789", "abcd", "١٢٣٤"])
def test_set_pin_takes_only_what_the_pad_can_type(tmp_path, monkeypatch, capsys, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["set-pin", "--data-dir", str(tmp_path)]) == 2
    assert "4 to 8 digits" in capsys.readouterr().err and never_set(tmp_path / "kiosk")
