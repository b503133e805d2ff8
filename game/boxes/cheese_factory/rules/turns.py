"""Setting up, passing the turn and ending the game (F1, F3, F4, F36 to F40)."""

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules import market
from game.boxes.cheese_factory.rules.checks import unless
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.state import Acting, ChoosingStarter, Discarding, Ending, Over, Row
from game.boxes.cheese_factory.view import View, round_of


def deal(draft: Draft, outcome: act.Deal) -> None:
    game, seats = draft.cards.box.game, range(len(draft.players))
    draft.rows = [
        replace(piles, deck=deck) for piles, deck in zip(draft.rows, outcome.decks, strict=True)
    ]
    market.replenish(draft)
    for seat, chef in enumerate(outcome.chefs):
        draft.players[seat] = replace(draft.players[seat], chef=chef)
        draft.tell(ev.ChefDealt(seat, chef))
    for seat in [*seats] * game.starting_hand:
        draft.move_face_down(draft.rows[Row.CRAFT].deck[-1], ev.Deck(Row.CRAFT), ev.Hand(seat))
    for seat in [*seats] * game.starting_machines:
        machine = draft.rows[Row.MACHINE].deck[-1]
        draft.move(machine, ev.Deck(Row.MACHINE), draft.room_for(seat, machine))
    draft.phase = ChoosingStarter()


def refuse_starter(cards: Cards, view: View, action: act.AteCheeseLast) -> Refusal | None:
    return unless(0 <= action.seat < len(view.players), Refusal.NO_SUCH_PLAYER)


def choose_starter(draft: Draft, action: act.AteCheeseLast) -> None:
    draft.turn = replace(draft.turn, starter=action.seat)
    _begin_turn(draft, action.seat)


def end_turn(draft: Draft, action: act.EndTurn) -> None:
    if excess := _excess(draft):
        draft.phase = Discarding()
        draft.tell(ev.MustDiscard(draft.turn.seat, excess))
    else:
        _pass_turn(draft)


def refuse_discard(cards: Cards, view: View, action: act.Discard) -> Refusal | None:
    return unless(action.card in view.hand, Refusal.NOT_IN_HAND)


def discard(draft: Draft, action: act.Discard) -> None:
    draft.tell(ev.Discarded(draft.turn.seat, action.card))
    draft.discard(draft.turn.seat, action.card)
    if not _excess(draft):
        _pass_turn(draft)


def _excess(draft: Draft) -> int:
    return max(0, len(draft.players[draft.turn.seat].hand) - draft.cards.box.game.hand_limit)


def _pass_turn(draft: Draft) -> None:
    seat = (draft.turn.seat + 1) % len(draft.players)
    if seat == draft.turn.starter:
        _end_round(draft)
    if not isinstance(draft.phase, Over):
        _begin_turn(draft, seat)


def _begin_turn(draft: Draft, seat: int) -> None:
    actions = draft.cards.box.game.actions_per_turn
    draft.turn = replace(
        draft.turn, seat=seat, number=draft.turn.number + 1, actions=actions, used=()
    )
    draft.phase = Acting()
    draft.tell(ev.TurnStarted(seat, round_of(draft.turn, len(draft.players)), actions))


def _end_round(draft: Draft) -> None:
    scores = [player.score for player in draft.players]
    leaders = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    if draft.turn.last_round and len(leaders) == 1:
        _end_game(draft, "tie-break" if draft.turn.tied else "points", leaders)
    elif not _recipes_left(draft):
        _end_game(draft, "stalemate", leaders)
    elif draft.turn.last_round:
        draft.turn = replace(draft.turn, tied=True)
        draft.tell(ev.Tied(leaders))


def _recipes_left(draft: Draft) -> bool:
    piles = draft.rows[Row.RECIPE]
    secrets = (secret.recipe for player in draft.players for secret in player.secrets)
    return bool(piles.deck or piles.discards or any(piles.places) or any(secrets))


def _end_game(draft: Draft, ending: Ending, winners: tuple[int, ...]) -> None:
    draft.phase = Over(ending, winners)
    draft.tell(ev.GameEnded(ending, winners))
