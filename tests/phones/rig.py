"""The server and a session, with no screen."""

from msgspec.structs import replace

from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.phone import CheesePhone
from game.boxes.cheese_factory.state import Row
from game.phones.keys import Keys
from game.phones.link import Link
from game.stage.art.sheets import drawings
from game.storage.stored import Stored
from game.table.match import Match
from game.table.session import Session
from tests.cheese_factory.screen import match_at
from tests.cheese_factory.table import Table
from tests.cheese_factory.table import player as seat
from tests.phones.client import Client

ART = drawings("common", "cheese-factory")


def three_people():
    return Table(
        seat(
            "wayle_milk curds cheese_fire goat_milk orb",
            "firestarter vat_o_milk",
            secrets="sock",
            chef="le_yoink",
        ),
        seat("non_flammable orb paperwork", "greasinator", "moon", secrets="blue"),
        seat("stink non_flammable"),
    ).lay(Row.CRAFT, market="goat_milk snek_milk moon_rock curds*2")


class Rig:
    def __init__(self, table=None, computers=(), name=""):
        """`name` is the first player's."""
        match = match_at(table or three_people(), computers)
        first, *others = match.setup.seats
        setup = replace(match.setup, seats=(replace(first, name=name), *others))
        self.link = Link(Stored(Keys()), "127.0.0.1", ART, lambda: None)
        self.board, self.host = self.link.switchboard, self.link.server.host
        self.board.joining = True
        self.lay(replace(match.snapshot, setup=setup))

    def lay(self, snapshot):
        self.match = Match(GAME, snapshot)
        self.session = Session(self.match)
        companion = CheesePhone(snapshot.components, snapshot.setup)
        self.link.serve(self.session, companion, snapshot.seed)
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.link.close()

    def frame(self):
        self.link.update()
        self.session.run()
        self.link.update()

    def dial(self, **hello):
        return Client(self.host, self.frame, **hello)

    def guest(self):
        phone = self.dial(code=self.board.code)
        phone.reaches("seats")
        return phone

    def seat(self, number):
        phone = self.guest()
        phone.send("sit", seat=number)
        phone.reaches("confirm")
        self.board.confirm(number)
        phone.key = phone.reaches("seated")["key"]
        return phone

    def settle(self, phone):
        """Until all that it has sent has been dealt with."""
        pongs = phone.pongs
        phone.send("ping")
        phone.until("a pong", lambda: phone.screen is not None and phone.pongs > pongs)
        self.frame()
