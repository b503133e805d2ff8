"""What the staff's screens can reach."""

from pathlib import Path
from typing import Protocol

from game.kiosk.config.live import LiveConfig
from game.kiosk.config.pin import Pin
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

    def change(self, **changes: object) -> None: ...

    def end_visit(self) -> None: ...

    def bring_back(self) -> None: ...

    def exit(self) -> None: ...
