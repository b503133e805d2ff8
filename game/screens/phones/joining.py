"""The code to scan, who has a phone, and what to try when none arrives."""

from collections.abc import Callable, Sequence
from functools import partial

from game.animals import name_of
from game.language import N_, _
from game.phones.link import Link
from game.phones.switchboard import Switchboard
from game.pieces.players import draw_avatar
from game.screens.dialog import draw_ribbon
from game.screens.phones.qr_code import qr_code
from game.stage.buttons import Handler, button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, PAPER, PINK, SKY, SOFT_INK, WHITE, YELLOW
from game.stage.geometry import CENTRE, Area, row
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.seating import MAX_SEATS, Seat

INVITATION, SEATS = Area(90, 170, 720, 740), Area(850, 170, 980, 740)
ADVICE = Area(90, 934, 1340, 128)
SEAT_PITCH = 188
PATIENCE = 25
"""Seconds without a sign of any phone, before the screen says what to try."""

USUAL = N_("Phones need the same Wi-Fi as this computer. Whoever has none plays on this screen.")
NOBODY_CAME = N_(
    "No phone yet? Use this computer’s Wi-Fi, not a guest network or mobile data. "
    "Let Topple Table through the firewall."
)
NO_NETWORK = N_("This computer is not on a network")
GET_NETWORK = N_("Connect it to the Wi-Fi that the phones use, or to a phone’s hotspot.")


class Joining(Scene):
    art = ("shelf",)
    first_focus = (*(f"confirm-{seat}" for seat in range(MAX_SEATS)), "done")

    def __init__(
        self,
        stage: Stage,
        seats: Sequence[Seat],
        connect: Callable[[bool], Link | None],
        other_addresses: bool,
        leave: Handler,
    ) -> None:
        """`connect` opens the server if need be; given True, on another address."""
        super().__init__(stage)
        self._people = [(n, seat) for n, seat in enumerate(seats) if seat.computer is None]
        self._connect, self._other_addresses, self._leave = connect, other_addresses, leave
        self._link, self._since = connect(False), 0.0
        self._wishes: set[int] = set()

    def back(self) -> None:
        self._leave()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        wishes = self._link.switchboard.wishes if self._link else set()
        if wishes - self._wishes:
            self.sound("common/hint")
        self._wishes = wishes

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/table")
        draw_ribbon(canvas, _("Use phones"), (CENTRE[0], 84))
        if self._link:
            self._draw_invitation(canvas, self._link)
            places = row(SEATS.centre[1], len(self._people), SEAT_PITCH)
            for (number, seat), y in zip(self._people, places, strict=True):
                area = Area.around((SEATS.centre[0], y), SEATS.width, SEAT_PITCH - 18)
                self._draw_seat(canvas, self._link.switchboard, number, seat, area)
            self._draw_advice(canvas, self._link)
        else:
            self._draw_no_network(canvas)
        area, icon = Area(1470, 942, 360, 116), "common/icon-tick"
        free = not self._wishes  # which also brings the focus ring to the phone that asks
        button(canvas, "done", _("Done"), area, self._leave, icon=icon, colour=GREEN, enabled=free)

    def _draw_invitation(self, canvas: Canvas, link: Link) -> None:
        x, code = INVITATION.centre[0], link.switchboard.code
        canvas.slab(INVITATION, CREAM, 40)
        canvas.text(_("Point a phone’s camera here"), (x, 222), 44, width=660)
        canvas.narrate(_("Point a phone’s camera here"))
        canvas.slab(Area.around((x, 480), 440), WHITE, 28, lip=0)
        canvas.picture(qr_code(link.url, 416), (x, 480))
        canvas.text(_("Or type into its browser:"), (x, 736), 30, SOFT_INK, face="bold", width=660)
        canvas.text(link.server.host, (x, 786), 54, face="bold", width=660)
        spaced = f"{code[:3]} {code[3:]}"
        canvas.text(_("Code: {code}").format(code=spaced), (x, 850), 54, face="bold", width=660)

    def _draw_seat(
        self, canvas: Canvas, board: Switchboard, number: int, seat: Seat, area: Area
    ) -> None:
        asks, held, y = number in board.wishes, number in board.keys, area.centre[1] - 4
        if asks:
            colour, state, picture = YELLOW, _("Is this your phone?"), "phone-asking"
        elif number in board.present:
            colour, state, picture = "#dff5cf", _("Plays on a phone"), "phone-cards"
        elif held:
            colour, state, picture = PAPER, _("The phone is asleep"), "phone-asleep"
        else:
            colour, state, picture = PAPER, _("Plays on this screen"), "big-screen"
        canvas.slab(area, colour, 40)
        draw_avatar(canvas, seat, (area.x + 88, y), 132)
        canvas.picture(f"common/{picture}", (area.x + 226, y), 0.72)
        left, room = area.x + 304, 340 if asks or held else 640
        canvas.text(name_of(seat), (left, y - 30), 52, align="left", width=room)
        canvas.text(state, (left, y + 32), 30, face="bold", align="left", width=room, lines=2)
        if asks:
            canvas.narrate(state)
            yes, no = partial(self._confirm, board, number), partial(board.decline, number)
            place, icon = Area(area.right - 326, y - 54, 200, 112), "common/icon-tick"
            button(canvas, f"confirm-{number}", _("Yes"), place, yes, icon=icon, colour=GREEN)
            at, icon = (area.right - 66, y + 2), "common/icon-close"
            round_button(canvas, f"decline-{number}", _("No"), at, no, icon=icon, colour=PINK)
        elif held:
            place, take = Area(area.right - 326, y - 50, 304, 104), partial(board.take_back, number)
            id, icon = f"take-back-{number}", "common/icon-big-screen"
            button(canvas, id, _("Play here"), place, take, icon=icon, colour=SKY)

    def _draw_advice(self, canvas: Canvas, link: Link) -> None:
        stuck = not link.server.visited and self.time - self._since > PATIENCE
        canvas.slab(ADVICE, YELLOW if stuck else CREAM, 36)
        words = Area(ADVICE.x + 30, ADVICE.y, ADVICE.width - 60, ADVICE.height - 8)
        if stuck:
            canvas.narrate(_(NOBODY_CAME))
        if stuck and self._other_addresses:
            words = words._replace(width=words.width - 330)
            area = Area(ADVICE.right - 340, ADVICE.y + 12, 320, 96)
            elsewhere = partial(self._try, True)
            button(canvas, "other-address", _("Another address"), area, elsewhere, colour=PAPER)
        text, size = (_(NOBODY_CAME), 28) if stuck else (_(USUAL), 32)
        canvas.text(text, words.centre, size, face="bold", width=words.width, lines=3, height=110)

    def _draw_no_network(self, canvas: Canvas) -> None:
        panel, x = Area(360, 190, 1200, 700), CENTRE[0]
        canvas.slab(panel, CREAM, 40)
        canvas.picture("common/no-network", (x, 370), 1.5)
        canvas.text(_(NO_NETWORK), (x, 560), 58, width=1100)
        canvas.narrate(_(NO_NETWORK))
        canvas.text(_(GET_NETWORK), (x, 650), 36, face="bold", width=1040, lines=2)
        area, again = Area.around((x, 790), 460, 116), partial(self._try, False)
        button(canvas, "retry", _("Try again"), area, again, icon="common/icon-again", colour=SKY)

    def _confirm(self, board: Switchboard, seat: int) -> None:
        self.sound("common/sparkle")
        board.confirm(seat)

    def _try(self, elsewhere: bool) -> None:
        self._link, self._since = self._connect(elsewhere), self.time
        if self._link is None:
            self.sound("common/refuse")
