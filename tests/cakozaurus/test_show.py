"""What the bakery shows: cakes that can be followed, customers, and the monster's suspense."""

import math
import shutil
from pathlib import Path

import pytest

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import CAKES
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.customer import CAST
from game.boxes.cakozaurus.state import Phase
from game.table.match import Match
from game.table.simulation import step
from physics.monster_shape import escaped
from tests.cakozaurus.contract import pieces
from tests.cakozaurus.hands import FRAME, cube_at, drawn, settle
from tests.cakozaurus.tables import FAR_OFF, KINDS, new_match, table

RELEASED = sorted(Path(__file__).with_name("released").glob("*.json"))
NO_ORDERS = dict.fromkeys(range(5))


def faces(player):
    return {name.removeprefix("face-") for name, _, _ in drawn(player, "face-")}


def test_each_cake_can_be_followed_from_the_bag_to_its_display(player):
    one_of_each = tuple(map(KINDS.index, CAKES))
    player.resume(table(orders=NO_ORDERS, phase=Phase.SCOOP, bag=one_of_each))
    player.tap("scoop-6")
    player.wait_until(lambda: drawn(player, "block"))
    last, frames = {}, 0
    while "hint" not in player.offered:
        now = {name.split("-")[1]: at for name, at, _ in drawn(player, "block", FRAME)}
        assert now.keys() == set(CAKES)
        assert all(math.dist(last[cake], now[cake]) < 60 for cake in last), frames
        last, frames = now, frames + 1
    assert frames > 90
    for display, cubes in enumerate(player.match.state.displays):
        assert all(layout.display_under(last[KINDS[cube]]) == display for cube in cubes)


def test_cakes_are_at_least_56_pixels_on_the_board_and_in_the_tower(player):
    player.resume(table({1: "apple"}, phase=Phase.DRAW, scoop=3))
    player.wait_until(lambda: player.scene.table.dispenser.falling)
    cakes = set(drawn(player, "block"))  # near the scoop a cake is drawn again, over its bowl
    assert len(cakes) == 4
    for name, _, scale in cakes:
        image, drawn_at = player.stage.art[f"cakozaurus/{name}"]
        assert min(image.surface.get_bounding_rect(128).size) * scale / drawn_at >= 56


def test_a_customer_hopes_is_served_and_leaves_with_a_box_and_the_next_steps_up(player):
    player.resume(table({0: "apple", 1: "apple"}, {0: "apple apple"}))
    player.place_of("display-0")
    crowd = player.scene.table.crowd
    first = crowd.waiting[0].name
    assert len(set(CAST)) >= 12 and "hope" not in faces(player)
    player.drag(cube_at(player, 1, "apple"), layout.middle_of(0))
    player.wait_until(lambda: "hope" in faces(player), 2)
    player.wait_until(lambda: drawn(player, "gift") and "joy" in faces(player), 2)
    settle(player)
    player.wait(3)
    heads = [name for name, _, _ in drawn(player, "") if name.endswith("-head")]
    assert len(set(heads)) == len(heads) == 10 and f"{first}-head" not in heads
    assert crowd.orders[0] == FAR_OFF


@pytest.mark.parametrize(("cake", "winces"), [("banana", True), ("apple", False)])
def test_a_customer_winces_when_he_eats_a_cake_of_their_order(player, cake, winces):
    player.resume(table({0: cake}, phase=Phase.MEAL, die=0))
    seen = set()
    while "hint" not in player.offered:
        seen |= faces(player)
        player.wait()
    assert ("wince" in seen) is winces


@pytest.mark.parametrize("display", range(6))
def test_he_eats_at_the_display_facing_the_tower_and_then_hides_nothing(player, display):
    player.resume(table({display: "apple"}, phase=Phase.MEAL, monster=display, die=display))
    player.wait_until(lambda: drawn(player, "tongue"))
    monster = player.scene.table.monster
    distances = [math.dist(monster.feet, layout.sign_of(number)) for number in range(6)]
    assert distances[display] < 450 and monster.facing * (layout.HUB[0] - monster.feet[0]) > 0
    settle(player)
    player.wait(1.5)
    assert (monster.feet == layout.MAT) is (display in (2, 3, 4, 5))
    rim = [layout.on_board(480, degrees) for degrees in range(0, 360, 3)]
    corners = [(x + side * 96, y) for x, y in layout.TICKETS for side in (-1, 1)]
    assert not any(monster.area.contains(point) for point in [*rim, *corners, *layout.QUEUE])


def before_he(does):
    """A game whose next step is a meal that ends so."""
    match = new_match(seats=("normal",), level="hard", seed=2)
    while True:
        before = match.snapshot
        step(match)
        if does(match.state):
            return Match(match.game, before)


def watch(player, until):
    """For each tenth of a second: his lean, the camera's zoom and the customers' faces."""
    things, seen = player.scene.table, []
    while not until():
        player.wait()
        seen.append((things.monster.lean, things.camera.shot(True).zoom, faces(player)))
    return seen


def test_when_he_teeters_the_camera_closes_in_the_music_stops_and_the_customers_gasp(player):
    held = []
    player.stage.sound.music.hold = held.append
    player.resume(before_he(lambda state: state.teeters))
    seen = watch(player, lambda: player.match.state.teeters and player.reads("still standing"))
    lean, zoom, moods = max(seen, key=lambda moment: moment[0])
    assert lean > 9 and zoom > 1.2 and moods == {"gasp"}
    assert held[0] > 0 and held[-1] == 0
    player.wait(0.6)
    assert player.scene.table.camera.shot(True).zoom == 1 and player.scene.table.monster.lean < 6


def test_he_falls_in_slow_motion_sprays_his_cakes_and_can_be_watched_again(player):
    match = before_he(lambda state: state.ending)
    leans = [math.degrees(f.body[2]) for f in Match(match.game, match.snapshot).resolve()]
    real_seconds = sum(25 < lean < 70 for lean in leans) * FRAME
    player.resume(match)
    things = player.scene.table
    seen = watch(player, lambda: player.scene.overlay)
    assert 0.1 * sum(25 < lean < 70 for lean, _, _ in seen) > 2 * real_seconds
    ended = player.match.snapshot
    player.tap("watch-again")
    assert things.monster.lean < 20
    player.wait_until(
        lambda: len(drawn(player, "block")) > len(things.board.cakes) + 15,
        20,
    )
    player.wait(1)
    places = [at for _, at, _ in drawn(player, "block")]
    on_board = {layout.display_under(at) is not None for at in places}
    assert on_board == {True, False} and all(0 < x < 1920 and 0 < y < 970 for x, y in places)
    player.place_of("play-again")
    assert player.match.snapshot == ended


@pytest.mark.parametrize(
    "thing", ["ding", "cuckoo", "boing", "sneeze", "glass", "tickle", "customer"]
)
def test_scenery_answers_a_touch_and_changes_nothing(player, thing, monkeypatch):
    player.resume(table(phase=Phase.ROLL))
    player.place_of("die")
    heard, before = [], player.match.snapshot
    monkeypatch.setattr(player.stage.sound, "play", lambda name, *_: heard.append(name))
    player.tap(next(w for w in player.stage.canvas.widgets if w.id.startswith(thing)).area.centre)
    assert any(name.startswith("cakozaurus/") for name in heard)
    assert player.match.snapshot == before and "die" in player.offered


def test_every_question_warning_hint_and_lesson_is_also_said_in_pictures(player):
    player.resume(table({0: "apple"}))
    player.place_of("hint")
    sentences = [text for name, text in vars(words).items() if name.startswith(("ASK_", "HINT_"))]
    sentences += [words.WHO_STARTS, words.WRONG_DISPLAY, words.SERVED_AFTER_MOVE]
    sentences += [*words.REFUSALS.values(), *words.REASONS.values(), *words.LESSONS.values()]
    for text in sentences:
        player.scene.say(text)
        icons = {picture for picture, _ in player.scene.pictures_for(text)}
        assert icons and icons <= set(player.pictures()), text


@pytest.mark.parametrize("save", RELEASED, ids=lambda path: path.stem)
def test_a_save_of_the_first_release_resumes_whole(player, save):
    (player.folder / "saves").mkdir(exist_ok=True)
    shutil.copy(save, player.folder / "saves" / "cakozaurus.json")
    player.restart()
    player.tap("box-cakozaurus"), player.tap("continue")
    in_the_box = pieces(None, new_match().state)
    settle(player)
    if "carry" in player.offered:
        player.tap("carry"), player.wait(2.5), player.tap("carry")
        settle(player)
    state, poses = player.match.state, player.match.snapshot.now.poses
    assert pieces(None, state) == in_the_box and poses.belly.keys() == set(state.belly)
    assert state.ending or not escaped(poses.body, poses.belly)
    assert poses.board.keys() == {cube for cubes in state.displays for cube in cubes}
