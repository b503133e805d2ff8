"""Counts the words that were heard wrong, without those that were only spelt another way."""

import re
from collections.abc import Sequence
from functools import cache

import jiwer
from num2words import num2words

from build.assets.narration.cast import respelt
from build.assets.narration.kokoro import phonemes_of

INVENTED = re.compile(
    "cakozaurus|snek|wayle|moos|marbo|chonk|greasinator|mucho|yoink|tron|serpan|balène|élang"
    "|schlingotron|graillonneur|camembluff|couic|apestatrón|puzzatron"
)
"""No recogniser can spell these. Whatever is heard in their place is right, if something is."""
LONGEST_HOMOPHONE = 3
"""Words, as in "fire starter" for "Firestarter"."""
ALIKE = {
    "en": {"T": "t", "ᵊ": "ə"},
    "fr": {"ɛ": "e", "ɔ": "o", "ə": ""},
    "es": {"θ": "s", "ʎ": "j", "ʝ": "j", "β": "b", "ð": "d", "ɣ": "ɡ", "ɛ": "e"},
    "it": {"ɛ": "e", "ɔ": "o", "ɪ": "i", "ʊ": "u", "ɾ": "r"},
}
"""Sounds that native speakers use for one another."""


def words_of(text: str, language: str) -> list[str]:
    text = text.replace("’", "'")
    if re.search(r"\d", text):
        text = respelt(text, language)
    spelt = re.sub(r"\d+", lambda number: f" {num2words(int(number[0]), lang=language)} ", text)
    return re.findall(r"\w+(?:'\w+)*", spelt.lower())


def mistakes(lines: Sequence[str], heard: str, language: str) -> list[tuple[int, str]]:
    """For each of the lines, which were played in a row: its wrong words, and what was heard."""
    said = [(word, at) for at, line in enumerate(lines) for word in words_of(line, language)]
    wanted, got = [word for word, _ in said], words_of(heard, language)
    wrong, parts = [0] * len(lines), [""] * len(lines)
    for start, end, instead in _stretches(wanted, got):
        line = said[min(start, len(said) - 1)][1]
        parts[line] = " ".join(filter(None, [parts[line], *instead]))
        for number in range(_distance(wanted[start:end], instead, language)):
            wrong[said[max(0, min(start + number, end - 1))][1]] += 1
    return list(zip(wrong, parts, strict=True))


def _stretches(wanted: list[str], got: list[str]) -> list[tuple[int, int, list[str]]]:
    """Each word that was heard as written, and each run between two such."""
    stretches: list[tuple[int, int, list[str]]] = []
    differed = False
    for chunk in jiwer.process_words(" ".join(wanted), " ".join(got)).alignments[0]:
        start, end = chunk.ref_start_idx, chunk.ref_end_idx
        heard = got[chunk.hyp_start_idx : chunk.hyp_end_idx]
        if chunk.type == "equal":
            stretches += [(at, at + 1, [wanted[at]]) for at in range(start, end)]
        elif differed:
            first, _, before = stretches.pop()
            stretches.append((first, end, before + heard))
        else:
            stretches.append((start, end, heard))
        differed = chunk.type != "equal"
    return stretches


def _distance(wanted: list[str], got: list[str], language: str) -> int:
    """The words to change, add or drop, where words that sound the same are the same."""

    @cache
    def rest(one: int, other: int) -> int:
        if one == len(wanted) or other == len(got):
            return len(wanted) - one + len(got) - other
        ways = [1 + rest(one + 1, other + 1), 1 + rest(one + 1, other), 1 + rest(one, other + 1)]
        for end in range(one + 1, min(len(wanted), one + LONGEST_HOMOPHONE) + 1):
            for other_end in range(other + 1, min(len(got), other + LONGEST_HOMOPHONE) + 1):
                if _alike(wanted[one:end], got[other:other_end], language):
                    ways.append(rest(end, other_end))
        return min(ways)

    return rest(0, 0)


def _alike(wanted: list[str], got: list[str], language: str) -> bool:
    if wanted == got or (len(wanted) == 1 and INVENTED.fullmatch(wanted[0])):
        return True
    return _sound(" ".join(wanted), language) == _sound(" ".join(got), language)


@cache
def _sound(words: str, language: str) -> str:
    sounds = re.sub("[ˈˌː ]", "", phonemes_of(words, language))
    return sounds.translate(str.maketrans(ALIKE.get(language, {})))
