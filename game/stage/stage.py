"""The loop: input, time, and the stack of scenes."""

import math
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game import language
from game.stage import memory
from game.stage.art.library import Art
from game.stage.audio.sound import Sound
from game.stage.drawing import text
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK, WHITE
from game.stage.fade import Fade
from game.stage.geometry import Viewport
from game.stage.input.dispatcher import Dispatcher
from game.stage.input.intentions import Command, Intention
from game.stage.input.widget import find
from game.stage.layer import Layer
from game.stage.loading import draw_loading
from game.stage.motion import comfort
from game.stage.scene import Scene
from game.stage.studio import Studio
from game.stage.window import Window

FRAME = 1 / 60
RESTING_FRAME = 1 / 30
DOZING_FRAME = 1 / 10
SLEEPING_FRAME = 1 / 2
DOZE_AFTER = 1.5
"""Seconds without input, so that the answer to the last of it has played out smoothly."""
LONGEST_STEP = 0.1
"""After a stall, time goes on from where it stopped and does not race to catch up."""
RESIZE_PAUSE = 0.3
"""Art is made anew only once the window has kept its size this long."""
LOADING_GRACE = 0.35
"""The last picture stays this long before the progress picture replaces it."""
THREAD_SLICE = 0.0005
"""With Python's own 5 ms, a helper thread waits longer for its turn than it works."""


class Stage:
    def __init__(
        self, cache: Path, size: tuple[int, int] | None = None, fullscreen: bool = False
    ) -> None:
        memory.share_one_heap()
        sys.setswitchinterval(THREAD_SLICE)
        self.window = Window(size, fullscreen)
        pygame.font.init()
        self.sound = Sound()
        self.scenes: list[Scene] = []
        self.layer = Layer()
        self.running = True
        self.speed = 1.0
        """How fast the games' animations run."""
        self.on_fullscreen: Callable[[bool], object] = lambda _: None
        self.art = Art(cache)
        self._studio = Studio(self.art, Viewport(self.window.surface.size))
        self.canvas = Canvas(self._studio)
        """The latest frame: what can be read and touched."""
        self._art_viewport = self.viewport
        self.input = Dispatcher(self)
        self._clock = self._resized_at = self._loading_for = 0.0
        self._fade = Fade()
        self._changes = self._tidied = 0
        self.sound.voice.use_language(language.current())

    @property
    def viewport(self) -> Viewport:
        return self._studio.viewport

    @property
    def ready(self) -> bool:
        """Whether the scenes have their art."""
        return self.art.has(self._folders())

    @property
    def focused(self) -> str:
        """The id of the widget with the focus ring."""
        return self.input.focused

    @property
    def idle_seconds(self) -> float:
        return self.input.idle_seconds

    def suit(self, tongue: language.Language | None, large_text: bool, reduced: bool) -> None:
        """With no `tongue`, follow the system's language."""
        liked = (locale["language"] for locale in pygame.system.get_pref_locales())
        before = language.current(), self._studio.large_text
        language.use(tongue or language.first_known(liked))
        self.sound.voice.use_language(language.current())
        comfort.reduced_motion = reduced
        if before != (language.current(), large_text):
            self._studio = Studio(self.art, self.viewport, large_text)

    def show(self, scene: Scene) -> None:
        """Replace all scenes."""
        self._restack([scene])

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def reserve_memory(self) -> None:
        """While nothing moves, since one layer of fresh memory can take 25 ms to get."""
        self._studio.reserve(2)  # a room and an overlay
        for cache in (self._studio.stamps, self._studio.fleeting, self._studio.icons):
            cache.reserve()
        self.window.reserve()
        self._fade.reserve(self.window.picture)

    def quit(self) -> None:
        self.running = False

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()
        self.on_fullscreen(self.window.fullscreen)

    def turn(self, upside_down: bool) -> None:
        """Face the far side of a screen that lies flat, or the near side again."""
        if upside_down != self.window.turned:
            self._fade.begin(pygame.transform.flip(self.window.picture, True, True))
            self.window.turn(upside_down)
            self.input.interrupt()

    def run(self, each_frame: Callable[[], object] = lambda: None) -> None:
        """Play in real time until `quit`, looking up less often once nothing moves."""
        before, still_frames = time.perf_counter(), 0
        while self.running:
            began = time.perf_counter()
            still_frames = 0 if self.frame(began - before) else still_frames + 1
            each_frame()
            resting = still_frames > 2 and not self.art.busy
            before, due = began, began + (RESTING_FRAME if resting else FRAME)
            time.sleep(max(0, due - time.perf_counter()))
            if self.idle_seconds > DOZE_AFTER and not self.art.busy:
                self._doze(began, still_frames * RESTING_FRAME)

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass and draw. True if the window changed."""
        passed, seconds = seconds, min(seconds, LONGEST_STEP)
        self._clock += seconds
        self.input.pass_time(seconds)
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            self.window.notice(event)
            self.input.hear(self.window.upright(event))
        self.layer.update(passed)
        if self.art.provide(self._folders(), self._art_viewport):
            self._renew_studio(self.viewport)
        if self.ready:
            self.scenes[-1].update(seconds)
            self._fade.advance(seconds)
        self._loading_for = 0 if self.ready else self._loading_for + seconds
        self.record()
        self._follow_with_sound(seconds)
        return self.window.show(self.canvas.blits, self.canvas.ground)

    def intercepts(self, event: pygame.Event, intention: Intention | None) -> bool:
        return self.layer.intercepts(event, intention)

    def obey(self, command: Command) -> None:
        match command:
            case Command.QUIT:
                self.quit()
            case Command.FULLSCREEN:
                self.toggle_fullscreen()
            case Command.REPAINT:
                self.window.forget()

    def draw(self, canvas: Canvas) -> None:
        """The top scene, over what shows through it and under the layer."""
        canvas.repeat = self.sound.voice.repeat if self.sound.voice.available else None
        *below, top = self.scenes
        if top.overlay:

            def paint_below(layer: Canvas) -> None:
                base = next(scene for scene in reversed(below) if not scene.overlay)
                base.draw(layer)
                layer.veil()

            canvas.still(("below", self._changes), paint_below)
        top.draw(canvas)
        self.layer.draw(canvas)

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.window.surface, path)

    def close(self) -> None:
        self.art.close()
        self.sound.close()
        self.input.close()
        text.forget_fonts()
        self.window.close()
        pygame.quit()

    def _doze(self, since: float, still_for: float) -> None:
        """Recording a frame costs far more than looking for input, so only look."""
        scene, settled = self.scenes[-1], still_for > DOZE_AFTER
        if not (scene.dozing or settled):
            return
        asleep = scene.motionless and settled
        if asleep and self._tidied != self._changes:
            self._tidied = self._changes
            self._renew_studio(self.viewport)
            self._fade.stop()
            self.window.release()
            memory.give_back()
        until = since + (SLEEPING_FRAME if asleep else DOZING_FRAME)
        while (left := until - time.perf_counter()) > 0 and not pygame.event.peek():
            time.sleep(min(left, RESTING_FRAME))

    def _renew_studio(self, viewport: Viewport) -> None:
        self._studio = Studio(self.art, viewport, self._studio.large_text)

    def _folders(self) -> set[str]:
        return {"common"}.union(self.layer.art, *(scene.art for scene in self.scenes))

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self._fade.begin(self.window.picture)
        self.scenes = scenes
        self._changes += 1
        self.input.interrupt()

    def _follow_window(self) -> None:
        size = self.window.surface.size
        if size != self.viewport.size and min(size) > 1:
            self._renew_studio(Viewport(size))
            self._resized_at = self._clock
            self._fade.stop()
            self.window.forget()
        if self._clock - self._resized_at > RESIZE_PAUSE or not self.ready:
            self._art_viewport = self.viewport

    def _follow_with_sound(self, seconds: float) -> None:
        sound, place = self.sound, self.scenes[0]
        sound.update(seconds)
        sound.voice.follow(self.canvas.narration, place.aliases, seconds)
        if self.ready:
            sound.music.follow(place.music, place.danger, sound.voice.speaking, seconds)

    def record(self) -> None:
        """Draw into a new canvas, without showing it."""
        hovered = self.input.hovered
        self.window.point_with_hand(bool(hovered))
        canvas = self.canvas = Canvas(self._studio, self.input.pressed, hovered)
        if self.ready:
            self.draw(canvas)
            self.input.meet(canvas.widgets)
            self._draw_focus_ring(canvas)
        elif self._loading_for > LOADING_GRACE or not self._fade.running:
            reserved = self._studio.reserved
            draw_loading(canvas, self._loading_for)
            self._studio.reserve(reserved)  # the scene that is loading still needs them all
            self._fade.advance(math.inf)
        self._fade.draw(canvas)

    def _draw_focus_ring(self, canvas: Canvas) -> None:
        if widget := find(canvas.widgets, self.input.focused):
            canvas.patch(widget.area.grown(14), INK, 38, line=12)
            canvas.patch(widget.area.grown(11), WHITE, 35, line=6)
