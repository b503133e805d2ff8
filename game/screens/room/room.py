"""The trophy room, which fills up as the family plays."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.animals import name_of
from game.language import _
from game.pieces.box import Box
from game.pieces.question import Answer
from game.pieces.turns.animals import Mood, draw_animal
from game.screens.album.album import Album
from game.screens.album.wardrobe import Wardrobe
from game.screens.dialog import EraseQuestion
from game.screens.room.cabinet import WIDTH, draw_cabinet, draw_frames, draw_garland
from game.stage.buttons import Handler, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, PINK, SKY
from game.stage.geometry import CENTRE, Area, Point, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, hump, tween, wait
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage import records
from game.storage.household import Household
from game.storage.people import Person
from game.storage.records import BestGame


class Toy(NamedTuple):
    games: int
    """It is there once the family has finished so many."""
    name: str
    at: Point
    """Where it stands or hangs."""


TOYS = (
    Toy(1, "plant", (84, 842)),
    Toy(3, "balloons", (1842, 560)),
    Toy(6, "cat", (330, 900)),
    Toy(10, "teddy", (1836, 846)),
    Toy(15, "fishbowl", (84, 600)),
    Toy(20, "train", (1500, 934)),
    Toy(30, "mobile", (1838, 230)),
    Toy(45, "kite", (84, 330)),
)
CHEST: Point = (1690, 1000)


class TrophyRoom(Scene):
    music = "shelf"

    def __init__(
        self,
        stage: Stage,
        boxes: Sequence[Box],
        home: Household,
        watch: Callable[[Box, BestGame], object],
        leave: Handler,
    ) -> None:
        super().__init__(stage)
        self.art = ("room", *(box.id for box in boxes))
        self._boxes, self._watch, self._leave = boxes, watch, leave
        self._records, self._family, self._best_games = home.records, home.family, home.best_games
        self._lifted: dict[str, float] = {}
        self._note: tuple[str, float] | None = None

    @property
    def motionless(self) -> bool:
        return not self.scripts

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("room/room")
        family, now = self._family.now, self._records.now
        pitch = min(WIDTH + 30, 1660 / len(self._boxes))
        width = min(WIDTH, pitch - 14)
        for box, x in zip(self._boxes, row(CENTRE[0], len(self._boxes), pitch), strict=True):
            draw_garland(canvas, sum(family.stars(box.id).values()), x, pitch)
            watch = partial(self._watch, box)
            draw_frames(canvas, box, self._best_games.of(box.id), x, width, watch)
            draw_cabinet(canvas, box, partial(now.of, box.id), x, width, partial(self._tell, x))
        plays = sum(record.plays for levels in now.games.values() for record in levels.values())
        games = max(plays, *(person.games for person in family.members), 0)
        for toy in TOYS:
            if games >= toy.games:
                self._draw_toy(canvas, toy)
        self._draw_family(canvas, family.members)
        self._draw_buttons(canvas)
        if self._note:
            text, x = self._note
            canvas.slab(Area.around((x, 850), 420, 64), CREAM, 32)
            canvas.text(text, (x, 847), 32, width=390)

    def _draw_toy(self, canvas: Canvas, toy: Toy) -> None:
        lifted = self._lifted.get(toy.name, 0)
        canvas.picture(f"room/{toy.name}", offset(toy.at, 0, -26 * lifted), angle=5 * lifted)
        area, poke = Area.around(offset(toy.at, 0, -70), 150), partial(self._poke, toy.name)
        canvas.offer(Widget(toy.name, "", area, poke, scenery=True))

    def _draw_family(self, canvas: Canvas, people: Sequence[Person]) -> None:
        pitch = min(180, 1170 / max(1, len(people)))
        size = min(124, pitch - 4)
        for person, x in zip(people, row(980, len(people), pitch), strict=True):
            id = f"album-{person.avatar}"
            area, show = Area(x - pitch / 2 + 1, 900, pitch - 2, 170), partial(self._open, person)
            canvas.offer(Widget(id, name_of(person.seat), area, show))
            canvas.picture("room/cushion", (x, 1030), size / 124)
            mood: Mood = "wave" if canvas.hovered == id else "calm"
            draw_animal(canvas, person.seat, (x, 1020 - 0.5 * size), size, mood)
            canvas.picture("common/album", (x + 0.1 * size, 1030), size / 360, angle=-8)

    def _draw_buttons(self, canvas: Canvas) -> None:
        dress_up = partial(self.stage.push, Wardrobe(self.stage, self._boxes, self._family))
        canvas.offer(Widget("wardrobe", _("Dressing up"), Area.around(CHEST, 210, 150), dress_up))
        canvas.picture("room/chest", offset(CHEST, 0, -4 * (canvas.hovered == "wardrobe")))
        home, icon = _("Shelf"), "common/icon-home"
        round_button(
            canvas, "shelf", home, (90, 996), self._leave, icon=icon, colour=LILAC, size=120
        )
        now = self._records.now
        if now.games:
            at, icon = (1862, 1020), "common/icon-bin"
            round_button(
                canvas, "clear", _("Clear"), at, self._ask, icon=icon, colour=PINK, size=84
            )
        if now.cleared:
            label, icon = _("Bring them back"), "common/icon-out-of-bin"
            round_button(
                canvas, "bring-back", label, (230, 1000), self._bring_back, icon=icon, colour=SKY
            )

    def _open(self, person: Person) -> None:
        self.stage.push(Album(self.stage, self._boxes, self._family, person.id))

    def _poke(self, toy: str) -> None:
        self.sound("common/pop", 0.6)
        self.scripts.start(tween(0.45, lambda part: self._lifted.update({toy: hump(part)})))

    def _tell(self, x: float, text: str) -> None:
        def shown() -> Script:
            note = self._note = text, x
            yield from wait(3)
            if self._note is note:
                self._note = None

        self.scripts.start(shown())

    def _ask(self) -> None:
        erase = Answer("clear-all", _("Clear"), "common/trophy-heap", self._clear, PINK)
        keep = Answer("keep", _("Keep them"), "common/keep-trophies", self.stage.pop, GREEN)
        text = _("Take every trophy off the shelf?")
        self.stage.push(EraseQuestion(self.stage, text, erase, keep))

    def _clear(self) -> None:
        records.clear(self._records, self._better)
        self.stage.pop()

    def _bring_back(self) -> None:
        self.sound("common/sparkle")
        records.bring_back(self._records, self._better)

    def _better(self, game_id: str, old: int | None, new: int | None) -> int | None:
        box = next((box for box in self._boxes if box.id == game_id), None)
        return box.scoring.better(old, new) if box else old
