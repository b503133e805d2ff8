"""The commands that open a window."""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.boxes.catalogue import CATALOGUE
from game.cli import journal_files
from game.cli.arguments import BadUsage, Options
from game.cli.streams import warn
from game.cli.tables import box_of_file, components_for, seed_for, setup_for
from game.pieces.box import Box
from game.screens.app import App
from game.screens.demo import Demo, Rerun
from game.stage.art.library import Art
from game.stage.geometry import HEIGHT, WIDTH
from game.stage.placement import Placement
from game.stage.stage import Stage
from game.stage.window import NoScreen, Window
from game.storage.folders import Folders
from game.storage.household import Household
from game.storage.settings import Settings
from game.table.match import AnyMatch, Match
from game.table.seating import Setup


def run(options: Options) -> int:
    if options.command == "demo":
        return _demo(options)
    if options.command == "replay":
        return _replay(options)
    if options.command == "benchmark":
        return _benchmark(options)
    return _play(options)


@contextmanager
def _stage(options: Options, settings: Settings | None = None) -> Iterator[Stage]:
    """With `settings` it is for people, who would rather not wait for the finest art."""
    last_time = Placement(*settings.window) if settings and settings.window else None
    racing = options.fast or options.command == "benchmark"
    try:
        window = Window(options.size, options.fullscreen, options.renderer, last_time, not racing)
    except NoScreen as error:
        raise BadUsage(f"cannot open a window: {error}") from error
    cache = Folders.choose(options.data_dir).cache
    stage = Stage(window, Art(cache, stand_ins=settings is not None))
    stage.suit(options.language, large_text=False, reduced=False)
    gc.freeze()  # or each full collection would walk all that was imported, and drop frames
    try:
        yield stage
    finally:
        stage.close()


def _play(options: Options) -> int:
    box = CATALOGUE.get(options.game)
    setup = setup_for(box, options) if box else None
    if box and setup and options.phones is not None:
        _check_phones(box, setup)
    custom = {}
    parts = components_for(box, options) if box and options.challenge else None
    if options.components:
        owner = box or box_of_file(options)
        custom[owner.id] = components_for(owner, options)
    folders = Folders.choose(options.data_dir)
    home = Household.open(folders.data, cache=folders.cache)
    settings = home.settings
    if options.language:  # for this run, unless the settings are changed and so saved
        settings.now = structs.replace(settings.now, language=options.language)
    fullscreen = options.fullscreen or (settings.now.fullscreen and not options.size)
    with _stage(replace(options, fullscreen=fullscreen), settings.now) as stage:
        app = App(stage, CATALOGUE, home)
        app.components = custom
        if box and setup:
            app.play(box, setup, options.seed, parts)
            if options.phones is not None:
                _invite_phones(app, box, options.phones)
        else:
            app.welcome()
        stage.run()
        if not options.size:
            settings.change(window=tuple(stage.window.placement))
    home.settle()
    return 0


def _check_phones(box: Box, setup: Setup) -> None:
    if not box.phone:
        games = ", ".join(other.id for other in CATALOGUE.values() if other.phone)
        raise BadUsage(f"--phones: {box.id} has no hands to hold; it is for {games}")
    if not setup.people:
        raise BadUsage("--phones: no seat is for a human")


def _invite_phones(app: App, box: Box, address: str) -> None:
    try:
        url = app.phones.invite(box, address)
    except OSError as error:
        raise BadUsage(f"--phones {address}: cannot listen there: {error.strerror}") from error
    if url is None:
        warn("--phones: this computer is not on a local network")
    print(json.dumps({"join": url}), flush=True)


def _new_match(box: Box, options: Options) -> AnyMatch:
    setup = setup_for(box, options)
    return Match.new(box.game(), components_for(box, options), setup, seed_for(options))


def _closed_early() -> int:
    print("topple-table: the window was closed before the game had ended", file=sys.stderr)
    return 1


def _demo(options: Options) -> int:
    box = CATALOGUE[options.game]
    match = _new_match(box, options)
    with journal_files.recording(match, options.journal):
        return _show(options, partial(Demo, box=box, match=match))


def _replay(options: Options) -> int:
    box, journal = journal_files.finished_game(options.file)
    return _show(options, partial(Rerun, box=box, journal=journal))


def _show(options: Options, begin: Callable[[Stage], Demo]) -> int:
    if options.screenshots:
        try:
            options.screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadUsage(f"--screenshots {options.screenshots}: {error.strerror}") from error
    with _stage(options) as stage:
        stage.sound.set_volumes(*[0 if options.fast else 0.6] * 3)
        demo = begin(stage)
        demo.run(options.fast, options.screenshots)
    if demo.match.decider is not None:
        return _closed_early()
    print(json.dumps(demo.match.result()))
    return 0


def _benchmark(options: Options) -> int:
    from game.screens.benchmark import BUDGETS_MS, blit_ms, measure

    options = replace(options, size=options.size or (WIDTH, HEIGHT), seed=options.seed or 0)
    options = replace(options, challenge=None)
    matches = {id: _new_match(box, options) for id, box in CATALOGUE.items()}
    games = {}
    with _stage(options) as stage:
        stage.sound.set_volumes(*[0.02] * 3)  # the mixer works as usual, but a race sounds awful
        for id, match in matches.items():
            if (figures := measure(stage, CATALOGUE[id], match)) is None:
                return _closed_early()
            games[id] = figures
        size, floor, painter = stage.viewport.size, blit_ms(stage), stage.window.painter
    if options.json:
        painted_by = {"renderer": painter.name, "device": painter.device}
        print(json.dumps({"size": size, **painted_by, "blit_ms": floor, "games": games}))
        return 0
    print(f"Work for each drawn frame at {size[0]}x{size[1]} on {painter.device}:")
    for id, figures in games.items():
        print(f"  {id:<15}", ", ".join(f"{key} {value}" for key, value in figures.items()))
    budget = BUDGETS_MS[painter.name]
    if all(game[key] <= limit for game in games.values() for key, limit in budget.items()):
        print("This computer is fast enough.")
    elif all(game["p99_ms"] <= 1000 / 60 for game in games.values()):
        print("This computer is fast enough, though it may drop a frame now and then.")
    else:
        print("The games may stutter on this computer. A smaller window helps.")
    return 0
