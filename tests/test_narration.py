"""Everything that is narrated has been recorded, and the recordings are sound."""

import json
import math
from array import array
from functools import cache

import pygame
import pytest

from build.assets import translations
from build.assets.narration import script
from build.assets.narration.cast import ROLES
from build.assets.narration.script import FOLDER
from game.boxes.catalogue import CATALOGUE
from game.language import LANGUAGES
from game.stage.audio.phrasebook import INDEX, PLACEHOLDER, WORDINGS, Phrasebook
from tests import tour

REMEDY = "run `python -m build.assets.narration`"
RECORDED = sorted(
    {"en", "fr", "es", "it", *(file.parent.name for file in FOLDER.glob(f"*/{INDEX}"))}
)
FULL_SCALE = 2**15
SAMPLES = {
    **dict.fromkeys(("name", "seat", "attacker", "target"), "Penguin"),
    **dict.fromkeys(("card", "cards", "recipe", "cheese", "named", "ingredient"), "Sock Cheese"),
    **dict.fromkeys(("machine", "give", "take"), "Stink-A-Tron 5000"),
    "chef": "Le Yoink!",
    "advice": "Draw a card",
    "points": "7",
    "turns": "7",
    "rule": "Stands in for any one ingredient when you make a cheese.",
}
script_of = cache(script.Script)


def stored(tongue, name):
    return json.loads((FOLDER / tongue / name).read_bytes())


@pytest.mark.parametrize("tongue", RECORDED)
def test_the_clips_and_their_index_are_those_of_the_script(tongue):
    clips = {name: clip.words for name, clip in script_of(tongue).clips.items()}
    assert not script_of(tongue).faults, "it would be joined in mid-clause; see docs/languages.md"
    assert stored(tongue, INDEX) == clips, REMEDY
    assert {file.name for file in (FOLDER / tongue).glob("*.ogg")} == clips.keys(), REMEDY


@pytest.mark.parametrize("tongue", LANGUAGES)
def test_the_game_has_the_latest_wordings(tongue):
    assert stored(tongue, WORDINGS) == script_of(tongue).wordings, REMEDY


def test_the_script_speaks_only_of_texts_and_roles_that_exist():
    lines = script.lines()
    named = (*lines.silent, *lines.labels, *(line.text for line in lines.line))
    assert not [text for text in named if text not in translations.source_texts()]
    assert {line.role for line in lines.line} == ROLES.keys()


@pytest.mark.parametrize("tongue", RECORDED)
def test_every_spoken_text_can_be_said_once_it_is_filled_in(tongue):
    whole, book = script_of(tongue), Phrasebook.open(FOLDER / tongue)
    lines = {line.text: line for line in script.lines().line}
    for text in {*script.spoken_texts(), *lines}:
        line, forms = lines.get(text, script.Line(text)), whole.forms(text)
        values = {"count": 2, **SAMPLES, **line.where}
        values |= {name: some[-1] for name, some in line.values.items() if some != ["animals"]}
        filled = PLACEHOLDER.sub(lambda blank, v=values: whole.value(v[blank[1]]), forms[-1])
        reading = book.reading(filled, {})
        assert reading.clips and not reading.unknown, filled


@pytest.mark.parametrize("tongue", RECORDED)
def test_every_character_speaks_in_a_voice_of_its_own(tongue):
    assert {clip.role for clip in script_of(tongue).clips.values()} == ROLES.keys()
    voices = {(role.voices.get(tongue), role.size, role.pitch) for role in ROLES.values()}
    assert len(voices) == len(ROLES)


@pytest.fixture
def mixer():
    """In the format that Opus is decoded to, which spares converting it."""
    pygame.mixer.quit()
    pygame.mixer.init(48_000, size=-16, channels=1, allowedchanges=0)
    yield pygame.mixer
    pygame.mixer.quit()


@pytest.mark.parametrize("tongue", RECORDED)
def test_every_clip_loads_is_about_as_loud_as_the_others_and_as_long_as_its_words(tongue, mixer):
    """build/assets/narration/listen.py measures loudness properly."""
    for name, words in stored(tongue, INDEX).items():
        sound = mixer.Sound(FOLDER / tongue / name)
        samples = array("h", sound.get_raw())[::23]
        level = 20 * math.log10(math.hypot(*samples) / len(samples) ** 0.5 / FULL_SCALE)
        assert -25 < level < -13, name
        assert 0.03 * len(words) < sound.get_length() < 1.5 + 0.11 * len(words), name


def test_the_voices_stay_small():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.ogg")) < 16_000_000


@pytest.fixture
def heard(player):
    """Fills with each narrated line, however briefly it stood, and its words that have no clip."""
    lines, book = {}, Phrasebook.open(FOLDER / "en")

    def listen(canvas):
        if canvas.narration and canvas.narration not in lines:
            aliases = player.stage.scenes[0].aliases
            lines[canvas.narration] = book.reading(canvas.narration, aliases).unknown

    with tour.watched(player.stage, listen):
        yield lines


def test_the_menus_are_read_out(player, heard):
    tour.visit_the_menus(player)
    assert {page.text for box in CATALOGUE.values() for page in box.pages()} <= heard.keys()
    assert not {line: words for line, words in heard.items() if words}


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_whole_game_is_read_out(player, heard, game_id):
    tour.play_a_first_game(player, game_id, seed=2)
    assert len(heard) > 15 and player.stage.canvas.narration
    assert not {line: words for line, words in heard.items() if words}
