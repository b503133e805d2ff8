"""How to play, in moving pictures."""

from functools import cache

from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.faces import art
from game.boxes.cheese_factory.scene.market import draw_belt
from game.boxes.cheese_factory.scene.spotlight import draw_flames
from game.language import N_, _
from game.pieces.box import Page
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import LILAC, YELLOW
from game.stage.geometry import Area, between, offset, row
from game.stage.motion import hump, overshoot, progress, smooth
from game.storage.components import built_in


@cache
def _cards() -> Cards:
    return Cards(built_in(GAME))


def _popped(seconds: float, start: float) -> float:
    return round(20 * overshoot(progress(seconds, start, 0.3))) / 20


def _goal(canvas: Canvas, seconds: float) -> None:
    for number, cheese in enumerate(("cottage", "rainbow", "moon")):
        at, points = (-520 + 260 * number, 0), _cards().points[cheese]
        canvas.picture(
            faces.tall(cheese, 1.6, points=points), at, _popped(seconds % 6, 0.5 * number)
        )
    canvas.picture("common/arrow", (220, 0))
    canvas.picture(art("trophy"), (480, 0), _popped(seconds % 6, 1.8))


def _lamps(canvas: Canvas, seconds: float) -> None:
    cards = _cards()
    deeds = (
        (faces.tall(faces.HIDDEN, 1.4), _("Draw"), cards.costs.draw_from_deck),
        (faces.tall("goat_milk", 1.4), _("Take"), cards.costs.take_from_market),
        (faces.tall("greasinator", 1.4), _("Buy"), cards.price["greasinator"]),
        (faces.tall("pizza", 1.4), _("Make"), cards.costs.craft_recipe),
    )
    now = int(seconds / 1.6) % len(deeds)
    for number, x in enumerate(row(0, 3, 100)):
        lit = number < 3 - deeds[now][2] or seconds % 1.6 < 0.6
        canvas.picture(art("lamp-on" if lit else "lamp-off"), (x, -182), 1.2)
    places = row(0, len(deeds), 300)
    for x, (picture, label, cost) in zip(places, deeds, strict=True):
        canvas.picture(picture, (x, -10))
        faces.draw_price(canvas, cost, (x - 102, -50), True)
        canvas.text(label, (x, 142), 48)
    draw_hand(canvas, (places[now] + 50, 10), seconds)


def _cooking(canvas: Canvas, seconds: float) -> None:
    age, cards = seconds % 6, _cards()
    needs = cards.needs["cottage"]
    sources = [Source.HAND if age > 0.6 * (n + 1) else Source.MISSING for n in range(len(needs))]
    if Source.MISSING not in sources:
        canvas.picture(faces.ring(*faces.WIDE), (-440, -110))
    canvas.picture(faces.face(cards, "cottage", sources), (-440, -110))
    for number, x in enumerate(row(-440, len(needs), 160)):
        part = smooth(progress(age, 2.4 + 0.4 * number, 0.6))
        if part < 1 and sources[number] is Source.HAND:
            at = offset(between((x, 110), (60, -20), part), 0, -130 * hump(part))
            canvas.picture(faces.tall(needs[number]), at)
    if 1.6 < age < 2.6:
        draw_hand(canvas, (-380, -90), seconds)
    canvas.picture(art("vat"), (60, 70))
    canvas.picture(faces.picture_of("cottage"), (480, 0), _popped(age, 3.7))


def _machines(canvas: Canvas, seconds: float) -> None:
    faces.draw_icon(canvas, "curd_dispenser", (-470, -20), 280)
    draw_belt(canvas, layout.BELT._replace(x=-600, y=120), 90 * seconds)
    for number in range(3):
        faces.draw_icon(canvas, "curds", (-280 + (90 * seconds + 220 * number) % 660, 62), 120)
    canvas.picture(art("vat"), (480, 70), 0.9)


def _fires(canvas: Canvas, seconds: float) -> None:
    age = seconds % 5
    canvas.picture(faces.tall(ids.FIRE, 1.6), (-460, 0))
    canvas.picture(faces.tall("stink_a_tron", faces.LARGE), (0, -10))
    canvas.picture(faces.tall(ids.TOKEN, 1.6), (460, 0))
    blaze = progress(age, 0.8, 0.4) - progress(age, 3.2, 0.4)
    draw_flames(canvas, (0, -10), round(8 * blaze) / 8, seconds)
    if 3 < age < 3.8:
        canvas.picture(art("splash"), (0, 90), 1.6 * _popped(age, 3))
    draw_hand(canvas, (-430 if age < 2.2 else 490, 70), seconds)


def _chefs(canvas: Canvas, seconds: float) -> None:
    chef = ids.CHEFS[int(seconds / 2.5) % len(ids.CHEFS)]
    canvas.picture(faces.chef_at_counter(chef, "-shout"), (-420, -10), 0.8)
    canvas.picture(faces.bubble(chef), (220, -20), 0.9 * _popped(seconds % 2.5, 0))


def _secrets(canvas: Canvas, seconds: float) -> None:
    peeking = seconds % 4 > 2
    hand = ("curds", "goat_milk", ids.ORB, ids.FOAM, "stink")
    for number, card in enumerate(hand):
        (x, y), angle = layout.fan(number, len(hand), Area.around((0, 0), 900, 160))
        picture = faces.tall(card if peeking else faces.HIDDEN, 1.4)
        canvas.picture(picture, (130 + 1.36 * x, 1.4 * y), angle=angle)
    canvas.slab(Area.around((-530, 0), 170), YELLOW if peeking else LILAC, 36)
    canvas.picture("common/icon-eye", (-530, -4), 2)
    if peeking:
        canvas.picture("common/hand", (-510, 40), angle=20)


PAGES = (
    Page(
        N_("Make cheese!"),
        N_(
            "Every cheese is worth points. When somebody has 20, the round is played to its end, "
            "and whoever has the most points wins."
        ),
        _goal,
    ),
    Page(
        N_("Three lamps a turn"),
        N_(
            "Spend your lamps as you like: draw a card, take one from the belt, buy a machine or "
            "make a cheese. Tap any card to see what it does and what it costs."
        ),
        _lamps,
    ),
    Page(
        N_("Recipes"),
        N_(
            "A recipe shows its ingredients and ticks those you have. When it glows, tap it and "
            "make the cheese. An Orb of Madness stands in for any ingredient."
        ),
        _cooking,
    ),
    Page(
        N_("Machines"),
        N_(
            "Most machines give you one ingredient for every cheese, again and again. "
            "Others have tricks of their own: tap them in your factory."
        ),
        _machines,
    ),
    Page(
        N_("Fire!"),
        N_(
            "A Cheese Fire burns a rival's machine, and the Firestarter burns a big cheese. "
            "Anyone with a Non-Flammable Token may put the fire out."
        ),
        _fires,
    ),
    Page(
        N_("Your chef"),
        N_(
            "Each chef has a power that costs no lamp, once a game. "
            "Tap your chef, shout the catchphrase and hit the bubble!"
        ),
        _chefs,
    ),
    Page(
        N_("Your hand"),
        N_(
            "You may keep five cards at the end of your turn. With secret hands, the others look "
            "away while you peek: hold the eye, or tap it on and off."
        ),
        _secrets,
    ),
)
