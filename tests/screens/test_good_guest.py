"""The system's language, and its file manager."""

import os
import sys

import pytest

from build.virtual_desktop import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's conventions")


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=de:en", "Nur Bilder"),
        ("LANG=en_US.UTF-8 LANGUAGE=fi:fr_CA", "Sans lecture"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=de_AT@euro", "Nur Bilder"),
        ("LANG=de_DE LC_MESSAGES=de_DE LC_ALL=fr_FR.UTF-8 LANGUAGE=", "Sans lecture"),
        ("LANG=de_DE LC_ALL=C", "No reading"),
    ],
)
def test_the_language_follows_gettexts_order_of_variables(player, monkeypatch, variables, word):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for setting in variables.split():
        monkeypatch.setenv(*setting.split("="))
    player.restart()
    assert player.reads(word)


@pytest.fixture
def xdg_open(player, tmp_path, monkeypatch):
    """The only program on the path, once its script is given."""
    for widget in ("settings", "own-box", "mummy-copy"):
        player.tap(widget)
    program = tmp_path / "bin" / "xdg-open"
    program.parent.mkdir()
    monkeypatch.setenv("PATH", str(program.parent))

    def install(script):
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    return install


@pytest.mark.parametrize("original", ["/opt/lib", None])
def test_the_folder_opens_beside_the_game_with_the_users_own_libraries(
    player, xdg_open, tmp_path, monkeypatch, original
):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    told, window = tmp_path / "told", tmp_path / "window"
    os.mkfifo(window)
    xdg_open(f'echo "$1 ${{LD_LIBRARY_PATH-None}}" > {told}; read line < {window}')
    player.tap("open-folder")
    said = wait_for("the file manager", lambda: told.exists() and told.read_text())
    player.tap("close")
    assert "own-box" in player.offered
    window.write_text("closed\n")
    assert said == f"{tmp_path / 'components'} {original}\n"


@pytest.mark.parametrize("script", ["exit 3", None])
def test_with_no_file_manager_the_folder_is_named(player, xdg_open, script):
    if script:
        xdg_open(script)
    player.tap("open-folder")
    wait_for("the complaint", lambda: player.wait() or player.reads("Please open it yourself"))
