import pytest

from game.boxes.catalogue import CATALOGUE
from game.boxes.cheese_factory.actions import AteCheeseLast, Draw, EndTurn, PutOut
from game.boxes.cheese_factory.events import MovedFaceDown
from game.boxes.cheese_factory.refusals import Refusal
from game.table.rules import Mover, Refused
from game.table.seating import Seat
from game.table.session import Denial, Intends, Session
from game.table.simulation import play_out
from tests.table.games import new_match, play


@pytest.fixture
def session():
    """Seat 0 is asked, at a table of two people and a rival."""
    session = Session(new_match("cheese-factory", None, None, "easy"))
    session.run()
    session.submit(1, AteCheeseLast(0))
    session.run()
    return session


def reason(session, answer, *arguments):
    before = session.question, len(session.history(None))
    with pytest.raises(Refused) as refused:
        answer(*arguments)
    assert (session.question, len(session.history(None))) == before
    return refused.value.reason


@pytest.mark.parametrize("seat", [1, 2, 7, -1])
def test_only_the_seat_that_is_asked_may_answer_or_see_its_choices(session, seat):
    assert reason(session, session.submit, seat, Draw()) is Denial.WRONG_SEAT
    assert reason(session, session.undo, seat) is Denial.WRONG_SEAT
    assert not session.legal(seat) and Draw() in session.legal(0)


def test_a_question_is_answered_once(session):
    number = session.question.number
    session.submit(0, Draw(), number)
    assert reason(session, session.submit, 0, Draw()) is Denial.STALE_QUESTION
    session.run()
    assert reason(session, session.submit, 0, Draw(), number) is Denial.STALE_QUESTION
    session.submit(0, Draw(), session.question.number)


def test_an_undo_brings_back_the_position_but_not_its_question():
    match = new_match("cakozaurus", None)
    session = Session(match)
    while not match.can_undo:
        session.run()
        before, asked, action = session.view(0), session.question, session.legal(0)[0]
        session.submit(0, action)
    session.run()
    steps = len(session.history(0))
    session.undo(0)
    session.run()
    assert session.view(0) == before and len(session.history(0)) == steps - 1
    assert reason(session, session.submit, 0, action, asked.number) is Denial.STALE_QUESTION


def test_each_refusal_has_its_reason(session):
    assert isinstance(reason(session, session.submit, 0, PutOut()), Refusal)
    assert reason(session, session.undo, 0) is Denial.NOTHING_TO_UNDO
    assert reason(session, session.leave_to_chance, 0) is Denial.NOT_FOR_CHANCE
    over = Session(play(new_match("mummy", "easy")))
    assert reason(over, over.submit, 0, Draw()) is Denial.GAME_OVER


def test_each_listener_hears_only_what_its_seat_may_know(session):
    own, other = [], []
    session.listen(lambda update: own.append(update), lambda: 0)
    session.listen(lambda update: other.append(update), lambda: 1)
    session.submit(0, Draw())

    def drawn(events):
        return [event.card for event in events if isinstance(event, MovedFaceDown)]

    assert drawn(other[0].events) == drawn(session.history(1)[-1].events) == [None]
    assert drawn(own[0].events) == drawn(session.history(0)[-1].events) != [None]
    assert (own[0].view, other[0].view) == (session.view(0), session.view(1))


def test_a_computer_seat_changes_nothing_until_its_last_slice(session):
    session.submit(0, EndTurn())
    session.run()
    session.submit(1, EndTurn())
    before = session.view(2)
    for part in session.advance():
        assert session.view(2) == before
        last = part
    assert isinstance(last, Intends) and session.view(2) != before


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_session_plays_the_game_that_simulate_plays(game_id):
    match = play(new_match(game_id, "easy", "easy"))
    assert match.result() == play_out(match.game, match.snapshot.components, match.setup, 1)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_the_start_passes_from_person_to_person_unasked(game_id):
    starters, starter = [], 1
    for _ in range(3):
        match = new_match(game_id, None, "easy", None)
        session = Session(match, starter=starter)
        session.run()
        assert session.decider is not Mover.TABLE
        starters.append(starter := play(match, 1).next_starter())
    assert starters == [2, 0, 2]


def test_what_a_player_did_follows_them_to_their_new_seat():
    match = play(new_match("mummy", None, None), 20)
    before = [moment.seat for moment in match.history(None)]
    moved = match.reseated([Seat("owl"), Seat("cat"), match.setup.seats[1]], [None, None, 1])
    assert {0, 1} <= set(before)
    assert [m.seat for m in moved.history(None)] == [2 if seat == 1 else None for seat in before]
