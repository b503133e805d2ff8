"""One person's name, animal, hat and help."""

from functools import partial
from typing import Any

from game.animals import ANIMALS, name_of
from game.language import N_, _
from game.pieces.box import Option
from game.pieces.question import Answer
from game.pieces.turns.animals import draw_animal
from game.screens.album.hat_rack import draw_hat_rack
from game.screens.answer_cards import faces
from game.screens.dialog import EraseQuestion, Overlay
from game.screens.keyboard import Keyboard
from game.stage.buttons import Handler, button, plate, round_button, tile
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, INK, PINK, SOFT_INK, WHITE
from game.stage.geometry import Area, offset, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage
from game.storage import family as families
from game.storage.family import Family, Lessons
from game.storage.people import Hints, Person, plain
from game.storage.stored import Stored
from game.table.seating import AVATARS, Avatar

HANDS = {
    False: Option(N_("Drag or tap"), N_("You can drag pieces, or tap them."), "common/help-drag"),
    True: Option(N_("Just tap"), N_("Every touch is a tap, even if it slips."), "common/help-tap"),
}
HINTS: dict[Hints, Option] = {
    "soon": Option(N_("Hint soon"), N_("A hint soon comes by itself."), "common/help-soon"),
    "later": Option(N_("Hint later"), N_("After a while, a hand points."), "common/help-later"),
    "never": Option(N_("When I ask"), N_("A hint comes only when you ask."), "common/help-never"),
}
LESSONS = Option(N_("Teach me"), N_("This game will be explained to you again."), "common/show-me")
NAME_TAKEN = N_("Someone else has that name.")


def ask_name(stage: Stage, family: Stored[Family], id: int, changed: Handler) -> None:
    """While the name is someone else's, or another animal's, she keeps her old one."""
    person = family.now.member(id)
    assert person is not None
    others = {plain(other.name) for other in family.now.members if other.name and other.id != id}
    others |= {plain(_(word)) for avatar, word in ANIMALS.items() if avatar != person.avatar}

    def rename(typed: str) -> str:
        taken, own_animal = plain(typed) in others, plain(typed) == plain(_(ANIMALS[person.avatar]))
        name = person.name if taken else "" if own_animal else typed.strip()
        families.change(family, id, name=name)
        changed()
        return NAME_TAKEN if taken else ""

    stage.push(Keyboard(stage, person.seat, rename))


class PersonCard(Overlay):
    first_focus = ("done",)

    def __init__(
        self,
        stage: Stage,
        family: Stored[Family],
        id: int,
        game_id: str,
        changed: Handler,
        gone: Handler,
    ) -> None:
        super().__init__(stage)
        self._family, self._id, self._changed, self._gone = family, id, changed, gone
        self._lessons = Lessons(family, game_id, id)
        self._note, self._cheered = "", -9.0

    def draw(self, canvas: Canvas) -> None:
        if (person := self._family.now.member(self._id)) is None:
            return
        panel = self.panel(canvas, Area(110, 110, 1700, 910), _("About me"))
        self._draw_portrait(canvas, person, Area(panel.x + 40, panel.y + 90, 420, 440))
        for number, avatar in enumerate(AVATARS):
            down, across = divmod(number, 6)
            at = panel.x + 620 + 190 * across, panel.y + 146 + 122 * down
            self._draw_animal(canvas, person, avatar, Area.around(at, 116))
        rack = Area(panel.x + 500, panel.y + 352, 1170, 150)
        draw_hat_rack(canvas, person, rack, self._wear, self._say)
        self._draw_help(canvas, person, panel)
        if self._note:
            at = panel.centre[0] - 120, panel.bottom - 86
            canvas.text(_(self._note), at, 32, face="bold", width=1080, lines=2, height=110)
            canvas.narrate(_(self._note))
        at, label = (panel.x + 100, panel.bottom - 86), _("Into the bin")
        round_button(canvas, "leave", label, at, self._ask, icon="common/icon-bin", colour=PINK)
        area = Area(panel.right - 400, panel.bottom - 144, 360, 116)
        button(canvas, "done", _("Done"), area, self.back, icon="common/icon-tick", colour=GREEN)

    def _draw_portrait(self, canvas: Canvas, person: Person, area: Area) -> None:
        at, glad = (area.centre[0], area.y + 190), self.time - self._cheered < 1.2
        canvas.picture("common/halo", at, 1.7)
        draw_animal(canvas, person.seat, at, 260, "cheer" if glad else "calm", self.time)
        rename = partial(ask_name, self.stage, self._family, self._id, self._changed)
        place = Area(area.x, area.bottom - 96, area.width, 84)
        face = plate(canvas, Widget("name", _("Name"), place, rename), WHITE, 24)
        canvas.picture("common/icon-pencil", (face.right - 38, face.centre[1]), 0.66)
        ink = INK if person.name else SOFT_INK
        canvas.text(name_of(person.seat), offset(face.centre, -24, 0), 40, ink, width=336)

    def _draw_animal(self, canvas: Canvas, person: Person, avatar: Avatar, area: Area) -> None:
        owner = next((each for each in self._family.now.members if each.avatar == avatar), person)
        free, id = owner is person, f"animal-{avatar}"
        refuse = partial(self._say, N_("Someone else has that animal."))
        choose = partial(self._choose_animal, person.avatar, avatar)
        canvas.offer(Widget(id, _(ANIMALS[avatar]), area, choose if free else refuse))
        if avatar == person.avatar:
            canvas.glow(area.grown(-6), 52)
        size = 0.54 if free else 0.42
        canvas.picture(f"common/avatar-{avatar}", area.centre, size, alpha=1 if free else 0.35)
        if avatar == person.avatar:
            canvas.picture("common/tick", offset(area.centre, 46, 36))

    def _draw_help(self, canvas: Canvas, person: Person, panel: Area) -> None:
        def choose(option: Option, **change: Any) -> None:
            self._change(**change)
            self._say(option.explanation)

        def choosing(option: Option, **change: Any) -> Handler:
            return partial(choose, option, **change)

        tiles = [
            *(
                ("taps" if on else "drags", each, person.taps == on, choosing(each, taps=on), 0)
                for on, each in HANDS.items()
            ),
            *(
                (f"hints-{when}", each, person.hints == when, choosing(each, hints=when), 1)
                for when, each in HINTS.items()
            ),
            ("lessons", LESSONS, False, self._teach_again, 2),
        ]
        for x, (id, option, chosen, on_tap, group) in zip(
            row(panel.centre[0] - 44, len(tiles), 256), tiles, strict=True
        ):
            area = Area.around((x + 44 * group, panel.y + 640), 246, 196)
            scale = 0.7 if option is LESSONS else 1
            label, picture = _(option.label), option.picture
            tile(canvas, id, label, area, on_tap, picture=picture, scale=scale, chosen=chosen)

    def _say(self, note: str) -> None:
        self._note = note

    def _change(self, **changes: Any) -> None:
        families.change(self._family, self._id, **changes)
        self._changed()

    def _wear(self, hat: str | None) -> None:
        self._change(hat=hat)
        self._note, self._cheered = "", self.time

    def _choose_animal(self, old: Avatar, new: Avatar) -> None:
        self.stage.input.pads.change_owner(old, new)
        self._change(avatar=new)
        self._note, self._cheered = "", self.time

    def _teach_again(self) -> None:
        self._lessons.forget_all()
        self.sound("common/sparkle")
        self._say(LESSONS.explanation)

    def _ask(self) -> None:
        person = self._family.now.member(self._id)
        assert person is not None
        erase = Answer("take-out", _("Into the bin"), "common/album", self._take_out, PINK)
        keep = Answer("keep", _("Keep them"), faces([person.seat], 1.7), self.stage.pop, GREEN)
        text = _("Put this name and its album into the bin?")
        self.stage.push(EraseQuestion(self.stage, text, erase, keep))

    def _take_out(self) -> None:
        families.take_out(self._family, self._id)
        self._gone()
        self.stage.pop()
        self.stage.pop()
