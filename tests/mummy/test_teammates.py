from itertools import product
from random import Random

import pytest

from game.boxes.mummy import haul
from game.boxes.mummy.actions import Give, Reveal, Stop, Throw
from game.boxes.mummy.bot import Memory, Teammate
from game.boxes.mummy.components import TRAYS, Paper, Robber
from game.boxes.mummy.events import Crossed, Sneaked
from game.boxes.mummy.game import GAME
from game.boxes.mummy.hint import Hint, Reason, hint
from game.boxes.mummy.state import Place
from game.table.seating import LEVELS, Setup, seats_for
from game.table.simulation import drain, play_out, step
from tests.mummy.contract import with_other_secrets
from tests.mummy.tables import COMPONENTS, cards, keep, new_match, put, reveal, table


def choices(match, level, *known):
    bot = Teammate(match.rules, level)
    view, legal = match.view(0), match.legal_actions()
    return {drain(bot.decide(view, legal, Memory(known), Random(seed))) for seed in range(40)}


@pytest.mark.parametrize("level", LEVELS)
class TestEveryTeammate:
    def test_takes_paper_that_it_remembers(self, level):
        match = table("R g y R")
        assert choices(match, level, (Place(0, 2), Paper("yellow"))) == {Reveal(Place(0, 2))}

    def test_avoids_a_robber_that_it_remembers_and_no_other(self, level):
        match = table("R g R")
        turned = choices(match, level, (Place(0, 0), Robber()))
        assert turned == {Reveal(Place(0, 1)), Reveal(Place(0, 2))}

    def test_stops_on_a_winning_haul(self, level):
        match = table("b g R", trays=(9, 9, 8))
        reveal(match, 0)
        assert choices(match, level, (Place(0, 1), Paper("green"))) == {Stop()}

    def test_decides_the_same_whatever_lies_face_down(self, level):
        match, rng = new_match((level,)), Random(0)
        while match.decider is not None:
            if match.decider == 0:
                state, choice = match.state, drain(match.think())
                put(match, with_other_secrets(match.rules, state, 0, rng))
                assert drain(match.think()) == choice
                put(match, state)
            step(match)


def test_a_better_teammate_learns_more_and_everyone_forgets():
    shown = [Crossed(Place(0, n), Place(1, n), Robber()) for n in range(36)]
    learnt = []
    for level in LEVELS:
        bot, rng = Teammate(new_match().rules, level), Random(0)
        memory = bot.remember(Memory(), shown, rng)
        later = bot.remember(memory, [Sneaked((0,), 0, 0)] * 20, rng)
        assert set(later.cards) < set(memory.cards)
        learnt.append(len(memory.cards))
    assert learnt[0] < learnt[1] < learnt[2]


def test_a_better_teammate_wins_more_often():
    def wins(level):
        setup = Setup(seats_for(level), "hard")
        return sum(play_out(GAME, COMPONENTS, setup, seed)["won"] for seed in range(40))

    assert wins("easy") < wins("normal") < wins("hard")


def test_the_worth_of_a_haul_is_that_of_the_best_way_to_place_it():
    rng = Random(0)
    for _ in range(200):
        needs = {tray: rng.randrange(5) for tray in TRAYS}
        paper = rng.choices(cards("g gg y bb p pp pp"), k=rng.randrange(6))
        ways = product(*(TRAYS if card.colour == "purple" else [card.colour] for card in paper))
        best = max(
            sum(
                min(need, sum(c.rolls for c, to in zip(paper, way, strict=True) if to == tray))
                for tray, need in needs.items()
            )
            for way in ways
        )
        assert haul.useful_rolls(needs, paper) == best


@pytest.mark.parametrize(
    ("words", "trays", "reason"),
    [
        ("pp", (9, 7, 9), Reason.WINS),
        ("g", (8, 0, 0), Reason.FINISHES_A_FRIEND),
        ("gg y", (0, 0, 0), Reason.GOOD_HAUL),
    ],
)
def test_the_hint_says_why_to_stop(words, trays, reason):
    match = table(f"{words} R b", trays=trays)
    reveal(match, *range(len(words.split())))
    assert hint(match.view(0)) == Hint((Stop(),), reason)


@pytest.mark.parametrize(
    ("trays", "reason"), [((0, 0, 0), Reason.LITTLE_TO_LOSE), ((9, 0, 0), Reason.NOTHING_TO_LOSE)]
)
def test_the_hint_to_go_on_favours_no_card_even_if_all_were_seen(trays, reason):
    match = table("gg R b", trays=trays, side_changes=2)
    reveal(match, 0)
    assert hint(match.view(0)) == Hint((Reveal(Place(0, 1)), Reveal(Place(0, 2))), reason)


def test_the_hint_steers_clear_of_marked_robbers():
    match = table("g R", side_changes=2, house_rules=("robber-marks",))
    assert hint(match.view(0)).actions == (Reveal(Place(0, 0)),)
    reveal(match, 0)
    assert hint(match.view(0)) == Hint((Stop(),), Reason.ONLY_MARKED_LEFT)


def test_the_hint_gives_purple_to_the_fullest_tray_unless_that_spoils_a_win():
    match = table("p R", trays=(2, 5, 1))
    keep(match, 0)
    assert hint(match.view(0)).actions == (Give("yellow"),)
    match = table("pp p R", trays=(8, 7, 9))
    keep(match, 0, 1)
    assert hint(match.view(0)).actions == (Give("yellow"),)


@pytest.mark.parametrize("turned", [(), (0,), (1,)])
def test_with_the_robbers_close_the_hint_says_that_the_turn_counts(turned):
    match = table("g y b R", trays=(9, 0, 0), robbers_at=25)
    reveal(match, *turned)
    assert hint(match.view(0)).reason is Reason.TURN_COUNTS


@pytest.mark.parametrize("level", LEVELS)
def test_no_teammate_wastes_a_purple_roll_that_fits_elsewhere(level):
    match = table("pp R", trays=(8, 0, 8))
    keep(match, 0)
    assert choices(match, level) == {Give("yellow")}


def test_purple_placed_card_by_card_fills_as_much_as_the_best_way():
    rng = Random(0)
    for _ in range(200):
        needs = {tray: rng.randrange(4) for tray in TRAYS}
        purple = rng.choices(cards("p pp"), k=rng.randint(1, 4))
        left = sum(needs.values()) - haul.useful_rolls(needs, purple)
        while purple and any(needs.values()):
            tray = rng.choice(haul.thrifty_trays(needs, purple))
            needs[tray] = max(0, needs[tray] - purple.pop(0).rolls)
        assert sum(needs.values()) == left


def test_the_hint_after_a_robber_is_to_remember_and_throw():
    match = table("R g")
    reveal(match, 0)
    assert hint(match.view(0)) == Hint((Throw(),), Reason.REMEMBER)
