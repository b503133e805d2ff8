"""The page in a real browser, at a table in this process."""

import pytest
from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.state import Row
from game.language import use
from tests.cheese_factory.screen import crowded
from tests.cheese_factory.table import Table, player
from tests.phones.browser import PROGRAMS, SIDEWAYS, UPRIGHT, phone
from tests.phones.client import path_to
from tests.phones.rig import Rig, three_people

pytestmark = pytest.mark.window(*PROGRAMS)


@pytest.fixture(scope="module")
def browser():
    with phone() as page:
        yield page


@pytest.fixture
def page(browser):
    browser.turn(UPRIGHT)
    yield browser
    browser.driver.get("about:blank")
    use("en")


def join(page, rig, seat=0):
    page.meanwhile = rig.frame
    page.driver.get(rig.link.url)
    page.tap(f'[data-seat="{seat}"]')
    page.until("its wish", lambda: rig.board.wishes)
    rig.board.confirm(seat)
    page.aim("#hand .card")


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_crowded_game_in_german_fits_320_pixels_with_large_labelled_targets(page, size):
    use("de")
    page.turn(size)
    with Rig(crowded()) as rig:
        join(page, rig)
        assert page.run("return document.documentElement.lang") == "de"
        page.tap('[data-tile="market-mucho"]')
        assert page.each(".pick") and page.faults() == []


def test_the_code_can_be_typed_as_it_is_shown(page):
    with Rig() as rig:
        page.meanwhile, code = rig.frame, rig.board.code
        page.driver.get(f"http://{rig.host}")
        for typed, answer in (("1", "not the code"), (f"{code[:3]} {code[3:]}", "Who are you?")):
            page.tap("input")
            page.command("Input.insertText", text=typed)
            page.tap("form button")
            page.reads(answer)
            assert page.faults() == []


def test_a_name_stays_text(page):
    name = "<img src=x>&lt;"
    with Rig(name=name) as rig:
        page.meanwhile = rig.frame
        page.driver.get(rig.link.url)
        page.reads(name)
        join(page, rig, seat=1)
        page.reads(f"{name} is playing")
        assert not page.each('img[src="x"]')


def test_every_kind_of_choice_can_be_made_by_taps(page):
    table = three_people().lay(Row.CRAFT, discards="grease colouring")
    machines = ("conveyor_belt", "time_machine", *table.state.players[0].machines)
    fox = replace(table.state.players[0], machines=machines)
    fox = replace(fox, hand=tuple(sorted(("curd_foam", *fox.hand))))
    table.state = replace(table.state, players=(fox, *table.state.players[1:]))
    kinds = {(type(a), getattr(a, "recipe", "")): a for a in table.legal}
    assert {act.LeYoink, act.Salvage, act.PlayFoam, act.UseFirestarter} < {k for k, _ in kinds}
    with Rig(table) as rig:
        join(page, rig)
        start = rig.match.snapshot
        page.until("a question", lambda: page.question)
        for action in kinds.values():
            page.choose(path_to(action, table.view(0), rig.match.setup.seats))
            page.until("the action", lambda: rig.match.journal.entries)
            assert rig.match.journal.entries[0].action == action
            before = page.question
            rig.lay(start)
            page.until("a fresh table", lambda old=before: page.question not in ("", old))


def test_a_recipe_that_has_just_become_ready_scrolls_into_sight_and_shows_its_price(page):
    with Rig(Table(player("goat_milk goat_milk moon_rock"), player())) as rig:
        join(page, rig)
        page.until("a question", lambda: page.question)
        page.choose(["market-moon_rock"])
        in_sight = "e.getBoundingClientRect().top >= e.closest('#shelves').offsetTop"
        page.until("the recipe", lambda: page.each('[data-tile="market-moon"]', in_sight) == [True])
        page.tap('[data-tile="market-moon"]')
        assert page.until("its price", lambda: page.each(".close-up .price")) == ["1"]


def test_a_phone_finds_its_seat_again_after_a_sleep():
    """In a browser of its own: once frozen, Chromium stays hidden and takes no more touches."""
    with phone() as page, Rig() as rig:
        join(page, rig)
        page.command("Page.setWebLifecycleState", state="frozen")
        for line in [*rig.board._guests]:
            line.hang_up(1001)
        page.until("it is missed", lambda: not rig.board.present)
        rig.session.submit(0, act.Take("curds"))
        page.command("Page.setWebLifecycleState", state="active")
        page.until("the news", lambda: page.each("#hand .copies") == ["×2"])
        page.until("a question", lambda: page.question)
