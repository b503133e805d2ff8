"""Sticks and the power switch, against a mock of the system. Nothing here runs a command."""

import subprocess
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.kiosk import computer
from game.kiosk.computer import ThisComputer

DRIVES = {
    "an empty card reader": (
        ("C:\\", "C:\\", "NTFS", "rw,fixed"),
        ("E:\\", "E:\\", "FAT32", "rw,removable"),
        ("F:\\", "F:\\", "", "removable"),
    ),
    "Windows on a stick": (
        ("E:\\", "E:\\", "exFAT", "rw,removable"),
        ("C:\\", "C:\\", "NTFS", "rw,removable"),
    ),
    "Linux on a stick": (
        ("/dev/sda2", "/", "ext4", "rw"),
        ("/dev/sdb1", "/media/topple/OURS", "vfat", "rw"),
        ("/dev/sda1", "/media/topple/bootfs", "vfat", "rw"),
    ),
    "Linux on a card, and a disc": (
        ("/dev/mmcblk0p2", "/", "ext4", "rw"),
        ("/dev/sda1", "/media/topple-table-sda1", "vfat", "rw"),
        ("/dev/mmcblk0p3", "/media/data", "vfat", "rw"),
        ("/dev/sr0", "/media/cdrom", "iso9660", "ro"),
    ),
}


@pytest.mark.parametrize("case", DRIVES)
def test_only_the_stick_is_taken_for_a_stick(case, monkeypatch):
    keys = ("device", "mountpoint", "fstype", "opts")
    drives = [SimpleNamespace(**dict(zip(keys, drive, strict=True))) for drive in DRIVES[case]]
    monkeypatch.setattr("psutil.disk_partitions", lambda: drives)
    monkeypatch.setenv("SYSTEMDRIVE", "C:")
    assert ThisComputer().sticks() == [Path(drives[case != "Windows on a stick"].mountpoint)]


@pytest.mark.parametrize(
    ("system", "power", "word"),
    [
        ("linux", "restart", "reboot"),
        ("linux", "shut-down", "poweroff"),
        ("win32", "shut-down", "/s"),
    ],
)
def test_each_system_is_asked_in_its_own_way_and_may_refuse(system, power, word, monkeypatch):
    run = Mock(side_effect=[SimpleNamespace(returncode=n, stderr="Denied\n") for n in (0, 1)])
    mock = SimpleNamespace(run=run, DEVNULL=None, TimeoutExpired=subprocess.TimeoutExpired)
    monkeypatch.setattr(computer, "subprocess", mock)
    monkeypatch.setattr(computer, "sys", SimpleNamespace(platform=system))
    assert [ThisComputer().switch(power) for _ in range(2)] == [None, "Denied"]
    assert word in run.call_args.args[0]


def test_the_menu_shuts_down_after_asking_and_a_refusal_costs_no_visit(open_cafe):
    cafe = open_cafe('games = ["mummy"]')
    cafe.arrive(), cafe.begin(name="Zebulon"), cafe.open_staff_menu(), cafe.tap("switch-off")
    cafe.computer.refusal = "Access denied"
    cafe.tap("restart")
    assert not cafe.computer.switched
    cafe.tap("really-restart")
    assert cafe.reads("Access denied") and cafe.match
    cafe.computer.refusal = None
    cafe.tap("ok"), cafe.tap("shut-down"), cafe.tap("really-shut-down")
    assert cafe.computer.switched == ["restart", "shut-down"] and b"Zebulon" not in cafe.stored()
