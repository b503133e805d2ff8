"""The operating system's window."""

import ctypes
import logging
import os
import sys
from collections.abc import Sequence
from importlib.resources import files

import pygame

from game.stage import blits, partial_flip
from game.stage.underlay import Underlay

TITLE = "Topple Table"
SMALLEST = (360, 360)

log = logging.getLogger(__name__)


class NoScreen(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        _start_video()
        self._window = pygame.Window(TITLE, size or _comfortable_size(), resizable=True)
        self._window.minimum_size = SMALLEST
        self._window.get_surface()  # tells `convert` which pixel format to use
        with (files("assets") / "icon.png").open("rb") as icon:
            self._window.set_icon(pygame.image.load(icon, "png"))
        self._shown: Sequence[blits.Blit] = ()
        self._underlay: Underlay | None = None
        self._hand = self._maximised = False
        self._upright: pygame.Surface | None = None
        self.fullscreen = False
        if fullscreen:
            self.toggle_fullscreen()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def turned(self) -> bool:
        return self._upright is not None

    @property
    def picture(self) -> pygame.Surface:
        """What is shown, the right way up."""
        return self._upright or self.surface

    def turn(self, upside_down: bool) -> None:
        self._upright = self.surface.copy() if upside_down else None
        self.forget()

    def upright(self, event: pygame.Event) -> pygame.Event:
        """With its place, if it has one, as on the picture and not as on the glass."""
        if self.turned and hasattr(event, "finger_id"):
            return pygame.Event(event.type, {**event.dict, "x": 1 - event.x, "y": 1 - event.y})
        if self.turned and hasattr(event, "pos"):
            (width, height), (x, y) = self.surface.size, event.pos
            return pygame.Event(event.type, {**event.dict, "pos": (width - 1 - x, height - 1 - y)})
        return event

    def occupy_screen(self) -> None:
        """Fill the screen, keep it awake, and take the keys that would switch programs."""
        pygame.display.set_allow_screensaver(False)
        os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"
        if not self.fullscreen:
            self.resize(pygame.display.get_desktop_sizes()[0])  # there may be no window manager
            self.toggle_fullscreen()
        self._window.grab_keyboard = True

    def come_back(self) -> None:
        """After being minimised."""
        self._window.restore()
        self._window.focus()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.fullscreen:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def toggle_fullscreen(self) -> None:
        """At the desktop's own size: changing the video mode fails on some systems."""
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

    def forget(self) -> None:
        """The window's content is lost, so the next frame paints all of it."""
        self._shown = ()

    def reserve(self) -> None:
        """Take the memory that speeds up large changes over a steady ground."""
        self._underlay = self._underlay or Underlay(self.surface.size)

    def release(self) -> None:
        self._underlay = None

    def show(self, frame: Sequence[blits.Blit], ground: int = 0) -> bool:
        """False if the window shows this already. The first `ground` blits seldom change."""
        if frame == self._shown:
            return False
        regions = self._repaint(frame, ground)
        self._shown = frame
        try:
            partial_flip.flip(self._window, regions)
        except pygame.error:  # resized since the surface was fetched
            self.forget()
        return True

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
        self._window.destroy()

    def _repaint(self, frame: Sequence[blits.Blit], ground: int) -> list[pygame.Rect]:
        """Gives the regions of the glass that were painted."""
        surface = self.surface
        if self._upright and self._upright.size != surface.size:
            self.turn(True)
        if self._underlay and self._underlay.size != surface.size:
            self._underlay = Underlay(surface.size)
        if self._underlay:
            painted = self._underlay.repaint(self.picture, self._shown, frame, ground)
        else:
            painted = blits.repaint(self.picture, self._shown, frame)
        regions = list(filter(None, map(surface.get_rect().clip, painted)))
        if self._upright:
            for region in regions:
                part = pygame.transform.flip(self._upright.subsurface(region), True, True)
                region.topleft = surface.width - region.right, surface.height - region.bottom
                surface.blit(part, region)
        return regions


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    _name_for_taskbar()
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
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
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)


def _name_for_taskbar() -> None:
    """Or the window would be grouped with Python's, under Python's icon."""
    # Importing pygame has set the first already, to the name of the script.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "topple-table"
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("ToppleTable")


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = int(min(width * 0.9 / 16, height * 0.85 / 9))
    return max(SMALLEST, (16 * unit, 9 * unit))
