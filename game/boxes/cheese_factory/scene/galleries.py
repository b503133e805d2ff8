"""Collections to look through: a rival's things, a crate, and what happened while away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene.close_up import CloseUp
from game.boxes.cheese_factory.scene.faces import HIDDEN, art
from game.boxes.cheese_factory.scene.panels import Choice, Gallery, Line, wrapped
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.table.seating import Seat

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop


def _exhibit(scene: "Workshop", id: str, card: Card, copies: int = 1, points: int = 0) -> Choice:
    def enlarge() -> None:
        scene.open(CloseUp(scene, card, None, points))

    points = points or scene.cards.points.get(card, 0)
    return Choice(f"look-{id}", card, None if card == HIDDEN else enlarge, copies, points=points)


def of_rival(scene: "Workshop", seat: int) -> Gallery:
    tableau, exhibit = scene.tableau, partial(_exhibit, scene)
    player = tableau.now.players[seat]
    assert player.chef is not None
    held = [replace(exhibit("chef", player.chef), dim=player.chef_used)]
    held += [exhibit(f"hand-{n}", card) for n, card in enumerate(tableau.hand(seat))]
    held += [
        replace(exhibit(f"secret-{n}", recipe), deck=Row.RECIPE)
        for n, recipe in enumerate(tableau.secrets(seat))
        if recipe
    ]
    machines = [
        exhibit(f"machine-{n}", kind.card, kind.copies)
        for n, kind in enumerate(tableau.machines(seat))
    ]
    cheeses = [
        replace(
            exhibit(f"cheese-{n}", cheese.recipe, points=cheese.points),
            badge=art("wax-seal") if cheese.sealed else None,
        )
        for n, cheese in enumerate(player.cheeses)
    ]
    title = _("{name}: {points}").format(name=scene.name(seat), points=words.points(player.score))
    lines = [Line(held), Line(machines), Line(cheeses)]
    return Gallery(title, lines, _("Tap a card to read it"))


def of_crate(scene: "Workshop", row: Row) -> Gallery:
    used = Counter(reversed(scene.tableau.now.rows[row].discards))
    choices = [_exhibit(scene, card, card, copies) for card, copies in used.items()]
    return Gallery(_("Used cards"), wrapped(choices), _("Tap a card to read it"))


def recap(events: Sequence[ev.Event], seats: Sequence[Seat], seat: int) -> Gallery | None:
    """The rivals' turns since this seat's last, from events that the whole table saw."""
    turns: list[list[ev.Event]] = [[]]
    for event in events:
        if isinstance(event, ev.TurnStarted):
            turns.append([])
        turns[-1].append(event)
    lines = [
        Line(_deeds(turns[-1 - ago], seats), seats[seat - ago])
        for ago in reversed(range(1, min(len(seats), len(turns))))
    ]
    if not any(line.choices for line in lines):
        return None
    return Gallery(_("Since your last turn"), lines, _("Here is what you missed"), _("My turn!"))


def _deeds(events: Sequence[ev.Event], seats: Sequence[Seat]) -> list[Choice]:
    deeds = Counter(deed for event in events for deed in _pictured(event, seats))
    return [replace(deed, copies=copies) for deed, copies in deeds.items()]


def _pictured(event: ev.Event, seats: Sequence[Seat]) -> Iterator[Choice]:
    def deed(card: Card, label: str, other: int | None = None, points: int = 0) -> Choice:
        badge = None if other is None else seats[other]
        return Choice("", card, label=label, badge=badge, points=points)

    match event:
        case ev.Drew():
            yield deed(HIDDEN, _("Drew"))
        case ev.Took(card=card) | ev.Salvaged(card=card):
            yield deed(card, _("Took"))
        case ev.Bought():
            yield deed(event.machine, _("Bought"))
        case ev.Crafted():
            yield deed(event.recipe, _("Made"), points=event.points)
        case ev.Foamed():
            yield deed(ids.FOAM, _("Foamed a belt"))
        case ev.ConveyorRan():
            yield deed(ids.CONVEYOR, _("Rolled the belts"))
        case ev.Burnt(fire):
            yield replace(deed(fire.card, _("Burnt it!"), fire.target), burnt=True)
        case ev.FirePutOut():
            yield deed(ids.TOKEN, _("Fire put out"), event.seat)
        case ev.BluffSettled(doubter=int(doubter)):
            yield deed(
                ids.BLUFF, _("Wrongly doubted") if event.honest else _("Caught fibbing"), doubter
            )
        case ev.Shouted():
            yield deed(event.chef, "")
        case ev.Sealed():
            yield deed(event.cheese, _("Sealed"))
        case ev.Traded():
            yield deed(event.gave, _("Gave"), event.target)
            yield deed(event.took, _("Got"), event.target)
        case ev.Yoinked():
            yield from (deed(card, _("Yoinked"), event.target) for card in event.taken)
