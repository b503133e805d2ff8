"""The real program among a desktop's other business."""

import subprocess
import sys
import time
from contextlib import contextmanager

import pygame
import pytest

from build.virtual_desktop import virtual_desktop, wait_for
from game.stage.placement import Placement

pytestmark = pytest.mark.window

DESKTOP = (1280, 720)
SMALL = ("--size", "640x360")


@pytest.fixture
def desktop():
    with virtual_desktop(DESKTOP) as desktop:
        yield desktop


@pytest.fixture
def data(tmp_path, art_cache):
    for folder in (art_cache, data := tmp_path / "real"):
        folder.mkdir(parents=True, exist_ok=True)
    (data / "cache").symlink_to(art_cache)
    return data


@contextmanager
def running(env, *command):
    with subprocess.Popen(list(map(str, command)), env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


def game(env, data, *arguments):
    return running(env, sys.executable, "-m", "game", *arguments, "--data-dir", data)


SAVER_STATE = """
import ctypes
x11, xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
info = (ctypes.c_int * 16)()
xss.XScreenSaverQueryInfo(display, ctypes.c_void_p(x11.XDefaultRootWindow(display)), info)
print(info[2])
"""
WITH_A_PAD = """
import sys, pygame
from game.cli import main
from game.stage.stage import Stage

def frame(stage, seconds, real=Stage.frame):
    pygame.event.post(pygame.Event(pygame.JOYHATMOTION, instance_id=0, hat=0, value=(1, 0)))
    return real(stage, seconds)

Stage.frame = frame
main(sys.argv[1:])
"""


def screensaver_is_on(desktop):
    return subprocess.check_output([sys.executable, "-c", SAVER_STATE], env=desktop.env) == b"1\n"


@pytest.mark.window("xset")
def test_the_screensaver_comes_unless_a_pad_is_in_use(desktop, data):
    with game(desktop.env, data, *SMALL):
        desktop.window()
        subprocess.check_call(["xset", "s", "1", "600"], env=desktop.env)
        wait_for("the screensaver", lambda: screensaver_is_on(desktop), 20)
    with running(desktop.env, sys.executable, "-c", WITH_A_PAD, *SMALL, "--data-dir", data):
        desktop.window()

        def stays_away():
            subprocess.check_call(["xset", "s", "reset"], env=desktop.env)
            time.sleep(2.5)
            return not screensaver_is_on(desktop)

        wait_for("the screensaver to stay away", stays_away, 30)


def test_minimised_it_is_silent_and_the_computer_waits(desktop, data):
    heard, save = data / "heard.raw", data / "saves" / "mummy.json"
    env = {**desktop.env, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}

    def goings_on(seconds):
        """Whether it made a sound, and whether it made a move."""
        length, saved = heard.stat().st_size, save.stat().st_mtime_ns
        time.sleep(seconds)
        return any(heard.read_bytes()[length:]), save.stat().st_mtime_ns != saved

    with game(env, data, "play", "mummy", "--seats", "easy,easy", "--seed", 1, *SMALL):
        window = desktop.window()
        wait_for("the first move", lambda: save.exists() and heard.exists())
        wait_for("sound and moves", lambda: goings_on(1) == (True, True))
        desktop.xdotool("windowminimize", "--sync", window)
        wait_for("peace", lambda: goings_on(4) == (False, False), 12)
        desktop.xdotool("windowactivate", "--sync", window)
        wait_for("sound and moves again", lambda: goings_on(1) == (True, True))


@pytest.mark.window("wmctrl")
def test_the_window_comes_back_where_and_as_it_was(desktop, data):
    def geometry():
        return desktop.xdotool("getwindowgeometry", desktop.window()).split()[3::4]

    def maximise(how):
        state = f"{how},maximized_vert,maximized_horz"
        subprocess.check_call(["wmctrl", "-ir", desktop.window(), "-b", state], env=desktop.env)

    with game(desktop.env, data):
        desktop.xdotool("windowsize", "--sync", desktop.window(), 640, 360)
        desktop.xdotool("windowmove", "--sync", desktop.window(), 90, 130)
        chosen = geometry()
        time.sleep(1)
    with game(desktop.env, data):
        wait_for(f"a window at {chosen}", lambda: geometry() == chosen, 20)
        time.sleep(1)
        maximise("add")
        wait_for("it to be maximised", lambda: geometry()[1].startswith("1280x"))
        time.sleep(1)
    with game(desktop.env, data):
        wait_for("it to open maximised", lambda: geometry()[1].startswith("1280x"), 20)
        maximise("remove")
        wait_for(f"a window at {chosen} again", lambda: geometry() == chosen, 20)


LAPTOP, MONITOR = pygame.Rect(0, 0, 1366, 740), pygame.Rect(1366, 0, 2560, 1440)


@pytest.mark.parametrize(
    ("screens", "wanted"),
    [([LAPTOP, MONITOR], (1500, 100, 2000, 1200)), ([LAPTOP], (0, 32, 1366, 708))],
)
def test_a_window_keeps_its_monitor_while_that_is_there(screens, wanted):
    left = Placement(1500, 100, 2000, 1200)
    assert left.within(left.screen_among(screens))[:4] == wanted


@pytest.mark.window("weston")
@pytest.mark.parametrize("renderer", ["gpu", "software"])
def test_a_high_density_screen_gets_all_its_pixels_and_takes_clicks(
    player, desktop, data, renderer, tmp_path_factory
):
    player.wait(0.5)
    shelf, button = player.stage.photograph(), player.place_of("box-mummy")
    player.tap("box-mummy"), player.wait(3)
    seating = player.stage.photograph()
    runtime = tmp_path_factory.mktemp("run")
    runtime.chmod(0o700)
    env = {**desktop.env, "XDG_RUNTIME_DIR": str(runtime)}
    weston = "weston --backend=x11-backend.so --use-pixman --no-config --shell=kiosk-shell.so"
    screen = "--socket=dense --width=320 --height=180 --scale=2 --log=/dev/null"

    def shows(wanted, share):
        """At half the resolution, all the fine lines would be wrong."""
        desktop.screenshot(data / "glass.png", glass)
        seen = pygame.image.load(data / "glass.png").convert(wanted)
        alike = pygame.mask.from_threshold(seen, "black", (24, 24, 24, 255), wanted)
        return alike.count() > share * wanted.width * wanted.height

    def shelf_is_sharp():
        """Weston's pointer starts on a box, which rises. It ignores the first move."""
        for corner in ((9, 9), (8, 8)):
            desktop.xdotool("mousemove", "--window", glass, *corner)
        return shows(shelf, 0.98)

    with running(env, *weston.split(), *screen.split()):
        glass = desktop.window("Weston Compositor - screen0")
        wait_for("Weston", (runtime / "dense").exists)
        env |= {"WAYLAND_DISPLAY": "dense", "SDL_VIDEODRIVER": "wayland"}
        with game(env, data, "--fullscreen", "--renderer", renderer):
            wait_for("a sharp shelf", shelf_is_sharp)
            desktop.click(glass, player.stage.viewport.to_window(button))
            # The painters scale the many small faces in different ways.
            wait_for("the box to open", lambda: shows(seating, 0.9))
