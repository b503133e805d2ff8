"""Keys and double-clicks from a real X server, at the real screens."""

import json
import subprocess
import sys

import pytest

from build.virtual_desktop import virtual_desktop, wait_for

pytestmark = pytest.mark.window

DESKTOP = (960, 540)
GAME = """
import json, sys
from pathlib import Path
from game.boxes.catalogue import CATALOGUE
from game.screens.app import App
from game.stage.art.library import Art
from game.stage.stage import Stage
from game.stage.window import Window
from game.storage.household import Household

cache, folder = map(Path, sys.argv[1:])
stage = Stage(Window((640, 360)), Art(cache))

def tell():
    widgets = {w.id: stage.viewport.to_window(w.area.centre) for w in stage.canvas.widgets}
    state = {"focus": stage.focused, "texts": stage.canvas.texts, "widgets": widgets}
    (folder / "draft").write_text(json.dumps({**state, "age": stage.scenes[-1].time}))
    (folder / "draft").replace(folder / "state")

App(stage, CATALOGUE, Household.open(folder)).welcome()
stage.run(tell)
"""


class Onlooker:
    def __init__(self, desktop, file):
        self.desktop, self.window, self._file = desktop, desktop.window(), file
        wait_for("the first frame", file.exists)

    def __getitem__(self, part):
        return json.loads(self._file.read_text())[part]

    def point_at(self, widget):
        wait_for(widget, lambda: widget in self["widgets"] and self["age"] > 0.6)
        self.desktop.xdotool("mousemove", "--window", self.window, *self["widgets"][widget])

    def click(self, widget):
        self.point_at(widget)
        self.desktop.xdotool("click", 1)

    def width(self):
        return int(self.desktop.xdotool("getwindowgeometry", self.window).split()[-1].split("x")[0])


@pytest.fixture(scope="module")
def game(tmp_path_factory, art_cache):
    folder = tmp_path_factory.mktemp("home")
    with virtual_desktop(DESKTOP) as desktop:
        env = {**desktop.env, "LANG": "en_US.UTF-8", "LANGUAGE": "de:en"}
        with subprocess.Popen([sys.executable, "-c", GAME, art_cache, folder], env=env) as program:
            try:
                yield Onlooker(desktop, folder / "state")
            finally:
                program.kill()


def test_the_usual_keys_do_the_usual_things(game):
    keys = game.desktop.xdotool
    wait_for("a German shelf", lambda: "Nur Bilder" in game["texts"])
    for key, box in (("Tab", "mummy"), ("KP_Left", "cakozaurus"), ("KP_Right", "mummy")):
        keys("key", key)
        wait_for(f"{key} to reach {box}", lambda box=box: game["focus"] == f"box-{box}")
    for width in (DESKTOP[0], 640):
        keys("key", "alt+Return")
        wait_for(f"a width of {width}", lambda width=width: game.width() == width)
    assert "box-mummy" in game["widgets"]

    keys("keydown", "Left")
    wait_for("the held arrow", lambda: game["focus"] == "box-cakozaurus")
    keys("keyup", "Left")
    game.click("box-mummy"), game.click("seat-0-name"), game.point_at("key-done")
    keys("type", "Marguerite")
    wait_for("the name", lambda: "Marguerite" in game["texts"])
    keys("keydown", "BackSpace")
    wait_for("the name to be rubbed out", lambda: "Fuchs" in game["texts"])
    keys("keyup", "BackSpace")

    # Under "Done" lies "Let's play!", which a second click would press.
    game.point_at("key-done")
    x, y = game["widgets"]["key-done"]
    keys("mousemove", "--window", game.window, x, y + 17, "click", "--repeat", 2, "--delay", 120, 1)
    wait_for("the keyboard to close", lambda: "key-done" not in game["widgets"])
    closed = game["age"]
    wait_for("a second to pass", lambda: game["age"] > closed + 1)
    assert "start" in game["widgets"]
