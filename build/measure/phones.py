"""From a finger's leaving a phone's glass to the first frame of the table that shows it.

Headless Chromium plays on loopback against the real loop. Before each tap the table is left to
doze, which is when it looks up least often. Both read this computer's one clock.

Usage: .venv/bin/python -m build.measure.phones [TAPS]
"""

import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.boxes.catalogue import CATALOGUE
from game.screens.app import App
from game.stage.art.library import Art
from game.stage.stage import Stage
from game.stage.window import Window
from game.storage.household import Household
from game.table.seating import Setup, seats_for
from tests.phones.browser import phone

BUDGET_MS = 100
DOZE = 3.5
BOX = CATALOGUE["cheese-factory"]
NOTE_TAPS = """
addEventListener("touchend", (event) => {
  window.tappedAt = (performance.timeOrigin + event.timeStamp) / 1000;
}, true);
"""


class Watch:
    """Sits at the big screen: says yes to the phone, and notes when the table shows an answer."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._decisions, self._words = 0, list[str]()
        self.shown_at: list[float] = []

    def each_frame(self) -> None:
        stage, link, match = self._app.stage, self._app.phones.link, self._app.match
        assert link and match
        if link.switchboard.wishes:
            link.switchboard.confirm(0)
            stage.scenes[-1].back()
        words, decisions = list(stage.canvas.texts), match.snapshot.now.decisions
        if decisions != self._decisions and words != self._words:
            self._decisions = decisions
            self.shown_at.append(time.time())
        self._words = words


def aim_at_an_answer(page: Any, turn: int) -> object:
    """All but the last tap of a choice: a draw, a discard or the end of the turn."""
    page.until("a question", lambda: page.question)
    if page.each(".notice button"):
        return page.aim(".notice button:last-child" if turn else ".notice button")
    if page.each("#bar .go"):
        return page.aim("#bar .go")
    page.tap(next(filter(page.each, ("#deck .playable", "#hand .playable"))))
    return page.aim(".chooser button")


def tap(url: str, watch: Watch, taps: int) -> list[float]:
    with phone() as page:
        page.driver.get(url)
        page.run(NOTE_TAPS)
        page.tap('[data-seat="0"]')
        delays = []
        for turn in range(taps):
            point = aim_at_an_answer(page, turn)
            time.sleep(DOZE)
            before = len(watch.shown_at)
            page.touch(point)
            time.sleep(0.5)  # asking the browser meanwhile would compete with it
            page.until("the table", lambda count=before: len(watch.shown_at) > count)
            delays.append(1000 * (watch.shown_at[before] - page.run("return tappedAt")))
        return delays


def main() -> None:
    taps = int(sys.argv[1]) if sys.argv[1:] else 30
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        stage = Stage(Window((1920, 1080)), Art(Path(".work/test-art")))
        home = Household.open(Path(folder))
        app = App(stage, CATALOGUE, home)
        app.start(BOX, Setup(seats_for(None, "easy")), seed=1)
        url, watch = app.phones.invite(BOX, "127.0.0.1"), Watch(app)
        assert url
        while not stage.ready or stage.art.busy:
            stage.frame(0)
            time.sleep(0.05)
        tapping = threads.submit(tap, url, watch, taps)
        tapping.add_done_callback(lambda _: stage.quit())
        stage.run(watch.each_frame)
        stage.close()
        home.settle()
        delays = sorted(tapping.result())
    late = sum(delay > BUDGET_MS for delay in delays)
    print(f"{taps} taps: median {statistics.median(delays):.0f} ms, slowest {delays[-1]:.0f} ms")
    print(f"{late} took over {BUDGET_MS} ms")


if __name__ == "__main__":
    main()
