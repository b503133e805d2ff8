"""From the command line to a command, and from its failure to a message."""

import sys
from collections.abc import Sequence

from game import language
from game.cli import mishaps, unused
from game.cli.arguments import BadUsage, Options, parse
from game.cli.streams import OutputFailed, watched_output
from game.storage.challenges import BadChallenge
from game.storage.components import BadComponents
from game.storage.folders import Folders

UNEXPECTED, BAD_USAGE = 1, 2


def run(argv: Sequence[str] | None) -> int:
    try:
        with watched_output():
            return _run_logged(parse(argv))
    except (BadUsage, BadChallenge, BadComponents, OutputFailed) as error:
        print(f"topple-table: {error}", file=sys.stderr)
        return BAD_USAGE


def _run_logged(options: Options) -> int:
    with mishaps.logging_to(Folders.choose(options.data_dir).log) as log:
        try:
            language.use(options.language or "en")
            unused.point_out(options)
            return _dispatch(options)
        except (BadUsage, BadChallenge, BadComponents, OutputFailed, BrokenPipeError):
            raise
        except Exception:
            # Other commands are run by scripts, which would wait for ever on a message box.
            mishaps.apologise(log, on_screen=options.command in (None, "play"))
            return UNEXPECTED


def _dispatch(options: Options) -> int:
    """Imports late, so that the commands with no window never load pygame."""
    if options.command == "check":
        from game.cli import check

        return check.run(options)
    if options.command == "challenges":
        from game.cli import challenges

        return challenges.run(options)
    if options.command == "simulate":
        from game.cli import headless

        return headless.run(options)
    if options.command in ("add-to-menu", "licences"):
        from game.cli import installation

        return installation.run(options)
    if options.command in ("kiosk", "set-pin"):
        from game.cli import cafe

        return cafe.run(options)
    from game.cli import windowed

    return windowed.run(options)
