"""A phone is sent all of its own seat's game, and nothing of another's."""

import json
from random import Random

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.phone import CheesePhone
from game.phones import codes
from game.phones.messages import Answer, Hello, Hint
from game.phones.site import site
from game.phones.switchboard import Switchboard
from game.table.match import Match
from game.table.seating import AVATARS, Seat, Setup, seats_for
from game.table.session import Session
from tests.cheese_factory.contract import with_other_secrets
from tests.cheese_factory.screen import match_at
from tests.cheese_factory.table import BOX
from tests.phones.client import path_to
from tests.phones.rig import ART, three_people


class Wire:
    """A line that keeps every byte, where a socket would let a screen overtake the last."""

    address = "127.0.0.1"

    def __init__(self):
        self.sent = []

    def send(self, screen):
        self.sent.append(screen)

    def hang_up(self, why):
        raise AssertionError(why)

    @property
    def playing(self):
        return json.loads(self.sent[-1])["playing"]


class Wired:
    """Every seat has a phone."""

    def __init__(self, match):
        self.match, self.session, self.board = match, Session(match), Switchboard()
        self.wires = [Wire() for _ in match.setup.seats]
        self.board.arrange(match.setup.seats, {})
        self.board.keys = {seat: codes.digest(str(seat)) for seat in match.setup.people}
        self.board.serve(self.session, CheesePhone(BOX, match.setup))
        for seat, wire in enumerate(self.wires):
            self.board.hear(wire, Hello(key=str(seat)))
        self.frame()

    def frame(self):
        self.board.follow()
        self.session.run()
        self.board.follow()

    def say(self, seat, message, *more):
        wire = self.wires[seat]
        self.board.hear(wire, message(wire.playing["asked"]["number"], *more))
        self.frame()

    def play(self, action):
        seat = self.match.decider if isinstance(self.match.decider, int) else 0
        self.say(seat, Answer, path_to(action, self.match.view(seat), self.match.setup.seats))


@pytest.mark.parametrize(
    ("named", "told"),
    [
        (("curds", "orb", "paperwork"), "Fox yoinks from Panda: Orb of Madness, Paperwork"),
        (("curds", "grease", "stink"), "Fox gets nothing from Panda"),
    ],
)
def test_whoever_is_robbed_is_told_what_went(named, told):
    wired = Wired(match_at(three_people()))
    legal = wired.match.rules.options(wired.match.view(0))
    guesses = (one for one in legal if isinstance(one, act.LeYoink) and one.target == 1)
    wired.play(next(one for one in guesses if set(one.named) == set(named)))
    assert wired.wires[1].playing["news"] == told


def all_sent(state, seat):
    """Through a fire, hints and the rivals' draws; and through a bluff, until it is turned up."""
    table = three_people()
    table.state = state
    burning, bluffing = Wired(match_at(table)), Wired(match_at(table))
    fire = act.UseFirestarter(1, "moon"), act.LetBurn(), act.LetBurn(), act.EndTurn()
    draws = (act.EndTurn(), act.Draw()) if seat == 1 else (act.Draw(), act.EndTurn())
    bluff = next(action for action in table.legal if getattr(action, "recipe", "") == "bluff")
    for game, actions in ((burning, (*fire, *draws)), (bluffing, (bluff, act.Believe()))):
        for action in actions:
            game.say(game.match.decider, Hint)
            game.play(action)
    return burning.wires[seat].sent + bluffing.wires[seat].sent


@pytest.mark.parametrize("seat", [1, 2])
def test_every_byte_sent_to_a_phone_is_the_same_when_the_others_secrets_are_dealt_again(seat):
    table = three_people()
    sent = all_sent(table.state, seat)
    assert len(sent) >= 10
    for seed in range(4):
        other = with_other_secrets(table.rules, table.state, seat, Random(seed))
        assert all_sent(other, seat) == sent
        assert all_sent(other, 0) != all_sent(table.state, 0)


def leaves(options, path=()):
    for option in options:
        here = (*path, option["id"])
        yield from leaves(option["further"], here) if "further" in option else [here]


def pictures(part):
    if isinstance(part, dict):
        for name, value in part.items():
            if name in ("picture", "portrait", "mark", "pictures"):
                yield from filter(None, value if name == "pictures" else [value])
            else:
                yield from pictures(value)
    elif isinstance(part, list):
        for value in part:
            yield from pictures(value)


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (4, 3)])
def test_a_phone_offers_every_legal_action_on_a_card_that_it_shows(players, seed):
    setup = Setup(seats_for(*[None] * players), house_rules=("short-game",))
    game, rng, shown = Wired(Match.new(GAME, BOX, setup, seed)), Random(seed), set()
    while game.match.decider is not None:
        seat = game.session.question.seats[0]
        legal, view, playing = (
            game.session.legal(seat),
            game.match.view(seat),
            game.wires[seat].playing,
        )
        options, display = playing["asked"]["options"], playing["display"]
        assert sorted(leaves(options)) == sorted(
            tuple(path_to(a, view, setup.seats)) for a in legal
        )
        shelved = [tile for shelf in display["shelves"] for tile in shelf["tiles"]]
        tiles = {tile["id"] for tile in (*display["hand"], *shelved, display["deck"]) if tile}
        assert display["notice"] or {option["id"] for option in options} <= {*tiles, "end-turn"}
        shown |= set(pictures(playing))
        if playing["asked"]["can_hint"] and rng.random() < 0.2:
            game.say(seat, Hint)
        crafts = [action for action in legal if isinstance(action, act.Craft)]
        game.play(rng.choice(crafts or legal))
    shown |= set(pictures(game.wires[0].playing))
    assert "!" in game.wires[0].playing["display"]["notice"]["title"]
    assert {f"/art/{name}.svg" for name in shown} <= site(ART).keys()


def test_every_animal_has_a_chef_for_its_phone():
    served, view = site(ART), three_people().view(0)
    for avatar in AVATARS:
        phone = CheesePhone(BOX, Setup((Seat(avatar),) * 3))
        assert f"/art/{phone.display(view, ()).portrait}.svg" in served
