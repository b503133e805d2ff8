"""How to play, in moving pictures."""

from functools import cache

from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.pictures import art, back, picture_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.chef import bubble, chef
from game.boxes.cheese_factory.scene.pieces.market import draw_belt
from game.boxes.cheese_factory.scene.pieces.props import draw_flames
from game.boxes.cheese_factory.state import Row
from game.language import N_, _
from game.pieces.box import Page
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Area, Point, between, offset, row
from game.stage.motion import hump, overshoot, progress, smooth
from game.storage.components import built_in
from game.table.seating import seats_for

FOX, PANDA, FROG, OWL = seats_for(None, None, None, None)
BELT = Area(-640, 120, 1280, 24)


@cache
def _cards() -> Cards:
    return Cards(built_in(GAME))


def _popped(seconds: float, start: float) -> float:
    return overshoot(progress(seconds, start, 0.3))


def _arc(start: Point, end: Point, part: float) -> Point:
    return offset(between(start, end, smooth(part)), 0, -110 * hump(smooth(part)))


def _goal(canvas: Canvas, seconds: float) -> None:
    for number, cheese in enumerate(("cottage", "rainbow", "moon")):
        x, scale = -510 + 270 * number, _popped(seconds % 6, 0.5 * number)
        canvas.picture(picture_of(cheese), (x, 0), 0.86 * scale)
        canvas.picture(marks.coin(_cards().points[cheese], 100), (x + 90, -120), scale)
    canvas.picture("common/arrow", (250, 0))
    canvas.picture(art("trophy"), (490, 0), _popped(seconds % 6, 1.8))


def _wrenches(canvas: Canvas, seconds: float) -> None:
    cards = _cards()
    deeds: tuple[tuple[Picture, str, int], ...] = (
        (back(Row.CRAFT), _("Draw"), cards.costs.draw_from_deck),
        (faces.tall("goat_milk"), _("Take"), cards.costs.take_from_market),
        (marks.icon("greasinator", 190), _("Buy"), cards.price["greasinator"]),
        (marks.icon("pizza", 190), _("Make"), cards.costs.craft_recipe),
    )
    now = int(seconds / 1.6) % len(deeds)
    for number, x in enumerate(row(0, 3, 100)):
        left = number < 3 - deeds[now][2] or seconds % 1.6 < 0.6
        canvas.picture(art("action" if left else "action-spent"), (x, -180), 0.74)
    places = row(0, len(deeds), 300)
    for x, (picture, label, cost) in zip(places, deeds, strict=True):
        canvas.picture(picture, (x, 0))
        canvas.picture(marks.price(cost, True, 1.3), (x + 84, -86))
        canvas.text(label, (x, 142), 48)
    draw_hand(canvas, (places[now] + 50, 10), seconds)


def _cooking(canvas: Canvas, seconds: float) -> None:
    age, cards = seconds % 6, _cards()
    ticks = (Source.HAND if age > 0.5 else Source.MISSING, Source.MACHINE)
    part, home, vat = progress(age, 1.6, 0.9), (-460, -20), (60, 40)
    canvas.picture(art("vat"), vat)
    if part < 1:
        at = between(home, offset(vat, 0, -90), smooth(part))
        if age > 0.5 and not part:
            marks.draw_ring(canvas, Area.around(at, *layout.CARD_SIZES[Row.RECIPE]))
        canvas.picture(faces.face(cards, "cottage", sources=ticks), at, 1 - 0.25 * part)
        if age > 1:
            draw_hand(canvas, at, 0)
    for number, card in enumerate(cards.needs["cottage"]):
        if 0 < (flown := progress(age, 2.5 + 0.3 * number, 0.6)) < 1:
            marks.draw_token(canvas, [card], _arc((-460, 40), offset(vat, 0, -80), flown), 100)
    canvas.picture(picture_of("cottage"), (480, 0), _popped(age, 3.6))


def _machines(canvas: Canvas, seconds: float) -> None:
    marks.draw_icon(canvas, "curd_dispenser", (-470, -20), 280)
    draw_belt(canvas, BELT._replace(width=940), 90 * seconds)
    for number in range(3):
        marks.draw_token(canvas, ["curds"], (-300 + (90 * seconds + 200 * number) % 600, 66), 108)
    canvas.picture(art("vat"), (470, 50), 0.9)


def _stacks(canvas: Canvas, seconds: float) -> None:
    part, size = progress(seconds % 4, 0.8, 0.8), layout.CARD_SIZES[Row.CRAFT]
    draw_belt(canvas, BELT)
    canvas.picture(back(Row.CRAFT), (-530, 30))
    for x, card in zip(row(100, 4, 230), ("curds", "moon_rock", "stink", "grease"), strict=True):
        canvas.picture(faces.tall(card, size), (x, 33))
    if part:
        at = _arc((-530, 30), (-23, 21), part)
        canvas.picture(faces.tall("moon_rock", size), at)
    if part == 1:
        canvas.text("×2", (-20, -110), 56)


def _foam(canvas: Canvas, seconds: float) -> None:
    age, size = seconds % 5, layout.CARD_SIZES[Row.CRAFT]
    draw_belt(canvas, BELT._replace(x=-340, width=980))
    canvas.picture(faces.tall(ids.FOAM, zoom=1.4), (-520, 0))
    old, new = (
        ("paperwork", "stink", "grease", "curds"),
        ("goat_milk", "orb", "colouring", "moon_rock"),
    )
    for x, card in zip(row(150, 4, 230), old if age < 2.2 else new, strict=True):
        canvas.picture(faces.tall(card, size), (x, 33))
    for number in range(14):
        scale = 1.3 * (_popped(age, 1 + 0.05 * number) - progress(age, 2.4 + 0.04 * number, 0.3))
        canvas.picture(art("foam"), (-270 + 65 * number, 70 * (number % 2)), scale)


def _fires(canvas: Canvas, seconds: float) -> None:
    age = seconds % 5
    canvas.picture(faces.tall(ids.FIRE, zoom=1.4), (-460, 0))
    canvas.picture(faces.face(_cards(), "stink_a_tron", zoom=1.35), (0, 0))
    canvas.picture(faces.tall(ids.TOKEN, zoom=1.4), (460, 0))
    draw_flames(canvas, (0, 20), 1.2 * (progress(age, 0.8, 0.4) - progress(age, 3.2, 0.4)), seconds)
    if 3 < age < 3.8:
        canvas.picture(art("splash"), (0, 60), 1.6 * _popped(age, 3))
    draw_hand(canvas, (-430 if age < 2.2 else 490, 20), seconds)


def _chefs(canvas: Canvas, seconds: float) -> None:
    number = int(seconds / 2.5) % len(ids.CHEFS)
    power, scale = ids.CHEFS[number], _popped(seconds % 2.5, 0)
    canvas.picture(chef((FOX, PANDA, FROG, OWL)[number], "-shout"), (-450, 14))
    canvas.picture(bubble(power), (150, -30), 0.85 * scale)
    canvas.picture(picture_of(power), (540, 80), 0.6 * scale)


def _secrets(canvas: Canvas, seconds: float) -> None:
    age = seconds % 5
    hiding, looking = 1 < age < 4.2, 1.8 < age < 4.2
    canvas.picture(chef(FOX), (-540, 50), 0.8)
    for x, card in zip(row(-140, 3, 166), ("curds", ids.ORB, "stink"), strict=True):
        canvas.picture(faces.tall(card) if looking else back(Row.CRAFT), (x, 90))
    canvas.picture(art("eye-shut" if hiding else "eye-open"), (410, -160), 1.4)
    for x, seat in ((290, PANDA), (530, FROG)):
        canvas.picture(chef(seat, "-hiding" if hiding else ""), (x, 50), 0.8)


def _ties(canvas: Canvas, seconds: float) -> None:
    decided = seconds % 5 > 2.5
    for side, seat, score in ((-1, FOX, 21), (1, PANDA, 25 if decided else 21)):
        won = decided and side > 0
        canvas.picture(chef(seat, "-shout" if won else ""), (400 * side, 14))
        canvas.picture(
            marks.coin(score, 130), (170 * side, 20), _popped(seconds % 5, 2.5) if won else 1
        )
    canvas.picture(
        art("trophy") if decided else "common/icon-again", (0, -110), 0.5 if decided else 2
    )


PAGES = (
    Page(
        N_("Make cheese!"),
        N_(
            "Every cheese is worth points. When somebody reaches the goal, usually 20, the round "
            "is played to its end, and whoever has the most points wins."
        ),
        _goal,
    ),
    Page(
        N_("Three wrenches a turn"),
        N_(
            "Spend your wrenches as you like. Drag a card to your hand or a machine to your "
            "factory, or tap it and tap where it goes. Hold any card to read it."
        ),
        _wrenches,
    ),
    Page(
        N_("Recipes"),
        N_(
            "A recipe shows its ingredients and ticks those you have. When it glows, drag it "
            "into the vat. An Orb of Madness stands in for any ingredient."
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
        N_("Stacks"),
        N_(
            "A card that is in the market already goes on top of its twin, so each belt offers "
            "four different ones. You take only the top card of a stack."
        ),
        _stacks,
    ),
    Page(
        N_("Curd Foam"),
        N_(
            "Nothing you like? Put Curd Foam on a belt. It washes all its cards away, "
            "new ones come, and it costs no wrench."
        ),
        _foam,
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
            "Your chef has a power that costs no wrench, once a game, and lights up when it "
            "would help. Tap your chef, and shout the catchphrase!"
        ),
        _chefs,
    ),
    Page(
        N_("Your hand"),
        N_(
            "You may keep five cards at the end of your turn. With secret hands, tap your eye "
            "for one look while the others shut theirs. Then play with your cards covered."
        ),
        _secrets,
    ),
    Page(
        N_("A tie"),
        N_(
            "If the last round ends with a tie for first place, everyone plays another round, "
            "until one player leads alone."
        ),
        _ties,
    ),
)
