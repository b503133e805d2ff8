import configparser
import shutil
import subprocess
import sys
from importlib import metadata

import pygame
import pytest

from build.release import notices, systems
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


def test_a_missing_tool_is_named_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match=r"wine is missing: sudo apt install .*wine64"):
        systems.require("wine")


def files_of(wheel):
    return [str(file.locate()) for file in metadata.files(wheel)]


@on_linux
def test_the_notices_cover_what_is_bundled_and_what_is_inside_it():
    text = notices.notices(files_of("pygame-ce") + files_of("fontpkg-lilita-one"))
    for words in ("SIL Open Font License", "SDL, in pygame-ce", "FreeType, in", "GNU LESSER"):
        assert words in text
    assert "pymunk" not in text


def test_a_bundled_file_with_no_known_owner_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libstray\.so"):
        notices.notices([str(tmp_path / "libstray.so")])


def test_a_new_library_inside_a_wheel_stops_the_build():
    assert notices.inner_library("libopusfile-0.dll") == "opusfile"
    with pytest.raises(SystemExit, match=r"libavif\.dll has no licence"):
        notices.inner_library("libavif.dll")


def test_every_licence_text_is_used_and_every_used_one_is_there():
    used = {text for entry in notices.INDEX.values() for text in entry["texts"]}
    assert used | {"preface"} == {file.stem for file in notices.TEXTS.glob("*.txt")}
