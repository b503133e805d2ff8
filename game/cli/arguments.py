"""The command line, read into typed options."""

import argparse
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NoReturn

from game import __version__
from game.boxes.catalogue import CATALOGUE
from game.language import LANGUAGES, Language
from game.table.seating import LEVELS, Level

SMALLEST_SIDE, LARGEST_SIDE = 360, 8192


class BadUsage(Exception):
    """The message names the cause."""


@dataclass
class Options:
    command: str | None = None
    game: str = ""
    players: int | None = None
    seed: int | None = None
    level: Level = "normal"
    seats: Sequence[Level | None] | None = None
    house_rule: Sequence[str] = ()
    components: Path | None = None
    challenge: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    renderer: Literal["auto", "gpu", "software"] = "auto"
    language: Language | None = None
    data_dir: Path | None = None
    fast: bool = False
    screenshots: Path | None = None
    journal: Path | None = None
    games: int = 100
    json: bool = False
    file: Path = Path()
    remove: bool = False
    config: Path | None = None
    phones: str | None = None
    """An address, or empty for the likeliest one."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Abbreviations would become promises that a later option could break.
        super().__init__(**settings, argument_default=argparse.SUPPRESS, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BadUsage(f"{message} (see `{self.prog} --help`)")


def parse(argv: Sequence[str] | None) -> Options:
    shared = _shared_options()
    parser = _Parser(
        prog="topple-table",
        description="Family board games on one screen. With no command, it opens the shelf.",
        parents=[shared],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str, takes_game: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=help, description=help, parents=[shared])
        if takes_game:
            sub.add_argument("game", choices=CATALOGUE, metavar="GAME", help=", ".join(CATALOGUE))
        return sub

    play = command("play", "go straight to a new table")
    play.add_argument(
        "--phones",
        nargs="?",
        const="",
        type=_address,
        metavar="ADDRESS",
        help="let phones join, on that address of this computer if given, and print where",
    )
    demo = command("demo", "let the computer play one game on screen, and print the result")
    demo.add_argument("--journal", type=Path, metavar="FILE", help="record the game there")
    replay = command("replay", "show a game's journal, and print the result", takes_game=False)
    replay.add_argument("file", type=Path, metavar="FILE")
    for show in (demo, replay):
        show.add_argument("--fast", action="store_true", help="do not wait for the clock")
        show.add_argument("--screenshots", type=Path, metavar="DIR", help="save pictures there")
    simulate = command("simulate", "let the computer play many games with no screen")
    simulate.add_argument("--games", type=_count, metavar="N", help="how many (default 100)")
    simulate.add_argument("--json", action="store_true", help="print every result, as JSON")
    challenges = command("challenges", "list the challenges, the easiest first", takes_game=False)
    challenges.add_argument("--json", action="store_true", help="print the list as JSON")
    kiosk = command("kiosk", "run as a café's locked game table", takes_game=False)
    kiosk.add_argument("--config", type=Path, metavar="FILE", help="the table's settings, in TOML")
    command("set-pin", "set the kiosk's staff PIN, typed or piped in", takes_game=False)
    check = command("check", "print what a file that you typed sets", takes_game=False)
    check.add_argument("file", type=Path, metavar="FILE")
    benchmark = command("benchmark", "see whether this computer is fast enough", takes_game=False)
    benchmark.add_argument("--json", action="store_true", help="print the figures as JSON")
    menu = command("add-to-menu", "put this copy in the Linux desktop's menu", takes_game=False)
    menu.add_argument("--remove", action="store_true", help="take it out again")
    command("licences", "print the licences of all that this copy bundles", takes_game=False)
    return Options(**vars(parser.parse_args(argv)))


def _shared_options() -> _Parser:
    shared = _Parser(add_help=False)
    add = shared.add_argument
    add("--players", type=_count, metavar="N", help="how many seats")
    add("--seed", type=int, metavar="S", help="the same seed gives the same game")
    add("--level", choices=LEVELS, help="default: normal")
    add("--seats", type=_seats, metavar="LIST", help="who sits where, such as human,easy,hard")
    add("--house-rule", action="append", metavar="NAME", help="may be given several times")
    add("--components", type=Path, metavar="FILE", help="play with these cards and numbers")
    add("--challenge", metavar="ID", help="play one that `challenges` lists, or a .toml file")
    add("--size", type=_size, metavar="WxH", help="of the window")
    add("--fullscreen", action="store_true", help="F11 switches, too")
    add("--renderer", choices=("auto", "gpu", "software"), help="auto takes a real graphics card")
    add("--language", choices=LANGUAGES)
    add("--data-dir", type=Path, metavar="DIR", help="keep saves, settings and the cache there")
    add("--version", action="version", version=f"topple-table {__version__}")
    return shared


def _count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)


def _seats(text: str) -> list[Level | None]:
    known: dict[str, Level | None] = {"human": None, **{level: level for level in LEVELS}}
    names = [name.strip().lower() for name in text.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is none of {', '.join(known)}")
    return [known[name] for name in names]


def _address(text: str) -> str:
    from game.phones.network import is_local

    address = text.strip().lower().replace("localhost", "127.0.0.1")
    with suppress(ValueError):
        if not text or is_local(address):
            return address
    raise argparse.ArgumentTypeError(
        f"{text!r} is not an IPv4 address on a local network, such as 192.168.1.20"
    )


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = map(int, found.groups())
    if not SMALLEST_SIDE <= min(width, height) <= max(width, height) <= LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"each side of {text} must be from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return width, height
