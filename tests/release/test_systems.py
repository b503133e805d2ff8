"""Each computer builds for its own processor, from its own files."""

import platform
import re
import sys
import sysconfig

import pytest

from build.release import pythons, systems
from build.release.systems import ROOT, SYSTEMS, System
from build.release.wheels import pip_options


@pytest.fixture
def choose(monkeypatch):
    def choose(host, machine, *arguments, bits=64):
        monkeypatch.setattr(systems, "HOST", host)
        monkeypatch.setattr(platform, "machine", lambda: machine)
        monkeypatch.setattr(sysconfig, "get_platform", lambda: machine)
        monkeypatch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)
        monkeypatch.setattr(sys, "argv", ["package", *arguments])
        return systems.chosen_system("package", None)

    return choose


def test_every_system_of_a_release_can_build_itself(choose):
    machines = ("win-amd64", "arm64", "x86_64", "x86_64", "aarch64")
    for system, machine in zip(SYSTEMS, machines, strict=True):
        assert choose(system.name, machine) == system


def test_a_raspberry_pi_gets_a_python_and_wheels_for_arm(choose):
    pi = choose("linux", "aarch64", "linux")
    assert pythons.RECIPES[pi].conda_platform == "linux-aarch64"
    platforms = [option for option in pip_options(pi) if option.startswith("--platform")]
    assert platforms and all(option.endswith("_aarch64") for option in platforms)


@pytest.mark.parametrize(
    ("machine", "bits", "wish", "named"),
    [
        ("aarch64", 32, "linux", "linux-32-bit"),
        ("riscv64", 64, "linux", "linux-riscv64"),
        ("aarch64", 64, "windows", "windows-arm64"),
    ],
)
def test_any_other_processor_is_refused_by_name(choose, capsys, machine, bits, wish, named):
    with pytest.raises(SystemExit):
        choose("linux", machine, wish, bits=bits)
    assert f"there is no build for {named}, only for" in capsys.readouterr().err


def test_a_build_on_windows_cannot_take_libraries_from_other_programs(monkeypatch):
    monkeypatch.setattr(pythons, "HOST", "windows")
    monkeypatch.setenv("SYSTEMROOT", r"C:\Windows")
    monkeypatch.setenv("PATH", r"C:\Java\bin;C:\Windows\System32")
    _, env = pythons.python_for(System("windows", "x86_64"))
    assert env["PATH"] == r"C:\Windows\System32;C:\Windows"


def test_the_workflow_builds_every_system_of_a_release():
    workflow = (ROOT / ".github" / "workflows" / "packages.yml").read_text("utf-8")
    matrix = re.findall(r"system: (\w+), processor: (\w+), runner", workflow)
    assert [System(*row) for row in matrix] == list(SYSTEMS)


def test_a_missing_tool_is_named_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match=r"wine is missing: sudo apt install .*wine64"):
        systems.require("wine")
