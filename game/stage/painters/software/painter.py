"""Paints on the window's surface, and only where a frame differs from the one before."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.stage import sdl
from game.stage.drawing.display_list import DisplayList, Group, Size
from game.stage.painters.software.blits import Blit
from game.stage.painters.software.blitter import Blitter
from game.stage.painters.software.underlay import Underlay


class SoftwarePainter:
    name = "software"
    device = "the processor"
    glides = vsync = False

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._frame: DisplayList = ()
        self._shown: Sequence[Blit] = ()
        self._upright: Surface | None = None
        """The picture the right way up, while the window shows it upside down."""
        self._painted: list[Rect] = []
        self.release()

    @property
    def size(self) -> Size:
        return self._window.get_surface().size

    def paint(self, frame: DisplayList, upside_down: bool) -> bool:
        glass = self._window.get_surface()
        if glass.size != self._blitter.size:
            self.release()
            self.forget()
        if (self._upright and self._upright.size) != (glass.size if upside_down else None):
            self._upright = glass.copy() if upside_down else None
            self.forget()
        if self._shown and frame == self._frame and not self._blitter.drafting:
            return False
        self._reuse_last_picture(frame)
        self._frame, before = frame, self._shown
        self._shown = self._blitter.blits(frame, hurried=bool(before))
        painted = self._underlay.repaint(self._upright or glass, before, self._shown)
        self._painted = list(filter(None, map(glass.get_rect().clip, painted)))
        if self._upright:
            for region in self._painted:
                part = pygame.transform.flip(self._upright.subsurface(region), True, True)
                region.topleft = glass.width - region.right, glass.height - region.bottom
                glass.blit(part, region)
        return bool(self._painted)

    def present(self) -> None:
        whole = self._painted == [self._window.get_surface().get_rect()]
        try:
            if whole or not sdl.send_regions(self._window, self._painted):
                self._window.flip()
        except pygame.error:  # resized since the surface was fetched
            self.forget()

    def photograph(self) -> Surface:
        if self._blitter.drafting:
            picture = self._blitter.photograph(self._frame)
            self.forget()
            return pygame.transform.rotate(picture, 180) if self._upright else picture
        return self._window.get_surface().copy()

    def forget(self) -> None:
        self._shown = ()

    def release(self) -> None:
        self._blitter, self._underlay = Blitter(self.size), Underlay(self.size)

    def close(self) -> None:
        self.forget()

    def _reuse_last_picture(self, frame: DisplayList) -> None:
        """A fade lays the last frame over the new one."""
        top = frame[-1].picture if frame else None
        if self._shown and isinstance(top, Group) and top.items is self._frame:
            self._blitter.remember(top, self._upright or self._window.get_surface())
