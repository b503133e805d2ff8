"""Sits down at a prepared table, and carries out any action by taps or by a drag."""

from collections import Counter

import pygame
from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, ids
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.scene.controls.ways import way_id
from game.boxes.cheese_factory.state import Burning, Doubting
from game.table.match import Match
from game.table.seating import Setup, seats_for
from tests.cheese_factory.table import BOX, Table
from tests.cheese_factory.table import player as sitting

CARDS = Cards(BOX)
EVERY_CARD = [*CARDS.craft_kinds, *CARDS.points, *CARDS.price]
ANSWERS = {"let-burn", "believe"}
PLAYS_CARDS = act.Craft | act.PlayFire | act.PlayFoam | act.Discard


def match_at(table, computers=(), house_rules=()):
    seats = ["easy" if n in computers else None for n in range(len(table.state.players))]
    match = Match.new(GAME, BOX, Setup(seats_for(*seats), house_rules=house_rules), 1)
    match.snapshot = replace(match.snapshot, now=replace(match.snapshot.now, state=table.state))
    return match


def sit_at(player, table, computers=(), house_rules=()):
    player.resume(match_at(table, computers, house_rules))
    until_asked(player)


def until_asked(player, or_offered=frozenset()):
    """Also stops at the results."""

    def asked():
        offered = {*player.offered}
        polling = isinstance(player.match.state.phase, Burning | Doubting)
        return offered & (
            or_offered | (ANSWERS if polling else {"hint", "play-again", "starter-any"})
        )

    player.wait_until(asked)


def look(player, seat=None):
    """Uncovers the hand, if it is covered."""
    scene = player.scene
    if scene.secrecy.shared and (scene.tableau.covered or seat not in (None, scene.secrecy.host)):
        player.tap(f"look-{player.match.decider if seat is None else seat}")
        player.wait_until(lambda: not scene.tableau.covered, 5)
        player.wait(0.3)


def do(player, action, from_memory=False):
    """Gives the number of taps, apart from the look. `from_memory` leaves a covered hand so."""
    decisions, count = player.match.snapshot.now.decisions, 0
    if isinstance(action, PLAYS_CARDS) and not from_memory:
        look(player)
    for widget in taps(player, action):
        player.wait_until(lambda widget=widget: widget in player.offered, 2)
        player.tap(widget)
        count += 1
    player.wait_until(lambda: player.match.snapshot.now.decisions > decisions, 2)
    until_asked(player)
    return count


def taps(player, action):
    match, scene = player.match, player.scene
    view = match.view(match.decider)
    first, *steps = (step.id for step in choices.steps_to(action, view, match.setup.seats))
    if scene.tableau.covered and isinstance(action, act.PlayFire | act.PlayFoam | act.Discard):
        first = _back_of(scene.tableau, first)
    yield f"{first}-{match.decider}" if first in ("put-out", "doubt") else first
    match action:
        case act.Take():
            yield "to-hand"
        case act.Buy():
            yield f"seat-{match.decider}"
        case act.EndTurn() if player.reads("Ring again"):
            yield first
        case act.Craft():
            yield from _payment(player, action, view.own_seat)
        case _:
            yield from (step for step in steps if step not in scene.top.picking.picked)


def _back_of(tableau, step):
    held = map(tableau.card_under, range(len(tableau.hand(tableau.host))))
    place = [*map(choices.hand_id, held)].index(step)
    return f"back+{place}" if place else "back"


def _payment(player, wanted, seat):
    """Taps on cards and machines, until the payment is in the vat's reach or on a plate."""
    paying = player.scene.top.picking.paying

    if paying.blind and paying.way != wanted:
        if wanted.recipe == ids.BLUFF:
            yield from _marks(player.scene.tableau, paying, wanted)
        assert paying.way == wanted, "a covered hand pays in the usual way"

    def parts(way):
        others = [choices.machine_id(seat, m) for m in way.machines if m != ids.CHAMBER]
        chambers = [choices.machine_id(seat, ids.CHAMBER, n) for n in way.spent_chambers]
        return Counter([*map(choices.hand_id, way.cards), *others, *chambers])

    for _ in range(12):
        now = parts(paying.way)
        if paying.way == wanted or way_id(wanted) in player.offered:
            yield "vat" if paying.way == wanted else way_id(wanted)
            return
        if lacking := next(iter(parts(wanted) - now), None):
            twin = now[lacking] if lacking.startswith("hand") else 0
            yield f"{lacking}+{twin}" if twin else lacking
        else:
            yield next(iter(now - parts(wanted)))
    raise AssertionError(f"no taps lead to {wanted}")


def _marks(tableau, paying, bluff):
    lacking = Counter(bluff.cards)
    for place in range(len(tableau.hand(tableau.host))):
        if paying.way != bluff and lacking[card := tableau.card_under(place)]:
            lacking[card] -= 1
            yield f"back+{place}" if place else "back"


def drag(player, start, end):
    """From one widget to another, which may appear only once the drag has begun."""
    at = player.place_of(start)
    player.take_aim()
    player.mouse(pygame.MOUSEBUTTONDOWN, at)
    player.mouse(pygame.MOUSEMOTION, (at[0] + 40, at[1] + 20))
    player.wait(0.4)
    to = player.place_of(end) if isinstance(end, str) else end
    player.mouse(pygame.MOUSEMOTION, to)
    player.wait()
    player.mouse(pygame.MOUSEBUTTONUP, to)
    player.wait()


def point_at(player, widget):
    player.mouse(pygame.MOUSEMOTION, player.place_of(widget))
    player.wait(0.6)


def crowded():
    machines = " ".join(card for card in CARDS.price if card != ids.CHAMBER)
    cheeses = "cottage cottage string squeaky sock office office pebble moos marbo"
    hands = [" ".join(CARDS.craft_kinds[-12:]), *["curds stink orb grease non_flammable"] * 3]
    return Table(
        *(
            sitting(hand, machines, cheeses, chef, "royal blue")
            for hand, chef in zip(hands, ids.CHEFS, strict=True)
        )
    )
