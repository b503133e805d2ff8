"""Rates the answers to whatever question is open."""

from collections.abc import Sequence
from math import comb

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.ids import BLUFF, ORB, TOKEN
from game.boxes.cheese_factory.rivals.judge import Judge, Ranked
from game.boxes.cheese_factory.state import Acting, Burning, Discarding, Doubting, Fire

LIARS = 0.15
"""The share of those without the milk who would bluff all the same."""


def rank(judge: Judge, legal: Sequence[act.Action]) -> Ranked:
    match judge.view.phase:
        case Acting():
            return judge.rank(legal)
        case Discarding():
            return [(-judge.mine.loss([a.card]), a) for a in legal if isinstance(a, act.Discard)]
        case Burning(fire) if act.PutOut() in legal:
            return [(0.0, act.LetBurn()), (_putting_out(judge, fire), act.PutOut())]
        case Doubting():
            return [(0.0, act.Believe()), (_doubting(judge), act.Doubt())]
    return [(0.0, action) for action in legal]


def _putting_out(judge: Judge, fire: Fire) -> float:
    mine, view = judge.mine, judge.view
    victim = mine if fire.target == mine.seat else judge.theirs(fire.target)
    harm = judge.cards.points[fire.card] if fire.firestarter else victim.loss([fire.card])
    if victim is not mine:
        # A rival is worth saving only as a counterweight to an attacker who is running away.
        lead = view.players[fire.attacker].score - max(victim.player.score, view.me.score)
        harm *= min(0.5, lead / judge.cards.target)
    return harm - mine.loss([TOKEN])


def _doubting(judge: Judge) -> float:
    view, cards, bluffer = judge.view, judge.cards, judge.view.turn.seat
    honest = _chance_of_honesty(judge)
    stake = judge.mine.rivalry(bluffer) * cards.points[BLUFF]
    if view.players[bluffer].score + cards.points[BLUFF] >= cards.target:
        stake *= 2
    return (1 - honest) * stake - honest * judge.mine.loss(view.hand)


def _chance_of_honesty(judge: Judge) -> float:
    """Supposes that whoever has the milk uses it, and that a few of the others lie."""
    view, cards, bluffer = judge.view, judge.cards, judge.view.turn.seat
    known = judge.memory[bluffer]
    unknown = view.players[bluffer].hand_size + len(view.laid) - len(known)
    short = len(view.laid) - sum(cards.all_milk([card]) for card in known)
    milky = sum(judge.lore.odds.get(card, 0) for card in (*sorted(cards.milks), ORB))
    could = sum(
        comb(unknown, n) * milky**n * (1 - milky) ** (unknown - n)
        for n in range(max(0, short), unknown + 1)
    )
    return could / (could + (1 - could) * LIARS)
