"""A cache that is bounded by the pixels that it holds."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, Protocol, TypeVar, TypeVarTuple

OVERHEAD = 200
"""An entry takes about this many pixels' memory beside its own."""


class Sized(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...


Entry = TypeVar("Entry", bound=Sized)
Parts = TypeVarTuple("Parts")


class PixelCache(Generic[Entry]):
    """Forgets what was used longest ago."""

    def __init__(self, max_pixels: int) -> None:
        self._entries: OrderedDict[Hashable, Entry] = OrderedDict()
        self._room = max_pixels

    def __contains__(self, key: Hashable) -> bool:
        return key in self._entries

    def get(self, key: Hashable, make: Callable[[*Parts], Entry], *parts: *Parts) -> Entry:
        entry = self._entries.get(key)
        if entry is not None:
            self._entries.move_to_end(key)
            return entry
        entry = self._entries[key] = make(*parts)
        self._room -= _pixels(entry)
        while self._room < 0 and len(self._entries) > 1:
            self._room += _pixels(self._entries.popitem(last=False)[1])
        return entry


def _pixels(entry: Sized) -> int:
    width, height = entry.size
    return width * height + OVERHEAD
