"""Starting the system's own programs."""

import os
import subprocess
import sys
from collections.abc import Sequence

NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def users_environment() -> dict[str, str]:
    """PyInstaller points the loader at our own libraries, which other programs must not get."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


def output_of(command: Sequence[str], given: str = "", patience: float = 10) -> bytes:
    """Raises OSError if the program is missing, fails or hangs."""
    try:
        return subprocess.run(
            command,
            input=given.encode(),
            capture_output=True,
            env=users_environment(),
            timeout=patience,
            creationflags=NO_WINDOW,
            check=True,
        ).stdout
    except subprocess.SubprocessError as error:
        raise OSError(str(error)) from error
