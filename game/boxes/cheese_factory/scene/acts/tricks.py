"""The short shows: the chefs' powers, Curd Foam, and a machine at work."""

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.pictures import art, picture_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.acts.flights import SECONDS, Kit
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.chef import bubble, chef
from game.boxes.cheese_factory.state import Cheese
from game.stage.geometry import offset, row
from game.stage.motion import Script, ease_in, glide, staggered, together, wait


def shout(kit: Kit, event: ev.Shouted) -> Script:
    props = kit.props
    props.dimmed = True
    if props.carried_thing and props.carried_thing.card == event.chef:
        props.take_over(props.carried_thing.spot)
    figure = props.add(chef(kit.seats[event.seat], "-shout"), (250, 565))
    words, emblem = (
        props.add(bubble(event.chef), (860, 520)),
        props.add(picture_of(event.chef), (1230, 630)),
    )
    kit.sound("common/whoosh")
    kit.room.react(event.seat)
    yield from together(
        props.pop_up(figure),
        props.pop_up(words, 0.9),
        props.pop_up(emblem, 0.66),
        kit.camera.shake(6),
    )
    yield from wait(1.2)  # while the voice yells the catchphrase
    kit.tableau.change(event.seat, chef_used=True)
    props.dimmed = False
    yield from props.fade([figure, words, emblem])


def hold_up(kit: Kit, card: ids.Card, spot: ev.Hand | ev.Factory) -> Script:
    """Let everyone see what is at work."""
    start = kit.props.take_over(spot) or kit.things.where(card, spot).centre
    prop = kit.props.add(picture_of(card), start, 0.3)
    yield from prop.fly(layout.SPOTLIGHT, 0.3, scale=1)
    yield from wait(0.25)
    kit.aside(kit.props.fade([prop]))


def foam(kit: Kit, event: ev.Foamed) -> Script:
    belt = layout.whole_belt(event.row)

    def blob(number: int) -> Script:
        at = (
            belt.x + belt.width * (number + 0.5) / 16,
            belt.y + belt.height * (0.3 + 0.4 * (number % 2)),
        )
        prop = kit.props.add(art("foam"), at)
        yield from kit.props.pop_up(prop, belt.height / 150)
        yield from wait(0.7)
        kit.particles.burst(art("foam"), at, 2, speed=140, gravity=-200, scale=0.4)
        yield from kit.props.fade([prop])

    yield from hold_up(kit, ids.FOAM, ev.Hand(event.seat))
    kit.sound("cheese-factory/foam")
    kit.aside(staggered(map(blob, range(16)), 0.03))
    yield from wait(0.6)


def seal(kit: Kit, event: ev.Sealed) -> Script:
    tableau, props = kit.tableau, kit.props
    shelf = kit.things.where(event.cheese, ev.Shelf(event.seat))
    small = shelf.width / marks.PICTURE_SIZE
    cheese = props.add(picture_of(event.cheese), shelf.centre, small)
    props.dimmed = True
    yield from cheese.fly(layout.SPOTLIGHT, SECONDS, scale=1.1)
    kit.sound("cheese-factory/seal")
    wax = props.add(art("wax-seal"), offset(layout.SPOTLIGHT, -90, 90), 4)
    yield from glide(wax, 0.28, ease_in, scale=1.6)
    kit.particles.burst("common/sparkle", wax.at, speed=380)
    yield from together(wait(0.4), kit.camera.shake(6, 0.2))
    props.dimmed = False
    yield from together(
        cheese.fly(shelf.centre, SECONDS, scale=small), wax.fly(shelf.centre, SECONDS, scale=0.4)
    )
    props.remove(cheese, wax)
    cheeses, points = (
        list(tableau.now.players[event.seat].cheeses),
        tableau.cards.points[event.cheese],
    )
    sealed = Cheese(event.cheese, points + tableau.cards.box.chef.safety_first.bonus_points, True)
    cheeses[cheeses.index(Cheese(event.cheese, points))] = sealed
    tableau.change(event.seat, cheeses=tuple(cheeses))


def yoink(kit: Kit, event: ev.Yoinked) -> Script:
    props, (x, y) = kit.props, layout.SPOTLIGHT
    props.dimmed = True
    named = [
        props.add(faces.tall(card, zoom=1.35), (left, y))
        for left, card in zip(row(x, len(event.named), 230), event.named, strict=True)
    ]
    shown = [*named]
    yield from together(*map(props.pop_up, named))
    for prop, card in zip(named, event.named, strict=True):
        yield from wait(0.35)
        hit = card in event.taken
        kit.sound("cheese-factory/yoink" if hit else "common/refuse")
        kit.room.react(event.target, "-hiding" if hit else "-shout")
        shown.append(
            props.add("common/tick" if hit else art("cross"), offset(prop.at, 84, -108), 1.7)
        )
    yield from wait(0.5)
    props.dimmed = False
    yield from props.fade(shown)
