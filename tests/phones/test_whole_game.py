"""Three phones play a whole game against the real program."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import pytest

from build.virtual_desktop import virtual_desktop, wait_for
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.hint import hint
from game.boxes.cheese_factory.state import Acting, Burning, Doubting
from game.phones import keys
from game.storage.files import Files
from game.storage.household import Household
from game.storage.stored import OnDisk
from game.table.match import Match
from game.table.seating import Setup, seats_for
from game.table.session import Session
from tests.cheese_factory.table import BOX
from tests.phones.browser import PROGRAMS, SIDEWAYS, phone
from tests.phones.client import dial, path_to, show_code

pytestmark = pytest.mark.window(*PROGRAMS)

SEED = 253
"""A short game with a fire and a bluff in it."""
SETUP = Setup(seats_for(None, None, None), house_rules=("short-game",))
TABLE = f"play cheese-factory --seats human,human,human --house-rule short-game --seed {SEED}"


class Twin:
    """The same game in this process, to know what the phones should show and what to tap."""

    def __init__(self, seed=SEED):
        self.match = Match.new(GAME, BOX, SETUP, seed)
        self.session, self.polls = Session(self.match), set()
        self.session.run()

    def choice(self):
        """The hint's, but a first fire or bluff as soon as there can be one."""
        legal = self.match.legal_actions()
        if not isinstance(self.match.decider, int):
            return legal[0]
        for action in legal:
            if isinstance(action, act.PlayFire | act.UseFirestarter) and Burning not in self.polls:
                return action
            if getattr(action, "recipe", "") == "bluff" and Doubting not in self.polls:
                return action
        return hint(self.match.rules.cards, self.match.view(self.match.decider), legal).action

    def step(self):
        """Who taps what. In a fire or a bluff that is everyone who is asked, the last first."""
        phase, taps = self.match.state.phase, []
        if isinstance(phase, Burning | Doubting):
            self.polls.add(type(phase))
            quiet = act.LetBurn() if isinstance(phase, Burning) else act.Believe()
            answers = dict.fromkeys(phase.to_ask, quiet)
            if isinstance(phase, Doubting):
                answers[phase.to_ask[-1]] = act.Doubt()
        else:
            answers = {self.session.question.seats[0]: self.choice()}
        for seat, action in answers.items():
            taps.insert(0, (seat, path_to(action, self.match.view(seat), SETUP.seats)))
            self.session.submit(seat, action)
            self.session.run()
        return taps

    @property
    def in_a_turn(self):
        return isinstance(self.match.state.phase, Acting)

    def hand(self, seat):
        return {f"hand-{card}" for card in self.match.state.players[seat].hand}


def prepare(folder, art_cache):
    folder.mkdir()
    (folder / "cache").symlink_to(art_cache)
    home = Household.open(folder, Files())  # with no lock, which the program needs
    home.settings.change(pace="quick", muted=True)
    with socket.create_server(("127.0.0.1", 0)) as free:  # other tests want the usual port
        port = free.getsockname()[1]
    OnDisk(keys.Keys(), home.files, folder / "phones.json", keys.FORMAT).change(port=port)
    home.settle()
    return home


@contextmanager
def program(desktop, folder):
    command = [sys.executable, "-m", "game", *TABLE.split(), "--phones", "127.0.0.1"]
    command += ["--size", "640x360", "--renderer", "software", "--data-dir", folder]
    with subprocess.Popen(command, env=desktop.env, stdout=subprocess.PIPE, text=True) as game:
        try:
            yield json.loads(game.stdout.readline())["join"]
            assert game.poll() is None
        finally:
            game.kill()


def hand_on(page):
    return set(page.each("#hand .card:not(.secret)", "e.dataset.tile"))


def play(twin, pages, until):
    while twin.match.decider is not None and not until():
        hands, taps = [twin.hand(seat) for seat in range(3)], twin.step()
        for seat, _ in taps:
            page = pages[seat]
            page.until("its question", lambda page=page: page.question)
            assert hand_on(page) == hands[seat]
        for seat, path in taps:
            pages[seat].choose(path)


@pytest.fixture
def places(player):
    """Where widgets lie on the stage, learnt from the same screens run headless."""
    player.sit_down("cheese-factory", SETUP)
    player.restart()
    player.tap("box-cheese-factory")
    found = {"continue": player.place_of("continue")}
    player.tap("continue")
    code = show_code(player).switchboard.code
    found["done"] = player.place_of("done")
    for seat in range(3):
        asking = dial(player, code=code)
        asking.reaches("seats")
        asking.send("sit", seat=seat)
        asking.reaches("confirm")
        found[seat] = player.place_of(f"confirm-{seat}")
    player.app.phones.close()
    return found


def test_three_phones_play_a_game_with_a_fire_a_bluff_a_reload_and_a_restart(
    places, tmp_path, art_cache
):
    folder, twin = tmp_path / "real", Twin()
    home = prepare(folder, art_cache)
    with ExitStack() as stack:
        desktop = stack.enter_context(virtual_desktop((960, 540)))
        pages = fox, panda, frog = [stack.enter_context(phone()) for _ in range(3)]
        frog.turn(SIDEWAYS)

        def click(widget, done):
            """Again if the first came while the art was loading."""
            for _ in range(12):
                desktop.click(desktop.window(), [n / 3 for n in places[widget]])
                with suppress(TimeoutError):
                    return wait_for(widget, done, 8)
            raise AssertionError(f"clicks on {widget} did nothing: {fox.text()}")

        def at_the_table(page):
            return page.each("#table:not([hidden]):not([inert]) #hand")

        def running():
            return at_the_table(fox) and "paused" not in fox.text()

        def decisions():
            return twin.match.snapshot.now.decisions

        def wait_for_the_next_question():
            page = pages[twin.session.question.seats[0]]
            page.until("its question", lambda: page.question)

        with program(desktop, folder) as url:
            for seat, page in enumerate(pages):
                page.driver.get(url)
                page.tap(f'[data-seat="{seat}"]')
                page.reads("say yes on the big screen")
                click(seat, partial(at_the_table, page))
            click("done", running)
            play(twin, pages, until=lambda: decisions() >= 6)
            panda.driver.refresh()
            play(twin, pages, until=lambda: decisions() >= 12 and twin.in_a_turn)
            wait_for_the_next_question()
            assert [page.complaints() for page in pages] == [[], [], []]
        fox.reads("Looking for the table")

        with program(desktop, folder):
            click("continue", partial(at_the_table, fox))
            click("done", running)
            for page in pages:
                page.until("its seat", partial(at_the_table, page))
            play(twin, pages, until=lambda: False)
            result = twin.match.result()
            for page, score in zip(pages, result["scores"], strict=True):
                page.aim(".notice.party")
                assert page.each("#score") == [str(score)] and page.faults() == []
            wait_for("the finished game to go", lambda: not home.saves.exists(GAME.id))
    assert twin.polls == {Burning, Doubting} and decisions() > 18
