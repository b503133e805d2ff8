"""Records the phrases that assets/voice/ lacks, and removes those that no text has any more.

Run it as `python -m build.assets.narration`, with the `narration` extra installed.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from build.assets import translations
from game.language import LANGUAGES
from game.stage.audio.phrases import clip_name, phrases_of, words_of

FOLDER = translations.ROOT / "assets" / "voice"
VOICES = {"en": "en_GB-cori-high"}
NEVER_SPOKEN = (
    "game/cli/",
    "game/kiosk/visits/",
    "game/kiosk/screens/invitation.py",
    "game/kiosk/screens/staff/",
    "game/screens/settings.py",
    "game/stage/",
    "game/storage/",
    "game/kiosk/config",
)
NUMBERS = range(101)
RESPELLINGS = {
    "en": {
        "Cakozaurus": "Caikosaurus",
        "Kokosnuss": "Coco-snooss",
        "Close": "Cloze",
        "Moos": "Moose",
        "Mucho": "Moocho",
        "Oskar": "Oscar",
        "Vat O' Milk": "Vatter Milk",
    }
}
"""For the words that a voice gets wrong."""


def wordings(language: str) -> Iterator[str]:
    """Every text that a scene could narrate."""
    catalogue = translations.source_texts()
    if language != "en":
        catalogue = translations.updated(translations.read(language))
    for text in catalogue:
        if text.id and not all(place.startswith(NEVER_SPOKEN) for place, _ in text.locations):
            yield from translations.forms(text.id if language == "en" else text.string)


def intoned(phrase: str, continues: bool) -> str:
    """Ends in the mark that gives its melody: a comma keeps the voice up for what follows."""
    phrase = re.sub(r"\s+", " ", re.sub('[“”„«»"()]', "", phrase)).strip(" …").replace("…", ",")
    if phrase.endswith((".", "!", "?")):
        return phrase
    return phrase.rstrip(" ,:;") + ("," if continues else ".")


def script(language: str) -> dict[str, str]:
    """What is said in each clip, by the clip's name."""
    lines = {clip_name((str(number),)): f"{number}," for number in NUMBERS}
    # Where texts share their words, a sentence wins over a bare label.
    for wording in sorted(wordings(language), key=lambda text: not re.search(r"[{.!?]", text)):
        for phrase in phrases_of(wording):
            continues = not wording.rstrip().endswith(phrase)
            lines.setdefault(clip_name(words_of(phrase)), intoned(phrase, continues))
    return lines


def respelt(line: str, language: str) -> str:
    for written, said in RESPELLINGS.get(language, {}).items():
        line = re.sub(rf"\b{re.escape(written)}\b", said, line)
    return line


def clips(language: str) -> dict[str, Path]:
    return {path.stem: path for path in (FOLDER / language).glob("*.ogg")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--voice", help="a Piper voice: its name, or the path of its .onnx file")
    arguments = parser.parse_args()
    language = arguments.language
    voice = arguments.voice or VOICES.get(language)
    if not voice:
        parser.error(f"no voice is chosen for {language}; name one with --voice")

    lines, recorded = script(language), clips(language)
    stale, missing = recorded.keys() - lines.keys(), sorted(lines.keys() - recorded.keys())
    if missing:
        try:
            from build.assets.speaker import Speaker, UnknownVoice
        except ModuleNotFoundError as error:
            sys.exit(f"Recording needs {error.name}: pip install -e '.[narration]'")
        try:
            speaker = Speaker(voice)
        except UnknownVoice as error:
            sys.exit(str(error))
        for number, name in enumerate(missing, 1):
            print(f"{number}/{len(missing)} {lines[name]}", flush=True)
            speaker.record(respelt(lines[name], language), FOLDER / language / f"{name}.ogg")
    for name in stale:
        recorded[name].unlink()
    print(f"{len(lines)} clips: {len(missing)} recorded, {len(stale)} removed")


if __name__ == "__main__":
    main()
