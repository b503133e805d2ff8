"""Everything that is narrated has been recorded, and the recordings are sound."""

from array import array

import pygame
import pytest

from build.assets import narration
from game.boxes.catalogue import CATALOGUE
from game.stage.audio import phrases
from tests import tour

REMEDY = "run `python -m build.assets.narration`"
SPOKEN = sorted({"en", *(folder.name for folder in narration.FOLDER.iterdir())})
FULL_SCALE = 2**15


@pytest.mark.parametrize("tongue", SPOKEN)
def test_every_phrase_has_a_clip(tongue):
    clips = narration.clips(tongue)
    assert not [line for name, line in narration.script(tongue).items() if name not in clips], (
        REMEDY
    )


@pytest.mark.parametrize("tongue", SPOKEN)
def test_no_clip_is_left_over(tongue):
    assert not narration.clips(tongue).keys() - narration.script(tongue).keys(), REMEDY


@pytest.fixture
def mixer():
    """In the clips' own format, which spares converting them."""
    pygame.mixer.quit()
    pygame.mixer.init(22_050, size=-16, channels=1, allowedchanges=0)
    yield pygame.mixer
    pygame.mixer.quit()


@pytest.mark.parametrize("tongue", SPOKEN)
def test_clips_load_and_are_audible_without_clipping(tongue, mixer):
    for name, path in narration.clips(tongue).items():
        samples = array("h", mixer.Sound(path).get_raw())
        assert 0.4 < max(max(samples), -min(samples)) / FULL_SCALE < 0.95, name


@pytest.mark.parametrize("tongue", SPOKEN)
def test_a_voice_stays_small(tongue):
    assert sum(path.stat().st_size for path in narration.clips(tongue).values()) < 9_000_000


def test_a_question_keeps_its_mark_and_a_fragment_stays_open():
    lines = set(narration.script("en").values())
    assert {"Who is the youngest?", "The robbers sneak,", "Turn over a card."} <= lines


@pytest.fixture
def heard(player):
    """Fills with each narrated line, however briefly it stood, and its words that have no clip."""
    lines, clips = {}, narration.clips("en")

    def listen(canvas):
        if canvas.narration and canvas.narration not in lines:
            aliases = player.stage.scenes[0].aliases
            lines[canvas.narration] = phrases.read(canvas.narration, clips, aliases).unknown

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
