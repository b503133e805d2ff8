"""Every language is complete, and nothing reaches the screen past them."""

import gettext
import os
import re
import subprocess
import sys

import msgspec
import pygame
import pytest

from build.assets import translations
from build.assets.translations import TRANSLATED, forms
from game import language
from game.boxes.catalogue import CATALOGUE
from game.cli import main
from game.stage.drawing.fonts import is_own
from game.stage.stage import Stage
from game.storage.folders import Folders
from game.table.seating import Setup, seats_for
from tests import tour

REMEDY = "run build/assets/translations.py, and translate what it lists"
PLACEHOLDER = re.compile(r"\{\w*\}")
SAME_EVERYWHERE = ("Topple Table", "abc", tour.NAME, *language.NAMES.values())


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    return translations.read(request.param)


def pairs(catalogue):
    """Each translated form, with the English plural if there is one."""
    texts = [text for text in catalogue if text.id]
    return [(forms(text.id)[-1], form) for text in texts for form in forms(text.string) if form]


def test_every_text_is_translated(catalogue):
    assert not translations.untranslated(translations.updated(catalogue)), REMEDY


def test_no_translation_is_left_over(catalogue):
    gone = [text.id for text in catalogue if text.id and text.id not in translations.source_texts()]
    assert not gone and not catalogue.obsolete, REMEDY


def test_the_game_has_the_latest_translations(catalogue):
    compiled = translations.po_file(str(catalogue.locale)).with_suffix(".mo").read_bytes()
    assert compiled == translations.compiled(translations.updated(catalogue)), REMEDY


def test_a_translation_keeps_the_placeholders(catalogue):
    for english, translated in pairs(catalogue):
        assert set(PLACEHOLDER.findall(translated)) == set(PLACEHOLDER.findall(english)), english
        assert not {*"{}"} & {*PLACEHOLDER.sub("", translated)}, english


def test_the_fonts_have_every_letter(catalogue, stage):
    letters = {letter for _, text in pairs(catalogue) for letter in text if not letter.isspace()}
    assert not [
        (letter, face)
        for letter in letters
        for face in ("title", "body", "bold")
        if not is_own(letter, face)
    ]


def test_french_punctuation_has_its_no_break_spaces():
    loose = re.compile(r"[^\xa0][!?:;»]|«[^\xa0]")
    assert not [text for _, text in pairs(translations.read("fr")) if loose.search(text)]


@pytest.mark.parametrize(
    ("tongue", "texts"),
    [
        ("de", ["0 Punkte", "1 Punkt"]),
        ("fr", ["0 point", "1 point"]),
        ("es", ["0 puntos", "1 punto"]),
        ("it", ["0 punti", "1 punto"]),
    ],
)
def test_each_language_counts_in_its_own_way(stage, tongue, texts):
    language.use(tongue)
    counted = [language.ngettext("{count} point", "{count} points", n) for n in (0, 1)]
    assert [text.format(count=n) for n, text in enumerate(counted)] == texts


class Blotted(gettext.NullTranslations):
    """A language with one letter, so that any other letter on screen was never translated."""

    def gettext(self, message):
        return re.sub(r"(\{\w*\})|[^\W\d]", lambda found: found[1] or "ø", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.fixture
def untranslated(player, monkeypatch):
    """Fills with the words that are drawn without having been translated."""
    monkeypatch.setattr(language, "_catalogue", Blotted())
    player.stage.sound.voice.use_language("blotted")
    player.app.show_shelf()
    words = set()

    def look(canvas):
        for text in canvas.texts:
            words.update(re.findall(r"[A-Za-z]{2,}", re.sub("|".join(SAME_EVERYWHERE), "", text)))

    with tour.watched(player.stage, look):
        yield words


def test_a_text_that_skips_translation_is_noticed(player, untranslated, monkeypatch):
    monkeypatch.setattr("game.screens.settings._", str)
    player.tap("settings"), player.wait(0.5)
    assert "Music" in untranslated


def test_every_word_in_the_menus_is_translated(player, untranslated):
    tour.visit_the_menus(player)
    assert not untranslated


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_every_word_in_a_whole_game_is_translated(player, untranslated, game_id):
    tour.play_a_first_game(player, game_id)
    assert not untranslated


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system does not read LANG")
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "nl_BE.UTF-8", "LANGUAGE": "nl:fr:en"}, "fr"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_systems_language_is_followed(variables, expected, art_cache):
    code = (
        "import pathlib, sys; from game import language; from game.stage.stage import Stage;"
        "from game.stage.window import Window; from game.stage.art.library import Art;"
        "stage = Stage(Window((640, 360)), Art(pathlib.Path(sys.argv[1])));"
        "stage.suit(None, False, False);"
        "print(language.current()); stage.close()"
    )
    environment = {**os.environ, "LANGUAGE": "", **variables}
    said = subprocess.check_output([sys.executable, "-c", code, art_cache], env=environment)
    assert said.decode().strip() == expected


@pytest.mark.parametrize(("options", "word"), [([], "Pokale"), (["--language", "fr"], "Trophées")])
def test_the_command_line_overrides_the_system(options, word, tmp_path, art_cache, monkeypatch):
    def look_at_the_shelf(stage):
        while not stage.ready:
            stage.frame(0.1)
        stage.frame(0.1)
        seen.extend([*stage.canvas.texts, *(widget.label for widget in stage.canvas.widgets)])
        language.use("en")

    seen = []
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr(Folders, "choose", lambda folder: Folders(tmp_path, art_cache))
    monkeypatch.setattr(Stage, "run", look_at_the_shelf)
    assert main(["--size", "640x360", *options]) == 0
    assert word in seen


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_switching_in_mid_game_changes_the_table_and_not_the_match(player, game_id):
    def table():
        player.wait_until(lambda: "hint" in player.offered)
        player.wait(3)
        labels = [widget.label for widget in player.stage.canvas.widgets]
        return [*player.stage.canvas.texts, *labels], msgspec.json.encode(player.match.snapshot)

    player.sit_down(game_id, Setup(seats_for(None, "easy")))
    player.wait_until(lambda: {"starter-0", "hint"} & {*player.offered})
    if "starter-0" in player.offered:
        player.tap("starter-0")
    english, before = table()
    player.tap("pause"), player.tap("settings"), player.tap("language-de")
    player.key(pygame.K_ESCAPE), player.key(pygame.K_ESCAPE)
    german, after = table()
    assert after == before

    alike = {text for text in {*english} & {*german} if re.search("[a-z]", text)}
    same_in_german = {text for text, other in pairs(translations.read("de")) if text == other}
    assert "Hint" in english and "Tipp" in german
    assert alike <= same_in_german
