"""The settings screen."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from game import language
from game.language import N_, _
from game.screens.dialog import Overlay
from game.stage.buttons import Handler, button, choice_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, LILAC, SAND
from game.stage.geometry import Area
from game.stage.stage import Stage
from game.storage.settings import Pace, Settings
from game.storage.stored import Stored

PACES: dict[Pace, tuple[str, float]] = {
    "calm": (N_("Calm"), 0.75),
    "normal": (N_("Normal"), 1.0),
    "quick": (N_("Quick"), 1.6),
}
VOLUMES = (
    ("effects", N_("Sounds"), "sound"),
    ("music", N_("Music"), "music"),
    ("speech", N_("Voice"), "speak"),
)
VOLUME_STEP = 10
LEFT, RIGHT, COLUMN, PITCH = 140, 1000, 780, 176
NO_VOICE = {
    "win32": N_(
        "No voice found. Add one in Windows Settings > Time & language > Speech, then start again."
    ),
    "darwin": N_(
        "No voice found. Add one in System Settings > Accessibility > Spoken Content, "
        "then start again."
    ),
    "linux": N_(
        "This computer has no voice for this language. "
        "Install the package espeak-ng, then start the game again."
    ),
}

Choice = tuple[str, str, bool, Handler]
"""A widget's id, its label, whether it is chosen, and what chooses it."""


def apply_settings(stage: Stage, settings: Settings, loudest: int = 100) -> None:
    # Squared, because the ear hears ratios.
    volumes = (settings.effects, settings.music, settings.speech)
    stage.sound.set_volumes(*(0 if settings.muted else (v * loudest / 1e4) ** 2 for v in volumes))
    stage.speed = PACES[settings.pace][1]
    stage.suit(settings.language, settings.large_text, settings.reduced_motion)


class SettingsScreen(Overlay):
    """`changed` puts the settings into effect. A café has no `own_box`, and its screen is fixed."""

    def __init__(
        self, stage: Stage, settings: Stored[Settings], changed: Handler, own_box: Handler | None
    ) -> None:
        super().__init__(stage)
        self._settings, self._changed, self._own_box = settings, changed, own_box

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(80, 76, 1760, 964), _("Settings"))
        top, now = panel.y + 112, self._settings.now
        area = _heading(canvas, _("Language"), "language", LEFT, top)
        _draw_choices(canvas, self._languages(), area._replace(width=RIGHT + COLUMN - LEFT))
        for number, (name, label, icon) in enumerate(VOLUMES, 1):
            area = _heading(canvas, _(label), icon, LEFT, top + PITCH * number)
            if name == "speech" and self.stage.sound.voice.lacking:
                _draw_advice(canvas, _(NO_VOICE.get(sys.platform, NO_VOICE["linux"])), area)
            else:
                self._draw_volume(canvas, name, area)
        last = Area(LEFT, top + PITCH * 4 + 2, COLUMN, 100)
        mute = partial(self._change, muted=not now.muted)
        area = last
        choice_button(canvas, "mute", _("Mute"), area, mute, now.muted, "common/icon-mute")
        if self._own_box:
            area = last._replace(x=RIGHT)
            button(
                canvas,
                "own-box",
                _("Your own box"),
                area,
                self._own_box,
                icon="common/icon-pencil",
                colour=LILAC,
            )
        rows = [
            (_("Speed"), "speed", self._paces()),
            (_("Comfort"), "eye", self._comforts()),
            *([(_("Screen"), "fullscreen", self._screens())] if self._own_box else []),
        ]
        for number, (label, icon, choices) in enumerate(rows, 1):
            _draw_choices(
                canvas, choices, _heading(canvas, label, icon, RIGHT, top + PITCH * number)
            )

    def _change(self, **changes: Any) -> None:
        self._settings.change(**changes)
        self._changed()
        self.sound("common/select")

    def _draw_volume(self, canvas: Canvas, name: str, area: Area) -> None:
        now, y = getattr(self._settings.now, name), area.centre[1]
        for id, label, icon, x, by in (
            ("quieter", _("Quieter"), "minus", area.x + 50, -VOLUME_STEP),
            ("louder", _("Louder"), "plus", area.right - 50, VOLUME_STEP),
        ):
            change = partial(self._change, muted=False, **{name: min(100, max(0, now + by))})
            round_button(canvas, f"{name}-{id}", label, (x, y), change, icon=f"common/icon-{icon}")
        for bar in range(100 // VOLUME_STEP):
            lit, height = not self._settings.now.muted and bar * VOLUME_STEP < now, 34 + 6 * bar
            step = Area(area.x + 124 + 54 * bar, y + 44 - height, 44, height)
            canvas.slab(step, GREEN if lit else SAND, 12, line=3 if lit else 1, lip=4)

    def _languages(self) -> list[Choice]:
        return [
            (
                f"language-{code}",
                name,
                code == language.current(),
                partial(self._change, language=code),
            )
            for code, name in language.NAMES.items()
        ]

    def _paces(self) -> list[Choice]:
        return [
            (
                f"pace-{pace}",
                _(label),
                pace == self._settings.now.pace,
                partial(self._change, pace=pace),
            )
            for pace, (label, _speed) in PACES.items()
        ]

    def _comforts(self) -> list[Choice]:
        large, reduced = self._settings.now.large_text, self._settings.now.reduced_motion
        return [
            ("large-text", _("Larger text"), large, partial(self._change, large_text=not large)),
            (
                "less-motion",
                _("Less motion"),
                reduced,
                partial(self._change, reduced_motion=not reduced),
            ),
        ]

    def _screens(self) -> list[Choice]:
        full, toggle = self.stage.window.fullscreen, self.stage.toggle_fullscreen
        return [
            ("screen-window", _("Window"), not full, toggle if full else bool),
            ("screen-full", _("Fullscreen"), full, bool if full else toggle),
        ]


def _heading(canvas: Canvas, label: str, icon: str, x: float, y: float) -> Area:
    """Gives the place for the controls below it."""
    canvas.picture(f"common/icon-{icon}", (x + 26, y), 0.72)
    canvas.text(label, (x + 64, y), 40, align="left", width=COLUMN - 64)
    return Area(x, y + 38, COLUMN, 100)


def _draw_advice(canvas: Canvas, text: str, area: Area) -> None:
    canvas.slab(area, SAND, 24, line=1, lip=0)
    width, height = area.width - 32, area.height - 8
    canvas.text(text, area.centre, 30, face="bold", width=width, height=height, lines=3, pitch=1)


def _draw_choices(canvas: Canvas, choices: Sequence[Choice], area: Area) -> None:
    pitch = (area.width + 20) / len(choices)
    for number, (id, label, chosen, on_tap) in enumerate(choices):
        place = area._replace(x=area.x + pitch * number, width=pitch - 20)
        choice_button(canvas, id, label, place, on_tap, chosen)
