"""The maps, and every challenge on its table."""

from game.boxes.catalogue import CATALOGUE
from game.screens.journey.map import ChallengeMap
from game.storage.challenges import MOST_OWN
from tests.challenges.tables import OURS, new_match, play, seat_decides, shipped, write

WORDY = OURS.replace("Grandma’s tomb", "Großmama Wandas Mumienmaskerade!").replace(
    "The robbers start half way.", "Many, many wide words make a mammoth of a warm welcome. " * 2
)


def maps(visitor):
    for number in range(MOST_OWN + 1):
        folder = write(visitor.folder, WORDY, f"{number}.toml").parent
    for id, box in CATALOGUE.items():
        stars = dict.fromkeys(list(shipped(id))[:4], 3)
        visitor.stage.show(ChallengeMap(visitor.stage, box, stars, None, print, folder))
        for stop in (*shipped(id), *(["0"] if id == "mummy" else [])):
            visitor.tap(f"stop-{stop}")
            yield f"{id}-{stop}"
        visitor.tap("rulebook")
        yield f"{id}-rulebook"
        if id == "mummy":
            visitor.tap("mistake")
            yield "mistake"


def tables(visitor):
    for game_id in CATALOGUE:
        for id, file in shipped(game_id).items():
            match = new_match(game_id, id, [None] * file.seats)
            play(match, seat_decides)
            visitor.sit_at(match)
            yield id
            visitor.tap("goals")
            yield f"{id}-card"
    for id in ("little-tomb", "midnight"):
        play(match := new_match("mummy", id, ["normal"]))
        visitor.sit_at(match)
        visitor.wait(3)
        yield f"{id}-stars"
        visitor.tap("onward")
        visitor.wait(3)
        yield f"{id}-results"
