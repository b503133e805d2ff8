"""What the table asks of the computer that it runs on: its USB sticks, and its power."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import psutil

from game.stage.programs import users_environment

Power = Literal["restart", "shut-down"]

STICK_FOLDERS = ("/media/", "/run/media/", "/Volumes/")
PATIENCE = 6
"""Seconds, and fewer than the supervisor waits."""
COMMANDS: dict[str, dict[Power, Sequence[str]]] = {
    "linux": {
        "restart": ("systemctl", "--no-ask-password", "reboot"),
        "shut-down": ("systemctl", "--no-ask-password", "poweroff"),
    },
    "win32": {
        "restart": ("shutdown", "/r", "/t", "0"),
        "shut-down": ("shutdown", "/s", "/t", "0"),
    },
    "darwin": {
        "restart": ("osascript", "-e", 'tell application "System Events" to restart'),
        "shut-down": ("osascript", "-e", 'tell application "System Events" to shut down'),
    },
}


class Computer:
    """As made here it has no sticks and no power switch, so that no test can reach either."""

    @property
    def has_power_switch(self) -> bool:
        return False

    def sticks(self) -> list[Path]:
        return []

    def switch(self, power: Power) -> str | None:
        """The system's reason, if it refuses."""
        raise NotImplementedError


class ThisComputer(Computer):
    @property
    def has_power_switch(self) -> bool:
        return sys.platform in COMMANDS and bool(shutil.which(COMMANDS[sys.platform]["restart"][0]))

    def sticks(self) -> list[Path]:
        """Not an empty card reader, and no part of the disk that the system runs from."""
        drives = [drive for drive in psutil.disk_partitions() if drive.fstype]
        system = os.environ.get("SYSTEMDRIVE", "").upper()
        loose = [
            drive
            for drive in drives
            if drive.mountpoint.startswith(STICK_FOLDERS)
            or ("removable" in drive.opts and drive.mountpoint[:2].upper() != system)
        ]
        fixed = {_disk(drive.device) for drive in drives if drive not in loose}
        return [
            Path(drive.mountpoint)
            for drive in loose
            if _disk(drive.device) not in fixed and drive.fstype.lower() not in ("iso9660", "udf")
        ]

    def switch(self, power: Power) -> str | None:
        try:
            ended = subprocess.run(
                COMMANDS[sys.platform][power],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=PATIENCE,
                env=users_environment(),
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            return str(error)
        return (ended.stderr.strip() or str(ended.returncode)) if ended.returncode else None


def _disk(partition: str) -> str:
    """/dev/sda of /dev/sda2, /dev/mmcblk0 of /dev/mmcblk0p1, /dev/disk4 of /dev/disk4s1."""
    return re.sub(r"(?<=\d)(?:[ps]\d+)+$|(?<=/sd[a-z])\d+$", "", partition)
