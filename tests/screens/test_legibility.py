"""Everything can be read and hit: on every screen, in every language, with larger text too."""

import re
from collections import defaultdict

import pytest

from build.assets import translations
from game.boxes.cheese_factory import words
from game.language import LANGUAGES, _
from game.pieces.prompt import draw_prompt
from game.stage.buttons import button
from game.stage.drawing.canvas import Composite
from game.stage.drawing.palette import INK, PAPER, RASPBERRY, WHITE
from game.stage.geometry import Area
from game.stage.input.widget import Widget
from tests.screens.gallery import TOURS, states
from tests.screens.proof import Proof, Proofroom, faults
from tests.screens.visitor import NAMES, Visitor

NEVER_IN_THE_PROMPT = ("how_to_play.py", "finale.py", "deeds.py")
OF_A_TABLE = r"boxes/.*/(scene/|words\.py)"


def rooms(stage):
    return [Proofroom(stage.art, stage.viewport, large_text) for large_text in (False, True)]


def report(found):
    return "\n".join(f"{fault} in {places[0]} ({len(places)})" for fault, places in found.items())


@pytest.mark.parametrize("tongue", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_legible(stage, tmp_path, tour, tongue):
    (usual, larger), found, read = rooms(stage), defaultdict(list), 0
    for name in states(tour, Visitor(stage, tmp_path, tongue, lambda: Proof(usual))):
        for room, suffix in ((usual, ""), (larger, " with larger text")):
            stage.draw(proof := Proof(room))
            read += len(proof.lettering)
            for fault in faults(proof):
                found[fault].append(name + suffix)
    assert read
    assert not found, report(found)


def prompt_messages(tongue):
    """More than can appear: the texts of the games' scenes, filled with the longest words."""
    card = max(map(words.name, words.NAMES), key=len)
    longest = defaultdict(lambda: card, named=f"{card}, {card}, {card}")
    longest |= dict.fromkeys(("name", "seat", "target", "attacker", "friend"), NAMES[2])
    longest |= dict.fromkeys(("count", "picked", "way", "ways"), 12)
    advice = (_(text).format_map(longest) for text in words.ADVICE.values())
    longest["advice"] = max(advice, key=len)
    for text in translations.read("de" if tongue == "en" else tongue):
        places = [place for place, _line in text.locations if re.search(OF_A_TABLE, place)]
        if not all(place.endswith(NEVER_IN_THE_PROMPT) for place in places):
            for form in translations.forms(text.id if tongue == "en" else text.string):
                yield form.format_map(longest)
    for table in (words.REFUSALS, words.DEEDS, words.REASONS):
        yield from (_(text).format_map(longest) for text in table.values())


@pytest.mark.parametrize("tongue", LANGUAGES)
def test_every_message_fits_the_prompt_at_its_narrowest(stage, tongue):
    stage.suit(tongue, large_text=False, reduced=False)
    messages, found = set(prompt_messages(tongue)), []
    for room in rooms(stage):
        for message in messages:
            draw_prompt(proof := Proof(room), message, "refusal", 1, buttons=2)
            found += faults(proof)
    assert len(messages) > 200
    assert not found, "\n".join(found)


def card(kind, size):
    def paint(canvas):
        canvas.patch(Area.around((0, 0), 200), PAPER)
        canvas.text("Cheese", (0, 0), size)

    return Composite((kind, size), Area.around((0, 0), 200), paint)


AT, LONG = (500, 500), "Far too many words"
MISTAKES = [
    ("small lettering", lambda c: c.text("Tiny", AT, 27)),
    ("small lettering", lambda c: c.text(LONG, AT, 40, width=150)),
    ("small lettering", lambda c: c.picture(card("sign", 40), AT, 0.6)),
    ("small lettering", lambda c: c.picture(card("sign", 22), AT)),
    ("small lettering", lambda c: c.picture(card("tall", 21), AT)),
    ("narrow lettering", lambda c: c.picture(card("sign", 40), AT, squash=(0.7, 1))),
    ("off the stage", lambda c: c.text(LONG, (1900, 500), colour=WHITE, outline=4)),
    ("off its plate", lambda c: (c.patch(Area.around(AT, 200), WHITE), c.text(LONG, AT))),
    ("overlap", lambda c: (c.text("One", AT), c.text("Two", (520, 510)))),
    ("faint", lambda c: c.text("Pale", AT, colour=RASPBERRY)),
    ("faint", lambda c: c.text("Dark", AT, colour=INK, outline=4)),
    ("faint", lambda c: (c.patch(Area(560, 400, 40, 200), INK), c.text(LONG, AT))),
    ("small target", lambda c: c.offer(Widget("any", "", Area(0, 0, 200, 71), bool))),
    ("small target", lambda c: button(c, "start", "Go", Area(99, 99, 300, 111), bool)),
]


def test_each_kind_of_mistake_is_found(stage):
    for kind, draw in MISTAKES:
        proof = Proof(rooms(stage)[0])
        proof.veil(1, PAPER)
        proof.picture(card("tall", 22), (1200, 500))
        assert not list(faults(proof))
        draw(proof)
        assert [fault[: len(kind)] for fault in faults(proof)] == [kind]
