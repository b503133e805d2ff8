"""The players' boards, which never change places: score, machines, cheeses and cards."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.animals import name_of
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.pictures import art, back, picture_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.chef import draw_head
from game.boxes.cheese_factory.scene.pieces.factory import factory
from game.boxes.cheese_factory.scene.pieces.handling import Handling
from game.boxes.cheese_factory.scene.pieces.room import Room
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau
from game.boxes.cheese_factory.scene.things import Thing, Things
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.pieces.turns.animals import seat_colour
from game.pieces.turns.who_starts import draw_first
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK, PAPER, YELLOW
from game.stage.geometry import Area, offset
from game.stage.input.widget import Widget
from game.table.seating import Seat


class Seats:
    def __init__(
        self, tableau: Tableau, things: Things, touch: Handling, room: Room, seats: Sequence[Seat]
    ) -> None:
        self._tableau, self._things, self._touch = tableau, things, touch
        self._room, self._seats = room, seats
        self._progress = [float(player.score) for player in tableau.now.players]

    def update(self, seconds: float) -> None:
        for seat, player in enumerate(self._tableau.now.players):
            gap = player.score - self._progress[seat]
            self._progress[seat] += max(-16 * seconds, min(16 * seconds, gap))

    def draw(self, canvas: Canvas, things: Iterable[Thing]) -> None:
        for seat in range(len(self._seats)):
            self._draw_board(canvas, seat)
            self._draw_hand(canvas, seat)
        for thing in things:
            if isinstance(thing.spot, ev.Factory):
                self._draw_machine(canvas, thing, thing.spot)
            elif isinstance(thing.spot, ev.Shelf):
                self._draw_cheese(canvas, thing, thing.spot.seat)

    def _draw_board(self, canvas: Canvas, seat: int) -> None:
        tableau, board, zones = self._tableau, self._things.board(seat), self._things.zones(seat)
        player, turn = tableau.now.players[seat], tableau.now.turn
        playing = turn.number > 0 and turn.seat == seat
        if playing:
            canvas.glow(board, 24)
            canvas.slab(board.grown(7), YELLOW, 30, line=3, lip=0)
        spread = self._things.spread(seat)
        canvas.picture(factory(board, zones, spread, seat_colour(self._seats[seat])), (0, 0))
        for mount in () if spread else self._things.free_mounts(seat):
            canvas.picture(art("mount"), offset(mount.centre, 0, -4), mount.width / 110)
        if not spread:
            self._draw_track(canvas, seat, layout.race_track(board))
        if self._things.too_small(seat):
            browse = partial(self._touch.browse, seat)
            canvas.offer(Widget(f"factory-{seat}", _("Machines"), zones.machines, browse))
        at = layout.portrait(board)
        self._room.offer_chef(canvas, seat, Area.around(at, 88))
        head = offset(at, 0, -self._room.hop(seat))
        draw_head(canvas, self._seats[seat], head, 78, self._room.mood(seat))
        canvas.text(
            name_of(self._seats[seat]), (board.x + 104, board.y + 27), 34, align="left", width=250
        )
        if turn.number and turn.starter == seat:
            draw_first(canvas, offset(at, -30, 30), 40)
        if player.chef:
            alpha = 0.2 if player.chef_used else 1
            marks.draw_icon(canvas, player.chef, (board.right - 114, board.y + 28), 44, alpha)
        marks.draw_coin(canvas, round(self._progress[seat]), layout.score(board), 78)

    def _draw_track(self, canvas: Canvas, seat: int, track: Area) -> None:
        canvas.patch(track, PAPER, 10)
        if part := min(1.0, self._progress[seat] / self._tableau.cards.target):
            with canvas.clipped(track._replace(width=part * track.width)):
                canvas.patch(track, "#ffbf1f", 10)
        canvas.patch(track, INK, 10, line=3)

    def _draw_hand(self, canvas: Canvas, seat: int) -> None:
        hand = self._tableau.hand(seat)
        if self._tableau.secrecy.open_hands:
            for card, area in zip(hand, self._things.shown_hand(seat, len(hand)), strict=True):
                marks.draw_token(canvas, [card], area.centre, area.width)
            return
        pile = self._things.hand_pile(seat)
        scale = pile.height / faces.BACK_SIZE[1]
        canvas.picture(back(Row.CRAFT), pile.centre, scale, alpha=1 if hand else 0.3)
        canvas.text(
            str(len(hand)), (pile.x - 8, pile.centre[1]), max(28, 0.62 * pile.height), align="right"
        )

    def _draw_machine(self, canvas: Canvas, thing: Thing, spot: ev.Factory) -> None:
        """A supplier shows what it gives, and a Chamber its recipe if that is no secret."""
        card, tableau = thing.card, self._tableau
        label = words.owned(card, name_of(self._seats[spot.seat]))
        picture = marks.token(*tableau.cards.supplies.get(card, (card,)))
        size = thing.area.width
        area = self._touch.draw(canvas, thing, label, picture, size / marks.TOKEN_SIZE, size)
        corner = offset(area.centre, size * 0.32, size * 0.32)
        marks.draw_count(canvas, thing.copies, corner)
        if card == CHAMBER and (recipe := tableau.secrets(spot.seat)[spot.chamber]) not in (
            None,
            HIDDEN,
        ):
            marks.draw_token(canvas, [recipe or ""], corner, size * 0.6)

    def _draw_cheese(self, canvas: Canvas, thing: Thing, seat: int) -> None:
        twins = [c for c in self._tableau.now.players[seat].cheeses if c.recipe == thing.card]
        label, size = words.owned(thing.card, name_of(self._seats[seat])), thing.area.width
        scale = size / marks.PICTURE_SIZE
        area = self._touch.draw(canvas, thing, label, picture_of(thing.card), scale, size)
        if size >= layout.TARGET:
            marks.draw_coin(
                canvas, twins[thing.twin].points, (area.right - 16, area.bottom - 18), 50
            )
        if twins[thing.twin].sealed:
            canvas.picture(art("wax-seal"), (area.x + size / 5, area.bottom - size / 5), size / 150)
