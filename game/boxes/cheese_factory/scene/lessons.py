"""What a first game explains, and when. It reads the tableau, so a covered hand plays no part."""

from collections.abc import Collection, Iterator

from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.geometry import offset


def of_a_turn(tableau: Tableau, glowing: Collection[str], has_peeked: bool) -> Iterator[Lesson]:
    turn = tableau.now.turn
    text = _("Make cheese from these recipes, and race to {target} points.")
    at = layout.place(Row.RECIPE, 1)
    yield Lesson("goal", text.format(target=tableau.cards.target), at, passing=True)
    text = _("Everything you do costs lamps. They light up again each turn.")
    yield Lesson("lamps", text, offset(layout.LAMPS, 0, -40), passing=True)
    if tableau.covered and not has_peeked:
        text = _("When the others look away, tap the eye to see your cards.")
        yield Lesson("peek", text, layout.PEEK.centre)
    if not turn.actions:
        yield Lesson("end", _("Your lamps are out: end your turn"), layout.END_TURN.centre)
        return
    for number, stack in enumerate(tableau.now.rows[Row.RECIPE].places):
        if stack and f"market-{stack.card}" in glowing:
            text = _("You have all that this cheese needs. Tap it!")
            yield Lesson("make", text, layout.place(Row.RECIPE, number))
    yield Lesson("draw", _("Tap this deck to draw an ingredient."), layout.deck(Row.CRAFT))
    text = _("Machines help with every cheese. Tap one to see what it does.")
    yield Lesson("machines", text, layout.place(Row.MACHINE, 1))
    if tableau.now.players[tableau.home].cheeses:
        text = _("Your chef has a power to use once a game. Tap to see it.")
        yield Lesson("chef", text, offset(layout.CHEF, 0, -110), passing=True)
