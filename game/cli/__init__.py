"""The `topple-table` command."""

import os
import sys
from collections.abc import Sequence

from game import language
from game.cli.arguments import BadUsage, parse
from game.storage.components import BadComponents

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        options = parse(argv)
        language.use(options.language)
        # Imported here, so that the commands with no window never load pygame.
        if options.command in ("simulate", "check"):
            from game.cli import headless

            return headless.run(options)
        from game.cli import windowed

        return windowed.run(options)
    except (BadUsage, BadComponents) as error:
        print(f"topple-table: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted; keep Python from complaining as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
