"""What opens over the table: cards to look at or to pick from, and the chef's speech bubble."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene import faces
from game.boxes.cheese_factory.scene.faces import HIDDEN, TALL
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.pieces.panel import draw_panel
from game.pieces.players import draw_avatar
from game.stage.buttons import Handler, button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PINK, STEEL, WHITE
from game.stage.geometry import Area, Point, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import pulse
from game.table.seating import Seat

MIDDLE = (960, 470)
SHOUTING_CHEF, BUBBLE = (470, 620), (1120, 360)


class Panel:
    prompt = ""
    """Takes the place of the table's."""
    narration = ""
    """Is read out in place of the prompt."""
    private = False
    """Whether it shows a secret, and so closes when the hand is covered."""

    def refresh(self) -> None:
        """The hand has been covered or uncovered."""

    def draw(self, canvas: Canvas, close: Handler, seconds: float) -> None:
        raise NotImplementedError


def draw_board(canvas: Canvas, area: Area, close: Handler) -> None:
    canvas.offer(Widget("board", "", area, lambda: None, backdrop=True))
    draw_panel(canvas, area, STEEL)
    draw_close(canvas, (area.right - 30, area.y + 30), close)


def draw_close(canvas: Canvas, at: Point, close: Handler) -> None:
    round_button(
        canvas, "close", _("Close"), at, close, icon="common/icon-close", colour=PINK, size=92
    )


@dataclass(frozen=True)
class Choice:
    id: str
    card: Card
    on_tap: Handler | None = None
    copies: int = 1
    badge: Seat | str | None = None
    """Whom it concerns, or a small picture."""
    dim: bool = False
    burnt: bool = False
    label: str = ""
    """In place of the card's name."""
    points: int = 0
    deck: Row = Row.CRAFT
    """Whose back it shows, if it is hidden."""


@dataclass(frozen=True)
class Line:
    choices: Sequence[Choice]
    owner: Seat | None = None


def wrapped(choices: Sequence[Choice]) -> list[Line]:
    """On at most three even lines."""
    lines = min(3, -(-len(choices) // 8)) or 1
    across = -(-len(choices) // lines) or 1
    return [Line(choices[first : first + across]) for first in range(0, len(choices), across)]


class Gallery(Panel):
    """Lines of cards. With `done`, a button below them has that label."""

    def __init__(self, title: str, lines: Sequence[Line], prompt: str = "", done: str = "") -> None:
        self.prompt = prompt
        self._title, self._done = title, done
        self._lines = [line for line in lines if line.choices]

    @property
    def choices(self) -> list[Choice]:
        return [each for line in self._lines for each in line.choices]

    def draw(self, canvas: Canvas, close: Handler, seconds: float) -> None:
        longest = max((len(line.choices) for line in self._lines), default=1)
        margin = 130 * any(line.owner for line in self._lines)
        scale = 1.3 if longest < 9 and len(self._lines) < 3 else 1
        if longest < 6 and len(self._lines) == 1:
            scale = 2
        pitch, height = min(152 * scale, (1760 - margin) / longest), 182 * scale
        width = max(900, margin + pitch * longest + 80)
        area = Area.around(MIDDLE, width, 140 + height * len(self._lines) + 136 * bool(self._done))
        draw_board(canvas, area, close)
        canvas.text(self._title, (MIDDLE[0], area.y + 64), 52, width=width - 180)
        for number, line in enumerate(self._lines):
            y = area.y + 114 + height * (number + 0.5)
            places = row(MIDDLE[0] + margin / 2, longest if margin else len(line.choices), pitch)
            if line.owner:
                draw_avatar(canvas, line.owner, (places[0] - pitch / 2 - 68, y), 116)
            for x, each in zip(places, line.choices, strict=False):
                self._draw_choice(canvas, each, (x, y), scale)
        if self._done:
            self._draw_done(canvas, Area.around((MIDDLE[0], area.bottom - 90), 520, 112), close)

    def _draw_choice(self, canvas: Canvas, each: Choice, at: Point, scale: float) -> None:
        area = Area.around(at, TALL[0] * scale, TALL[1] * scale)
        if each.on_tap:
            canvas.offer(Widget(each.id, each.label or words.name(each.card), area, each.on_tap))
        at = offset(at, 0, -5 * (canvas.hovered == each.id))
        if each.card == HIDDEN:
            canvas.picture(faces.back(each.deck), at, scale)
            middle, width = offset(at, 0, 42 * scale), area.width - 16
            canvas.text(each.label, middle, 28, WHITE, width=width, lines=2, outline=4, pitch=0.9)
        else:
            picture = faces.tall(each.card, scale, each.label, each.points)
            canvas.picture(picture, at, alpha=0.45 if each.dim else 1)
        if each.burnt:
            canvas.picture(
                faces.art("flame-0"), (area.x + 22 * scale, at[1] - 8 * scale), scale / 3
            )
        faces.draw_count(canvas, each.copies, (area.x + 20, area.y + 16))
        if isinstance(each.badge, Seat):
            draw_avatar(canvas, each.badge, (area.right - 16, area.y + 18), 64)
        elif each.badge:
            canvas.picture(each.badge, (area.x + 24, area.y + 26), 0.7)

    def _draw_done(self, canvas: Canvas, area: Area, close: Handler) -> None:
        button(canvas, "done", self._done, area, close, icon="common/icon-play", colour=GREEN)


class Picker(Gallery):
    """Pick exactly `count` of the choices; `on_done` gets those picked."""

    def __init__(
        self,
        title: str,
        cards: Sequence[tuple[Card, int]],
        count: int,
        done: str,
        on_done: Callable[[list[tuple[Card, int]]], object],
    ) -> None:
        """Each of `cards` comes with its number among its twins."""
        self._ids = {f"pick-{card}-{copy}": (card, copy) for card, copy in cards}
        choices = [
            Choice(id, card, partial(self._toggle, id)) for id, (card, _copy) in self._ids.items()
        ]
        super().__init__(title, wrapped(choices), done=done)
        self._count, self._on_done = count, on_done
        self._picked: list[str] = []
        self._count_up()

    def _toggle(self, id: str) -> None:
        if id in self._picked:
            self._picked.remove(id)
        else:
            self._picked = [*self._picked, id][-self._count :]
        self._count_up()

    def _count_up(self) -> None:
        self.prompt = _("{picked} of {count} picked").format(
            picked=len(self._picked), count=self._count
        )

    def _draw_choice(self, canvas: Canvas, each: Choice, at: Point, scale: float) -> None:
        picked = each.id in self._picked
        if picked:
            at = offset(at, 0, -10)
            canvas.picture(faces.ring(TALL[0] * scale, TALL[1] * scale), at)
        super()._draw_choice(canvas, each, at, scale)
        if picked:
            canvas.picture("common/tick", offset(at, 52 * scale, -60 * scale), 1.4)

    def _draw_done(self, canvas: Canvas, area: Area, close: Handler) -> None:
        finish = partial(self._on_done, [self._ids[id] for id in self._picked])
        ready = len(self._picked) == self._count
        button(
            canvas,
            "done",
            self._done,
            area,
            finish,
            icon="common/icon-tick",
            colour=GREEN,
            enabled=ready,
        )


class Shout(Panel):
    """Pressing the catchphrase is the shout (F31)."""

    def __init__(self, chef: Card, on_shout: Handler) -> None:
        self.prompt = _("Shout it out loud, and hit the bubble!")
        self._chef, self._on_shout = chef, on_shout

    def draw(self, canvas: Canvas, close: Handler, seconds: float) -> None:
        canvas.picture(faces.chef_at_counter(self._chef), SHOUTING_CHEF)
        area = Area.around(BUBBLE, 860, 380)
        canvas.offer(Widget("shout", words.name(self._chef), area, self._on_shout))
        canvas.picture(faces.bubble(self._chef), BUBBLE)
        canvas.picture("common/hand", offset(BUBBLE, 180, 100 + 18 * pulse(seconds, 0.9)), angle=20)
        canvas.text(_("Shout it!"), offset(BUBBLE, 0, 330), 84, WHITE, outline=7)
        draw_close(canvas, (1660, 150), close)
