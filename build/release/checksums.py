"""A folder's checksums, in the form that `sha256sum --check` reads."""

import hashlib
from pathlib import Path

CHECKSUMS = "SHA256SUMS"


def write_checksums(folder: Path) -> None:
    lines = (f"{checksum}  {name}\n" for name, checksum in _measured(folder).items())
    (folder / CHECKSUMS).write_bytes("".join(lines).encode())


def damaged(folder: Path) -> list[str]:
    """The names of the files that were changed or lost since."""
    lines = (line.split(maxsplit=1) for line in (folder / CHECKSUMS).read_text().splitlines())
    measured = _measured(folder)
    return [name for checksum, name in lines if measured.get(name) != checksum]


def _measured(folder: Path) -> dict[str, str]:
    files = sorted(file for file in folder.iterdir() if file.is_file() and file.name != CHECKSUMS)
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
