"""Where each game waits, how one is given up, and how it comes back from the bin."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from game.language import N_, _
from game.pieces.box import Box
from game.pieces.keepsakes import Worn
from game.pieces.question import Answer
from game.screens.answer_cards import our_game
from game.screens.dialog import EraseQuestion, NewGameQuestion, PictureQuestion
from game.screens.seating.plan import dressed
from game.screens.waiting import Waiting, WaitingGames
from game.stage.buttons import Handler
from game.stage.drawing.palette import GREEN, PINK, SKY
from game.stage.stage import Stage
from game.storage.files import Trouble
from game.storage.household import Household
from game.storage.saves import Saves
from game.table.match import AnyMatch
from game.table.rules import AnyGame
from game.table.snapshot import AnySnapshot

TROUBLES = {
    Trouble.RECOVERED: N_("The saved game was damaged, so it goes on from one move earlier."),
    Trouble.DAMAGED: N_("Sorry, the saved game is damaged and cannot be continued."),
    Trouble.NEWER: N_("The saved game is from a newer Topple Table. It is left as it is."),
    Trouble.UNREADABLE: N_("The saved game cannot be read just now. It is left as it is."),
}
TROUBLE_PICTURES = {Trouble.RECOVERED: "common/game-mended", Trouble.DAMAGED: "common/game-torn"}
BARELY_BEGUN = 3
"""A game of fewer decisions does not push a longer one out of the bin."""


class SavedGames:
    """A game keeps its place from its first save to its end, so no file ever has to move."""

    def __init__(
        self, stage: Stage, home: Household, places: int, sit_down: Callable[[AnyMatch], object]
    ) -> None:
        self._stage, self._bin, self._sit_down = stage, home.bin, sit_down
        self._places, self._family = home.places[:places], home.family
        self._in_play: dict[str, tuple[AnySnapshot, Saves]] = {}
        """Of each box, the latest game's place. Its journal's opening says which game that is."""
        self._from_bin: AnySnapshot | None = None

    def any_waits(self, game_id: str) -> bool:
        return any(place.exists(game_id) for place in self._places)

    def fails(self, match: AnyMatch) -> bool:
        return self._place_of(match.game.id).fails(match.game.id)

    def keep(self, match: AnyMatch) -> None:
        opening, id = match.journal.opening, match.game.id
        held = self._in_play.get(id)
        place = held[1] if held and held[0] is opening else self._find_place(match)
        self._in_play[id] = opening, place
        place.keep(match)
        if opening is self._from_bin:
            self._bin.drop(id)
        self._from_bin = None

    def offer(self, box: Box, start_anew: Handler, today: date, outfit: Worn) -> None:
        """The waiting games of a box, if it has any, and a new one."""
        games, trouble = self._waiting(box.game()) if self.any_waits(box.id) else ([], None)
        again = partial(self._offer_again, box, start_anew, today, outfit)
        has_room = not all(place.exists(box.id) for place in self._places)
        text = _(TROUBLES[trouble]) if trouble else _("Shall we go on with our game?")
        picture = TROUBLE_PICTURES.get(trouble, "common/icon-warning") if trouble else None
        if games and len(self._places) > 1:
            self._stage.push(
                WaitingGames(
                    self._stage,
                    box,
                    games,
                    text if trouble or len(games) == 1 else _("Which game shall we go on with?"),
                    today,
                    outfit,
                    resume=partial(self._resume, box.game()),
                    give_up=partial(self._ask_to_give_up, box.game(), again),
                    start_anew=start_anew if has_room else None,
                    bring_back=self.way_back(box) if has_room else None,
                )
            )
        elif games:
            give_up = partial(self._give_up_for, box.game(), games[0], start_anew)
            erase = Answer("new-game", _("New game"), "common/game-in-play", give_up, PINK)
            ours, resume = (
                our_game(games[0].seats),
                partial(self._resume, box.game(), games[0]),
            )
            keep = Answer("continue", _("Continue"), ours, resume, GREEN)
            self._stage.push(NewGameQuestion(self._stage, text, erase, keep, picture))
        elif trouble:
            fresh = Answer("new-game", _("New game"), "common/fresh-game", start_anew, GREEN)
            retry = Answer("retry", _("Try again"), "common/look-again", again, GREEN)
            if trouble is not Trouble.UNREADABLE:
                self._stage.push(PictureQuestion(self._stage, text, [fresh], picture))
            elif has_room:
                self._stage.push(PictureQuestion(self._stage, text, [fresh, retry], picture))
            else:
                erase = fresh._replace(icon="common/game-in-play", colour=PINK)
                self._stage.push(NewGameQuestion(self._stage, text, erase, retry, picture))
        else:
            start_anew()

    def ask_to_restart(self, match: AnyMatch, again: Handler) -> None:
        restart = partial(self._restart, match, again)
        erase = Answer("restart", _("Start again"), "common/game-in-play", restart, PINK)
        ours = our_game(match.setup.seats)
        keep = Answer("keep", _("Keep this game"), ours, self._stage.pop, GREEN)
        text = _("Give up this game and start a new one?")
        self._stage.push(NewGameQuestion(self._stage, text, erase, keep))

    def way_back(self, box: Box) -> Handler | None:
        """To the game that was given up last."""
        return partial(self._bring_back, box.game) if self._bin.exists(box.id) else None

    def _place_of(self, game_id: str) -> Saves:
        return self._in_play[game_id][1] if game_id in self._in_play else self._places[0]

    def _waiting(self, game: AnyGame) -> tuple[list[Waiting], Trouble | None]:
        """The latest first, and the worst trouble."""
        family = self._family.now
        loaded = [(place, place.load(game)) for place in self._places]
        games = [
            Waiting(
                at, one.data, dressed(family, one.data.setup.seats), one.written or datetime.min
            )
            for at, one in loaded
            if one.data
        ]
        troubles = (one.trouble for _place, one in loaded if one.trouble)
        worst = max(troubles, key=lambda trouble: trouble.value, default=None)
        return sorted(games, key=lambda waiting: waiting.written, reverse=True), worst

    def _find_place(self, match: AnyMatch) -> Saves:
        """Its own, or a free one. The screens see to a free one, but for a game from the bin:
        that changes places with the latest."""
        games, _trouble = self._waiting(match.game)
        own = (waiting.place for waiting in games if waiting.snapshot == match.snapshot)
        free = (place for place in self._places if not place.exists(match.game.id))
        if place := next(own, None) or next(free, None):
            return place
        if not games:
            return self._places[0]
        from_bin, self._from_bin = match.journal.opening is self._from_bin, None
        self._put_into_bin(games[0].load(match.game), whatever_is_there=from_bin)
        return games[0].place

    def _offer_again(self, box: Box, start_anew: Handler, today: date, outfit: Worn) -> None:
        while self._stage.scenes[-1].overlay:
            self._stage.pop()
        self.offer(box, start_anew, today, outfit)

    def _resume(self, game: AnyGame, waiting: Waiting) -> None:
        match = waiting.load(game)
        self._in_play[game.id] = match.journal.opening, waiting.place
        same = (seats := waiting.seats) == match.setup.seats
        self._sit_down(match if same else match.reseated(seats, range(len(seats))))

    def _ask_to_give_up(self, game: AnyGame, then: Handler, waiting: Waiting) -> None:
        give_up = partial(self._give_up_for, game, waiting, then)
        erase = Answer("give-up", _("Into the bin"), "common/game-in-play", give_up, PINK)
        ours = our_game(waiting.seats)
        keep = Answer("keep", _("Keep this game"), ours, self._stage.pop, GREEN)
        self._stage.push(EraseQuestion(self._stage, _("Give up this game?"), erase, keep))

    def _give_up_for(self, game: AnyGame, waiting: Waiting, then: Handler) -> None:
        self._put_into_bin(waiting.load(game))
        waiting.place.drop(game.id)
        self._in_play.pop(game.id, None)
        then()

    def _restart(self, match: AnyMatch, again: Handler) -> None:
        old_table, id = self._stage.scenes[0], match.game.id
        place, binned = self._place_of(id), self._put_into_bin(match)

        def undo() -> None:
            self._in_play[id] = match.journal.opening, place
            self._from_bin = match.journal.opening if binned else None
            self._sit_down(match)

        self._in_play.pop(id, None)
        place.drop(id)
        again()
        table = self._stage.scenes[-1]
        if self._stage.scenes[0] is old_table:  # a café may refuse a new game
            self._from_bin = match.journal.opening if binned else None
            self.keep(match)
            return
        table.update(0)  # lays it out, and saves it
        place = self._place_of(id)
        answers = (
            Answer("bring-back", _("Bring it back"), "common/large-game-out-of-bin", undo, SKY),
            Answer("play", _("Let’s play!"), "common/fresh-game", self._stage.pop, GREEN),
        )
        self._stage.push(PictureQuestion(self._stage, _("The old game is in the bin."), answers))

    def _bring_back(self, load_game: Callable[[], AnyGame]) -> None:
        game = load_game()
        if (loaded := self._bin.load(game)).data is None:
            ok = Answer("ok", _("All right"), "common/fresh-game", self._stage.pop, GREEN)
            text = _(TROUBLES[loaded.trouble or Trouble.DAMAGED])
            self._stage.push(PictureQuestion(self._stage, text, [ok], "common/game-torn"))
            return
        match = self._bin.resume(game, loaded.data)
        self._from_bin = match.journal.opening
        self._sit_down(match)

    def _put_into_bin(self, match: AnyMatch, whatever_is_there: bool = False) -> bool:
        decisions = match.snapshot.now.decisions
        if decisions < BARELY_BEGUN and not whatever_is_there:
            there = self._bin.load(match.game).data
            if there is not None and there.now.decisions > decisions:
                return False
        self._bin.keep(match)
        return True
