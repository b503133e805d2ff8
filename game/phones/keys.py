"""What lets a phone come back to its seat, also after the game restarts."""

from typing import Annotated

from msgspec import Meta, Struct

FORMAT = 1


class Keys(Struct, frozen=True):
    address: str = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    """A page remembers its key for one address and port, and only looks for the table there."""
    seed: int | None = None
    """Of the match that the keys belong to."""
    seats: dict[int, str] = {}
    """The digest of each seat's key. Only the phone keeps the key itself."""
