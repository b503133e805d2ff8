"""The loop: input, time, and the stack of scenes."""

import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game import language
from game.stage import memory
from game.stage.art.library import Art
from game.stage.audio.sound import Sound
from game.stage.drawing import fonts
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.display_list import DisplayList
from game.stage.drawing.palette import INK, WHITE
from game.stage.drawing.pictures import Pictures
from game.stage.fade import Fade
from game.stage.geometry import Viewport
from game.stage.input.dispatcher import Dispatcher
from game.stage.input.intentions import Command, Intention
from game.stage.input.widget import find
from game.stage.loading import draw_loading
from game.stage.motion import comfort
from game.stage.overseer import Overseer
from game.stage.remote import Remote
from game.stage.showable import Showable
from game.stage.window import Window

FRAME = 1 / 60
VSYNC_FRAME = 0.9 * FRAME
"""The screen sets the pace, so the loop must be back before it. Not all drivers wait, though."""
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
PAD_KEEPS_AWAKE = 180
"""Seconds. Systems do not count a gamepad as somebody using the computer."""
THREAD_SLICE = 0.0005
"""With Python's own 5 ms, a helper thread waits longer for its turn than it works."""


class Stage:
    def __init__(self, window: Window, art: Art) -> None:
        memory.share_one_heap()
        sys.setswitchinterval(THREAD_SLICE)
        self.window, self.art = window, art
        pygame.font.init()
        self.sound = Sound()
        self.scenes: list[Showable] = []
        self.overseer = Overseer()
        self._remote, self._woken = Remote(), threading.Event()
        self.running = True
        self.speed = 1.0
        """How fast the games' animations run."""
        self.on_fullscreen: Callable[[bool], object] = lambda _: None
        self._pictures = Pictures(self.art, Viewport(self.window.size))
        self.canvas = Canvas(self._pictures)
        """The latest frame: what can be read and touched."""
        self._art_viewport = self.viewport
        self.input = Dispatcher(self)
        self._clock = self._resized_at = self._loading_for = 0.0
        self._fade = Fade()
        self.shown: DisplayList = ()
        """The latest frame as the painter got it."""
        self._changes = self._tidied = 0
        self.sound.voice.use_language(language.current())

    @property
    def viewport(self) -> Viewport:
        return self._pictures.viewport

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
        before = language.current(), self._pictures.large_text
        language.use(tongue or language.first_known(liked))
        self.sound.voice.use_language(language.current())
        comfort.reduced_motion = reduced
        if before != (language.current(), large_text):
            self._pictures = Pictures(self.art, self.viewport, large_text)

    def show(self, scene: Showable) -> None:
        """Replace all scenes."""
        self._restack([scene])

    def push(self, scene: Showable) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def quit(self) -> None:
        self.running = False

    def attach(self, remote: Remote) -> None:
        """In the place of the one before, which is closed."""
        self._remote.close()
        self._remote = remote

    def wake(self) -> None:
        """From any thread: the remote has news, so cut any rest short."""
        self._woken.set()

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()
        self.on_fullscreen(self.window.fullscreen)

    def turn(self, upside_down: bool) -> None:
        """Face the far side of a screen that lies flat, or the near side again."""
        if upside_down != self.window.turned:
            self._fade.begin(self.shown, self.viewport.size, upside_down=True)
            self.window.turned = upside_down
            self.input.interrupt()

    def turn_round(self) -> None:
        self.turn(not self.window.turned)

    def run(self, each_frame: Callable[[], object] = lambda: None) -> None:
        """Play in real time until `quit`, looking up less often once nothing moves."""
        before, still_frames = time.perf_counter(), 0
        while self.running:
            began = time.perf_counter()
            still_frames = 0 if self.frame(began - before) else still_frames + 1
            each_frame()
            resting = still_frames > 2 and not self.art.busy
            pace = VSYNC_FRAME if self.window.painter.vsync else FRAME
            before = began
            time.sleep(max(0, began + pace - time.perf_counter()))
            if resting:
                self._woken.wait(began + RESTING_FRAME - time.perf_counter())
            if self.window.minimised:
                self._wait_for_input(began + SLEEPING_FRAME, DOZING_FRAME)
            elif self.idle_seconds > DOZE_AFTER and not self.art.busy:
                self._doze(began, still_frames * RESTING_FRAME)

    def frame(self, seconds: float) -> bool:
        """Take input, let time pass and draw. True if the window changed."""
        if changed := self.work(seconds):
            self.window.painter.present()
        return changed

    def work(self, seconds: float) -> bool:
        """All of a frame but showing it, which may have to wait for the screen."""
        passed, seconds = seconds, min(seconds, LONGEST_STEP)
        self._clock += seconds
        self.input.pass_time(seconds)
        events = pygame.event.get()
        self.window.notice(events)
        self._follow_window()
        for event in events:
            self.sound.notice(event)
            self.input.hear(self.window.on_picture(event))
        self._woken.clear()
        if self._remote.update():
            self.input.notice_remote()
            self.overseer.notice_remote()
        self.overseer.update(passed)
        self.window.keep_awake(self.input.pad_idle_seconds < PAD_KEEPS_AWAKE)
        if self.art.provide(self._folders(), self._art_viewport):
            self._renew_pictures(self.viewport)
        if self.window.minimised:
            self.sound.pause()
            return False
        self.sound.resume()
        if self.ready:
            self.scenes[-1].update(seconds)
            self._fade.advance(seconds)
        self._loading_for = 0 if self.ready else self._loading_for + seconds
        self.record()
        if not self.ready and (self._loading_for > LOADING_GRACE or not self._fade.running):
            draw_loading(self.canvas, self._loading_for)
            self._fade.stop()
        self._follow_with_sound(seconds)
        self.shown = [*self.canvas.items, *self._fade.items()]
        return self.window.paint(self.shown)

    def intercepts(self, event: pygame.Event, intention: Intention | None) -> bool:
        return self.overseer.intercepts(event, intention)

    def obey(self, command: Command) -> None:
        match command:
            case Command.QUIT:
                self.quit()
            case Command.FULLSCREEN:
                self.toggle_fullscreen()
            case Command.REPAINT:
                self.window.painter.forget()

    def draw(self, canvas: Canvas) -> None:
        """The top scene, over what shows through it and under the overseer."""
        canvas.repeat = self.sound.voice.repeat if self.sound.voice.available else None
        *below, top = self.scenes
        if top.overlay:

            def paint_below(layer: Canvas) -> None:
                base = next(scene for scene in reversed(below) if not scene.overlay)
                base.draw(layer)
                layer.veil()

            canvas.still(("below", self._changes), paint_below)
        with canvas.through(self.overseer):
            top.draw(canvas)
        self.overseer.draw(canvas)

    def photograph(self) -> pygame.Surface:
        return self.window.painter.photograph()

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.photograph(), path)

    def close(self) -> None:
        self._remote.close()
        self.art.close()
        self.sound.close()
        self.input.close()
        fonts.forget()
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
            self.window.painter.release()
            memory.give_back()
        self._wait_for_input(since + (SLEEPING_FRAME if asleep else DOZING_FRAME), RESTING_FRAME)

    def _wait_for_input(self, until: float, glance: float) -> None:
        while (left := until - time.perf_counter()) > 0 and not pygame.event.peek():
            if self._woken.wait(min(left, glance)):
                return

    def _renew_pictures(self, viewport: Viewport) -> None:
        self._pictures = Pictures(self.art, viewport, self._pictures.large_text)

    def _folders(self) -> set[str]:
        return {"common"}.union(self.overseer.art, *(scene.art for scene in self.scenes))

    def _restack(self, scenes: list[Showable]) -> None:
        if self.scenes:
            self._fade.begin(self.shown, self.viewport.size)
        self.scenes = scenes
        self._changes += 1
        self.input.interrupt()

    def _follow_window(self) -> None:
        size = self.window.size
        if size != self.viewport.size and min(size) > 1:
            self._renew_pictures(Viewport(size))
            self._resized_at = self._clock
            self._fade.stop()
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
        canvas = self.canvas = Canvas(
            self._pictures, self.input.pressed, hovered, self.window.painter.glides
        )
        if self.ready:
            self.draw(canvas)
            self.input.meet(canvas.widgets)
            self._draw_focus_ring(canvas)

    def _draw_focus_ring(self, canvas: Canvas) -> None:
        if widget := find(canvas.widgets, self.input.focused):
            canvas.patch(widget.area.grown(14), INK, 38, line=12)
            canvas.patch(widget.area.grown(11), WHITE, 35, line=6)
