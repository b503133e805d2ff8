"""What a hand does with the scoop, the cakes, the die and the monster."""

import pygame
import pytest

from game.boxes.cakozaurus.actions import ROUGHEST, SetDown
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.state import Phase
from game.table.match import Match
from game.table.simulation import step
from tests.cakozaurus.hands import Hand, cube_at, drawn, settle
from tests.cakozaurus.tables import cakes, new_match, table

HANDLE, OUT_OF_THE_BAG, AT_THE_FUNNEL = (140, 620), (170, 480), (720, 150)
CARRY = {"phase": Phase.CARRY, "die": 3, "setup": {"house_rules": ("carry",)}}


def dig(player, depth):
    player.place_of("pour")
    hand = Hand(player, HANDLE).move((HANDLE[0], HANDLE[1] + depth), 0.2)
    return hand.move(OUT_OF_THE_BAG, 0.9)


def test_digging_deeper_takes_more_and_shows_no_cake_until_the_scoop_is_out(player):
    taken = []
    for depth in (16, 50, 200):
        player.resume(table(phase=Phase.SCOOP))
        player.place_of("pour")
        hand = Hand(player, HANDLE).move((HANDLE[0], HANDLE[1] + depth), 0.2)
        assert not drawn(player, "block")
        hand.move(OUT_OF_THE_BAG, 0.4)
        taken.append(len(drawn(player, "block")))
        assert taken[-1] == len(player.match.state.funnel)
        hand.let_go()
    assert taken[0] < taken[1] < taken[2] == 8


def test_where_and_how_the_scoop_is_tipped_is_saved_before_a_cake_lands(player):
    tips = []
    for x, rest in ((640, 1.5), (860, 0)):
        player.resume(table(phase=Phase.SCOOP))
        hand = dig(player, 50).move((x - 200, 150), 0.4).move((x, 150), 0.1)
        player.wait(rest) if rest else hand.let_go()
        assert player.match.state.phase is Phase.POUR
        tips.append(player.match.state.tip)
        unbroken = Match(player.match.game, player.match.snapshot)
        step(unbroken)
        hand.let_go()
        player.restart()
        player.tap("box-cakozaurus"), player.tap("continue")
        settle(player)
        assert player.match.snapshot == unbroken.snapshot
    (left, trickle), (right, dump) = tips
    assert left < 0 < right and trickle < dump


@pytest.mark.parametrize("interrupted", [False, True])
def test_a_scoop_that_is_let_go_elsewhere_waits_and_a_tap_tips_it(player, interrupted):
    player.resume(table(phase=Phase.SCOOP))
    hand = dig(player, 50).move((1500, 700), 0.5)
    if interrupted:
        player.post(pygame.WINDOWFOCUSLOST)
        player.post(pygame.WINDOWFOCUSGAINED)
    hand.let_go()
    if "resume" in player.offered:
        player.tap("resume")
    player.wait(1.5)
    assert player.match.state.phase is Phase.TIP
    player.tap("pour")
    settle(player)
    assert sum(map(len, player.match.state.displays)) == player.match.state.scoop


@pytest.mark.parametrize(("seconds", "spills"), [(2.0, False), (0.2, True)])
def test_with_the_wobbly_scoop_it_is_the_jolts_that_spill(player, seconds, spills):
    player.resume(table(phase=Phase.SCOOP, setup={"house_rules": ("wobbly-scoop",)}))
    hand = dig(player, 70)
    hand.move((1300, 300), seconds).move((300, 300), seconds).move(AT_THE_FUNNEL, seconds).let_go()
    settle(player)
    state = player.match.state
    assert state.scoop > 8 and bool(state.belly) is spills
    assert len(state.belly) + sum(map(len, state.displays)) == state.scoop
    assert state.phase is Phase.ARRANGE


def test_one_tap_on_the_picture_of_a_scoopful_pours_that_many(player):
    player.resume(table(phase=Phase.SCOOP))
    player.tap("scoop-6")
    settle(player)
    assert sum(map(len, player.match.state.displays)) == 6


def test_a_cake_can_be_dragged_next_door_and_undone(player):
    player.resume(table({0: "apple banana"}))
    player.drag(cube_at(player, 0, "apple"), layout.middle_of(5))
    assert cakes(player.match, 5) == ["apple"]
    player.tap("undo")
    settle(player)
    assert cakes(player.match, 0) == ["apple", "banana"] and "display-0" in player.offered


@pytest.mark.parametrize("display", range(6))
@pytest.mark.parametrize("by_taps", [False, True])
def test_a_customer_takes_a_cake_that_is_brought_to_their_face(player, display, by_taps):
    source = (display + 1) % 6
    player.resume(table({source: "apple"}))
    player.place_of("hint")
    cake, face = cube_at(player, source, "apple"), player.scene.table.crowd.waiting[display].head
    if by_taps:
        player.tap(cake), player.tap(face)
    else:
        player.drag(cake, face)
    assert cakes(player.match, display) == ["apple"]


@pytest.mark.parametrize("rules", [(), ("wobbly-scoop",)])
def test_the_scoopfuls_hide_no_customer_and_not_the_pile(player, rules):
    player.resume(table(phase=Phase.SCOOP, setup={"house_rules": rules}))
    player.place_of("scoop-8"), player.wait(0.5)
    tiles = [w.area for w in player.stage.canvas.widgets if w.id.startswith("scoop-")]
    faces = [at for _, at, _ in drawn(player, "face-")]
    assert len(faces) >= 10
    assert max(tile.bottom for tile in tiles) < min(y for _, y in [*faces, layout.DOOR]) - 60


def test_the_tipped_scoop_stays_in_the_window(player):
    player.resume(table(phase=Phase.SCOOP))
    player.tap("scoop-8")
    things, tops = player.scene.table, []
    player.wait_until(lambda: things.dispenser.falling)
    while things.dispenser.falling:
        scoop = things.scoop
        image, drawn_at = player.stage.art["cakozaurus/scoop-back"]
        outline = pygame.mask.from_surface(image.surface).outline()
        for point in outline:
            arm = (pygame.Vector2(point) - image.pivot).rotate(-scoop.angle)
            tops.append(scoop.at[1] + arm.y * scoop.scale / drawn_at)
        player.wait()
    assert 0 < min(tops) < 60


@pytest.mark.parametrize("grip", ["chilli", "apple", None])
def test_a_drag_to_the_funnel_empties_the_display(player, grip):
    player.resume(table({2: "chilli apple"}))
    player.place_of("display-2")
    player.drag(cube_at(player, 2, grip) if grip else layout.sign_of(2), layout.FUNNEL.centre)
    assert len(player.match.state.funnel) == 2


def test_a_drag_that_ends_anywhere_else_puts_the_cakes_back(player):
    player.resume(table({2: "chilli apple"}))
    player.place_of("display-2")
    before = drawn(player, "block")
    player.drag(cube_at(player, 2, "chilli"), layout.middle_of(3), 0.3)
    assert player.reads("too hot to move") and drawn(player, "fire")
    player.wait(1.2)
    assert drawn(player, "block") == before and player.match.state.phase is Phase.ARRANGE


def test_the_die_is_flicked_on_to_the_board(player):
    player.resume(table(phase=Phase.ROLL))
    Hand(player, player.place_of("die")).move((1200, 780), 0.15).let_go()
    die = player.scene.table.die
    player.wait_until(lambda: not player.scene.table.tray.moving)
    assert layout.display_under(die.at) is not None
    assert die.faces[die.showing].pips == player.match.state.die + 1


@pytest.mark.parametrize(("rest", "rough"), [(0, True), (2.5, False)])
def test_the_way_he_is_put_down_goes_into_the_physics(player, rest, rough):
    player.resume(table(**CARRY))
    hand = Hand(player, player.place_of("carry")).move(layout.middle_of(3), 0.4)
    player.wait(rest)
    assert drawn(player, "cushion-rough" if rough else "cushion-calm")
    hand.let_go()
    assert player.match.state.monster == 3
    assert (player.match.state.set_down != (0, 0)) is rough
    assert player.reads("cushion is green") is rough


def test_whoever_has_not_had_the_lesson_cannot_fell_him_and_he_sinks_by_himself(player):
    player.app.schoolbook("cakozaurus").forget_all()
    player.resume(table(**CARRY))
    Hand(player, player.place_of("carry")).move(layout.middle_of(3), 0.4).let_go()
    assert player.reads("cushion is green") and player.match.state.phase is Phase.CARRY
    player.wait_until(lambda: player.match.state.phase is not Phase.CARRY, 6)
    assert (player.match.state.monster, player.match.state.set_down) == (3, (0, 0))


@pytest.mark.parametrize(("roughness", "words"), [(ROUGHEST, "was put down"), (0, "toppled over")])
def test_the_results_say_whether_a_landing_felled_him(player, roughness, words):
    match = new_match(seats=("normal",), level="hard", seed=2, house_rules=("carry",))
    while match.decider is not None:
        carried = match.state.phase is Phase.CARRY
        match.act(SetDown(roughness, roughness)) if carried else step(match)
    player.app.sit_down(match)
    player.place_of("play-again")
    assert player.reads(words)


def test_he_is_not_put_down_at_another_display(player):
    player.resume(table(**CARRY))
    Hand(player, player.place_of("carry")).move(layout.middle_of(1), 0.4).let_go()
    assert player.reads("display that the die shows") and player.match.state.phase is Phase.CARRY


def test_he_can_be_carried_by_taps(player):
    player.resume(table(**CARRY))
    player.tap("display-3")
    player.wait(2.5)
    player.tap("carry")
    assert (player.match.state.monster, player.match.state.set_down) == (3, (0, 0))
