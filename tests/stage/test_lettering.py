"""Everyone can write her name, and no letter is ever an empty box."""

import math
import unicodedata

import pygame
import pytest

from game.pieces import alphabets
from game.stage.drawing import fonts, system_fonts, text

NAMES = ("Łucja", "Ștefan", "Nguyễn", "Þórunn", "İpek", "Ġużeppi", "Ελένη", "Наталія", "Ђорђе")
EUROPE = (
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿßœ ąćęłńśźż čďěňřšťůžĺľŕ őű ăâîșț ğıİş āēģīķļņū ėįų đ ċġħ ŵŷ "
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ абвгдеёжзийклмнопрстуфхцчшщъыьэюя ґєії ў ђјљњћџ ѓќѕ"
)
UNASSIGNED_BY_FONTS = "\U00010380"
"""Ugaritic."""


def look(words, face="title"):
    fitted = text.fit(words, face, 40, text.Place(math.inf, math.inf, 1, 1.2, 0))
    drawn = text.render(fitted, "white", align="left", outline=2, spacing=1.2)
    return pygame.image.tobytes(drawn.subsurface(drawn.get_bounding_rect()), "RGBA")


@pytest.fixture
def system(stage, monkeypatch):
    """The fonts that the system offers, none at first; and the letters that it was asked for."""
    offered, asked = [], []
    monkeypatch.setattr(system_fonts, "likely_to_have", lambda sign: asked.append(sign) or offered)
    monkeypatch.setattr(fonts, "_found", [])
    fonts.forget()
    return offered, asked


@pytest.mark.parametrize("size", range(18, 44))
def test_a_small_exclamation_mark_keeps_its_gap(stage, size):
    fitted = text.fit("!", "title", size, text.Place(math.inf, math.inf, 1, 1.2, 0))
    drawn = text.render(fitted, "white", align="left", outline=0, spacing=1.2)
    assert len(pygame.mask.from_surface(drawn, 200).connected_components()) == 2


@pytest.mark.parametrize("face", fonts.BUNDLED)
def test_latin_greek_and_cyrillic_need_no_font_of_the_system(system, face):
    everything = "".join(NAMES) + EUROPE + EUROPE.upper()
    assert fonts.can_draw(everything, face) and not system[1]
    assert len({look(letter, face) for letter in "ĂȘЖЉΩΞ"}) == 6


def test_only_the_word_that_needs_it_changes_its_font(system):
    runs = fonts.runs("Your turn, Ελένη!", "title")
    own, wide = fonts.BUNDLED["title"]
    assert [(run.text, run.source) for run in runs] == [("Your turn, ", own), ("Ελένη!", wide)]


def test_an_accent_typed_apart_is_drawn_on_its_letter(system):
    assert look(unicodedata.normalize("NFD", "Zoë Nguyễn")) == look("Zoë Nguyễn")


def test_a_letter_that_no_font_has_is_a_dot(system, tmp_path):
    (broken := tmp_path / "broken.ttf").write_text("no font")
    system[0].extend([broken, tmp_path / "gone.ttf"])
    assert not fonts.can_draw(UNASSIGNED_BY_FONTS)
    assert "".join(run.text for run in fonts.runs(f"A{UNASSIGNED_BY_FONTS}", "bold")) == "A•"
    assert look(UNASSIGNED_BY_FONTS) == look("美")


@pytest.mark.parametrize("name", ["محمد علي", "שרה", "美咲", "प्रिया", "🎂"])
def test_other_scripts_are_drawn_by_the_systems_fonts(stage, name):
    if not fonts.can_draw(name):
        pytest.skip("this computer has no font for it")
    assert [run.text for run in fonts.runs(f"Go, {name}!", "title")] == ["Go, ", name, "!"]
    assert look(name) != look(UNASSIGNED_BY_FONTS * len(name))


@pytest.mark.parametrize(("platform", "first"), [("win32", "seguiemj.ttf"), ("darwin", "Zapf.ttc")])
def test_windows_and_macos_offer_their_font_folders(platform, first, tmp_path, monkeypatch):
    folder = tmp_path / "Library" / "Fonts"
    folder.mkdir(parents=True)
    for name in (first, "zz.otf", "LastResort.otf", "notes.txt"):
        (folder / name).touch()
    monkeypatch.setenv("SYSTEMROOT", str(folder.parent)), monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    system_fonts._installed.cache_clear()
    offered = [
        file.name for file in system_fonts.likely_to_have("美", platform) if folder in file.parents
    ]
    system_fonts._installed.cache_clear()
    assert offered == [first, "zz.otf"]


def test_the_keyboard_has_the_letters_of_europe():
    keys = "".join(row for page in (alphabets.LATIN, *alphabets.OTHERS.values()) for row in page)
    assert not {*EUROPE} - {*keys, " "}


def test_a_name_is_tapped_together_from_several_pages(player):
    player.tap("box-mummy"), player.tap("seat-0-name")
    for key in ("page-1", "ł", "page-0", "u", "space", "page-4", "ж", "page-3", "ω"):
        player.tap(f"key-{key}")
    assert player.reads("Łu Жω")
