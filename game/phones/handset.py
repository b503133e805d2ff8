"""One seat's client of a session: what its phone is shown, and what it may answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from game.phones.display import AnyCompanion
from game.phones.messages import Answer, Asked, Hint, Nonsense, Option, Playing, Undo
from game.table.choices import Choice, actions_of
from game.table.rules import Mover
from game.table.session import AnySession, Update


@dataclass
class _Question:
    number: int
    """Unlike the session's, it stays while a question goes round the table."""
    legal: Sequence[Any]
    choices: Sequence[Choice[Any]]
    options: tuple[Option, ...]
    shared: bool
    hint: str = ""
    hinted: str = ""
    answer: Any = None


class Handset:
    def __init__(
        self, session: AnySession, companion: AnyCompanion, seat: int, numbers: Iterator[int]
    ) -> None:
        self._session, self._companion = session, companion
        self._seat, self._numbers = seat, numbers
        self._view = session.view(seat)
        self._question: _Question | None = None
        self._news = ""
        self._steps = 0
        session.listen(self._hear, lambda: seat)

    def close(self) -> None:
        self._session.stop_listening(self._hear)

    @property
    def version(self) -> object:
        """Changes whenever `playing` would."""
        question = self._question
        return self, self._steps, question and (question.number, question.hint, question.answer)

    def follow(self) -> None:
        """Take up a new question, and hand in an answer whose turn has come."""
        if self._question is None:
            self._question = self._next_question()
        elif self._question.answer is not None and self._due:
            self._session.submit(self._seat, self._question.answer)

    def obey(self, message: Answer | Undo | Hint) -> None:
        question = self._question
        if question is None or question.number != message.question or question.answer is not None:
            return  # a tap that crossed the next screen on its way
        if isinstance(message, Answer):
            question.answer = _leaf(question.choices, message.path)
            self.follow()
        elif isinstance(message, Undo):
            if not self._session.can_undo(self._seat):
                raise Nonsense
            self._session.undo(self._seat)
        elif not self._can_hint:
            raise Nonsense
        elif not question.hint:
            question.hint, action = self._companion.hint(self._view, question.legal)
            question.hinted = next(c.id for c in question.choices if action in actions_of([c]))

    def playing(self, paused: bool) -> Playing:
        question, asked = self._question, None
        legal: Sequence[Any] = ()
        answered = question is not None and question.answer is not None
        if question and not answered and not paused:
            can = self._session.can_undo(self._seat), self._can_hint
            asked = Asked(question.number, question.options, *can, question.hint, question.hinted)
            legal = question.legal
        return Playing(self._companion.display(self._view, legal), asked, answered, self._news)

    @property
    def _due(self) -> bool:
        return self._session.question is not None and self._seat in self._session.question.seats

    @property
    def _can_hint(self) -> bool:
        return self._session.decider is not Mover.TABLE

    def _next_question(self) -> _Question | None:
        shared = self._companion.asked_with_others(self._view)
        if not (legal := shared or self._session.legal(self._seat)):
            return None
        choices = self._companion.choices(self._view, legal)
        options = self._options(choices, ())
        return _Question(next(self._numbers), legal, choices, options, bool(shared))

    def _options(
        self, choices: Sequence[Choice[Any]], path: tuple[Choice[Any], ...]
    ) -> tuple[Option, ...]:
        return tuple(
            Option(
                choice.id,
                choice.label,
                choice.picture,
                self._companion.fork(self._view, (*path, choice)) if choice.further else None,
                self._options(choice.further, (*path, choice)),
            )
            for choice in choices
        )

    def _hear(self, update: Update[Any, Any]) -> None:
        self._view, self._steps = update.view, self._steps + 1
        self._news = "" if update.undone else self._companion.news(update.events) or self._news
        going_round = self._question and self._question.shared
        if not (going_round and self._companion.asked_with_others(update.view)):
            self._question = None


def _leaf(choices: Sequence[Choice[Any]], path: Sequence[str]) -> Any:
    action = None
    for id in path:
        if (choice := next((choice for choice in choices if choice.id == id), None)) is None:
            raise Nonsense
        choices, action = choice.further, choice.action
    if action is None:
        raise Nonsense
    return action
