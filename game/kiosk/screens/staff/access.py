"""What the staff's screens can reach."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Protocol

from game.kiosk.computer import Computer, Power
from game.kiosk.config.live import LiveConfig
from game.kiosk.config.pin import Pin
from game.kiosk.screens.venue import Venue
from game.kiosk.visits.allowance import Allowance
from game.kiosk.visits.usage import Usage
from game.kiosk.visits.visit import Visits
from game.stage.stage import Stage


class StaffAccess(Protocol):
    stage: Stage
    folder: Path
    config: LiveConfig
    pin: Pin
    usage: Usage
    visits: Visits
    allowance: Allowance
    venue: Venue
    computer: Computer
    now: Callable[[], datetime]

    def change(self, **changes: object) -> None: ...

    def take_up_changes(self) -> None: ...

    def switch(self, power: Power) -> str | None: ...

    def end_visit(self) -> None: ...

    def bring_back(self) -> None: ...

    def exit(self) -> None: ...
