"""Which painter a window gets."""

import logging
from typing import Literal

import pygame

from game.stage.painters import hardware
from game.stage.painters.painter import Painter

Wish = Literal["auto", "gpu", "software"]

log = logging.getLogger(__name__)


def worth_trying(wish: Wish) -> bool:
    return wish == "gpu" or (wish == "auto" and hardware.may_have_card())


def gpu_painter(window: pygame.Window, wish: Wish, vsync: bool) -> Painter | None:
    """With None, the window is spoilt for the software painter, which needs a new one."""
    from game.stage.painters.gpu import GpuPainter

    try:
        painter = GpuPainter(window, vsync)
    except RuntimeError as error:  # the base of both pygame's errors and SDL's
        log.log(logging.WARNING if wish == "gpu" else logging.INFO, "no GPU painter: %s", error)
        return None
    if wish == "gpu" or hardware.is_card(painter.device):
        return painter
    painter.close()
    return None
