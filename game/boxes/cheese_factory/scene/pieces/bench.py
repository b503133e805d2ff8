"""The bench, with one player's chef, hand and secret recipes; and the wrenches below it."""

from collections.abc import Iterable, Sequence

from game.boxes.cheese_factory import choices, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.pictures import art, back
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.chef import chef
from game.boxes.cheese_factory.scene.pieces.handling import Handling
from game.boxes.cheese_factory.scene.pieces.market import draw_recipe
from game.boxes.cheese_factory.scene.pieces.room import Room
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau
from game.boxes.cheese_factory.scene.things import Thing
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER, SAND, WHITE, YELLOW
from game.stage.geometry import Area, offset, row
from game.stage.motion import ease_out, progress
from game.table.seating import Seat

TURNING = 0.22
ONE_LINE = 14
"""Letters of a catchphrase."""
LEDGE, LEDGE_RIM = "#44517d", "#323c60"


class Bench:
    def __init__(
        self, tableau: Tableau, touch: Handling, room: Room, seats: Sequence[Seat]
    ) -> None:
        self._tableau, self._touch, self._room, self._seats = tableau, touch, room, seats
        self.away = 0.0
        """How far the player has ducked below the bench, to make room for the next."""

    def draw(self, canvas: Canvas, things: Iterable[Thing], with_hand: bool) -> None:
        reach = Area(0, layout.BENCH.y - 80, layout.BENCH.width, layout.BENCH.height + 80)
        with canvas.clipped(reach), canvas.shifted(0, 290 * self.away):
            self._draw_chef(canvas)
            for thing in things:
                if isinstance(thing.spot, ev.Hand) and with_hand:
                    self._draw_card(canvas, thing)
                elif isinstance(thing.spot, ev.Chamber) and thing.card == HIDDEN:
                    self._touch.draw(canvas, thing, _("Secret recipe"), faces.secret_back())
                elif isinstance(thing.spot, ev.Chamber):
                    draw_recipe(canvas, self._tableau, self._touch, thing)

    def _draw_chef(self, canvas: Canvas) -> None:
        host, area = self._tableau.host, layout.CHEF
        player, x = self._tableau.now.players[host], area.centre[0]
        if player.chef is None:
            return
        thing = Thing(choices.CHEF, player.chef, ev.Factory(host), area)
        self._touch.offer(canvas, thing, words.name(player.chef))
        lit = self._touch.ring(thing)
        if lit:
            canvas.picture("common/rays", (x, area.y + 70), 0.36)
        figure = chef(self._seats[host], "-shout" if lit else self._room.mood(host))
        canvas.picture(figure, (x, area.y + 72 - self._room.hop(host)), 0.52)
        phrase = words.name(player.chef)
        lines = 1 if len(phrase) <= ONE_LINE else 2
        sash = Area(area.x + 2, area.bottom - 22 - 28 * lines, area.width + 2, 18 + 28 * lines)
        if lit:
            marks.draw_ring(canvas, sash.grown(-3), lit, 23)
        canvas.slab(sash, SAND if player.chef_used else YELLOW if lit else PAPER, 23, line=4, lip=0)
        canvas.text(phrase, sash.centre, 30, width=sash.width - 14, lines=lines, pitch=0.95)
        alpha = 0.3 if player.chef_used else 1
        marks.draw_icon(canvas, player.chef, (area.right - 24, sash.y - 26), 58, alpha)

    def _draw_card(self, canvas: Canvas, thing: Thing) -> None:
        area, secrecy = thing.area, self._tableau.secrecy
        whole = area.height > area.width + 4
        if thing.card == HIDDEN:
            scale = area.width / faces.BACK_SIZE[0] if whole else area.height / faces.BACK_SIZE[1]
            area = self._touch.draw(canvas, thing, _("Covered card"), back(Row.CRAFT), scale)
        elif secrecy.shared and (turned := progress(secrecy.age, 0, TURNING)) < 1 and whole:
            canvas.picture(faces.tall(thing.card), area.centre, turn=90 * ease_out(turned) - 90)
        elif whole:
            picture, scale = faces.tall(thing.card), area.height / layout.HELD[1]
            area = self._touch.draw(canvas, thing, words.name(thing.card), picture, scale)
        else:
            picture, scale = marks.token(thing.card), area.width / marks.TOKEN_SIZE
            self._touch.draw(canvas, thing, words.name(thing.card), picture, scale, area.width)


def draw_round(canvas: Canvas, tableau: Tableau) -> None:
    """With the actions that are left, on a ledge that stays put when the camera moves."""
    window, edge = canvas.window, layout.BENCH.bottom
    canvas.patch(Area(window.x, edge, window.width, window.bottom - edge), LEDGE, 0)
    canvas.patch(Area(window.x, edge - 1, window.width, 8), LEDGE_RIM, 0)
    turn = tableau.now.turn
    if not turn.number:
        return
    ending = words.ending(turn, tableau.last_to_play)
    at = offset(layout.ROUND, 0, -18)
    canvas.text(words.round_number(tableau.round), at, 38, WHITE, width=200)
    if ending:
        canvas.text(ending, offset(at, 0, 38), 30, YELLOW, width=216)
    else:
        goal = words.points(tableau.cards.target)
        written = canvas.text(goal, offset(at, 20, 40), 30, YELLOW, width=150)
        canvas.picture(art("finish"), (written.x - 24, at[1] + 40), 0.7)
    count, area = tableau.cards.box.game.actions_per_turn, layout.WRENCHES
    pitch = min(90, area.width / count)
    for number, x in enumerate(row(area.centre[0], count, pitch)):
        picture = art("action" if number < turn.actions else "action-spent")
        canvas.picture(picture, (x, area.centre[1]), pitch / 126)
