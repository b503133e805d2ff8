"""Ties the screens together, and them to what is stored."""

from collections.abc import Mapping
from functools import partial

from game.language import N_, _
from game.pieces.box import Box, Finale
from game.pieces.question import Answer
from game.screens.dialog import Dialog
from game.screens.how_to_play import HowToPlay
from game.screens.pause import Pause
from game.screens.results import Results
from game.screens.seating import Seating
from game.screens.settings import SettingsScreen, apply_settings
from game.screens.shelf import Shelf
from game.stage.buttons import Handler
from game.stage.palette import GREEN, PINK
from game.stage.stage import Stage
from game.storage import components
from game.storage.files import Files, Trouble
from game.storage.saves import Saves
from game.storage.settings import StoredSettings
from game.table.chance import fresh_seed
from game.table.match import AnyMatch, Match
from game.table.seating import Setup

TROUBLES = {
    Trouble.RECOVERED: N_("The saved game was damaged, so it goes on from one move earlier."),
    Trouble.DAMAGED: N_("Sorry, the saved game is damaged and cannot be continued."),
    Trouble.NEWER: N_(
        "The saved game is from a newer Topple Table. It is left as it is, "
        "and a new game cannot be saved."
    ),
}


class App:
    def __init__(
        self,
        stage: Stage,
        boxes: Mapping[str, Box],
        files: Files,
        saves: Saves,
        settings: StoredSettings,
    ) -> None:
        self.stage, self._boxes = stage, boxes
        self._files, self._saves, self._settings = files, saves, settings
        self._last_setups: dict[str, Setup] = {}
        self.components: dict[str, object] = {}
        """By game id, in place of the built-in ones."""
        self.match: AnyMatch | None = None
        """The one on the table."""
        stage.on_fullscreen = lambda on: settings.change(fullscreen=on)
        apply_settings(stage, settings.now)

    def show_shelf(self) -> None:
        self.match = None
        saved = {id for id in self._boxes if self._saves.exists(id)}
        boxes = list(self._boxes.values())
        self.stage.show(Shelf(self.stage, boxes, saved, self._open, self._show_settings))

    def play(self, box: Box, setup: Setup, seed: int | None = None) -> None:
        """Straight to a new table, unless that would replace a saved game."""
        start = partial(self.start, box, setup, seed)
        if self._saves.exists(box.id):
            self.show_shelf()
            self._offer_saved_game(box, start)
        else:
            start()

    def start(self, box: Box, setup: Setup, seed: int | None = None) -> None:
        game = box.game()
        parts = self.components.get(box.id) or components.built_in(game)
        self._sit_down(Match.new(game, parts, setup, fresh_seed() if seed is None else seed))

    @property
    def saving_fails(self) -> bool:
        return self._files.failing

    def keep(self, match: AnyMatch) -> None:
        self._saves.keep(match)

    def pause(self) -> None:
        assert self.match is not None
        box = self._boxes[self.match.game.id]
        self.stage.push(
            Pause(
                self.stage,
                how_to_play=partial(self._show_pages, box),
                settings=self._show_settings,
                restart=partial(self._ask_to_restart, self.match),
                leave=self.show_shelf,
            )
        )

    def finish(self, match: AnyMatch, finale: Finale) -> None:
        self.stage.push(Results(self.stage, finale, partial(self._again, match), self.show_shelf))

    def _open(self, box: Box) -> None:
        seat = partial(self._show_seating, box)
        if self._saves.exists(box.id):
            self._offer_saved_game(box, seat)
        else:
            seat()

    def _offer_saved_game(self, box: Box, start_anew: Handler) -> None:
        game = box.game()
        loaded = self._saves.load(game)
        text = _("You have a game in progress. A new game will take its place.")
        answers = [Answer("new-game", _("New game"), "common/icon-again", start_anew, PINK)]
        if loaded.data:
            resume = partial(self._sit_down, Match(game, loaded.data))
            answers.append(Answer("continue", _("Continue"), "common/icon-play", resume, GREEN))
        if loaded.trouble:
            text = _(TROUBLES[loaded.trouble])
        picture = "common/icon-warning" if loaded.trouble else "common/icon-book"
        self.stage.push(Dialog(self.stage, text, picture, answers))

    def _ask_to_restart(self, match: AnyMatch) -> None:
        answers = [
            Answer(
                "restart", _("Start again"), "common/icon-again", lambda: self._again(match), PINK
            ),
            Answer("keep", _("Keep this game"), "common/icon-play", self.stage.pop, GREEN),
        ]
        text = _("Give up this game and start a new one?")
        self.stage.push(Dialog(self.stage, text, "common/icon-question", answers))

    def _again(self, match: AnyMatch) -> None:
        self._sit_down(Match.new(match.game, match.snapshot.components, match.setup, fresh_seed()))

    def _sit_down(self, match: AnyMatch) -> None:
        self.match, self._last_setups[match.game.id] = match, match.setup
        self.stage.show(self._boxes[match.game.id].scene()(self.stage, match, self))

    def _show_seating(self, box: Box) -> None:
        self.stage.show(
            Seating(
                self.stage,
                box,
                self._last_setups.get(box.id),
                start=partial(self.start, box),
                how_to_play=partial(self._show_pages, box),
                leave=self.show_shelf,
            )
        )

    def _show_pages(self, box: Box) -> None:
        self.stage.push(HowToPlay(self.stage, box))

    def _show_settings(self) -> None:
        self.stage.push(SettingsScreen(self.stage, self._settings))
