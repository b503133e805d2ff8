import os
import shutil
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import settings

from build.virtual_desktop import missing

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANG"], os.environ["LANGUAGE"] = "C.UTF-8", "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

SIZE = (640, 360)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("window"):
        absent = [f"{name} not found" for name in mark.args if not shutil.which(name)]
        if lack := missing() or ", ".join(absent):
            pytest.skip(lack)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI, a window test that skips has failed, whatever its reason."""
    report = yield
    required = item.get_closest_marker("window") and os.environ.get("TOPPLE_REQUIRE_WINDOW")
    if required and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"may not skip here. {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whichever test taps "Use phones", the server never faces a real network."""
    monkeypatch.setattr("game.phones.network.local_addresses", lambda: ["127.0.0.1"])


@pytest.fixture(autouse=True)
def no_system_voice(monkeypatch):
    """So that the tests go the same way whatever this computer can say."""

    def find(language):
        raise OSError("there is no voice in a test")

    monkeypatch.setattr("game.stage.audio.synthesisers.find", find)


@pytest.fixture(scope="session")
def art_cache():
    """Kept between runs; its files are named after the drawings, so they cannot go stale."""
    return Path(str(files("assets"))).parent / ".work" / "test-art"


@pytest.fixture
def stage(art_cache):
    from game.stage.art.library import Art
    from game.stage.stage import Stage
    from game.stage.window import Window

    stage = Stage(Window(SIZE), Art(art_cache))
    yield stage
    stage.suit("en", large_text=False, reduced=False)
    stage.close()
    assert not stage.sound.voice.unspoken, "narrated without a clip; see docs/languages.md"


@pytest.fixture
def player(stage, tmp_path):
    """At the shelf, as a family that has had all the lessons."""
    from tests.player import Player

    player = Player(stage, tmp_path)
    player.skip_lessons()
    yield player
    player.files.flush()
