import os
import signal
import sys
import time
from functools import partial

import pytest

from game.kiosk.supervisor import SETTLED_SECONDS, Exit, Lifeline, Supervisor, Suspicion


def game(diary, fates, pipe, set_aside):
    """Meets the next of its fates at each start."""
    lifeline = Lifeline(pipe)
    with diary.open("a") as file:
        file.write(f"{set_aside}\n")
    lifeline.beat("one move")
    match fates[len(diary.read_text().split()) - 1]:
        case "kill":
            os._exit(1)
        case "hang":
            time.sleep(600)
        case "stop":
            os.kill(os.getppid(), signal.SIGTERM)
            while not lifeline.cut:
                lifeline.beat("one move")
                time.sleep(0.01)
            diary.write_text("closed")
        case status:
            sys.exit(int(status))


@pytest.fixture
def supervise(tmp_path, monkeypatch):
    def supervise(*fates):
        ending = Supervisor(partial(game, diary, fates), hang_seconds=3).run()
        return ending, diary.read_text().split()

    diary = tmp_path / "diary"
    monkeypatch.setattr("game.kiosk.supervisor.BREATHER", 0)
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    yield supervise
    for number, handler in handlers.items():
        if signal.getsignal(number) != handler:
            signal.signal(number, handler)


def test_the_game_comes_back_until_staff_exit_and_a_second_fault_condemns_the_save(supervise):
    ending, set_aside = supervise("kill", "hang", Exit.CRASH, Exit.STAFF)
    assert ending is Exit.STAFF and set_aside == ["False", "False", "False", "True"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_lets_the_game_close_and_ends_both(supervise):
    assert supervise("stop") == (Exit.STOPPED, ["closed"])


def test_faults_at_other_moves_or_long_apart_condemn_nothing():
    suspicion = Suspicion()
    for move in "abc":
        suspicion.saw(move)
        assert not suspicion.condemns(fault=True, lived=1)
    assert not suspicion.condemns(fault=True, lived=SETTLED_SECONDS + 1)
    suspicion.saw("")  # a start that gets no further than its window
    assert suspicion.condemns(fault=True, lived=1)
