"""A box's journey: the rulebook's game and its challenges along a road."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.language import N_, _
from game.pieces.box import Box
from game.pieces.effects import Particles
from game.pieces.goals.tiles import ART, draw_star, draw_tile
from game.pieces.question import Answer
from game.screens.dialog import Dialog
from game.screens.journey.stops import IN_SIGHT, IN_SKY, ROAD, Stop, in_sky
from game.stage.buttons import button, repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, PINK, WOOD
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, glide, linear, overshoot
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage import challenges
from game.storage.challenges import ChallengeFile

PANEL = Area(24, 800, 1872, 264)
WORDS = Area(70, 826, 640, 212)
TILE = 268, 240
CHOOSE = Area(1610, 866, 250, 132)
HOP_SECONDS = 0.2
RULEBOOK = N_("The rulebook’s game"), N_("Everything is just as it is in the box.")


class ChallengeMap(Scene):
    """It calls `choose` and pops itself. `stars` and `chosen` go by the challenges' ids."""

    music = "shelf"
    first_focus = ("choose",)

    def __init__(
        self,
        stage: Stage,
        box: Box,
        stars: Mapping[str, int],
        chosen: str | None,
        choose: Callable[[ChallengeFile | None], object],
        own_folder: Path | None = None,
    ) -> None:
        super().__init__(stage)
        self._map, self._choose, game = f"map-{box.id}", choose, box.game()
        self.art = (ART, self._map)
        self._measures = game.twists.measures if game.twists else {}
        self._road = [Stop(None, f"{self._map}/rulebook", ROAD[0])]
        for file, at in zip(challenges.shipped(game), ROAD[1:], strict=False):
            self._road.append(Stop(file, file.challenge.picture, at))
        own = challenges.own(game, own_folder) if own_folder else challenges.Own([], [])
        self._mistakes = own.mistakes
        self._stops = self._road + [
            Stop(file, file.challenge.picture, in_sky(number), IN_SKY)
            for number, file in enumerate(own.files)
        ]
        for stop in self._stops:
            stop.stars = stars.get(stop.id or "", 0)
        to_do = [stop for stop in self._road[1:] if not stop.stars]
        for stop in to_do[IN_SIGHT:]:
            stop.cloud = 1
        named = [stop for stop in self._stops[1:] if stop.id == chosen]
        self._here = (*named, *to_do, self._road[-1])[0]
        self._reached = self._here if self._here in self._road else self._road[0]
        self._here.cloud, self._here.grown = 0, 1.12
        self._walker = Sprite(f"{self._map}/walker", self._reached.top, 0.9)
        self._particles = Particles()
        self.scripts.start(self._walk())

    @property
    def dozing(self) -> bool:
        return self.stage.idle_seconds > 3

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        super().update(seconds)

    def back(self) -> None:
        self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(f"{self._map}/land")
        for stop in self._road:
            canvas.picture("common/shadow", offset(stop.at, 0, stop.size / 2), 1.1)
        for stop in self._stops:
            id = f"stop-{stop.id}" if stop.file else "rulebook"
            if stop is self._here:
                canvas.glow(Area.around(stop.at, stop.size * stop.grown - 16), stop.size)
            canvas.offer(Widget(id, self._words(stop)[0], stop.area, partial(self._visit, stop)))
            stop.draw(canvas, -4 if canvas.pressed == id else 5 * (canvas.hovered == id))
        self._walker.draw(canvas)
        self._particles.draw(canvas)
        self._draw_top(canvas)
        self._draw_panel(canvas)

    def _draw_top(self, canvas: Canvas) -> None:
        icon = "common/icon-back"
        round_button(
            canvas, "back", _("Back"), (86, 82), self.back, icon=icon, colour=LILAC, size=112
        )
        won = sum(stop.stars for stop in self._road)
        all_stars = sum(len(stop.file.challenge.goals) for stop in self._road if stop.file)
        canvas.slab(Area(190, 42, 240, 84), CREAM, 42)
        draw_star(canvas, (214, 78), 104, earned=True)
        canvas.text(f"{won} / {all_stars}", (340, 80), 44, width=150)
        if self._mistakes:
            at, label = in_sky(len(self._stops) - len(self._road)), _("What is wrong?")
            icon = "common/icon-warning"
            round_button(canvas, "mistake", label, at, self._show_mistake, icon=icon, colour=PINK)

    def _draw_panel(self, canvas: Canvas) -> None:
        (title, line), file = self._words(self._here), self._here.file
        canvas.framed(PANEL, CREAM, 52, WOOD)
        left, width = WORDS.x, WORDS.width
        canvas.text(title, (left, WORDS.y + 42), 54, align="left", width=width)
        middle = left, WORDS.y + 138
        canvas.text(line, middle, 34, face="bold", align="left", width=width, height=126, lines=4)
        canvas.narrate(line)
        goals = file.challenge.goals if file else ()
        for number, x in enumerate(row(1160, len(goals), TILE[0] + 14)):
            tile, goal = Area.around((x, PANEL.y + 104), *TILE), goals[number]
            draw_tile(canvas, goal, self._measures[goal.measure], tile)
            draw_star(canvas, offset(tile[:2], 22, 14), 72, number < self._here.stars)
        if not file:
            canvas.picture("common/rule-book", (1160, PANEL.centre[1]), 1.2)
        repeat_button(canvas, (PANEL.right - 40, PANEL.y + 4))
        label, icon = _("This one!"), "common/icon-tick"
        button(canvas, "choose", label, CHOOSE, self._take, icon=icon, colour=GREEN, size=40)

    def _words(self, stop: Stop) -> tuple[str, str]:
        if stop.file is None:
            return _(RULEBOOK[0]), _(RULEBOOK[1])
        return _(stop.file.challenge.title), _(stop.file.challenge.line)

    def _visit(self, stop: Stop) -> None:
        if stop.cloud == 1:
            self.sound("common/whoosh")
            self._particles.burst("common/puff", stop.at, 7, gravity=-200, scale=0.7)
            self.scripts.start(glide(stop, 0.5, linear, cloud=0))
        if stop is not self._here:
            self.scripts.start(glide(self._here, 0.25, grown=1))
            self.scripts.start(glide(stop, 0.25, overshoot, grown=1.12))
        self._here = stop

    def _walk(self) -> Script:
        """From stop to stop along the road, however often the goal changes."""
        road = self._road
        while True:
            if self._here in road and self._here is not self._reached:
                now = road.index(self._reached)
                then = road[now + (1 if road.index(self._here) > now else -1)]
                yield from self._walker.fly(then.top, HOP_SECONDS, 70)
                self.sound("common/pop", 0.5)
                self._reached = then
            yield

    def _take(self) -> None:
        self.stage.pop()
        self._choose(self._here.file)

    def _show_mistake(self) -> None:
        answers = [Answer("ok", _("All right"), "common/icon-tick", self.stage.pop, GREEN)]
        text, detail = _("One of your own challenges has a mistake."), self._mistakes[0]
        self.stage.push(
            Dialog(self.stage, text, "common/icon-warning", answers, detail.partition("\n")[0])
        )
