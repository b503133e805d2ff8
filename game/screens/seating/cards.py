"""Twelve faces to tap and four chairs, as both seating and the pause screen show them."""

from collections.abc import Callable
from functools import partial

from game.language import N_, _
from game.pieces.box import Box
from game.pieces.players import draw_avatar, name_of
from game.pieces.turns.animals import draw_animal, seat_colour
from game.screens.seating.person import PersonCard, ask_name
from game.screens.seating.plan import SeatingPlan
from game.stage.buttons import plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import (
    CREAM,
    INK,
    MINT,
    PAPER,
    PINK,
    SAND,
    SKY,
    SOFT_INK,
    WHITE,
    YELLOW,
)
from game.stage.geometry import Area, Point, between, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import hump, progress, smooth
from game.stage.scene import Scene
from game.storage import family
from game.table.seating import AVATARS, MAX_SEATS, Avatar

HEIGHT = 476
FACES_WIDTH, FACE, ACROSS = 900, 100, 4
CHAIR_WIDTH, CHAIR_HEIGHT, GAP = 442, 230, 16
NO_CHAIR = N_("All chairs are taken. Someone has to get up first.")
LEAP_SECONDS, CHEER_SECONDS = 0.4, 1.4


class SeatCards:
    def __init__(
        self, scene: Scene, box: Box, plan: SeatingPlan, say: Callable[[str], object], top: float
    ) -> None:
        self._scene, self._box, self._plan, self._say = scene, box, plan, say
        self._faces = Area(52, top, FACES_WIDTH, HEIGHT)
        self._sat_down: dict[Avatar, float] = {}

    def draw(self, canvas: Canvas) -> None:
        canvas.slab(self._faces, CREAM, 40)
        for avatar in AVATARS:
            self._draw_face(canvas, avatar)
        seats = len(self._plan.seats)
        for number in range(MAX_SEATS):
            if number < seats:
                self._draw_seat(canvas, number, self._chair(number))
            elif number == seats and self._plan.can_add:
                self._draw_free_chair(canvas, self._chair(number))
            elif self._plan.can_add:
                canvas.slab(self._chair(number), SAND, 36, alpha=0.8)
                canvas.picture("common/chair", self._chair(number).centre, alpha=0.55)
        for number in range(seats):
            self._draw_animal(canvas, number)

    def draw_way_back(self, canvas: Canvas, at: Point) -> None:
        """For whoever was taken out of the family last."""
        now = self._plan.family.now
        if now.gone and len(now.members) < len(AVATARS):
            back, icon = partial(family.bring_back, self._plan.family), "common/icon-out-of-bin"
            label = name_of(now.gone.seat)
            round_button(canvas, "person-back", label, at, back, icon=icon, colour=SKY, size=104)
            draw_avatar(canvas, now.gone.seat, offset(at, 42, 34), 60)

    def _chair(self, number: int) -> Area:
        down, across = divmod(number, 2)
        x = self._faces.right + GAP + (CHAIR_WIDTH + GAP) * across
        return Area(x, self._faces.y + (CHAIR_HEIGHT + GAP) * down, CHAIR_WIDTH, CHAIR_HEIGHT)

    def _face_place(self, avatar: Avatar) -> Point:
        down, across = divmod(AVATARS.index(avatar), ACROSS)
        return row(self._faces.centre[0], ACROSS, 218)[across], self._faces.y + 72 + 148 * down

    def _draw_face(self, canvas: Canvas, avatar: Avatar) -> None:
        seat, id, at = self._plan.face(avatar), f"face-{avatar}", self._face_place(avatar)
        seated = self._plan.seat_of(avatar) is not None
        area = Area.around(offset(at, 0, 15), 214, 144)
        canvas.offer(Widget(id, name_of(seat), area, partial(self._tap_face, avatar)))
        if seated:
            canvas.patch(area, YELLOW, 26)
        known = seated or seat.person is not None
        lift = 3 if canvas.pressed == id else -4 * (canvas.hovered == id)
        draw_avatar(canvas, seat, offset(at, 0, lift), FACE if known else 0.82 * FACE)
        if seated:
            canvas.picture("common/tick", offset(at, 56, 26))
        elif not known:
            canvas.slab(Area.around(offset(at, 42, 26), 38), MINT, 19, line=3, lip=0)
            canvas.picture("common/icon-plus", offset(at, 42, 26), 0.38)
        canvas.text(name_of(seat), offset(at, 0, 66), 28, INK if known else SOFT_INK, width=208)

    def _tap_face(self, avatar: Avatar) -> None:
        if (number := self._plan.seat_of(avatar)) is not None:
            self._plan.get_up(number)
        elif self._plan.sit(avatar):
            self._sat_down[avatar] = self._scene.time
            self._scene.sound("common/pop")
        else:
            self._scene.sound("common/refuse")
            self._say(NO_CHAIR)

    def _draw_animal(self, canvas: Canvas, number: int) -> None:
        seat, card, now = self._plan.seats[number], self._chair(number), self._scene.time
        at, size = (card.x + 84, card.y + 78), 128.0
        age = CHEER_SECONDS if seat.computer else now - self._sat_down.get(seat.avatar, -9)
        if (part := progress(age, 0, LEAP_SECONDS)) < 1:
            at = offset(
                between(self._face_place(seat.avatar), at, smooth(part)), 0, -90 * hump(part)
            )
            size = FACE + (size - FACE) * part
        draw_animal(canvas, seat, at, size, "cheer" if age < CHEER_SECONDS else "calm", now)

    def _draw_seat(self, canvas: Canvas, number: int, card: Area) -> None:
        seat, id = self._plan.seats[number], f"seat-{number}"
        canvas.slab(card, CREAM, 36)
        canvas.patch(
            Area(card.x + 9, card.y + 9, card.width - 18, 130), seat_colour(seat), 28, alpha=0.3
        )
        name = Area(card.x + 14, card.bottom - 88, card.width - 28, 74)
        if seat.computer:
            self._draw_skill(canvas, number, name)
        else:
            canvas.offer(
                Widget(
                    f"{id}-animal",
                    name_of(seat),
                    Area.around((card.x + 84, card.y + 74), 128),
                    partial(self._edit, number),
                    subject=seat.avatar,
                )
            )
            widget = Widget(
                f"{id}-name", _("Name"), name, partial(self._rename, number), subject=seat.avatar
            )
            face = plate(canvas, widget, WHITE, 24)
            canvas.picture("common/icon-pencil", (face.right - 38, face.centre[1]), 0.66)
            at = face.centre[0] - 24, face.centre[1]
            canvas.text(name_of(seat), at, 38, INK if seat.name else SOFT_INK, width=330)
        if number != self._plan.rival:
            self._draw_buttons(canvas, number, card)

    def _draw_skill(self, canvas: Canvas, number: int, area: Area) -> None:
        level, skills = self._plan.seats[number].computer or "normal", self._box.computers
        id, label = f"seat-{number}-computer", _(skills.get(level, skills["normal"]))
        step = partial(self._plan.seat_computer, number)
        with canvas.untouchable(number == self._plan.rival):
            face = plate(canvas, Widget(id, label, area, step, subject=id), YELLOW, 24)
        canvas.picture(f"common/level-{level}", (face.x + 48, face.centre[1]), 0.66)
        canvas.text(label, offset(face.centre, 34, 0), 34, width=face.width - 110)

    def _draw_buttons(self, canvas: Canvas, number: int, card: Area) -> None:
        plan, seat = self._plan, self._plan.seats[number]
        buttons = (
            [("person", _("Person"), "icon-person", PAPER, plan.seat_person)]
            if seat.computer
            else [
                ("help", _("About me"), "icon-me", MINT, self._edit),
                ("computer", _("Computer"), "icon-computer", PAPER, plan.seat_computer),
            ]
        )
        if plan.can_remove:
            buttons.append(("remove", _("Remove this player"), "icon-close", PINK, plan.get_up))
        for place, (name, label, icon, colour, act) in enumerate(buttons):
            round_button(
                canvas,
                f"seat-{number}-{name}",
                label,
                (card.x + 206 + 88 * (2 if name == "remove" else place), card.y + 74),
                partial(act, number),
                icon=f"common/{icon}",
                colour=colour,
                size=80,
                subject=seat.avatar,
            )

    def _draw_free_chair(self, canvas: Canvas, card: Area) -> None:
        width = (card.width - 10) / 2
        for id, label, icon, x, add in (
            ("add-seat", _("Person"), "person", card.x, self._plan.add_person),
            (
                "add-computer",
                _("Computer"),
                "computer",
                card.x + width + 10,
                self._plan.add_computer,
            ),
        ):
            face = plate(canvas, Widget(id, label, card._replace(x=x, width=width), add), PAPER, 36)
            at = offset(face.centre, 0, -22)
            canvas.picture(f"common/icon-{icon}", at, 1.3)
            canvas.slab(Area.around(offset(at, 50, 34), 52), MINT, 26, line=3, lip=0)
            canvas.picture("common/icon-plus", offset(at, 50, 34), 0.5)
            canvas.text(label, offset(face.centre, 0, 72), 30, width=width - 24)

    def _member(self, number: int) -> int | None:
        self._plan.welcome(only=number)
        person = self._plan.family.now.member(self._plan.seats[number].person)
        if person is None:
            self._scene.sound("common/refuse")
        return person.id if person else None

    def _rename(self, number: int) -> None:
        if id := self._member(number):
            ask_name(self._scene.stage, self._plan.family, id, self._plan.catch_up)

    def _edit(self, number: int) -> None:
        if id := self._member(number):
            stage, plan = self._scene.stage, self._plan
            gone = partial(plan.forget, number)
            stage.push(PersonCard(stage, plan.family, id, self._box.id, plan.catch_up, gone))
