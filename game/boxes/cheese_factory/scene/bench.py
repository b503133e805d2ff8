"""The table beneath all panels and shows: how it is drawn, and what a tap on it does."""

from typing import TYPE_CHECKING

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene import galleries, home, layout
from game.boxes.cheese_factory.scene.close_up import CloseUp
from game.boxes.cheese_factory.scene.faces import HIDDEN, art
from game.boxes.cheese_factory.scene.market import draw_market, paint_room
from game.boxes.cheese_factory.scene.signs import draw_signs
from game.boxes.cheese_factory.scene.touch import Touch, inviting
from game.boxes.cheese_factory.state import Acting, Discarding, Row
from game.language import _
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PAPER
from game.stage.motion import progress

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop


class Bench:
    def __init__(self, scene: "Workshop") -> None:
        self._scene, self._tableau = scene, scene.tableau
        self.away = 0.0
        """How far the seats have slid out of sight, to change places."""
        self.turned_at = -1.0
        """When the hand was last turned over."""
        self._warned_at = -1.0

    @property
    def glowing(self) -> frozenset[str]:
        return frozenset(inviting(self._scene.cards, self._scene.legal, self._tableau.covered))

    def draw(self, canvas: Canvas) -> None:
        scene, tableau, window = self._scene, self._tableau, canvas.window
        turn = tableau.now.turn
        spendable = 0 if isinstance(scene.view.phase, Discarding) else turn.actions
        touch = Touch(self._tap, self.glowing, spendable, scene.time)
        canvas.still("cheese-workshop", paint_room)
        draw_market(canvas, tableau, touch, scene.show.rolled)
        with canvas.shifted(0, self.away * (window.y - 170)):
            draw_signs(canvas, tableau, scene.setup.seats, self._visit)
        with canvas.shifted(self.away * (window.right - layout.CABINET.x + 20), 0):
            home.draw_factory(canvas, tableau, touch, scene.name(tableau.home))
        with canvas.shifted(0, self.away * (window.bottom - 700)):
            swing = 20 * round(4 * (1 - progress(scene.time, self.turned_at, 0.16)))
            home.draw_hand_of_cards(canvas, tableau, touch, swing)
            home.draw_secrets(canvas, tableau, touch, swing)
            home.draw_chef(canvas, tableau, touch, scene.time)
            home.draw_score(canvas, tableau)
        if scene.decider is None:
            return
        if turn.last_round:
            home.draw_last_round(canvas)
        if turn.number and turn.seat == tableau.home and not scene.question_open:
            if scene.secret_hands:
                scene.peek.draw(canvas, layout.PEEK)
            if tableau.home in scene.setup.people:
                self._draw_end_turn(canvas)

    def _draw_end_turn(self, canvas: Canvas) -> None:
        scene = self._scene
        spent = not self._tableau.now.turn.actions and isinstance(scene.view.phase, Acting)
        if spent and scene.asking:
            canvas.glow(layout.END_TURN, 46)
        colour = GREEN if spent else PAPER
        label, bell = _("End turn"), art("bell")
        button(canvas, "end-turn", label, layout.END_TURN, self._end_turn, icon=bell, colour=colour)

    def _end_turn(self) -> None:
        """It cannot be undone, so lamps that are still lit get a second thought."""
        scene = self._scene
        lit = scene.view.turn.actions and isinstance(scene.view.phase, Acting)
        if lit and self._warned_at < scene.asked_at:
            self._warned_at = scene.time
            scene.say(_("You still have lamps! Tap again to end your turn anyway"), "refusal")
        else:
            scene.choose(act.EndTurn())

    def _tap(self, card: Card, spot: ev.Spot) -> None:
        scene = self._scene
        match spot:
            case ev.Deck(Row.CRAFT):
                scene.choose(act.Draw())
            case ev.Deck(row):
                left = words.some_cards(scene.view.rows[row].deck_size)
                scene.say(_("This deck refills its belt: {cards} left").format(cards=left))
            case ev.Discards() if card == HIDDEN:
                scene.say(_("Used cards end up in this crate"))
            case ev.Discards(row):
                scene.open(galleries.of_crate(scene, row))
            case _ if card == HIDDEN:
                scene.peek.turn(True)
            case ev.Shelf(seat):
                made = scene.view.players[seat].cheeses
                points = max(cheese.points for cheese in made if cheese.recipe == card)
                scene.open(CloseUp(scene, card, spot, points))
            case _:
                scene.open(CloseUp(scene, card, spot))

    def _visit(self, seat: int) -> None:
        self._scene.open(galleries.of_rival(self._scene, seat))
