"""Between visits: the games' best moments play under an invitation, or the screen rests."""

import time
from collections.abc import Callable, Generator
from datetime import datetime
from typing import Any

from game.boxes.catalogue import CATALOGUE
from game.kiosk import highlights
from game.kiosk.config.live import LiveConfig
from game.kiosk.screens.invitation import Resting, draw_invitation, draw_mistake
from game.kiosk.screens.venue import Venue
from game.kiosk.visits.allowance import Allowance, Bar
from game.screens.demo import Demo
from game.stage.drawing.canvas import Canvas
from game.stage.stage import Stage
from game.table.match import AnyMatch

OPENING_SHOW, LONGEST_SHOW = 20, 90
"""Seconds. A game's opening fills the time until the next climax has been found."""
SEARCH_SLICE = 0.003


class Attract:
    def __init__(
        self,
        stage: Stage,
        config: LiveConfig,
        allowance: Allowance,
        venue: Venue,
        now: Callable[[], datetime],
    ) -> None:
        self._stage, self._config, self._allowance = stage, config, allowance
        self._venue, self._now = venue, now
        self._demo: Demo | None = None
        self._search: Generator[Any, None, AnyMatch] | None = None
        self._found: AnyMatch | None = None
        self._at_climax = False
        self._shows, self._searches, self._time = 0, 0, 0.0

    def begin(self) -> None:
        self._stage.sound.set_volumes(0, 0, 0)
        self._demo, games = None, self._config.games
        if not self._allowance.is_open:
            self._stage.show(Resting(self._stage, self._config.hours, self._now))
            return
        found = self._found if self._found and self._found.game.id in games else None
        match = found or highlights.opening(CATALOGUE[games[self._shows % len(games)]])
        self._found, self._at_climax = None, found is not None
        self._demo = Demo(self._stage, CATALOGUE[match.game.id], match)
        # On a flat table, each long side is invited in turn.
        self._stage.turn(self._config.now.flat and self._shows % 2 == 1)
        self._shows += 1

    def update(self, seconds: float) -> None:
        self._time += seconds
        if (demo := self._demo) is None:
            stale = self._allowance.is_open
        else:
            self._search_on()
            longest = OPENING_SHOW if self._found and not self._at_climax else LONGEST_SHOW
            stale = not self._allowance.is_open or demo.over or demo.table.time > longest
        if stale:
            self.begin()

    def draw(self, canvas: Canvas) -> None:
        canvas.withdraw_widgets()
        canvas.narrate("")
        if self._demo:
            waits = self._allowance.bar(None) is Bar.NOT_RELEASED
            draw_invitation(canvas, self._venue, self._time, waits)
        if self._config.mistakes:
            draw_mistake(canvas, self._config.path.name, self._config.mistakes[0])

    def _search_on(self) -> None:
        if self._found:
            return
        if self._search is None:
            games = self._config.games
            self._search = highlights.climax(CATALOGUE[games[self._searches % len(games)]])
            self._searches += 1
        until = time.perf_counter() + SEARCH_SLICE
        try:
            while time.perf_counter() < until:
                next(self._search)
        except StopIteration as end:
            self._search, self._found = None, end.value
