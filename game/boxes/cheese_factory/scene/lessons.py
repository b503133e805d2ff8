"""What a first game explains, and when. A covered hand plays no part in it."""

from collections.abc import Iterator

from game.animals import name_of
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.acts.flights import Kit
from game.boxes.cheese_factory.scene.controls.options import Options
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.geometry import offset


def of_the_game(kit: Kit) -> Iterator[Lesson]:
    """These suit any moment, a private look too."""
    text = _("Make cheese from these recipes, and race to {target} points.")
    at = layout.place(Row.RECIPE, 1).centre
    yield Lesson("goal", text.format(target=kit.tableau.cards.target), at, passing=True)
    text = _("Everything you do costs wrenches. You get them back each turn.")
    yield Lesson("wrenches", text, offset(layout.WRENCHES.centre, 0, -30), passing=True)


def of_a_turn(kit: Kit, options: Options) -> Iterator[Lesson]:
    tableau = kit.tableau
    if tableau.covered and tableau.hand(tableau.host):
        text = words.come_and_look(name_of(kit.seats[tableau.host]))
        yield Lesson("look-again", text, layout.eye(kit.things.board(tableau.host)).centre)
    if not tableau.now.turn.actions:
        yield Lesson("end", _("No wrenches left: ring the bell"), layout.BELL.centre)
        return
    for thing in kit.things:
        recipe = isinstance(thing.spot, ev.Market) and thing.card in tableau.cards.needs
        if recipe and options.ready(thing):
            text = _("You have all that this cheese needs. Tap it!")
            yield Lesson("make", text, thing.area.centre)
    text = _("Tap this deck to draw an ingredient.")
    yield Lesson("draw", text, layout.deck(Row.CRAFT).centre)
    text = _("Machines help with every cheese. Drag one to your factory.")
    yield Lesson("machines", text, layout.place(Row.MACHINE, 1).centre)
    me = tableau.now.players[tableau.host]
    if me.cheeses and not me.chef_used:
        yield of_the_chef()


def of_the_chef() -> Lesson:
    text = _("Your chef has a power to use once a game, and lights up when it would help.")
    return Lesson("chef", text, layout.CHEF.centre, passing=True)
