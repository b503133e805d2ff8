"""Between visits: the computer plays under an invitation, or the screen rests."""

from collections.abc import Callable
from datetime import datetime

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.live import LiveConfig
from game.kiosk.screens.invitation import Resting, draw_invitation
from game.kiosk.screens.venue import Venue
from game.screens.demo import Demo
from game.stage.drawing.canvas import Canvas
from game.stage.stage import Stage
from game.storage import components
from game.table.chance import fresh_seed
from game.table.match import Match
from game.table.seating import Setup, seats_for

LONGEST_SHOW = 240
"""Seconds, so that passers-by see more than one of the games."""


class Attract:
    def __init__(
        self, stage: Stage, config: LiveConfig, venue: Venue, now: Callable[[], datetime]
    ) -> None:
        self._stage, self._config, self._venue, self._now = stage, config, venue, now
        self._hours = config.hours
        self._demo: Demo | None = None
        self._shows, self._time = 0, 0.0

    def begin(self) -> None:
        self._stage.sound.set_volumes(0, 0, 0)
        self._demo = None
        if self._hours and self._closed:
            self._stage.show(Resting(self._stage, self._hours, self._now))
            return
        box = CATALOGUE[self._config.games[self._shows % len(self._config.games)]]
        game, players = box.game(), min(3, box.players[-1])
        setup = Setup(seats_for(*[box.computer_at("easy")] * players))
        match = Match.new(game, components.built_in(game), setup, fresh_seed())
        self._demo = Demo(self._stage, box, match)
        # On a flat table, each side is invited in turn.
        self._stage.turn(self._config.now.layout == "flat" and self._shows % 2 == 1)
        self._shows += 1

    def update(self, seconds: float) -> None:
        self._time += seconds
        if (demo := self._demo) is None:
            stale = not self._closed
        else:
            stale = self._closed or demo.over or demo.table.time > LONGEST_SHOW
        if stale:
            self.begin()

    def draw(self, canvas: Canvas) -> None:
        canvas.withdraw_widgets()
        canvas.narrate("")
        if self._demo:
            draw_invitation(canvas, self._venue, self._time)

    @property
    def _closed(self) -> bool:
        return self._hours is not None and not self._hours.open_at(self._now())
