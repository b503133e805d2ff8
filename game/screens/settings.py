"""The settings screen."""

from functools import partial
from typing import Any

from game.language import N_, _
from game.screens.dialog import Overlay
from game.stage.buttons import button, round_button
from game.stage.canvas import Canvas
from game.stage.geometry import Area
from game.stage.palette import GREEN, MINT, PAPER, PINK, SAND, YELLOW
from game.stage.stage import Stage
from game.storage.settings import Pace, Settings, StoredSettings

PACES: dict[Pace, tuple[str, float]] = {
    "calm": (N_("Calm"), 0.75),
    "normal": (N_("Normal"), 1.0),
    "quick": (N_("Quick"), 1.6),
}
VOLUME_STEP = 10
LABELS, CONTROLS = 410, 720


def apply_settings(stage: Stage, settings: Settings) -> None:
    # Squared, because the ear hears ratios.
    stage.sound.volume = 0 if settings.muted else (settings.volume / 100) ** 2
    stage.speed = PACES[settings.pace][1]


class SettingsScreen(Overlay):
    def __init__(self, stage: Stage, settings: StoredSettings) -> None:
        super().__init__(stage)
        self._settings = settings

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(340, 220, 1240, 660), _("Settings"))
        rows = (
            (_("Sound"), "sound", self._draw_volume),
            (_("Speed"), "speed", self._draw_pace),
            (_("Screen"), "fullscreen", self._draw_screen),
        )
        for number, (label, icon, draw_controls) in enumerate(rows):
            y = panel.y + 200 + 165 * number
            canvas.picture(f"common/icon-{icon}", (LABELS + 20, y))
            canvas.text(label, (LABELS + 76, y), 46, align="left", width=215)
            draw_controls(canvas, y)

    def _change(self, **changes: Any) -> None:
        self._settings.change(**changes)
        apply_settings(self.stage, self._settings.now)
        self.sound("common/select")

    def _draw_volume(self, canvas: Canvas, y: float) -> None:
        now = self._settings.now
        for id, label, icon, x, by in (
            ("quieter", _("Quieter"), "minus", CONTROLS + 50, -VOLUME_STEP),
            ("louder", _("Louder"), "plus", CONTROLS + 600, VOLUME_STEP),
        ):
            volume = min(100, max(0, now.volume + by))
            change = partial(self._change, volume=volume, muted=False)
            round_button(canvas, id, label, (x, y), change, icon=f"common/icon-{icon}")
        for bar in range(100 // VOLUME_STEP):
            lit, height = not now.muted and bar * VOLUME_STEP < now.volume, 34 + 6 * bar
            area = Area(CONTROLS + 122 + 41 * bar, y + 44 - height, 32, height)
            canvas.slab(area, GREEN if lit else SAND, 10, line=3 if lit else 1, lip=4)
        round_button(
            canvas,
            "mute",
            _("Sound on") if now.muted else _("Mute"),
            (CONTROLS + 740, y),
            partial(self._change, muted=not now.muted),
            icon="common/icon-mute" if now.muted else "common/icon-sound",
            colour=PINK if now.muted else MINT,
        )

    def _draw_pace(self, canvas: Canvas, y: float) -> None:
        for number, (pace, (label, _speed)) in enumerate(PACES.items()):
            area = Area(CONTROLS + 270 * number, y - 50, 250, 100)
            chosen = pace == self._settings.now.pace
            _choice(
                canvas, f"pace-{pace}", _(label), area, chosen, partial(self._change, pace=pace)
            )

    def _draw_screen(self, canvas: Canvas, y: float) -> None:
        for number, (id, label) in enumerate((("window", _("Window")), ("full", _("Fullscreen")))):
            area = Area(CONTROLS + 405 * number, y - 50, 385, 100)
            chosen = self.stage.window.fullscreen == bool(number)
            on_tap = partial(self._fullscreen, bool(number))
            _choice(canvas, f"screen-{id}", label, area, chosen, on_tap)

    def _fullscreen(self, wanted: bool) -> None:
        if wanted != self.stage.window.fullscreen:
            self.stage.toggle_fullscreen()


def _choice(
    canvas: Canvas, id: str, label: str, area: Area, chosen: bool, on_tap: partial[None]
) -> None:
    button(canvas, id, label, area, on_tap, colour=YELLOW if chosen else PAPER)
    if chosen:
        canvas.picture("common/tick", (area.right - 12, area.y + 10))
