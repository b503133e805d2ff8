"""What every game in the catalogue must do."""

from collections import Counter
from functools import cache
from importlib import import_module
from itertools import pairwise
from random import Random

import msgspec
import pytest

from game.boxes.catalogue import CATALOGUE
from game.storage import journals
from game.storage.components import built_in
from game.table.choices import actions_of
from game.table.journal import Chanced, Decided, Journal
from game.table.match import Match
from game.table.playback import play_back
from game.table.rules import Mover, Refused
from game.table.seating import LEVELS, Setup, seats_for
from game.table.simulation import step
from game.table.snapshot import snapshot_type

MOST_STEPS = 20_000
CHECKED_STEPS = 120
"""Of one game, spread evenly, for the checks that are slow."""


def tables():
    for box in CATALOGUE.values():
        rules = [(), *[(rule.name,) for rule in box.house_rules]]
        for seed, house_rules in enumerate(rules):
            players = box.players[-1 - seed % len(box.players)]
            setup = Setup(seats_for(*[None] * players), LEVELS[seed % 3], house_rules)
            yield pytest.param((box.id, setup, seed), id="-".join((box.id, *house_rules)))


def move_on(match):
    """Any legal action; the same one for the same position."""
    if isinstance(match.decider, Mover):
        return step(match)
    now = match.snapshot.now
    return match.act(Random(now.decisions + 7919 * now.outcomes).choice(match.legal_actions()))


@cache
def random_match(game_id, setup, seed):
    game = CATALOGUE[game_id].game()
    match = Match.new(game, built_in(game), setup, seed)
    snapshots = [match.snapshot]
    while match.decider is not None and len(snapshots) < MOST_STEPS:
        move_on(match)
        snapshots.append(match.snapshot)
    return match, snapshots


@pytest.fixture(params=tables())
def table(request):
    return random_match(*request.param)


@pytest.fixture
def played(table):
    match, snapshots = table
    return match.game, snapshots


def contract_of(game):
    return import_module(f"tests.{game.id.replace('-', '_')}.contract")


def some_steps(snapshots):
    return range(0, len(snapshots) - 1, 1 + len(snapshots) // CHECKED_STEPS)


def test_random_legal_play_ends_with_a_result(played):
    game, snapshots = played
    match = Match(game, snapshots[-1])
    assert match.decider is None and not match.legal_actions()
    result = msgspec.json.decode(msgspec.json.encode(match.result()))
    assert result["game"] == game.id and result["turns"] > 0 and result["ending"]


def test_pieces_are_conserved(played):
    game, snapshots = played
    rules, pieces = Match(game, snapshots[0]).rules, contract_of(game).pieces
    in_the_box = pieces(rules, snapshots[0].now.state)
    assert all(pieces(rules, snapshot.now.state) == in_the_box for snapshot in snapshots)


def test_saving_and_loading_at_any_step_changes_nothing(played):
    game, snapshots = played
    decoder = msgspec.json.Decoder(snapshot_type(game))
    replayed = set(some_steps(snapshots))
    for number, snapshot in enumerate(snapshots):
        loaded = Match(game, decoder.decode(msgspec.json.encode(snapshot)))
        assert loaded.snapshot == snapshot
        if number in replayed:
            move_on(loaded)
            assert loaded.snapshot == snapshots[number + 1]


def test_views_and_choices_do_not_depend_on_what_is_hidden(played):
    game, snapshots = played
    rules, rng, redealt = Match(game, snapshots[0]).rules, Random(0), 0
    for number in some_steps(snapshots):
        state = snapshots[number].now.state
        for seat in (None, *range(len(snapshots[0].setup.seats))):
            other = contract_of(game).with_other_secrets(rules, state, seat, rng)
            redealt += other != state
            assert rules.view(other, seat) == rules.view(state, seat)
            if seat == rules.decider(state):
                assert rules.legal_actions(other) == rules.legal_actions(state)
    assert redealt


def test_legal_actions_are_never_refused_and_a_finished_game_refuses_all(played):
    game, snapshots = played
    over = Match(game, snapshots[-1])
    for number in some_steps(snapshots):
        match = Match(game, snapshots[number])
        assert bool(match.legal_actions()) == (match.decider not in (Mover.CHANCE, Mover.PHYSICS))
        for action in match.legal_actions()[:12]:
            assert match.refusal(action) is None
            with pytest.raises(Refused):
                over.act(action)


def test_the_tree_of_choices_holds_each_legal_action_once(played):
    game, snapshots = played
    choices = import_module(f"game.boxes.{game.id.replace('-', '_')}.choices").choices
    for number in some_steps(snapshots):
        match = Match(game, snapshots[number])
        view = match.view(match.decider if isinstance(match.decider, int) else None)
        legal = match.legal_actions()
        assert Counter(actions_of(choices(view, legal))) == Counter(legal)


def test_undo_restores_the_position_and_never_crosses_chance(played):
    game, snapshots = played
    for before, after in pairwise(snapshots):
        if after.undo:
            match = Match(game, after)
            match.undo()
            assert match.snapshot.now == before.now
            assert all(position.outcomes == after.now.outcomes for position in after.undo)


def leaks(match, snapshots, seen):
    """The steps whose events let a seat tell apart two worlds that its views cannot.

    Their order is left aside: everyone sees which of two cards is turned up first.
    """
    rules, rng, compared = match.rules, Random(0), 0
    redeal = contract_of(match.game).with_other_secrets
    for number in some_steps(snapshots):
        state, entry = snapshots[number].now.state, match.journal.entries[number]
        decided = isinstance(entry, Decided)
        action = entry.action if decided else entry.outcome
        after, events = rules.apply(state, action)
        for seat in (None, *range(len(match.setup.seats))):
            other = redeal(rules, state, seat, rng)
            if isinstance(entry, Chanced):
                twins = [rules.chance(other, rng)]
            elif decided and rules.refusal(other, action):  # it names cards that are now elsewhere
                twins = [twin for twin in rules.legal_actions(other) if type(twin) is type(action)]
            else:
                twins = [action]
            alike = [
                Counter(seen(event, seat) for event in told)
                for ending, told in (rules.apply(other, twin) for twin in twins)
                if rules.view(ending, seat) == rules.view(after, seat)
            ]
            compared += bool(alike)
            if alike and Counter(seen(event, seat) for event in events) not in alike:
                yield seat, action, events
    assert compared


def test_filtered_events_tell_a_seat_no_more_than_its_views_do(table):
    match, snapshots = table
    assert not list(leaks(match, snapshots, match.rules.seen))


def test_unfiltered_events_would_be_caught():
    match, snapshots = random_match("cheese-factory", Setup(seats_for(None, None)), 0)
    assert next(leaks(match, snapshots, lambda event, seat: event))


def test_a_stored_journal_replays_to_the_same_result_whatever_its_seed_gives(table, tmp_path):
    match, _ = table
    (tmp_path / "journal").write_bytes(journals.encode(match.journal))
    journal, damaged_line = journals.read(tmp_path / "journal", match.game)
    assert journal == match.journal and damaged_line is None
    reseeded = Journal(msgspec.structs.replace(journal.opening, seed=-1), journal.entries)
    replayed = play_back(match.game, reseeded)
    assert replayed.result() == {**match.result(), "seed": -1}
    assert replayed.snapshot.now == match.snapshot.now
    assert replayed.history(0) == match.history(0)
