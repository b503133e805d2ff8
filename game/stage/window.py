"""The operating system's window."""

import ctypes
import logging
import os
import sys
import time
from importlib.resources import files

import pygame

from game.stage import sdl
from game.stage.drawing.display_list import DisplayList, Size
from game.stage.painters import choice
from game.stage.painters.painter import Painter
from game.stage.painters.software.painter import SoftwarePainter
from game.stage.placement import SMALLEST, Placement

TITLE = "Topple Table"
SETTLING = 0.4
"""Seconds. A window that is being maximised may report its new size before it says so."""

log = logging.getLogger(__name__)


class NoScreen(Exception):
    pass


class Window:
    painter: Painter

    def __init__(
        self,
        size: Size | None = None,
        fullscreen: bool = False,
        renderer: choice.Wish = "auto",
        last_time: Placement | None = None,
        vsync: bool = True,
    ) -> None:
        """A `size` wins over the placement of `last_time`."""
        _start_video()
        screens = sdl.screens()
        if last_time and not size:
            self._settled = last_time.within(last_time.screen_among(screens))
        else:
            self._settled = Placement.centred(screens[0], size)
        self._maximised, self._moved_at = self._settled.maximised, 0.0
        self._vsync = vsync
        self._hand = self._occupied = False
        self.fullscreen = self.turned = self.minimised = False
        """`turned` is for a screen that lies flat, and faces its far side."""
        self._open(renderer)
        if fullscreen:
            self.toggle_fullscreen()

    @property
    def size(self) -> Size:
        """In pixels."""
        return self.painter.size

    @property
    def placement(self) -> Placement:
        now = Placement(*self._window.position, *self._window.size)
        if not (self._maximised or self.fullscreen or self.minimised):
            return now
        settled, screens = self._settled._replace(maximised=self._maximised), sdl.screens()
        screen = (settled if self.minimised else now).screen_among(screens)
        return settled if screen == settled.screen_among(screens) else settled.within(screen)

    def on_picture(self, event: pygame.Event) -> pygame.Event:
        """With its place, if it has one, in the picture's pixels and the right way up."""
        if self.turned and hasattr(event, "finger_id"):
            return pygame.Event(event.type, {**event.dict, "x": 1 - event.x, "y": 1 - event.y})
        if not hasattr(event, "pos"):
            return event
        (width, height), points = self.size, self._window.size
        x, y = event.pos[0] * width / points[0], event.pos[1] * height / points[1]
        at = (width - 1 - x, height - 1 - y) if self.turned else (x, y)
        return pygame.Event(event.type, {**event.dict, "pos": at})

    def occupy_screen(self) -> None:
        """Fill the screen, keep it awake, and take the keys that would switch programs."""
        self._occupied = True
        self.keep_awake(True)
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"
        if not self.fullscreen:
            self.resize(pygame.display.get_desktop_sizes()[0])  # there may be no window manager
            self.toggle_fullscreen()
        self._window.grab_keyboard = True

    def keep_awake(self, awake: bool) -> None:
        if pygame.display.get_allow_screensaver() == (awake or self._occupied):
            pygame.display.set_allow_screensaver(not (awake or self._occupied))

    def come_back(self) -> None:
        """After being minimised. It plays on whether or not the desktop says that it is back."""
        self.minimised = False
        self._window.restore()
        self._window.focus()

    def resize(self, size: Size) -> None:
        self._window.size = size

    def notice(self, events: list[pygame.Event]) -> None:
        for event in events:
            match event.type:
                case pygame.WINDOWMINIMIZED:
                    self.minimised = True
                case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                    if not (self.fullscreen or self.minimised):
                        self._maximised = event.type == pygame.WINDOWMAXIMIZED
                    self.minimised = False
                case pygame.WINDOWFOCUSGAINED:
                    self.minimised = False
                case pygame.WINDOWMOVED | pygame.WINDOWSIZECHANGED:
                    self._moved_at = time.monotonic()
                case pygame.RENDER_DEVICE_RESET | pygame.RENDER_TARGETS_RESET:
                    self.painter.release()
        if self._moved_at and time.monotonic() > self._moved_at + SETTLING:
            self._moved_at, self._settled = 0, self.placement

    def toggle_fullscreen(self) -> None:
        """At the desktop's own size: changing the video mode fails on some systems."""
        self._settled = self.placement
        try:
            if self.fullscreen:
                self._window.set_windowed()
                if self._maximised:  # on X11, SDL forgets it in fullscreen
                    self._window.maximize()
            else:
                self._window.set_fullscreen(desktop=True)
        except pygame.error as error:
            log.warning("cannot switch fullscreen: %s", error)
        else:
            self.fullscreen = not self.fullscreen

    def paint(self, frame: DisplayList) -> bool:
        """False if the window shows this already. Otherwise the painter must present it."""
        try:
            return self.painter.paint(frame, self.turned)
        except RuntimeError as error:  # the base of both pygame's errors and SDL's
            if isinstance(self.painter, SoftwarePainter):
                raise
            log.warning("the GPU painter failed, so the software painter takes over: %s", error)
        self._reopen_without_gpu()
        return self.painter.paint(frame, self.turned)

    def point_with_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            try:
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )
            except pygame.error as error:
                log.debug("no system cursors: %s", error)

    def close(self) -> None:
        self.painter.close()
        self._window.destroy()

    def _open(self, renderer: choice.Wish) -> None:
        """Hidden until its painter is known, since trying one may cost the window."""
        x, y, width, height, maximised = self._settled
        trying = choice.worth_trying(renderer)
        window = self._window = pygame.Window(
            TITLE, (width, height), (x, y), resizable=True, allow_high_dpi=True, hidden=True
        )
        gpu = choice.gpu_painter(window, renderer, self._vsync) if trying else None
        if trying and not gpu:
            window.destroy()
            self._open("software")
            return
        window.minimum_size = SMALLEST
        with (files("assets") / "icon.png").open("rb") as icon:
            window.set_icon(pygame.image.load(icon, "png"))
        window.show()
        window.position = x, y  # X11 has put the title bar there
        if maximised:
            window.maximize()
        self.painter = gpu or SoftwarePainter(window)

    def _reopen_without_gpu(self) -> None:
        self._settled, was_fullscreen, self.fullscreen = self.placement, self.fullscreen, False
        self.close()
        self._open("software")
        if self._occupied:
            self.occupy_screen()
        elif was_fullscreen:
            self.toggle_fullscreen()


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    _name_for_taskbar()
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Once SDL has suspended the screensaver as it starts, allowing it again has no effect.
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreen(str(error)) from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        # SDL falls back to these silently, and the game would run where nobody can see it.
        raise NoScreen("no display was found")
    if driver == "x11":
        # Without a GPU, SDL would present through software OpenGL: 11 ms a flip, not 0.8.
        sdl.hint("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _name_for_taskbar() -> None:
    """Or the window would be grouped with Python's, under Python's icon."""
    # Importing pygame has set the first already, to the name of the script.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "topple-table"
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("ToppleTable")
