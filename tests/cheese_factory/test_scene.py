"""Cheese Factory played through input events."""

import math
from itertools import pairwise
from random import Random

import pygame
import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.box import BOX as SHELF_BOX
from game.boxes.cheese_factory.cards import HOUSE_RULES
from game.boxes.cheese_factory.hint import Reason, hint
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.state import Row
from game.pieces.effects import draw_hand, draw_magnifier
from game.pieces.prompt import BAR
from game.stage.geometry import Area
from game.stage.scene import Scene
from game.table.seating import Setup, seats_for
from tests.cheese_factory.screen import (
    CARDS,
    crowded,
    do,
    drag,
    match_at,
    point_at,
    sit_at,
    until_asked,
)
from tests.cheese_factory.table import Table
from tests.cheese_factory.table import player as seat


@pytest.fixture(autouse=True)
def quick(player, monkeypatch):
    monkeypatch.setattr("game.screens.app.App.apply_settings", lambda app: None)
    player.stage.speed = 4


@pytest.mark.parametrize(
    ("seats", "house_rules"),
    [((None, None, "easy"), ("short-game",)), (("easy", None), ("short-game",))],
    ids=["secret hands", "against the computer"],
)
def test_a_whole_game_is_played_by_taps(player, seats, house_rules):
    player.stage.speed = 12
    player.sit_down("cheese-factory", Setup(seats_for(*seats), house_rules=house_rules), seed=2)
    player.tap("starter-1")
    until_asked(player)
    rng, match = Random(1), player.match
    while match.decider is not None:
        legal = match.legal_actions()
        advised = hint(match.rules.cards, match.view(match.decider), legal).action
        do(player, advised if rng.random() < 0.9 else rng.choice(legal))
    assert "play-again" in player.offered
    assert player.reads("wins!")


MOVES = {
    "draw": act.Draw(),
    "take": act.Take("curds"),
    "buy": act.Buy("greasinator"),
    "cheapest payment": act.Craft("cottage", ("wayle_milk",)),
    "another payment": act.Craft("cottage", ("orb",)),
    "bluff": act.Craft("bluff", ("curd_foam", "orb", "wayle_milk")),
    "secret recipe": act.Craft("sock", ("orb", "wayle_milk"), chamber=1),
    "mucho": act.Craft(
        "mucho", (), None, ("curd_dispenser", "firestarter", ids.CHAMBER, "time_machine"), (1,)
    ),
    "foam": act.PlayFoam(Row.RECIPE),
    "conveyor": act.RunConveyor(),
    "time machine": act.Salvage("stink"),
    "fire": act.PlayFire(2, ids.CHAMBER, 1),
    "firestarter": act.UseFirestarter(1, "moon"),
    "safety_first": act.SafetyFirst("blue"),
    "free_market": act.FreeMarket("vat_o_milk"),
    "lets_trade": act.LetsTrade("time_machine", 2, ids.CHAMBER, 1),
    "le_yoink": act.LeYoink(2, ("curds", "orb", "stink")[: CARDS.guesses]),
}


def well_stocked(chef=None):
    mine = seat(
        "wayle_milk orb curd_foam cheese_fire",
        "curd_dispenser conveyor_belt time_machine firestarter",
        "blue",
        chef,
        "royal sock",
    )
    table = Table(mine, seat("grease", "greasinator", "moon"), seat("curds", secrets="cave pizza"))
    return table.lay(Row.CRAFT, discards="stink orb")


@pytest.mark.parametrize("name", MOVES)
def test_a_few_taps_reach_every_card_machine_and_chef(player, name):
    table = well_stocked(name if name in ids.CHEFS else None)
    sit_at(player, table)
    before = table.state
    taps = do(player, MOVES[name])
    assert player.match.state == table.do(MOVES[name]).state
    assert taps <= (5 if name == "le_yoink" else 3)
    if player.match.can_undo:
        player.tap("undo")
        until_asked(player)
        assert player.match.state == before


@pytest.mark.parametrize(
    ("start", "end", "action"),
    [
        ("deck", "to-hand", act.Draw()),
        ("market-curds", "to-hand", act.Take("curds")),
        ("market-greasinator", "seat-0", act.Buy("greasinator")),
        ("market-cottage", "vat", act.Craft("cottage", ("wayle_milk",))),
        ("hand-cheese_fire", "machine-1-greasinator", act.PlayFire(1, "greasinator")),
        ("hand-curd_foam", "row-machine", act.PlayFoam(Row.MACHINE)),
        ("machine-0-firestarter", "cheese-1-moon", act.UseFirestarter(1, "moon")),
    ],
)
def test_a_drag_does_it_in_one(player, start, end, action):
    table = well_stocked()
    sit_at(player, table, computers=[1, 2])
    drag(player, start, end)
    assert player.match.state == table.do(action).state


def test_a_card_that_is_let_go_elsewhere_goes_home_and_costs_nothing(player):
    table = well_stocked()
    sit_at(player, table, computers=[1, 2])
    drag(player, "market-curds", (700, 150))
    player.wait(0.3)
    assert player.match.state == table.state
    assert "to-hand" not in player.offered
    assert player.scene.kit.props.carried is None


def test_a_machine_is_dragged_onto_the_one_that_it_is_traded_for(player):
    sit_at(player, well_stocked("lets_trade"), computers=[1, 2])
    player.tap("chef")
    drag(player, "machine-0-conveyor_belt", "machine-1-greasinator")
    assert player.match.state.players[1].machines == (ids.CONVEYOR,)


@pytest.mark.parametrize(
    ("chef", "taps"),
    [
        ("free_market", ["chef"]),
        ("lets_trade", ["chef", "machine-0-firestarter"]),
        ("le_yoink", ["chef", "seat-1", "pick-curds"]),
        (None, ["machine-0-time_machine"]),
        (None, ["market-cottage"]),
    ],
)
def test_choosing_leaves_the_recipes_in_view(player, chef, taps):
    def recipe():
        corner = player.stage.viewport.to_window(layout.place(Row.RECIPE, 1).grown(-14)[:2])
        picture = player.stage.photograph().subsurface(*corner, 84, 74)
        return pygame.image.tobytes(picture, "RGB")

    sit_at(player, well_stocked(chef), computers=[1, 2])
    point_at(player, "hint")  # a card under the pointer would light its recipes
    before = recipe()
    for widget in taps:
        player.tap(widget)
    player.wait(0.5)
    assert player.scene.top.picking.targets
    assert recipe() == before


def lit(player):
    touch, things = player.scene.top.touch, player.scene.kit.things
    return {thing.id: ring for thing in things if (ring := touch.ring(thing))}


def test_pointing_at_a_card_enlarges_it_and_lights_what_it_would_help_to_make(player):
    sit_at(player, Table(seat()), computers=[1])
    assert not lit(player)
    point_at(player, "market-vat_o_milk")
    assert player.reads(words.rule(CARDS, "vat_o_milk", 2))
    assert lit(player) == {"market-moon": marks.HELPS}
    point_at(player, "market-cottage")
    assert lit(player) == {"market-curds": marks.HELPS}


def test_a_mouse_that_lies_where_it_clicked_enlarges_nothing(player):
    sit_at(player, Table(seat()), computers=[1])
    rule = words.rule(CARDS, "vat_o_milk", 2)
    at = player.place_of("market-vat_o_milk")
    player.tap(at), player.tap(at), player.wait(1)
    assert not player.reads(rule)
    player.mouse(pygame.MOUSEMOTION, (at[0] + 30, at[1])), player.wait(1)
    assert player.reads(rule)


def test_the_table_shows_the_score_that_ends_this_game(player):
    short = Table(seat(), house_rules=("short-game",))
    sit_at(player, short, computers=[1], house_rules=("short-game",))
    assert short.cards.target < CARDS.target and player.reads(words.points(short.cards.target))


@pytest.mark.parametrize("computers", [(), (1,)], ids=["covered", "shown"])
@pytest.mark.parametrize(
    ("hand", "playable"), [("stink grease", False), ("stink grease orb", True)]
)
def test_bluff_cheese_lights_up_whenever_it_can_be_played(player, computers, hand, playable):
    sit_at(player, Table(seat(hand), seat("curds")), computers)
    assert ("market-bluff" in lit(player)) == playable


@pytest.mark.parametrize(("cheeses", "helps"), [("", False), ("moon", True)])
def test_the_chef_lights_up_when_the_power_would_help(player, cheeses, helps):
    table = Table(seat(cheeses=cheeses, chef="safety_first"), seat("", "firestarter"), actions=0)
    sit_at(player, table, computers=[1])
    player.wait(1)
    assert ("common/rays" in player.pictures()) == helps


def test_a_tap_on_a_card_changes_the_payment(player):
    sit_at(player, Table(seat("wayle_milk curds orb", "curd_dispenser")), computers=[1])
    for widget in ("market-cottage", "hand-orb", "vat"):
        player.tap(widget)
    assert ids.ORB not in player.match.state.players[0].hand


def test_the_hints_hand_leaves_when_something_is_picked_up(player):
    sit_at(player, Table(seat("wayle_milk curds")), computers=[1])
    player.tap("hint")
    assert "common/hand" in player.pictures()
    player.tap("market-greasinator")
    assert "common/hand" not in player.pictures()


def test_a_refused_card_says_why(player):
    sit_at(player, Table(seat(), actions=1), computers=[1])
    for card, reason in (("curds", "more wrenches"), ("moon", "still missing")):
        player.tap(f"market-{card}")
        assert player.reads(reason)


def test_a_full_hand_is_cut_down_before_the_turn_passes(player):
    sit_at(
        player, Table(seat("curds curds stink grease orb paperwork")), house_rules=("open-hands",)
    )
    do(player, act.EndTurn())
    assert player.reads("throw 1 away")
    do(player, act.Discard("stink"))
    assert player.match.decider == 1


def test_ending_a_turn_with_wrenches_left_takes_a_second_ring(player):
    sit_at(player, Table(seat()), computers=[1])
    player.tap("end-turn")
    assert player.match.decider == 0
    assert player.reads("You still have wrenches")


def test_undo_gives_the_wrenches_back(player):
    table = Table(seat()).lay(Row.CRAFT, market="curds*2 stink orb grease")
    sit_at(player, table, computers=[1])
    do(player, act.Take("curds"))
    assert player.pictures().count("cheese-factory/action-spent") == 2
    player.tap("undo")
    until_asked(player)
    assert player.match.state == table.state
    assert player.reads("3 wrenches left")


def test_seats_keep_their_places_as_the_turn_passes(player):
    sit_at(
        player, Table(seat("", "greasinator"), seat("", "vat_o_milk")), house_rules=("open-hands",)
    )
    machines = "machine-0-greasinator", "machine-1-vat_o_milk"
    before = [player.place_of(machine) for machine in machines]
    do(player, act.EndTurn())
    assert player.match.decider == 1
    assert [player.place_of(machine) for machine in machines] == before


@pytest.mark.parametrize(("starter", "announced"), [(0, True), (1, False)])
def test_the_last_round_is_announced_only_if_a_turn_follows(player, starter, announced):
    mine = seat("wayle_milk curds", cheeses="moon swamp")
    sit_at(player, Table(mine, seat(), starter=starter), computers=[1])
    player.tap("market-cottage")
    player.tap("vat")
    said = set()
    while not player.scene.asking:
        player.wait()
        said.add(player.stage.canvas.narration)
    assert player.match.state.turn.last_round
    assert any("last round" in line for line in said) == announced


def test_a_cheese_is_made_by_its_machines_in_under_two_and_a_half_seconds(player):
    machines = "ingredient_plucker coloration_station paperwork_cube"
    table = Table(seat("wayle_milk orb", machines)).lay(Row.RECIPE, market="royal moon cave sock")
    sit_at(player, table, computers=[1])
    player.stage.speed = 0.2
    player.tap("market-royal")
    began, seen = player.scene.time, set()
    player.tap("vat")
    while not player.scene.asking:
        player.wait()
        seen.update(player.pictures())
    assert player.scene.time - began < 2.5
    assert {f"cheese-factory/machine-{machine}" for machine in machines.split()} <= seen


@pytest.mark.parametrize(
    "taps", [[], ["hand-cheese_fire"], ["machine-0-time_machine"], ["factory-2"], ["chef"]]
)
def test_the_fullest_table_leaves_every_target_large_and_within_reach(player, taps):
    table = crowded().lay(Row.CRAFT, discards=" ".join(CARDS.craft_kinds))
    sit_at(player, table, computers=[1, 2, 3], house_rules=("open-hands",))
    for widget in taps:
        player.tap(widget)
    player.wait(0.5)
    widgets = [widget for widget in player.stage.canvas.widgets if widget.control]
    assert set(player.scene.top.picking.targets) <= {widget.id for widget in widgets}
    assert len(widgets) > 30
    for widget in widgets:
        assert min(widget.area[2:]) >= 72, widget.id
        assert Area(0, 0, 1920, 1080).contains(widget.area.centre)
        assert [other for other in widgets if other.contains(widget.area.centre)][-1] is widget


@pytest.mark.parametrize("size", [layout.CARD_SIZES[Row.RECIPE], layout.SECRET])
@pytest.mark.parametrize("count", range(1, 6))
def test_a_recipe_holds_its_ingredients_large_and_apart(size, count):
    places = faces.ingredient_places(count, size)
    for place in places:
        assert place.width >= 64
        assert place.right <= size[0] / 2 and place.bottom <= size[1] / 2
    assert all(math.dist(a.centre, b.centre) >= a.width - 1 for a, b in pairwise(places))


def test_the_scenery_answers_a_touch_and_changes_nothing(player):
    table = Table(seat())
    sit_at(player, table, computers=[1])
    assert "cheese-factory/mouse" not in player.pictures()
    player.tap((layout.MOUSE_HOLE[0], layout.MOUSE_HOLE[1] - 30))
    assert "cheese-factory/mouse" in player.pictures()
    assert player.match.state == table.state


def test_a_first_game_explains_the_goal_and_then_points_at_the_deck(player):
    player.app.schoolbook("cheese-factory").forget_all()
    player.resume(match_at(Table(seat()), computers=[1]))
    player.wait_until(lambda: player.reads(f"race to {CARDS.target} points"), 5)
    player.tap(BAR.centre)
    assert player.reads("costs wrenches")
    player.tap(BAR.centre)
    assert player.reads("Tap this deck")


def test_whoever_first_taps_her_chef_is_told_that_it_works_once(player):
    player.app.schoolbook("cheese-factory").forget_all()
    sit_at(player, Table(seat(chef="le_yoink"), seat("curds")), computers=[1])
    player.tap("chef"), player.wait()
    assert player.reads("once a game")


def test_every_refusal_hint_and_house_rule_has_its_words():
    assert set(words.REFUSALS) == set(Refusal)
    assert set(words.REASONS) == set(Reason) - {Reason.ANYONE_MAY_START}
    assert {rule.name for rule in SHELF_BOX.house_rules} == set(HOUSE_RULES)


def test_how_to_play_can_be_read_to_its_end(player):
    sit_at(player, Table(seat()), computers=[1])
    player.tap("pause")
    player.tap("how-to-play")
    for page in SHELF_BOX.pages():
        player.wait(0.5)
        assert player.reads(page.text)
        player.tap("next-page")
    assert "resume" in player.offered


@pytest.mark.parametrize("at", [(30, 1040), (1842, 1016), (1890, 60), (30, 30), (380, 990)])
@pytest.mark.parametrize("draw", [draw_hand, draw_magnifier])
def test_what_points_is_never_cut_off(player, at, draw):
    class Pointing(Scene):
        def draw(self, canvas):
            canvas.veil(1, "#000000")
            draw(canvas, at, 0)

    player.stage.push(Pointing(player.stage))
    player.wait(1)
    picture = player.stage.photograph()
    hand = pygame.mask.from_threshold(picture, "#000000", (9, 9, 9))
    hand.invert()
    parts = hand.get_bounding_rects()
    assert parts and all(picture.get_rect().inflate(-2, -2).contains(part) for part in parts)
