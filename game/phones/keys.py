"""What lets a phone come back to its seat, also after the game restarts."""

import hashlib
import secrets
from typing import Annotated

from msgspec import Meta, Struct

FORMAT = 1
CODE_DIGITS = 6


class Keys(Struct, frozen=True):
    address: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    """A page remembers its key for one address and port, and only looks for the table there."""
    seed: int | None = None
    """Of the match that the keys belong to."""
    seats: dict[int, str] = {}
    """The digest of each seat's key. Only the phone keeps the key itself."""


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def same(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(), other.encode())
