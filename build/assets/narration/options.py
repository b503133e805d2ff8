"""The options that recording and listening share, and the speaker that they choose."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from build.assets import translations
from build.assets.narration.cast import ROLES
from build.assets.narration.script import FOLDER, NARRATOR
from game.language import LANGUAGES
from game.stage.audio.phrasebook import INDEX

if TYPE_CHECKING:  # it needs the extra, which a run with nothing to record does not
    from build.assets.narration.recorder import Speaker


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    add = parser.add_argument
    add("--language", choices=LANGUAGES, action="append", help="all, if none is named")
    add("--voice", help="a Piper voice for that language: its name, or its .onnx file")
    add("--kokoro", type=Path, metavar="FILE", help="the model, if not from Hugging Face")
    add("--kokoro-voices", type=Path, metavar="FOLDER", help="its voices' .bin files, likewise")
    cache = translations.ROOT / ".work" / "narration"
    add("--cache", type=Path, default=cache, help="keeps raw takes, and what Whisper heard")
    arguments = parser.parse_args()
    if arguments.voice and len(arguments.language or ()) != 1:
        parser.error("--voice needs exactly one --language")
    arguments.language = arguments.language or LANGUAGES
    return arguments


def has_clips(language: str, arguments: argparse.Namespace) -> bool:
    recorded = (FOLDER / language / INDEX).exists()
    return recorded or bool(arguments.voice) or language in ROLES[NARRATOR].voices


def speaker(language: str, arguments: argparse.Namespace) -> "Speaker":
    try:
        if arguments.voice:
            from build.assets.narration.piper_voice import Piper

            return Piper(arguments.voice)
        if language not in ROLES[NARRATOR].voices:
            sys.exit(f"Kokoro does not speak {language}: name a Piper voice with --voice")
        from build.assets.narration.kokoro import Kokoro

        return Kokoro(language, arguments.cache, arguments.kokoro, arguments.kokoro_voices)
    except ModuleNotFoundError as error:
        extra = "narration,piper" if arguments.voice else "narration"
        sys.exit(f"Recording needs {error.name}: pip install -e '.[{extra}]'")
    except OSError as error:
        sys.exit(f"The voice cannot be loaded: {error}")
