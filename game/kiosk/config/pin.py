"""The staff PIN: salted and hashed, with a wait that grows after wrong tries."""

import hashlib
import hmac
import os
import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.storage.files import Files

FORMAT = 1
SHORTEST, LONGEST = 4, 8
FREE_TRIES, FIRST_WAIT, LONGEST_WAIT = 2, 5, 300
TRACES = ("pin.*", "usage.*", "visit")
"""Any of these files shows that the table has had a PIN. Damaged ones are renamed, and stay."""


class Secret(Struct, frozen=True):
    salt: Annotated[bytes, Meta(min_length=16)]
    scrypt: Annotated[bytes, Meta(min_length=32, max_length=32)]
    wrong_tries: Annotated[int, Meta(ge=0)] = 0


def acceptable(digits: str) -> bool:
    return bool(re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", digits))


def never_set(folder: Path) -> bool:
    """Only then may whoever stands at the screen choose one."""
    try:
        names = [path.name for path in folder.iterdir()]
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return not any(Path(name).match(trace) for name in names for trace in TRACES)


class Pin:
    def __init__(self, folder: Path, cache: Path | None = None) -> None:
        self._files, self._path = Files(cache=cache), folder / "pin.json"
        self._secret: Secret | None = None
        self.wait = 0.0
        """Seconds until the next try. A restart begins it again, so no clock can shorten it."""
        self.reload()

    @property
    def readable(self) -> bool:
        return self._secret is not None

    def reload(self) -> None:
        """Take up a PIN that `set-pin` has replaced meanwhile."""
        stored: Secret | None = self._files.read(self._path, FORMAT, Secret, sealed=True).data
        if stored and not (self._secret and self._secret.salt == stored.salt):
            self._secret, self.wait = stored, _wait_after(stored.wrong_tries)

    def pass_time(self, seconds: float) -> None:
        self.wait = max(0, self.wait - seconds)

    def opens_with(self, digits: str) -> bool:
        if (secret := self._secret) is None or self.wait:
            return False
        # Counted before it is judged, so that pulling the plug wins no try.
        self._keep(replace(secret, wrong_tries=secret.wrong_tries + 1))
        if hmac.compare_digest(_hashed(digits, secret.salt), secret.scrypt):
            self._keep(replace(secret, wrong_tries=0))
            return True
        self.wait = _wait_after(secret.wrong_tries + 1)
        return False

    def set(self, digits: str) -> bool:
        """False if it could not be saved; the old one then stays."""
        salt = os.urandom(16)
        return self._replace(Secret(salt, _hashed(digits, salt)))

    def take_from(self, other: "Pin") -> bool:
        """Like `set`, with the PIN of another table."""
        return other._secret is not None and self._replace(replace(other._secret, wrong_tries=0))

    def _replace(self, new: Secret) -> bool:
        old = self._secret
        # One that has met a later version's file would not replace it.
        self._files = Files(cache=self._files.cache)
        if not self._keep(new):
            self._secret = old
            return False
        self._keep(new)  # or the previous copy would bring the old PIN back
        self.wait = 0
        return True

    def _keep(self, secret: Secret) -> bool:
        self._secret = secret
        self._files.write(self._path, FORMAT, secret, sealed=True)
        self._files.flush()
        saved = not self._files.failing
        self._files.abandon(self._path.parent)  # a later try could undo a PIN set meanwhile
        return saved


def _hashed(digits: str, salt: bytes) -> bytes:
    return hashlib.scrypt(digits.encode(), salt=salt, n=2**14, r=8, p=1, dklen=32)


def _wait_after(wrong_tries: int) -> float:
    if wrong_tries <= FREE_TRIES:
        return 0
    return min(LONGEST_WAIT, FIRST_WAIT << min(wrong_tries - FREE_TRIES - 1, 10))
