"""Who speaks, with which of Kokoro's voices, and how."""

import re
from typing import NamedTuple

from build.assets.narration.script import NARRATOR


class Role(NamedTuple):
    voices: dict[str, str]
    """By language. Kokoro has one French voice, so French characters differ by the rest."""
    speed: float = 1
    size: float = 1
    """Of the throat: the take is played so many times slower."""
    pitch: float = 1
    """Raises the melody inside the model, which leaves the throat as it is."""
    yells: bool = False


def _voices(en: str, es: str, it: str) -> dict[str, str]:
    return {"en": en, "fr": "ff_siwis", "es": es, "it": it}


ROLES = {
    NARRATOR: Role(_voices("af_heart", "ef_dora", "if_sara"), speed=0.96),
    "monster": Role(_voices("am_fenrir", "em_santa", "im_nicola"), 0.9, size=1.2, pitch=0.92),
    "kokosnuss": Role(_voices("am_puck", "em_alex", "im_nicola"), size=0.86, pitch=1.25),
    "matilda": Role(_voices("af_bella", "ef_dora", "if_sara"), size=0.84, pitch=1.12),
    "oskar": Role(_voices("am_michael", "em_santa", "im_nicola"), 0.9, size=0.93, pitch=1.1),
    "robbers": Role(_voices("bm_george", "em_alex", "im_nicola"), 0.95, size=1.09, pitch=0.85),
    "careful-chef": Role(_voices("bf_emma", "ef_dora", "if_sara"), 0.8, 1, 1.45, yells=True),
    "market-chef": Role(_voices("am_fenrir", "em_santa", "im_nicola"), 0.8, 1.08, 1.5, yells=True),
    "trading-chef": Role(_voices("af_bella", "ef_dora", "if_sara"), 0.8, 0.9, 1.4, yells=True),
    "yoink-chef": Role(_voices("am_puck", "em_alex", "im_nicola"), 0.8, 0.94, 1.6, yells=True),
}
RETAKES = (1, 0.88, 0.78, 1.07)
"""The model always says a line the same way, so another take is another speed."""
RESPELLINGS = {
    "en": {
        "Cakozaurus": "Caikosaurus",
        "Kokosnuss": "Coco-snooss",
        "Moos": "Moose",
        "Mucho": "Moocho",
        "Oskar": "Oscar",
        "Vat O' Milk": "Vatter Milk",
        "Le Yoink": "Luh Yoink",
    },
    "fr": {
        "Vas-y": "Vazi",
        "que 1 commande": "qu’une commande",
        "de 1 pas": "d’un pas",
        "1 c(?=arte|lé)": "une c",
    },
    "es": {"Cakozaurus": "Queicosaurus", "1 (?=p)": "un ", "1 (?=carta|llave)": "una "},
    "it": {
        "Cakozaurus": "Cheicosaurus",
        "1 (?=[op])": "un ",
        "1 (?=c)": "una ",
        "jolly": "giolli",
        "computer": "compiuter",
    },
}
"""Patterns for the words that a voice gets wrong. It knows no gender of a digit."""


def respelt(words: str, language: str) -> str:
    for written, said in RESPELLINGS.get(language, {}).items():
        words = re.sub(rf"\b{written}", said, words)
    return words
