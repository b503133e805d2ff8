import logging
import subprocess
import sys
import threading

import pygame
import pytest

from game.cli import headless, main, mishaps, windowed


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.fixture
def boxes(monkeypatch):
    """The texts of the message boxes shown, in a game whose every command fails."""

    def fail(options):
        raise ZeroDivisionError("a bug")

    shown = []
    monkeypatch.setattr(windowed, "run", fail)
    monkeypatch.setattr(headless, "run", fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    return shown


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--version", 0), ("--help", 0), ("--wrong", 2), ("licences", 0), ("simulate mummy", 0)],
)
def test_nothing_crashes_with_no_standard_output(arguments, status, tmp_path):
    code = "import sys, game.cli; sys.stdout = sys.stderr = None; sys.exit(game.cli.main())"
    few = ["--games", "1"] if "simulate" in arguments else []
    assert python(code, *arguments.split(), *few, "--data-dir", tmp_path).returncode == status
    assert not list(tmp_path.iterdir())


def test_a_worker_process_does_not_load_the_game_just_to_start():
    code = "import sys, game.__main__; print(*sys.modules)"
    assert not {"pygame", "msgspec", "game.boxes"} & set(python(code).stdout.split())


def test_an_unexpected_error_shows_an_apology_that_says_where_the_log_is(boxes, tmp_path, capsys):
    log = tmp_path / "new" / "topple-table.log"
    assert main(["--data-dir", str(log.parent)]) == 1
    [shown] = boxes
    assert shown.startswith("Sorry!")
    assert str(log) in shown
    assert capsys.readouterr().err == shown + "\n"
    assert "ZeroDivisionError: a bug" in log.read_text()


@pytest.mark.parametrize("command", ["demo", "simulate"])
def test_a_script_is_never_kept_waiting_by_a_message_box(command, boxes, tmp_path, capsys):
    assert main([command, "mummy", "--data-dir", str(tmp_path)]) == 1
    assert boxes == []
    assert "topple-table.log" in capsys.readouterr().err


def test_the_apology_admits_when_the_log_cannot_be_written(boxes, tmp_path, capsys):
    (tmp_path / "a file").touch()
    assert main(["--data-dir", str(tmp_path / "a file")]) == 1
    assert "could not be written" in boxes[0]
    assert "ZeroDivisionError: a bug" in capsys.readouterr().err


def test_the_log_stays_small_and_keeps_the_newest_entries(tmp_path):
    with mishaps.logging_to(tmp_path / "log"):
        for number in range(100):
            logging.getLogger("game").warning("%s entry %d", "x" * 300_000, number)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 2 * mishaps.LOG_BYTES
    assert (tmp_path / "log").read_text("utf-8").endswith("entry 99\n")


def test_an_error_in_a_thread_reaches_the_log(tmp_path):
    with mishaps.logging_to(tmp_path / "log"):
        thread = threading.Thread(target=lambda: 1 / 0)
        thread.start()
        thread.join()
    assert "ZeroDivisionError" in (tmp_path / "log").read_text()
