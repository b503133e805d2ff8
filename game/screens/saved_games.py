"""Continuing a saved game, giving it up for a new one, and getting it back from the bin."""

from collections.abc import Callable
from functools import partial

from game.language import N_, _
from game.pieces.box import Box
from game.pieces.question import Answer
from game.screens.answer_cards import our_game
from game.screens.dialog import NewGameQuestion, PictureQuestion
from game.stage.buttons import Handler
from game.stage.drawing.palette import GREEN, PINK, SKY
from game.stage.stage import Stage
from game.storage.files import Trouble
from game.storage.household import Household
from game.storage.saves import Saves
from game.table.match import AnyMatch

TROUBLES = {
    Trouble.RECOVERED: N_("The saved game was damaged, so it goes on from one move earlier."),
    Trouble.DAMAGED: N_("Sorry, the saved game is damaged and cannot be continued."),
    Trouble.NEWER: N_(
        "The saved game is from a newer Topple Table. It is left as it is, "
        "and a new game cannot be saved."
    ),
    Trouble.UNREADABLE: N_("The saved game cannot be read just now. It is left as it is."),
}
TROUBLE_PICTURES = {Trouble.RECOVERED: "common/game-mended", Trouble.DAMAGED: "common/game-torn"}
BARELY_BEGUN = 3
"""A game of fewer decisions does not push a longer one out of the bin."""


class SavedGames:
    """A game goes into the bin only when another is first saved in its place."""

    def __init__(
        self, stage: Stage, home: Household, sit_down: Callable[[AnyMatch], object]
    ) -> None:
        self._stage, self._home, self._sit_down = stage, home, sit_down
        self._given_up: dict[str, AnyMatch] = {}
        self._from_bin: AnyMatch | None = None

    def keep(self, match: AnyMatch) -> None:
        old, bin = self._given_up.pop(match.game.id, None), self._home.bin
        if old is not None and old is not match:
            if match is self._from_bin or not self._would_push_out_more(old):
                bin.keep(old)
        elif match is self._from_bin:
            bin.drop(match.game.id)
        self._from_bin = None
        self._home.saves.keep(match)

    def unless_saved(self, box: Box, start_anew: Handler) -> None:
        if not self._home.saves.exists(box.id):
            start_anew()
            return
        match, trouble = _load(self._home.saves, box)
        text = _(TROUBLES[trouble]) if trouble else _("Shall we go on with our game?")
        picture = TROUBLE_PICTURES.get(trouble, "common/icon-warning") if trouble else None
        if match is None and trouble is Trouble.UNREADABLE:
            retry = partial(self._try_again, box, start_anew)
            erase = Answer("new-game", _("New game"), "common/game-in-play", start_anew, PINK)
            keep = Answer("retry", _("Try again"), "common/look-again", retry, GREEN)
            self._stage.push(NewGameQuestion(self._stage, text, erase, keep, picture))
            return
        if match is None:
            fresh = Answer("new-game", _("New game"), "common/fresh-game", start_anew, GREEN)
            self._stage.push(PictureQuestion(self._stage, text, [fresh], picture))
            return
        give_up, resume = partial(self._give_up, match, start_anew), partial(self._resume, match)
        erase = Answer("new-game", _("New game"), "common/game-in-play", give_up, PINK)
        keep = Answer("continue", _("Continue"), our_game(match.setup.seats), resume, GREEN)
        self._stage.push(NewGameQuestion(self._stage, text, erase, keep, picture))

    def ask_to_restart(self, match: AnyMatch, again: Handler) -> None:
        restart = partial(self._restart, match, again)
        erase = Answer("restart", _("Start again"), "common/game-in-play", restart, PINK)
        ours = our_game(match.setup.seats)
        keep = Answer("keep", _("Keep this game"), ours, self._stage.pop, GREEN)
        text = _("Give up this game and start a new one?")
        self._stage.push(NewGameQuestion(self._stage, text, erase, keep))

    def way_back(self, box: Box, at_table: AnyMatch | None = None) -> Handler | None:
        """To the game that was given up last. The one `at_table` goes into the bin instead."""
        if at_table is None and box.id in self._given_up:
            return partial(self._resume, self._given_up[box.id])
        if self._home.bin.exists(box.id):
            return partial(self._bring_back, box, at_table)
        return None

    def _try_again(self, box: Box, start_anew: Handler) -> None:
        self._stage.pop()
        self.unless_saved(box, start_anew)

    def _give_up(self, match: AnyMatch, start_anew: Handler) -> None:
        self._given_up[match.game.id] = match
        start_anew()

    def _resume(self, match: AnyMatch) -> None:
        self._given_up.pop(match.game.id, None)
        self._sit_down(match)

    def _restart(self, match: AnyMatch, again: Handler) -> None:
        def undo() -> None:
            self._from_bin = match if binned else None
            self._resume(match)

        old_table, binned = self._stage.scenes[0], not self._would_push_out_more(match)
        self._give_up(match, again)
        table = self._stage.scenes[-1]
        if self._stage.scenes[0] is old_table:  # a café may refuse a new game
            return
        table.update(0)  # lays it out, and saves it
        answers = (
            Answer("bring-back", _("Bring it back"), "common/large-game-out-of-bin", undo, SKY),
            Answer("play", _("Let’s play!"), "common/fresh-game", self._stage.pop, GREEN),
        )
        self._stage.push(PictureQuestion(self._stage, _("The old game is in the bin."), answers))

    def _bring_back(self, box: Box, at_table: AnyMatch | None) -> None:
        self._from_bin, trouble = _load(self._home.bin, box)
        if self._from_bin is None:
            ok = Answer("ok", _("All right"), "common/fresh-game", self._stage.pop, GREEN)
            text = _(TROUBLES[trouble or Trouble.DAMAGED])
            self._stage.push(PictureQuestion(self._stage, text, [ok], "common/game-torn"))
            return
        if at_table is not None:
            self._given_up[box.id] = at_table
        self._sit_down(self._from_bin)

    def _would_push_out_more(self, match: AnyMatch) -> bool:
        decisions = match.snapshot.now.decisions
        if decisions >= BARELY_BEGUN:
            return False
        there = self._home.bin.load(match.game).data
        return there is not None and there.now.decisions > decisions


def _load(saves: Saves, box: Box) -> tuple[AnyMatch | None, Trouble | None]:
    game = box.game()
    loaded = saves.load(game)
    return saves.resume(game, loaded.data) if loaded.data else None, loaded.trouble
