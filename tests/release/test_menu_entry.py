import configparser
import shutil
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.cli.installation import desktop_entry

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path


def read_entry(text):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(text)
    return entry["Desktop Entry"]


@on_linux
def test_the_menu_entry_starts_this_copy_and_can_be_taken_out_again(share):
    assert main(["add-to-menu"]) == 0
    entry = read_entry((share / "applications" / "topple-table.desktop").read_text())
    said = subprocess.check_output(f"{entry['Exec']} --version", shell=True, text=True)
    assert said.startswith("topple-table ")
    assert pygame.image.load(entry["Icon"]).size == (256, 256)
    assert main(["add-to-menu", "--remove"]) == 0
    assert not [path for path in share.rglob("*") if path.is_file()]


@on_linux
def test_a_menu_that_cannot_be_written_is_named(share, capsys):
    (share / "applications").touch()
    assert main(["add-to-menu"]) == 2
    assert f"cannot change {share / 'applications'}" in capsys.readouterr().err


def test_an_awkward_path_is_quoted_by_the_rules_of_desktop_entries():
    entry = read_entry(desktop_entry(['/home/a b/100%/$"x"'], "icon"))
    assert entry["Exec"] == r'"/home/a b/100%%/\\$\\"x\\""'


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_menu_entry_is_valid(tmp_path):
    file = tmp_path / "topple-table.desktop"
    file.write_text(desktop_entry(["/home/Zoë’s games/100% $fun/topple-table"], "icon"), "utf-8")
    assert subprocess.check_output(["desktop-file-validate", file]) == b""
