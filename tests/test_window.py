"""The real program in a real window, clicked by a real pointer."""

import json
import subprocess
import sys
import time

import pytest
from PIL import ImageChops, ImageGrab

from build.virtual_desktop import virtual_desktop, wait_for

DESKTOP, WINDOW = (960, 540), (640, 360)

pytestmark = pytest.mark.window


@pytest.fixture
def places(player):
    """Where widgets lie on the stage, learnt from the same screens run headless."""
    found = {}
    for widget in ("box-cakozaurus", "start", "starter-any", "pour"):
        player.place_of(widget), player.wait(0.5)  # a panel rises first
        found[widget] = player.place_of(widget)
        player.tap(widget)
    return found


@pytest.mark.window("wmctrl")
@pytest.mark.parametrize("renderer", ["gpu", "software"])
def test_a_turn_is_played_by_real_clicks_through_fullscreen_and_back(
    places, tmp_path, art_cache, renderer
):
    data = tmp_path / "real"
    data.mkdir()
    (data / "cache").symlink_to(art_cache)
    command = [sys.executable, "-m", "game", "--size", "640x360", "--data-dir", data]
    command += ["--renderer", renderer]

    def phase():
        try:
            save = json.loads((data / "saves" / "cakozaurus.json").read_bytes())
        except FileNotFoundError:
            return None
        return save["data"]["now"]["state"]["phase"]

    with virtual_desktop(DESKTOP) as desktop:
        # An unusable audio driver: the game must go on in silence, with no complaint.
        env = {**desktop.env, "SDL_AUDIODRIVER": "none-such"}
        game = subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True)
        try:
            window = desktop.window()

            def size():
                geometry = desktop.xdotool("getwindowgeometry", window).split()[-1]
                return tuple(map(int, geometry.split("x")))

            def click_until(done, *widgets):
                def attempt():
                    for widget in widgets:
                        desktop.click(window, [n * size()[0] / 1920 for n in places[widget]])
                    return done()

                wait_for(f"clicks on {widgets} to work", attempt)

            def toggle_fullscreen_often():
                for wanted in (DESKTOP, size()) * 4:
                    desktop.xdotool("key", "F11")
                    wait_for(f"a window of {wanted}", lambda wanted=wanted: size() == wanted)

            def maximise(how, done):
                """Asks again, since the game may still be busy leaving fullscreen."""
                ask = ["wmctrl", "-ir", window, "-b", f"{how},maximized_vert,maximized_horz"]

                def attempt():
                    subprocess.check_call(ask, env=desktop.env)
                    time.sleep(0.5)
                    return done()

                wait_for(f"the desktop to {how} maximising", attempt)

            click_until(phase, "box-cakozaurus", "start")
            toggle_fullscreen_often()
            maximise("add", lambda: size()[0] == DESKTOP[0])
            toggle_fullscreen_often()
            maximise("remove", lambda: size() == WINDOW)
            click_until(lambda: phase() == "scoop", "starter-any")
            desktop.xdotool("windowsize", window, 768, 432)
            wait_for("the window to be resized", lambda: size() == (768, 432))
            click_until(lambda: phase() == "arrange", "pour")
            desktop.xdotool("key", "alt+F4")
            assert game.communicate(timeout=60)[1] == "" and game.returncode == 0
        finally:
            game.kill()


MOVING_SQUARE = """
import sys, time, pygame
from game.stage.drawing.display_list import Image, Item, Tint
from game.stage.window import Window

window = Window((640, 360), renderer=sys.argv[2])
window.turned = sys.argv[1] == "turned"
square = Image(pygame.Surface((40, 40)), (0, 0))
square.surface.fill("red")
x = 0
while True:
    if pygame.event.get([pygame.WINDOWEXPOSED]):
        window.painter.forget()
    x += 100 * len(pygame.event.get([pygame.KEYDOWN]))
    if window.paint([Item(Tint("blue")), Item(square, x, 30)]):
        window.painter.present()
    time.sleep(0.02)
"""


@pytest.mark.parametrize("renderer", ["gpu", "software"])
@pytest.mark.parametrize("way", ["upright", "turned"])
def test_what_moves_reaches_the_real_screen_and_leaves_no_trail(way, renderer):
    with virtual_desktop(DESKTOP) as desktop:
        command = [sys.executable, "-c", MOVING_SQUARE, way, renderer]
        program = subprocess.Popen(command, env=desktop.env)

        def square():
            red, green, blue = ImageGrab.grab(xdisplay=desktop.display).split()
            box, floor = (ImageChops.subtract(c, green, offset=-254).getbbox() for c in (red, blue))
            return box and floor and (box[0] - floor[0], box[1] - floor[1], box[2] - box[0])

        try:
            desktop.window()
            for x in (0, 100, 200):
                wanted = (600 - x, 290, 40) if way == "turned" else (x, 30, 40)
                wait_for(f"a square at {wanted}", lambda wanted=wanted: square() == wanted)
                desktop.xdotool("key", "space")
        finally:
            program.kill()
            program.wait()
