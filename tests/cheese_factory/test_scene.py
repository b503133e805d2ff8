"""Cheese Factory played through input events."""

from random import Random

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.box import BOX as SHELF_BOX
from game.boxes.cheese_factory.cards import HOUSE_RULES, Cards
from game.boxes.cheese_factory.hint import Reason, hint
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.state import Row
from game.pieces.prompt import BAR
from game.stage.geometry import Area
from game.table.seating import Setup, seats_for
from tests.cheese_factory.screen import do, match_at, sit_at, until_asked
from tests.cheese_factory.table import BOX, Table
from tests.cheese_factory.table import player as seat

CARDS = Cards(BOX)
EVERY_CARD = [*CARDS.craft_kinds, *CARDS.points, *CARDS.price]


@pytest.fixture(autouse=True)
def quick(player, monkeypatch):
    monkeypatch.setattr("game.screens.app.apply_settings", lambda stage, settings: None)
    player.stage.speed = 4


def crowded():
    machines = " ".join(card for card in CARDS.price if card != ids.CHAMBER)
    cheeses = "cottage cottage string squeaky sock office office pebble moos marbo"
    hands = [" ".join(CARDS.craft_kinds[-12:]), *["curds stink orb grease non_flammable"] * 3]
    return Table(
        *(
            seat(hand, machines, cheeses, chef, "royal blue")
            for hand, chef in zip(hands, ids.CHEFS, strict=True)
        )
    )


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


@pytest.mark.parametrize("name", MOVES)
def test_taps_reach_every_card_machine_and_chef(player, name):
    mine = seat(
        "wayle_milk orb curd_foam cheese_fire",
        "curd_dispenser conveyor_belt time_machine firestarter",
        "blue",
        name if name in ids.CHEFS else None,
        "royal sock",
    )
    table = Table(mine, seat("grease", "greasinator", "moon"), seat("curds", secrets="cave pizza"))
    table.lay(Row.CRAFT, discards="stink orb")
    sit_at(player, table)
    before = table.state
    do(player, MOVES[name])
    assert player.match.state == table.do(MOVES[name]).state
    if player.match.can_undo:
        player.tap("undo")
        until_asked(player)
        assert player.match.state == before


def test_anyone_may_put_out_a_fire_for_another(player):
    sit_at(player, Table(seat("cheese_fire"), seat("curds", "greasinator"), seat("non_flammable")))
    do(player, act.PlayFire(1, "greasinator"))
    assert player.reads("Panda, will you put the fire out?")
    player.tap("put-out")
    assert player.reads("You need a Non-Flammable Token")
    do(player, act.LetBurn())
    assert player.reads("Frog, will you put the fire out?")
    do(player, act.PutOut())
    assert player.match.state.players[1].machines == ("greasinator",)


def test_a_double_tap_does_not_answer_for_the_next_seat(player):
    sit_at(player, Table(seat("cheese_fire"), seat("curds", "greasinator"), seat("non_flammable")))
    do(player, act.PlayFire(1, "greasinator"))
    player.tap(at := player.place_of("let-burn"))
    player.wait_until(lambda: player.reads("Frog, will you put the fire out?"))
    player.tap(at)
    assert player.match.decider == 2 and player.match.state.players[1].machines


def test_a_tap_between_two_cards_of_a_hand_is_not_lost(player):
    sit_at(player, Table(seat("curds stink"), seat()), computers=[1])
    (left, y), (right, _) = map(player.place_of, ("hand-curds", "hand-stink"))
    for x in range(round(left), round(right), 4):
        assert any(w.contains((x, y)) for w in player.stage.canvas.widgets if not w.backdrop)


def test_a_fire_is_still_burning_after_a_restart(player):
    sit_at(player, Table(seat("cheese_fire"), seat("curds", "greasinator")))
    do(player, act.PlayFire(1, "greasinator"))
    player.resume(player.match)
    until_asked(player)
    assert player.reads("Look out, Panda! Fox sets your Greasinator on fire!")
    do(player, act.LetBurn())
    assert player.match.state.players[1].machines == ()


@pytest.mark.parametrize(("third", "score"), [("orb", BOX.bluff.points), ("stink", 0)])
def test_a_bluff_is_still_open_after_a_restart(player, third, score):
    laid = ("goat_milk", "snek_milk", third)
    sit_at(player, Table(seat(" ".join(laid)), seat("curds"), seat("grease")))
    do(player, act.Craft(ids.BLUFF, laid))
    do(player, act.Believe())
    player.resume(player.match)
    until_asked(player)
    assert player.reads("Frog, is it really all milk?")
    do(player, act.Doubt())
    assert player.match.state.players[0].score == score


def test_a_full_hand_is_cut_down_before_the_turn_passes(player):
    sit_at(player, Table(seat("curds curds stink grease orb paperwork")))
    do(player, act.EndTurn())
    assert player.reads("throw 1 away")
    do(player, act.Discard("stink"))
    assert player.match.decider == 1


def test_a_refused_button_says_why(player):
    sit_at(player, Table(seat(), actions=1), computers=[1])
    for card, reason in (("curds", "more lamps"), ("moon", "still missing")):
        player.tap(f"market-{card}")
        player.tap("do")
        assert player.reads(reason)
        player.tap("close")


def test_a_recipe_tells_hand_from_machine_from_missing(player):
    sit_at(player, Table(seat("moon_rock orb", "vat_o_milk")), computers=[1])
    player.tap("market-moon")
    assert {"In hand", "Orb", "Machine", "Missing"} <= set(player.stage.canvas.texts)


def test_tapping_an_ingredient_changes_where_it_comes_from(player):
    sit_at(player, Table(seat("wayle_milk curds orb", "curd_dispenser")), computers=[1])
    player.tap("market-cottage")
    assert player.reads("Machine")
    for widget in ("part-1", "part-1", "do"):
        player.tap(widget)
    assert player.match.state.players[0].hand == ("curds",)


def test_ending_a_turn_with_lamps_lit_takes_a_second_tap(player):
    sit_at(player, Table(seat()), computers=[1])
    player.tap("end-turn")
    assert player.match.decider == 0
    assert player.reads("You still have lamps")


def test_a_first_game_explains_the_goal_and_then_points_at_the_deck(player):
    player.app.schoolbook("cheese-factory").forget_all()
    player.resume(match_at(Table(seat()), computers=[1]))
    player.wait_until(lambda: player.reads(f"race to {CARDS.target} points"), 5)
    player.tap(BAR.centre)
    assert player.reads("costs lamps")
    player.tap(BAR.centre)
    assert player.reads("Tap this deck")


def test_undo_gives_the_lamps_back(player):
    table = Table(seat()).lay(Row.CRAFT, market="curds*2 stink orb grease")
    sit_at(player, table, computers=[1])
    do(player, act.Take("curds"))
    player.tap("undo")
    until_asked(player)
    assert player.match.state == table.state
    assert player.reads("3 lamps left")


def test_the_recap_pictures_the_turns_that_were_missed(player):
    sit_at(player, Table(seat(), seat()))
    for action in (act.EndTurn(), act.Buy("greasinator")):
        do(player, action)
    for widget in ("end-turn", "end-turn", "curtain"):
        player.tap(widget)
    player.wait_until(lambda: "done" in player.offered)
    assert player.reads("Since your last turn")
    assert [deed.card for deed in player.scene.panels[-1].choices] == ["greasinator"]


def test_the_fullest_table_leaves_every_target_large_and_within_reach(player):
    sit_at(player, crowded(), computers=[1, 2, 3])
    for opened in (None, "rival-2"):
        if opened:
            player.tap(opened)
        widgets = [widget for widget in player.stage.canvas.widgets if not widget.backdrop]
        assert len(widgets) > 20
        for widget in widgets:
            centre = widget.area.centre
            assert min(widget.area[2:]) >= 72, widget.id
            assert Area(0, 0, 1920, 1080).contains(centre)
            assert [other for other in widgets if other.contains(centre)][-1] is widget


def test_every_card_enlarges_with_its_name_and_rule(player):
    table = Table(seat())
    for row in Row:
        table.lay(row, discards=" ".join(c for c in EVERY_CARD if faces.row_of(c) is row))
    sit_at(player, table, computers=[1])
    for row in Row:
        player.tap(f"crate-{row.name.lower()}")
        for card in table.state.rows[row].discards:
            player.tap(f"look-{card}")
            assert player.reads(words.name(card))
            assert player.reads(words.rule(CARDS, card, 2))
            player.tap("close")
        player.tap("close")


@pytest.mark.parametrize(("seats", "draws"), [(2, False), (4, True)])
def test_the_trading_chef_says_how_many_cards_come_with_the_trade(player, seats, draws):
    sit_at(player, Table(*[seat(chef="lets_trade")] * seats), computers=range(1, seats))
    player.tap("chef")
    assert player.reads("swap one of your machines")
    assert player.reads(f"Then draw {CARDS.trade_cards(seats)} card") == draws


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


def test_the_shadows_of_the_belts_stay_as_they_are_while_they_roll(player):
    sit_at(player, crowded())
    shadow = 700, layout.belt_y(max(Row)) + layout.BELT.bottom + 7
    pixel = player.stage.viewport.to_window(shadow)
    resting = player.stage.photograph().get_at(pixel)
    player.scene.show.rolled = layout.PLACE_PITCH / 10
    player.wait()
    assert player.stage.photograph().get_at(pixel) == resting
