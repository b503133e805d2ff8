"""Makes and checks the secrets that phones show. Apart from `keys`, as it loads OpenSSL."""

import hashlib
import secrets

CODE_DIGITS = 6


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def same(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(), other.encode())
