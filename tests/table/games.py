"""Games played through a session, as a family might."""

from random import Random

from game.boxes.catalogue import CATALOGUE
from game.storage.components import built_in
from game.table.match import Match
from game.table.seating import Seat, Setup, seats_for
from game.table.session import Session


def new_match(game_id, *players, seed=1):
    game = CATALOGUE[game_id].game()
    return Match.new(game, built_in(game), Setup(seats_for(*players)), seed)


def play(match, answers=10_000, keeper=None):
    """People choose at random, and now and then take it back."""
    session, rng = Session(match, keeper), Random(len(match.journal.entries))
    for _ in range(answers):
        session.run()
        if session.question is None:
            break
        seat = session.question.seats[0]
        if session.can_undo(seat) and rng.random() < 0.2:
            session.undo(seat)
        else:
            session.submit(seat, rng.choice(session.legal(seat)))
    return match


def eventful_game(game_id, seed=1):
    """Half way, the computer takes a person's seat; where it is allowed, someone joins too."""
    match = play(new_match(game_id, None, None, seed=seed), 12)
    seats, origins = [match.setup.seats[0], Seat("panda", "Zoë", "hard")], [0, 1]
    if match.game.turn_field:
        seats, origins = [Seat("owl"), *seats], [None, *origins]
    return play(match.reseated(seats, origins))
