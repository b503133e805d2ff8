"""A phone without a browser, at a table that runs in the test's own thread."""

import json
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from build.virtual_desktop import PATIENCE
from game.boxes.cheese_factory import choices
from tests.cheese_factory.screen import match_at


class Client:
    def __init__(self, host, meanwhile, **hello):
        line = connect(f"ws://{host}/table", origin=f"http://{host}", proxy=None)
        self.socket = line.__enter__()  # it ends with the server
        self.meanwhile, self.received, self.farewell = meanwhile, [], None
        self.pongs = 0
        if hello:
            self.send("hello", **hello)

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    @property
    def screen(self):
        """The latest."""
        with suppress(TimeoutError):
            try:
                while True:
                    if (text := self.socket.recv(0)) == "null":
                        self.pongs += 1
                    else:
                        self.received.append(text)
            except ConnectionClosed as closed:
                self.farewell = closed.rcvd.code if closed.rcvd else "cut off"
        return json.loads(self.received[-1]) if self.received else {}

    @property
    def playing(self):
        return self.screen.get("playing") or {}

    def until(self, what, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            assert time.monotonic() < deadline, f"no {what}; the phone has {self.received[-1:]}"
            self.meanwhile()
            time.sleep(0.002)
        return found

    def reaches(self, step):
        self.until(step, lambda: self.screen.get("step") == step)
        return self.screen

    def asked(self):
        return self.until("a question", lambda: self.playing.get("asked"))

    def answer(self, *path):
        number = self.asked()["number"]
        self.send("answer", question=number, path=path)
        self.until("the answer", lambda: (self.playing["asked"] or {}).get("number") != number)

    def closed(self):
        return self.until("the end", lambda: self.screen is not None and self.farewell)


def path_to(action, view, seats):
    return [step.id for step in choices.steps_to(action, view, seats)]


def show_code(player, table=None, **options):
    """From pause, at a prepared table or the one that is laid."""
    if table:
        player.resume(match_at(table, **options))
    player.tap("pause")
    player.tap("phones")
    return player.app.phones.link


def dial(player, **hello):
    return Client(player.app.phones.link.server.host, lambda: player.wait(0.5), **hello)


def take_seat(player, seat):
    """While the code is on screen."""
    phone = dial(player, code=player.app.phones.link.switchboard.code)
    phone.reaches("seats")
    phone.send("sit", seat=seat)
    phone.reaches("confirm")
    player.tap(f"confirm-{seat}")
    phone.key = phone.reaches("seated")["key"]
    return phone


def sit_with_phones(player, table, *seats, **options):
    show_code(player, table, **options)
    phones = [take_seat(player, seat) for seat in seats]
    player.tap("done")
    return phones
