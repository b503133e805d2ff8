from functools import partial

import pytest

from game.stage.art.library import Art
from tests.kiosk.cafe import Cafe


@pytest.fixture
def open_cafe(stage, tmp_path, monkeypatch):
    """Call it with the text of the staff's file."""
    monkeypatch.setattr(Art, "prepare", lambda art, folders: None)
    yield partial(Cafe, stage, tmp_path)
    if kiosk_files := getattr(stage.overseer, "files", None):
        kiosk_files.flush()
