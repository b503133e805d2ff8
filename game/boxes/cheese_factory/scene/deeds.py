"""Something true that each player did, for the results."""

from collections.abc import Iterator, Sequence

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.chronicle import Turn
from game.boxes.cheese_factory.pictures import back, picture_of
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.state import Row
from game.language import _, ngettext
from game.pieces.deeds import Deed

_ICON = 80 / marks.PICTURE_SIZE


def deeds(story: Sequence[Turn], seat: int) -> Iterator[Deed]:
    """The proudest first."""
    everything = [deed for turn in story for deed in turn.deeds]
    own = [deed for turn in story if turn.seat == seat for deed in turn.deeds]
    made = [deed for deed in own if isinstance(deed, ev.Crafted)]
    bluffs = [deed for deed in everything if isinstance(deed, ev.BluffSettled) and not deed.honest]
    if any(bluff.doubter == seat for bluff in bluffs):
        yield Deed("caught", _("Caught a fib"), picture_of(ids.BLUFF), _ICON)
    if any(bluff.seat == seat and bluff.doubter is None for bluff in bluffs):
        yield Deed("fooled", _("Fooled everyone"), picture_of(ids.BLUFF), _ICON)
    if best := max(made, key=lambda cheese: cheese.points, default=None):
        text = _("Made {card}").format(card=words.name(best.recipe))
        yield Deed("grand", text, picture_of(best.recipe), _ICON, best.points)
    if count := sum(isinstance(d, ev.FirePutOut) and d.seat == seat for d in everything):
        text = ngettext("Put out {count} fire", "Put out {count} fires", count)
        yield Deed("fires", text.format(count=count), picture_of(ids.TOKEN), _ICON, count)
    if (count := len(made)) > 1:
        text = ngettext("Made {count} cheese", "Made {count} cheeses", count)
        yield Deed("cheeses", text.format(count=count), picture_of(made[-1].recipe), _ICON, count)
    if built := [deed.machine for deed in own if isinstance(deed, ev.Bought)]:
        text = ngettext("Built {count} machine", "Built {count} machines", count := len(built))
        yield Deed("machines", text.format(count=count), picture_of(built[-1]), _ICON, count)
    if count := sum(isinstance(deed, ev.Drew | ev.Took) for deed in own):
        text = ngettext("Gathered {count} card", "Gathered {count} cards", count)
        yield Deed("cards", text.format(count=count), back(Row.CRAFT), 0.44, count)
