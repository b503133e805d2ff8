"""A lock that passes, or a disk that is full of cache, loses nothing."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from game.boxes.catalogue import CATALOGUE
from game.storage import components, disk, files, records
from game.storage.family import Lessons
from game.storage.household import Household
from tests.cakozaurus.tables import new_match


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(disk, "PAUSES", (0,) * len(disk.PAUSES))


@contextmanager
def refusing(method, name, times=10**9, code=errno.EACCES):
    real, left = getattr(Path, method), iter(range(times))

    def refuse(path, *arguments, **settings):
        if path.name.startswith(name) and next(left, None) is not None:
            raise OSError(code, os.strerror(code))
        return real(path, *arguments, **settings)

    with patch.object(Path, method, refuse):
        yield


def with_gold(folder):
    home = Household.open(folder)
    records.add_game(home.records, "cakozaurus", "hard", "gold", 12)
    home.settle()
    return home


def on_disk(folder):
    return Household.open(folder).records.now.of("cakozaurus", "hard")


@pytest.mark.parametrize("method", ["open", "replace"])
@pytest.mark.parametrize("code", [errno.EACCES, errno.EBUSY, errno.EIO])
def test_a_write_outlasts_a_short_lock(tmp_path, method, code):
    with refusing(method, "records", 3, code):
        assert not with_gold(tmp_path).records.unsaved
    assert on_disk(tmp_path).prizes == {"gold": 1}


def test_a_write_is_made_up_for_unasked_after_a_long_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "TRY_AGAIN_AFTER", 0.01)
    with refusing("replace", "records"):
        home = with_gold(tmp_path)
        assert home.records.unsaved
    with home.files._changed:
        assert home.files._changed.wait_for(lambda: not home.files.failing, 30)
    assert on_disk(tmp_path).prizes == {"gold": 1}


def test_a_read_outlasts_a_short_lock(tmp_path):
    with_gold(tmp_path)
    with refusing("open", "records", 3):
        assert on_disk(tmp_path).best == 12
    with refusing("open", "mummy", 3):
        assert components.built_in(CATALOGUE["mummy"].game()).dice.count == 3


def test_what_is_won_while_a_file_cannot_be_read_is_added_to_it_later(tmp_path):
    Lessons((first := with_gold(tmp_path)).family, "mummy").learn("turn")
    first.settle()
    with refusing("open", "records.json"), refusing("open", "family.json"):
        home = Household.open(tmp_path)
        records.add_game(home.records, "cakozaurus", "hard", "gold", 9, lambda a, b: max(a or 0, b))
        Lessons(home.family, "mummy").learn("dice")
        home.settle()
    assert on_disk(tmp_path).plays == 1 and not list(tmp_path.glob("*damaged*"))
    home.settle()
    assert on_disk(tmp_path) == records.Record(2, {"gold": 2}, 12)
    assert Household.open(tmp_path).family.now.lessons == {"mummy": ("turn", "dice")}


def test_a_locked_save_is_not_condemned_and_opens_at_the_next_try(player):
    player.app.keep(match := new_match())
    player.restart()
    with refusing("open", "cakozaurus.json"), refusing("stat", "cakozaurus.json"):
        player.tap("box-cakozaurus"), player.place_of("retry")
    assert player.reads("cannot be read just now")
    player.tap("retry"), player.tap("continue")
    assert player.match.snapshot.seed == match.snapshot.seed
    assert not list(player.folder.rglob("*damaged*"))


def test_the_shelf_says_once_that_trophies_are_not_being_saved(player):
    with refusing("replace", "records"):
        records.add_game(player.app.home.records, "cakozaurus", "hard", "gold", 12)
        player.app.show_shelf(), player.place_of("ok")
        assert player.reads("cannot be saved just now")
        player.app.show_shelf(), player.wait(1)
        assert "ok" not in player.offered
    player.app.show_shelf()
    assert on_disk(player.folder).best == 12


def test_an_abandoned_write_does_not_bring_its_folder_back(tmp_path):
    with refusing("replace", "records"):
        home = with_gold(tmp_path / "visit")
        home.files.abandon(tmp_path / "visit")
    home.files.flush()
    assert not (tmp_path / "visit" / "records.json").exists()


def test_a_copy_of_components_that_does_not_fit_leaves_no_half(tmp_path):
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch("os.fsync", side_effect=full), pytest.raises(OSError, match="No space"):
        components.copy_built_in("mummy", tmp_path / "mummy.toml")
    assert not list(tmp_path.iterdir())


ON_A_FULL_DISK = """
import contextlib, pathlib, sys
from game.storage.household import Household
from tests.cakozaurus.tables import new_match

folder, match = pathlib.Path(sys.argv[1]), new_match()
(folder / "cache").mkdir()
with contextlib.suppress(OSError):
    (folder / "cache" / "shelf.art").write_bytes(bytes(700_000))
for cache in (None, folder / "cache"):
    home = Household.open(folder, cache=cache)
    home.saves.keep(match)
    print(home.saves.load(match.game).data == match.snapshot)
"""


def test_on_a_real_disk_of_600_kb_the_save_gets_the_room_of_the_cache(tmp_path):
    mount = 'mount -t tmpfs -o size=600k small "$0" && "$@"'
    small = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, tmp_path]
    if not shutil.which("unshare") or subprocess.run([*small, "true"]).returncode:
        pytest.skip("this system lets no user mount a file system")
    command = [*small, sys.executable, "-c", ON_A_FULL_DISK, tmp_path]
    said = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert said.split() == ["False", "True"]
