"""Which clips say a line."""

import pytest

from game.stage.audio.phrasebook import Phrasebook
from game.stage.audio.phrases import clauses_of, clip_name

RECORDED = (
    *("Roll the die.", "Roll the die, then rest.", "then rest.", "Fox.", "Goat Milk."),
    *("Your turn, Fox!", "Off you go, Fox!", "Fox takes a card:", "He takes the lot."),
    *("You were quick!", "He ate", "cakes", "3"),
)
CLIPS = {clip_name(clauses_of(words)): words for words in RECORDED}
WORDINGS = {
    "Your turn, {name}!": ["Your turn, {name}!", "Off you go, {name}!"],
    "{seat} takes {card}": ["{seat} takes a card: {card}."],
    "Made {count} moves": ["You were quick!"],
}


def said(book, line, **aliases):
    reading = book.reading(line, aliases)
    return [CLIPS[clip] for clip in reading.clips], reading.unknown


@pytest.fixture
def book():
    return Phrasebook(CLIPS, WORDINGS)


@pytest.mark.parametrize(
    ("line", "clips"),
    [
        ("Roll the die, then rest", ["Roll the die, then rest."]),
        ("Fox! Roll the die", ["Fox.", "Roll the die."]),
        ("Fox takes Goat Milk", ["Fox takes a card:", "Goat Milk."]),
        ("He takes the lot", ["He takes the lot."]),
        ("Fox: Made 31 moves.\nRoll the die", ["Fox.", "You were quick!", "Roll the die."]),
    ],
)
def test_a_line_is_read_from_the_fewest_clips_in_its_spoken_wording(book, line, clips):
    assert said(book, line) == (clips, ())


def test_clips_are_never_joined_within_a_clause(book):
    assert said(book, "He ate 3 cakes. Roll the die") == (["Roll the die."], ("He ate 3 cakes",))


def test_the_wordings_of_a_line_take_turns_from_the_written_one(book):
    heard = [said(book, "Your turn, Fox!")[0][0] for _ in range(3)]
    assert heard == ["Your turn, Fox!", "Off you go, Fox!", "Your turn, Fox!"]


@pytest.mark.parametrize("name", ["Anna Lena", "J. R.", "{card}", "🎂", "Roll", "die", "(a|"])
def test_a_name_is_said_as_its_animal_whatever_it_looks_like(book, name):
    clips, unknown = said(book, f"Your turn, {name}! Roll the die", **{name: "Fox"})
    assert (clips, unknown) == (["Your turn, Fox!", "Roll the die."], ())


def test_the_systems_voice_says_latin_names_and_the_animal_for_others():
    book, aliases = Phrasebook((), WORDINGS), {"Zoë": "Fox", "美咲": "Owl"}
    assert book.wording("Your turn, Zoë!", aliases) == "Your turn, Zoë!"
    assert book.wording("Your turn, 美咲!", aliases) == "Off you go, Owl!"
