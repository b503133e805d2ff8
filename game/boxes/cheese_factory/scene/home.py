"""The seat that is shown large: its factory, hand, secret recipes, chef and score."""

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.faces import HIDDEN, TALL, WIDE, art
from game.boxes.cheese_factory.scene.tableau import Tableau, numbered
from game.boxes.cheese_factory.scene.touch import Touch, numbered_id
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER, RASPBERRY, SAND, WHITE
from game.stage.geometry import Area, offset, row
from game.stage.motion import blinking


def draw_factory(canvas: Canvas, tableau: Tableau, touch: Touch, name: str) -> None:
    home, cabinet = tableau.home, layout.CABINET
    canvas.picture(art("cabinet"), cabinet[:2])
    title = _("{name}'s factory").format(name=name)
    canvas.text(title, (cabinet.centre[0], cabinet.y + 28), 32, width=370)
    machines = tableau.machines(home)
    for number, (card, chamber, copies) in enumerate(machines):
        area = Area.around(
            tableau.settled((card, chamber), layout.machine(number, len(machines))), 88
        )
        id = numbered_id("machine", card, chamber)
        at = touch.offer(canvas, id, card, ev.Factory(home, chamber), area)
        faces.draw_icon(canvas, card, at, 102)
        if supplies := tableau.cards.supplies.get(card):
            faces.draw_supply(canvas, supplies, offset(at, 42 - 14 * len(supplies), 32), 48)
        faces.draw_count(canvas, copies, offset(at, -30, -32))
    _draw_cheeses(canvas, tableau, touch)


def _draw_cheeses(canvas: Canvas, tableau: Tableau, touch: Touch) -> None:
    home = tableau.home
    cheeses = tableau.now.players[home].cheeses
    if len(cheeses) < 9:
        canvas.picture(
            art("mouse"), offset((layout.CABINET.right, layout.CABINET.bottom), -92, -18)
        )
    for number, key in enumerate(numbered([cheese.recipe for cheese in cheeses])):
        cheese = cheeses[number]
        area = Area.around(tableau.settled(key, layout.cheese(number, len(cheeses))), 80)
        at = touch.offer(canvas, numbered_id("cheese", *key), cheese.recipe, ev.Shelf(home), area)
        faces.draw_icon(canvas, cheese.recipe, at, 80)
        faces.draw_coin(canvas, cheese.points, offset(at, 21, 22), 50)
        if cheese.sealed:
            canvas.picture(art("wax-seal"), offset(at, -24, 22), 0.5)


def draw_hand_of_cards(canvas: Canvas, tableau: Tableau, touch: Touch, turn: float) -> None:
    """`turn` swings the cards as they are turned over for a peek."""
    home, hand = tableau.home, tableau.hand(tableau.home)
    cards = []
    for number, key in enumerate(numbered(hand)):
        goal, angle = layout.fan(number, len(hand))
        area, id = Area.around(tableau.settled(key, goal), *TALL), numbered_id("hand", *key)
        last = number == len(hand) - 1
        bare = area if last else area._replace(width=layout.fan_pitch(len(hand)))
        at = touch.offer(canvas, id, key[0], ev.Hand(home), area, bare)
        if f"hand-{key[0]}" in touch.glowing:
            at = offset(at, 0, -8)
            canvas.picture(faces.ring(*TALL), at, angle=angle, turn=turn)
        cards.append((faces.tall(key[0]), at, angle))
    for picture, at, angle in cards:  # over all the rings, which would hide a neighbour's name
        canvas.picture(picture, at, angle=angle, turn=turn)


def draw_secrets(canvas: Canvas, tableau: Tableau, touch: Touch, turn: float) -> None:
    """Later recipes lie behind and below the first, so that their ingredients show."""
    secrets = tableau.secrets(tableau.home)
    for number, recipe in reversed(list(enumerate(secrets))):
        if recipe is None:
            continue
        size = TALL if recipe == HIDDEN else WIDE
        area = Area.around(layout.secret(number, len(secrets)), *size)
        bare = Area(area.x, area.bottom - 72, area.width, 72) if number else area
        spot = ev.Chamber(tableau.home, number)
        at = touch.offer(canvas, f"secret-{number}", recipe, spot, area, bare)
        if recipe == HIDDEN:
            canvas.picture(faces.back(Row.RECIPE), at, turn=turn)
        else:
            sources = [part.source for part in tableau.checklist(recipe)]
            canvas.picture(faces.face(tableau.cards, recipe, sources), at, turn=turn)
        if not number:
            faces.draw_icon(canvas, CHAMBER, (area.x - 2, area.y + 12), 56)


def draw_chef(canvas: Canvas, tableau: Tableau, touch: Touch, seconds: float) -> None:
    player = tableau.now.players[tableau.home]
    if player.chef is None:
        return
    area = Area.around(offset(layout.CHEF, 0, -104), 220, 204)
    at = touch.offer(canvas, "chef", player.chef, ev.Factory(tableau.home), area)
    eyes = "-blink" if player.chef_used or blinking(seconds) else ""
    canvas.picture(art(f"chef-{player.chef}{eyes}"), (at[0], area.centre[1] - 10), 0.66)
    plate = Area.around(offset(layout.CHEF, 0, at[1] - area.centre[1] - 4), 236, 50)
    canvas.slab(plate, SAND if player.chef_used else PAPER, 20, line=4, lip=4)
    phrase = _("Resting") if player.chef_used else words.name(player.chef)
    canvas.text(phrase, offset(plate.centre, 0, -2), 30, width=212)


def draw_score(canvas: Canvas, tableau: Tableau) -> None:
    faces.draw_coin(canvas, tableau.now.players[tableau.home].score, layout.SCORE, 92)
    goal = _("of {target}").format(target=tableau.cards.target)
    canvas.text(goal, offset(layout.SCORE, 50, 2), 36, WHITE, align="left", width=110, outline=4)


def draw_lamps(canvas: Canvas, tableau: Tableau) -> None:
    """The actions left to whoever has the turn."""
    count = tableau.cards.box.game.actions_per_turn
    canvas.slab(Area.around(layout.LAMPS, 264, 92), "#5a4a66", 46, lip=6)
    for number, x in enumerate(row(layout.LAMPS[0], count, min(76, 228 / count))):
        lit = number < tableau.now.turn.actions
        if lit:
            canvas.glow(Area.around((x, layout.LAMPS[1] - 8), 28), 14)
        canvas.picture(art("lamp-on" if lit else "lamp-off"), (x, layout.LAMPS[1] - 2))


def draw_last_round(canvas: Canvas) -> None:
    area = Area.around((layout.END_TURN.centre[0], 752), 236, 50)
    canvas.slab(area, RASPBERRY, 20, line=4, lip=4)
    canvas.text(_("Last round!"), offset(area.centre, 0, -2), 32, WHITE, width=212, outline=3)
