"""Sits down at a prepared table, and carries out any action by taps alone."""

from collections import Counter

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, payment
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.scene.touch import numbered_id, start_of
from game.table.match import Match
from game.table.seating import Setup, seats_for
from tests.cheese_factory.table import BOX


def match_at(table, computers=(), house_rules=()):
    seats = ["easy" if n in computers else None for n in range(len(table.state.players))]
    match = Match.new(GAME, BOX, Setup(seats_for(*seats), house_rules=house_rules), 1)
    match.snapshot = replace(match.snapshot, now=replace(match.snapshot.now, state=table.state))
    return match


def sit_at(player, table, computers=(), house_rules=()):
    player.resume(match_at(table, computers, house_rules))
    until_asked(player)


def until_asked(player):
    """Passes the curtain and the recap on the way; also stops at the results."""
    player.wait_until(lambda: {"hint", "curtain", "play-again", "starter-any"} & {*player.offered})
    if "curtain" in player.offered:
        player.tap("curtain")
        until_asked(player)
    elif player.reads("Since your last turn"):
        player.tap("done")
    elif getattr(player.scene, "question_open", False):
        player.wait_until(lambda: {"let-burn", "believe"} & {*player.offered})


def peek(player):
    if player.scene.secret_hands and not player.scene.peek.open:
        player.tap("peek")


def do(player, action):
    decisions = player.match.snapshot.now.decisions
    peek(player)
    for widget in _taps(player, action):
        assert widget in player.offered, f"{widget} for {action} is not among {player.offered}"
        player.tap(widget)
    assert player.match.snapshot.now.decisions > decisions, f"{action} was not carried out"
    until_asked(player)


def _taps(player, action):
    yield start_of(action)
    match action:
        case act.Take() | act.Buy() | act.RunConveyor() | act.Discard():
            yield "do"
        case act.EndTurn() if player.reads("Tap again"):
            yield "end-turn"
        case act.PlayFoam():
            yield f"foam-{action.row.name.lower()}"
        case act.Craft():
            yield from _craft(player, action)
        case act.Salvage():
            yield from ("do", f"pick-{action.card}")
        case act.PlayFire():
            yield from ("do", numbered_id(f"pick-{action.target}", action.machine, action.chamber))
        case act.UseFirestarter():
            yield from ("do", f"pick-{action.target}-{action.cheese}")
        case act.SafetyFirst(card) | act.FreeMarket(card):
            yield from ("do", f"pick-{card}", "shout")
        case act.LetsTrade(give, target, take, chamber):
            yield from ("do", numbered_id("pick", give, chamber * (give == ids.CHAMBER)))
            yield numbered_id(f"pick-{target}", take, chamber * (take == ids.CHAMBER))
            yield "shout"
        case act.LeYoink():
            yield "do"
            yield from [id for id in player.offered if id.startswith(f"pick-{action.target}-")][:1]
            yield from (*_picks(action.named), "done", "shout")


def _craft(player, craft):
    if craft.recipe == ids.BLUFF:
        yield from ("do", *_picks(craft.cards), "done")
    elif craft.recipe == ids.MUCHO:
        others = [machine for machine in craft.machines if machine != ids.CHAMBER]
        chambers = [f"pick-{ids.CHAMBER}-{number}" for number in craft.spent_chambers]
        yield from ("do", *_picks(others), *chambers, "done")
    else:
        scene = player.scene
        ways = payment.payments(scene.cards, scene.view, craft.recipe, craft.chamber)
        yield from (*["other-way"] * ways.index(craft), "do")


def _picks(cards):
    return [f"pick-{card}-{n}" for card, count in Counter(cards).items() for n in range(count)]
