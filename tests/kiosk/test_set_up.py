"""Setting a table up by touch alone, and carrying its settings to the next."""

import io

import pygame
import pytest
from PIL import Image, ImageDraw

from game import language
from game.cli import main
from game.kiosk.config import config_file, logo
from game.kiosk.config.pin import Pin
from game.kiosk.screens.staff.pages import hours as chart
from tests.kiosk.cafe import PIN, Cafe

MUMMY_ONLY = 'games = ["mummy"]\n'
TEAL = (0, 128, 128)


def hours_in_file(cafe):
    return config_file.load(cafe.config).opening_hours


def shows_colour(cafe, colour):
    return pygame.mask.from_threshold(cafe.stage.photograph(), colour, (4, 4, 4)).count() > 100


def test_the_first_start_walks_staff_through_everything(open_cafe):
    cafe = open_cafe("# Ours\n" + MUMMY_ONLY, pin=None)
    Image.new("RGB", (90, 60), TEAL).save(cafe.stick / "ours.png")
    cafe.key(pygame.K_ESCAPE), cafe.tap("language-de"), cafe.tap("onward")
    cafe.enter("1234"), cafe.enter("4321"), cafe.tap("close")
    assert "language-de" in cafe.offered and not cafe.kiosk.pin.readable
    cafe.tap("onward"), cafe.enter(PIN), cafe.enter(PIN)
    for key in (
        "key-z",
        "key-o",
        "key-more",
        "key-ë",
        "table_name",
        *["key-more"] * 4,
        "key-4",
        "onward",
    ):
        cafe.tap(key)
    cafe.tap("file-ours.png"), cafe.wait(0.5)
    assert shows_colour(cafe, TEAL) and not cafe.kiosk.config.logo
    cafe.tap("onward"), cafe.wait(0.5)
    for grip, hour in (("grip-0-0-0", 9.5), ("grip-0-0-1", 26)):
        x, y = cafe.place_of(grip)
        cafe.drag((x, y), (chart.LEFT + chart.HOUR * hour, y))
    for widget in ("every-day", "day-6", "closed", "onward", "flat", "onward"):
        cafe.tap(widget)
    (cafe.stick / "ours.png").unlink(), cafe.restart()
    assert cafe.reads("Zoë") and shows_colour(cafe, TEAL) and not cafe.offered
    now = config_file.load(cafe.config)
    assert (now.language, now.venue_name, now.table_name, now.layout) == ("de", "Zoë", "4", "flat")
    assert now.opening_hours == "Mon-Sat 09:30-02:00"
    assert cafe.config.read_text("utf-8").startswith("# Ours\n") and cafe.kiosk.pin.opens_with(PIN)


def test_set_pin_takes_the_first_starts_questions_away(open_cafe):
    cafe = open_cafe(MUMMY_ONLY, pin=None)
    Pin(cafe.folder).set(PIN), cafe.wait(0.3)
    assert cafe.attracting


def test_a_first_start_that_is_left_half_done_closes_itself(open_cafe):
    cafe = open_cafe(MUMMY_ONLY, pin=None)
    cafe.tap("onward"), cafe.enter(PIN), cafe.enter(PIN), cafe.pass_time(310)
    assert cafe.attracting


def test_breaks_and_holidays_are_set_by_touch_and_hold_at_once(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + 'opening_hours = "Fr 10-18 Uhr"  # the door')
    cafe.open_staff_menu()
    for widget in ("hours", "day-4", "break", "span-1-1-plus", "close", "holidays", "closed"):
        cafe.tap(widget)
    assert hours_in_file(cafe) == "Fri 10:00-14:00, Fri 15:00-18:30, 2026-03-06 closed"
    for widget in ("yearly", "close", "end-visit"):
        cafe.tap(widget)
    assert cafe.reads("Back on March 13 at 10:00")
    assert cafe.config.read_text().endswith('6 March closed"  # the door\n')


def test_staff_have_the_tables_language_and_guests_get_theirs_back(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + 'language = "de"')
    cafe.arrive(), cafe.tap("settings"), cafe.tap("language-fr"), cafe.tap("close")
    cafe.open_staff_menu()
    assert cafe.reads("Öffnungszeiten")
    cafe.tap("close"), cafe.wait()
    assert language.current() == "fr"


def test_a_mistake_on_a_new_table_is_on_its_screen_in_its_language(open_cafe):
    cafe = open_cafe('language = "de"\nopening_hours = "Mo-Fry 9-17"\nmax_volume = 30', pin=None)
    assert cafe.reads("Zeile 2") and cafe.reads("kein Wochentag")
    assert cafe.kiosk.config.now.max_volume == 30


def test_a_free_table_takes_up_an_edit_and_the_menu_mends_a_mistake(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + "max_volume = 30\n")
    cafe.config.write_text(MUMMY_ONLY + 'max_volume = loud\nvenue_name = "Zoe"\n')
    cafe.pass_time(4)
    assert cafe.attracting and cafe.reads("Zoe") and cafe.reads("line 2")
    cafe.open_staff_menu(), cafe.tap("mistakes"), cafe.tap("mend"), cafe.wait(0.3)
    assert "mistakes" not in cafe.offered and "# max_volume = loud" in cafe.config.read_text()
    assert config_file.load(cafe.config).max_volume == 30


def test_settings_logo_and_pin_go_to_the_next_table_behind_the_pin(open_cafe, stage, tmp_path):
    Image.new("RGB", (90, 60), TEAL).save(tmp_path / "ours.jpg")
    first = open_cafe(MUMMY_ONLY + 'table_name = "1"\nlogo = "ours.jpg"\nopening_hours = "9-17"')
    first.open_staff_menu(), first.tap("stick"), first.tap("give"), first.files.flush()
    for number, pin in enumerate(("1111", None)):
        (folder := tmp_path / f"next-{number}").mkdir()
        cafe = Cafe(stage, folder, 'table_name = "2"\nplay_minutes = 5', pin, first.computer)
        if pin:
            cafe.hold_corner(), cafe.enter(pin), cafe.tap("stick")
        cafe.tap("take"), cafe.enter("1111")
        assert cafe.kiosk.config.now.play_minutes == 5
        cafe.enter(PIN), cafe.tap("ok"), cafe.kiosk.end_visit(), cafe.restart()
        now = config_file.load(cafe.config)
        assert (now.table_name, now.opening_hours, now.play_minutes) == ("2", "09:00-17:00", 0)
        assert cafe.attracting and shows_colour(cafe, TEAL) and cafe.kiosk.pin.opens_with(PIN)


def test_a_cmyk_logo_keeps_its_colours_and_a_photograph_stands_upright(tmp_path):
    Image.new("CMYK", (40, 20), (0, 255, 255, 0)).save(tmp_path / "print.jpg")
    assert logo.load(tmp_path / "print.jpg").getpixel((5, 5)) == pytest.approx(
        (255, 0, 0, 255), abs=4
    )
    photo, exif = Image.new("RGB", (40, 20), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 20, 20))
    exif[0x0112] = 6
    photo.save(tmp_path / "phone.jpg", exif=exif)
    upright = logo.load(tmp_path / "phone.jpg")
    assert upright.size == (20, 40) and upright.getpixel((10, 5))[0] > 240


@pytest.mark.parametrize(("ink", "dark"), [("white", True), ("navy", False)])
def test_a_white_logo_gets_a_dark_plate(tmp_path, ink, dark):
    ImageDraw.Draw(picture := Image.new("RGBA", (60, 60))).ellipse((5, 5, 55, 55), ink)
    picture.save(tmp_path / "logo.png")
    assert logo.needs_dark_plate(logo.load(tmp_path / "logo.png")) is dark


@pytest.mark.parametrize("kind", ["PNG", "JPEG", None])
def test_a_cut_off_or_missing_logo_costs_only_the_logo(open_cafe, tmp_path, kind):
    if kind:
        Image.effect_noise((200, 200), 80).save(whole := io.BytesIO(), kind)
        (tmp_path / "logo").write_bytes(whole.getvalue()[:9000])
    cafe = open_cafe(MUMMY_ONLY + 'logo = "logo"\nplay_minutes = 45')
    assert cafe.attracting and cafe.reads("cut off" if kind else "put the picture at")
    assert (cafe.kiosk.config.now.play_minutes, cafe.kiosk.config.logo) == (45, None)


def test_letters_that_the_fonts_lack_are_left_out_and_check_names_them(open_cafe, capsys):
    lacking = "\U0010fffd"  # for private use, so that no font of the system has it
    cafe = open_cafe(MUMMY_ONLY + f'venue_name = "Café {lacking} Zoë"')
    assert "Café Zoë" in cafe.stage.canvas.texts
    assert main(["check", str(cafe.config)]) == 0 and repr(lacking) in capsys.readouterr().err
