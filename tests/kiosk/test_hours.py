"""Opening hours, as they stand on a door."""

import json
from datetime import date, datetime

import pytest
from babel.dates import get_day_names
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.cli import main
from game.kiosk.config.hours.text import parse, write
from game.kiosk.config.hours.week import DAY, Holiday, Hours, Span, tidied
from game.language import LANGUAGES

MEANINGS = {
    "Monday to FRIDAY 8am – 6pm": "Mon-Fri 08:00-18:00",
    "Mo-Fr 9-17 Uhr": "Mon-Fri 09:00-17:00",
    "Mo.–Fr.: 9.30 bis 17.00 Uhr": "Mon-Fri 09:30-17:00",
    "montags bis freitags von 9 Uhr bis 24 Uhr": "Mon-Fri 09:00-24:00",
    "du lundi au vendredi de 9h30 à 18h": "Mon-Fri 09:30-18:00",
    "lun.-ven. 9 h 30 - 24h": "Mon-Fri 09:30-24:00",
    "weekdays noon to midnight": "Mon-Fri 12:00-24:00",
    "Di-So 14-23": "Tue-Sun 14:00-23:00",
    "ve-di 14-23": "Fri-Sun 14:00-23:00",
    "lun 9-12 mar 14-18": "Mon 09:00-12:00, Tue 14:00-18:00",
    "Sa & So 10-18": "Sat,Sun 10:00-18:00",
    "Sat, Sun: 24h": "Sat,Sun 00:00-24:00",
    "Do-Sa 18-23 Uhr": "Thu-Sat 18:00-23:00",
    "am Wochenende 10-18 Uhr, am Montag 9-12": "Mon 09:00-12:00, Sat,Sun 10:00-18:00",
    "Sat 9 a.m. to 5 p.m.": "Sat 09:00-17:00",
    "de lunes a viernes de 9:00 a 17:00 h": "Mon-Fri 09:00-17:00",
    "L-V 9-14 y 17-21, S y D cerrado": "Mon-Fri 09:00-14:00, Mon-Fri 17:00-21:00",
    "todos los días desde las 10 hasta la medianoche, los martes cerrado": (
        "Mon,Wed-Sun 10:00-24:00"
    ),
    "fines de semana 10 a. m. a 2 p. m.": "Sat,Sun 10:00-14:00",
    "10-22, del 24 al 25 de diciembre cerrado": (
        "10:00-22:00, 24 December closed, 25 December closed"
    ),
    "mar-dom 10-22": "Tue-Sun 10:00-22:00",
    "dal lunedì al venerdì dalle 9.30 alle 18.00": "Mon-Fri 09:30-18:00",
    "tutti i giorni ore 8-20, chiuso la domenica": "Mon-Sat 08:00-20:00",
    "sab e dom dalle 18 a mezzanotte": "Sat,Sun 18:00-24:00",
    "10-22, 1° maggio chiuso": "10:00-22:00, 1 May closed",
    "10-22, 1º de mayo cerrado": "10:00-22:00, 1 May closed",
    "mar 9-17, mer chiuso": "Tue 09:00-17:00",
    "2-6pm": "14:00-18:00",
    "9-5 p.m.": "09:00-17:00",
    "5pm-11": "17:00-23:00",
    "6pm-2": "18:00-02:00",
    "11am-10am": "11:00-10:00am",
    "tous les jours 9h-12h et 14h-19h": "09:00-12:00, 14:00-19:00",
    "Mon 8-12, Mon 14-18": "Mon 08:00-12:00, Mon 14:00-18:00",
    "Fri-Sat 18:00-02:00, Mon-Sun 10:00-18:00": "10:00-18:00, Fri,Sat 18:00-02:00",
    "Daily 10-22, Sun 12-18": "Mon-Sat 10:00-22:00, Sun 12:00-18:00",
    "Sun closed": "Mon-Sat 00:00-24:00",
    "täglich 10-22 Uhr, Sa + So Ruhetag": "Mon-Fri 10:00-22:00",
    "10h-22h, fermé le samedi et le dimanche": "Mon-Fri 10:00-22:00",
    "closed Mon, Tue 10-18": "Tue 10:00-18:00",
    "10-22, 24.12. 10-14, 25.12.-26.12. geschlossen": (
        "10:00-22:00, 24 December 10:00-14:00, 25 December closed, 26 December closed"
    ),
    "10-22, 1er mai fermé": "10:00-22:00, 1 May closed",
    "10-22, Mar 9 closed": "10:00-22:00, 9 March closed",
    "10-22, Dec 25-26 closed": "10:00-22:00, 25 December closed, 26 December closed",
    "10-22, 25.-26. Dezember zu": "10:00-22:00, 25 December closed, 26 December closed",
    "10-22, 31.12.2026 - 1.1.2027 closed": "10:00-22:00, 2026-12-31 closed, 2027-01-01 closed",
    "10-22, 31/12 18-03": "10:00-22:00, 31 December 18:00-03:00",
}


@pytest.mark.parametrize("text", MEANINGS)
def test_hours_mean_what_a_passer_by_would_take_them_to(text):
    assert write(parse(text)) == MEANINGS[text]


@pytest.mark.parametrize("tongue", LANGUAGES)
@pytest.mark.parametrize("width", ["wide", "abbreviated", "short"])
def test_every_language_has_its_days(tongue, width):
    names = get_day_names(width, locale=tongue)
    hours = parse(", ".join(f"{names[day]} {10 + day}:00-20:00" for day in range(7)))
    assert [spans[0].opens // 60 for spans in hours.week] == list(range(10, 17))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("9-5", "17:00 or at 05:00"),
        ("12:00-10:00", "22:00 or at 10:00am"),
        ("7-10pm", "07:00 or at 19:00"),
        ("Di 10-18", "Tuesday or Sunday"),
        ("10-22, 3/4 closed", "which is the month"),
        ("10-22, 30.2. closed", "month 2 has no day 30"),
        ("Sun closed, daily 10-22", "put the exception last"),
        ("9-17 Mon-Fri, Sat 10-14", "days before their times"),
        ("closed Mon, Tue, Wed 10-18", "which days are closed"),
        ("Mon 9-17, Sat", "no hours"),
        ("Mon-Fry 9-17", "`fry` is no day"),
        ("8:00-25:00", "no time of day"),
        ("from 9", "hours look like"),
    ],
)
def test_what_is_unclear_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        parse(text)


minutes = st.integers(0, 47).map(lambda half: 30 * half) | st.integers(0, DAY - 1)
spans = st.builds(lambda opens, length: Span(opens, opens + (length or DAY)), minutes, minutes)
days = st.lists(spans, max_size=2).map(tidied)
holidays = st.builds(
    lambda day, yearly: Holiday(0 if yearly else day.year, day.month, day.day),
    st.dates(date(2024, 1, 1), date(2040, 1, 1)),
    st.booleans(),
)
weeks = st.lists(days, min_size=1, max_size=3).flatmap(
    lambda few: st.tuples(*[st.sampled_from(few)] * 7)
)


@settings(max_examples=300)
@given(st.builds(Hours, weeks, st.dictionaries(holidays, days, max_size=3)))
def test_any_hours_read_back_as_they_were_written(hours):
    assert parse(write(hours)) == hours


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(rules=st.lists(st.sampled_from(list(MEANINGS)), min_size=1, max_size=3))
def test_what_check_prints_reads_back_as_the_same_hours(tmp_path, capsys, rules):
    (file := tmp_path / "kiosk.toml").write_text(f"opening_hours = {json.dumps(rules)}")
    status, said = main(["check", str(file)]), capsys.readouterr()
    if status:
        assert "`opening_hours`: " in said.err
    else:
        assert parse(json.loads(said.out)["opening_hours"]) == parse(", ".join(rules))


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*"0129:.-/, h", "mar", "di", "closed", "pm", "31", "0000", "dec"]))
)
def test_any_text_gives_hours_or_a_reason(pieces):
    try:
        hours = parse("".join(pieces))
    except ValueError as reason:
        assert type(reason) is ValueError and "invalid literal" not in str(reason)
    else:
        assert parse(write(hours)) == hours


@pytest.mark.parametrize(
    ("day", "hour", "is_open"),
    [(2, 7, False), (2, 8, True), (2, 13, False), (3, 9, False), (8, 1, True), (8, 2, False)],
)
def test_hours_have_breaks_and_holidays_and_run_past_midnight(day, hour, is_open):
    hours = parse("Mon-Fri 8-12, 14:00-18:00; Sat 20:00-02:00; 2026-03-03 closed")
    assert hours.open_at(datetime(2026, 3, day, hour)) == is_open  # the 2nd is a Monday
    assert hours.next_opening(datetime(2026, 3, 2, 19)) == datetime(2026, 3, 4, 8)


@pytest.mark.parametrize(
    ("text", "hour", "day"),
    [("0-24", 1, 6), ("0-24", 5, 7), ("Fri 20:00-07:00", 6, 6), ("04:00-12:00", 4, 7)],
)
def test_the_small_hours_belong_to_the_evening_before(text, hour, day):
    assert parse(text).business_day(datetime(2026, 3, 7, hour, 30)) == date(2026, 3, day)
