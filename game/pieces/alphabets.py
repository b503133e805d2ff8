"""The pages of the on-screen keyboards, in the alphabet's order, which children learn first."""

from collections.abc import Mapping

Page = tuple[str, ...]

LATIN: Page = ("abcdefghijklm", "nopqrstuvwxyz", "äöüßéèêëàçïñ-’")
OTHERS: Mapping[str, Page] = {
    "áčę": ("àáâãäåāăąæçćčċď", "đðèéêëēėęěğġģħ", "ìíîïīįıİķĺļľł"),
    "ñøž": ("ñńņňòóôõöøő", "œŕřśşšșßťţțþ", "ùúûüūůűųŵýÿŷźżž"),
    "αβγ": ("αβγδεζηθικλμ", "νξοπρσςτυφχψω", "άέήίόύώϊϋΐ"),
    "абв": ("абвгдеёжзийклмно", "прстуфхцчшщъыьэю", "яґєіїўђјљњћџѓќѕ"),
}
"""By the letters on the key that opens them."""


def on_key(letter: str, capital: bool) -> str:
    """A letter whose capital would be two, as ß's, stays small."""
    return letter.upper() if capital and len(letter.upper()) == 1 else letter
