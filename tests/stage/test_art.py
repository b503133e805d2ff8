"""Art is made for the window's own pixels, and nobody waits for that."""

import multiprocessing
import shutil
import time
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from game.stage.art import cache, library, sheets
from game.stage.art.cache import cache_file, read
from game.stage.art.library import Art
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.pictures import Pictures
from game.stage.geometry import Viewport
from game.stage.painters.software.blitter import Blitter

COMMON = Path(str(files("assets") / "art" / "common"))


def scales_on_the_way(art, viewport):
    """At which the pictures are offered, until there is no more to do."""
    scales = []
    while not scales or art.busy:
        art.provide({"common"}, viewport)
        scale = art.has({"common"}) and art["common/star"].scale
        scales += [scale] if scale and scale not in scales else []
        time.sleep(0.005)
    art.close()
    return scales


def test_a_first_start_shows_the_art_that_came_with_the_program_at_once(
    player, art_cache, tmp_path, monkeypatch
):
    (ready := tmp_path / "ready").mkdir()
    shutil.copy(cache_file(art_cache, COMMON, player.stage.viewport), ready)
    monkeypatch.setattr(library, "READY_MADE", ready)
    art, window = Art(tmp_path / "empty", stand_ins=True), Viewport((384, 360))
    art.provide({"common"}, window)
    assert art.has({"common"}) and not multiprocessing.active_children()
    assert scales_on_the_way(art, window) == [player.stage.viewport.scale, window.scale]


def test_with_no_art_at_hand_a_sketch_comes_first(stage, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "SKETCH", Viewport((192, 108)))
    assert scales_on_the_way(Art(tmp_path, stand_ins=True), Viewport((384, 360))) == [0.1, 0.2]


def test_a_picture_with_more_detail_has_more_pixels_and_takes_the_same_room(tmp_path):
    square = '<symbol id="{}" viewBox="-10 -10 20 20"{}><path d="M-10-10H10V10H-10Z"/></symbol>'
    symbols = square.format("plain", "") + square.format("fine", ' data-detail="2"')
    (tmp_path / "style.svg").write_text(f'<svg xmlns="{sheets.SVG}"/>')
    (folder := tmp_path / "squares").mkdir()
    (folder / "squares.svg").write_text(f'<svg xmlns="{sheets.SVG}">{symbols}</svg>')
    viewport = Viewport((1920, 1080))
    art = library._Folder(list(sheets.rasterise(folder, viewport)), viewport)
    assert [art[name].image.size for name in ("plain", "fine")] == [(20, 20), (40, 40)]
    for name in ("plain", "fine"):
        canvas = Canvas(Pictures(art, viewport))
        canvas.picture(name, (100, 100))
        (blit,) = Blitter(viewport.size).blits(canvas.items)
        assert blit[1:5] == (90, 90, 20, 20)


def test_the_cache_leaves_the_last_room_on_a_disk_to_the_saves(tmp_path):
    with patch.object(shutil, "disk_usage", return_value=SimpleNamespace(free=600_000)):
        cache.write(tmp_path / "common.1x1.0.art", [])
    assert not list(tmp_path.iterdir())


def test_a_half_written_cache_does_not_stay(tmp_path):
    def half(path, content, write=Path.write_bytes):
        write(path, content[:2])
        raise OSError("No space left on device")

    (tmp_path / "common.2x2.0.4711").write_bytes(b"left by a worker that was killed")
    with patch.object(Path, "write_bytes", half):
        cache.write(tmp_path / "common.1x1.0.art", [])
    assert not list(tmp_path.iterdir())


def test_art_is_drawn_anew_at_the_windows_own_pixels(player):
    player.stage.window.resize((768, 432))
    player.wait(1)
    while player.stage.art.busy:
        time.sleep(0.01)
        player.wait()
    backdrop = player.stage.art["shelf/cafe"]
    assert (backdrop.image.surface.size, backdrop.scale) == ((768, 432), 0.4)


@pytest.mark.parametrize("damage", [b"", b"nonsense", None])
def test_a_damaged_art_cache_counts_as_none(player, art_cache, tmp_path, damage):
    whole, copy = cache_file(art_cache, COMMON, player.stage.viewport), tmp_path / "copy.art"
    copy.write_bytes(whole.read_bytes()[:-99] + bytes(99) if damage is None else damage)
    assert read(whole) and read(copy) is None


def test_art_whose_worker_is_killed_is_drawn_by_another(stage, tmp_path):
    art, viewport = Art(tmp_path), Viewport((360, 360))
    art.provide({"common"}, viewport)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    while not art.has({"common"}):
        art.provide({"common"}, viewport)
        time.sleep(0.01)
    assert art["common/star"].image.surface.width
    art.close()


def test_art_whose_worker_cannot_be_started_is_drawn_by_another(stage, tmp_path):
    art, viewport = Art(tmp_path), Viewport((360, 360))
    process = multiprocessing.get_context("spawn").Process
    refusals, start = [OSError("out of memory")], process.start

    def reluctant(worker):
        if refusals:
            raise refusals.pop()
        start(worker)

    with patch.object(process, "start", reluctant):
        while not art.has({"common"}):
            art.provide({"common"}, viewport)
            time.sleep(0.01)
    assert not refusals and art["common/star"].image.surface.width
    art.close()


@pytest.mark.parametrize("size", [(640, 600), (1100, 360), (360, 640), (1280, 900)])
def test_a_room_stays_under_its_furniture_while_art_for_a_new_shape_is_made(player, size):
    def colours(viewport):
        canvas = Canvas(Pictures(player.stage.art, viewport))
        canvas.backdrop("shelf/cafe")
        places = (30, 420), (960, 940), (1400, 160)  # a window, the panelling and the wall
        room = Blitter(viewport.size).photograph(canvas.items)
        return [n for at in places for n in room.get_at(viewport.to_window(at))]

    assert colours(Viewport(size)) == pytest.approx(colours(player.stage.viewport), abs=12)
