"""Computer seats, or a journal, play one game on the real screens. Nothing is saved."""

import time
from collections.abc import Callable
from pathlib import Path

from game.pieces.box import Box
from game.pieces.finale import Finale
from game.pieces.helping import Help
from game.pieces.keepsakes import PLAIN, Worn
from game.screens.results import Results
from game.stage.buttons import Handler
from game.stage.stage import FRAME, Stage
from game.storage.family import Family, Lessons
from game.storage.stored import Stored
from game.table.journal import Journal
from game.table.match import AnyMatch, Match
from game.table.playback import Replay
from game.table.seating import Seat
from game.table.session import AnySession, Session

RESULTS_SECONDS = 4
SCREENSHOT_EVERY = 8
"""Seconds of play."""
FAST_STEP = 1 / 12


class Bystander:
    """The host of a table at which nobody is asked, and nothing is kept."""

    saving = saving_fails = False

    def __init__(self, outfit: Worn = PLAIN) -> None:
        self._outfit = outfit

    def open_session(self, match: AnyMatch) -> AnySession:
        return Session(match)

    def help(self, game_id: str, seat: Seat) -> Help:
        return Help(Lessons(Stored(Family()), game_id))

    def outfit(self, game_id: str) -> Worn:
        return self._outfit

    def has_shown_goals(self, match: AnyMatch) -> bool:
        return False

    def sit_down(self, match: AnyMatch) -> None:
        pass

    def pause(self) -> None:
        pass

    def finish(self, match: AnyMatch, finale: Finale) -> None:
        pass


class Demo(Bystander):
    def __init__(
        self,
        stage: Stage,
        box: Box,
        match: AnyMatch,
        leave: Handler | None = None,
        outfit: Worn = PLAIN,
    ) -> None:
        super().__init__(outfit)
        self._stage, self._box, self._leave = stage, box, leave or stage.quit
        self._again = self._leave
        self._results: Results | None = None
        self._shots = 0
        self.sit_down(match)

    def sit_down(self, match: AnyMatch) -> None:
        self.match = match
        self.table = self._box.scene()(self._stage, match, self)
        self._stage.show(self.table)

    def pause(self) -> None:
        self._leave()

    def finish(self, match: AnyMatch, finale: Finale) -> None:
        self._results = Results(self._stage, finale, match.setup.seats, self._again, self._leave)
        self._stage.push(self._results)

    @property
    def over(self) -> bool:
        return self._results is not None and self._results.time > RESULTS_SECONDS

    def run(self, fast: bool, screenshots: Path | None) -> None:
        def each_frame() -> None:
            if screenshots:
                self._photograph(screenshots)
            if self.over:
                self._stage.quit()

        def fast_frame() -> None:
            self._stage.frame(FAST_STEP)
            each_frame()

        if fast:
            self.race(fast_frame)
        else:
            self._stage.run(each_frame)

    def race(self, frame: Callable[[], object]) -> None:
        """Call `frame` to the end, without waiting for the clock."""
        while self._stage.running and not self.over:
            if self._stage.ready:
                frame()
            else:
                self._stage.frame(FRAME)
                time.sleep(FRAME)

    def _photograph(self, folder: Path) -> None:
        if self.over:
            self._stage.screenshot(folder / "results.png")
        elif self.table.time > (self._shots + 0.25) * SCREENSHOT_EVERY:
            self._shots += 1
            self._stage.screenshot(folder / f"{self._shots:03}.png")


class Rerun(Demo):
    """A journal makes the moves."""

    def __init__(
        self,
        stage: Stage,
        box: Box,
        journal: Journal,
        leave: Handler | None = None,
        outfit: Worn = PLAIN,
    ) -> None:
        self._journal = journal
        super().__init__(stage, box, Match(box.game(), journal.opening), leave, outfit)
        if leave:
            self._again = lambda: self.sit_down(Match(box.game(), journal.opening))

    def open_session(self, match: AnyMatch) -> AnySession:
        return Replay(match, self._journal)
