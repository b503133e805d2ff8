"""The gallery's tour of a café table, in the fullest states."""

from datetime import timedelta

import pygame
from PIL import Image

from game.boxes.catalogue import CATALOGUE
from game.kiosk.kiosk import Kiosk
from game.kiosk.screens.notices import StillPlaying
from game.kiosk.screens.staff.menu import PAGES, StaffMenu
from game.kiosk.visits.usage import Tally
from game.kiosk.visits.visit import Stay
from game.table.seating import Setup, seats_for
from game.today import seed_of
from tests.kiosk.cafe import FRIDAY_NOON, MockComputer
from tests.mummy.tables import table

CAFE = """venue_name = "The Meeple and Muffin, Board Games and Fine Cakes"
table_name = "Table 14"
play_minutes = 120
layout = "flat"
opening_hours = "Tue-Thu 9-12:30, 14-22, Fri-Sat 10-02, Sun 12-18, 6 March 9-23, 17 March closed"
"""


def kiosk(visitor):
    stage, config, now = visitor.stage, visitor.folder / "table.toml", [FRIDAY_NOON]
    config.write_text(CAFE)
    computer = MockComputer(visitor.folder / "STICK")
    Image.new("RGB", (300, 200), "teal").save(computer.plugged[0] / "logo.png")
    folder = visitor.folder / "kiosk"
    cafe = Kiosk(stage, folder, config, visitor.tongue, lambda: now[0], computer=computer)

    def show(scene):
        stage.push(scene)
        visitor.wait()

    def arrive():
        cafe.update(1)
        cafe.intercepts(pygame.Event(pygame.KEYDOWN), None)
        cafe.update(2), cafe.update(2), visitor.wait()

    cafe.open()
    visitor.wait()
    yield "first-start"
    visitor.tap("onward")
    yield "first-pin"
    visitor.tap(*(*(f"digit-{digit}" for digit in "1234"), "enter") * 2)
    yield "names"
    for name, taps in {"logo": ["file-logo.png"], "hours": ["day-1"], "layout": []}.items():
        visitor.tap("onward", *taps)
        yield name
    visitor.tap("onward")
    yield "invitation"
    arrive()
    yield "shelf"
    _two_busy_weeks(cafe, now)
    cafe.usage.finished(
        CATALOGUE["mummy"],
        {"won": True, "turns": 12},
        Setup(seats_for(None)),
        seed_of(cafe.usage.today),
    )
    for name, taps in {
        "todays-best": ["best"],
        "sides": ["shelf", "box-mummy", "add-seat", "add-seat", "start", "side-panda"],
    }.items():
        visitor.tap(*taps)
        yield name
    cafe.guests.take_over(table("g R"), Stay())
    visitor.until_asked()
    yield "table"
    for name, taps in {"pause": ["pause"], "held": ["hold"]}.items():
        visitor.tap(*taps)
        yield name
    show(StillPlaying(stage, cafe.end_visit))
    yield "still-playing"
    cafe.ask_for_pin(), visitor.wait()
    yield "pin"
    config.write_text(CAFE + "max_volum = 40\nidle_seconds = 3 min\n")
    cafe.config.reload(), cafe.allowance.stay_open_later(), show(StaffMenu(cafe))
    yield "staff"
    for page in ("mistakes", *PAGES.keys() - {"names", "logo", "hours", "layout", "change-pin"}):
        visitor.tap(page)
        yield f"staff-{page}"
        for chart in ("plays", "busy") * (page == "statistics"):
            visitor.tap(chart)
            yield f"staff-{chart}"
        visitor.tap("close")
    cafe.change(wait_for_staff=True), cafe.end_visit(), arrive()
    yield "waiting"
    now[0] += timedelta(days=3)
    cafe.end_visit(), visitor.wait()
    yield "resting"
    cafe.close()


def _two_busy_weeks(cafe, now):
    for ago in range(13, -1, -1):
        for hour in range(10, 23, 1 + ago % 3):
            now[0] = (FRIDAY_NOON - timedelta(ago)).replace(hour=hour)
            cafe.usage.count_group(now[0].date(), 1 + (hour * ago + hour) % 4, 0)
            id = list(CATALOGUE)[(hour + ago * hour // 5) % len(CATALOGUE)]
            cafe.usage.add(id, Tally(3, 2, 3400 - 380 * abs(hour - 17)))
    now[0] = FRIDAY_NOON
