"""The tracing of licences, against the file lists of each system's real wheels."""

import re
import sys
import sysconfig
from functools import partial
from importlib import metadata
from pathlib import Path

import pytest

from build.release import notices
from build.release.contents import DEPENDENCIES, UNUSED_MODULES, is_wanted
from build.release.systems import SYSTEMS, System
from build.release.wheels import CONSTRAINTS, LISTS

STALE = "a pin or dependency has changed: run python -m build.release.wheels"
every_system = pytest.mark.parametrize("system", SYSTEMS, ids=str)


def listed(system):
    """Each wheel's project, version and files."""
    for paragraph in (LISTS / f"{system}.txt").read_text("utf-8").split("\n\n"):
        wheel, name, *files = paragraph.splitlines()
        yield name.removeprefix("Name: "), wheel.split("-")[1], files


def plain(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out a system's wheels in place of this Python's, and gives all that may be bundled."""
    site = tmp_path / "site-packages"
    monkeypatch.setattr(metadata, "distributions", partial(metadata.distributions, path=[site]))

    def install(system, **also):
        bundled = []
        for project, version, files in listed(system):
            files += also.get(project, ())
            for file in files:
                (site / file).parent.mkdir(parents=True, exist_ok=True)
                (site / file).write_text("{}" if file.endswith(".json") else f"Text of {file}")
            (record,) = (site / file for file in files if file.endswith(".dist-info/RECORD"))
            record.write_text("".join(f'"{file}",,\n' for file in files))
            record.with_name("METADATA").write_text(f"Name: {project}\nVersion: {version}\n")
            if project not in UNUSED_MODULES:
                bundled += [str(site / file) for file in files]
        return bundled

    return install


def titles(text):
    return re.findall(r"^={79}\n(.*)", text, re.MULTILINE)


@every_system
def test_the_lists_are_of_the_pinned_wheels(system):
    lines = (line.split("==") for line in CONSTRAINTS.read_text().splitlines() if "==" in line)
    pins = {plain(name): version for name, version in lines}
    versions = {plain(project): version for project, version, _ in listed(system)}
    wanted = {*versions, *map(plain, DEPENDENCIES), "pyinstaller"}
    assert versions == {name: pins.get(name) for name in wanted}, STALE


@every_system
def test_all_that_a_systems_wheels_hold_has_a_licence(system, install):
    text = notices.notices(install(system))
    wheels = {
        f"{name} {number}" for name, number, _ in listed(system) if name not in UNUSED_MODULES
    }
    inner = {"SDL, in pygame-ce", "FreeType, in pygame-ce", "Munk2D, in pymunk"}
    assert wheels | inner | {"resvg and the crates listed above, in resvg_py"} <= set(titles(text))
    assert ("zlib-ng, in pygame-ce" in titles(text)) == (system.name == "macos")
    assert ("ALSA, in pygame-ce" in titles(text)) == (system.name == "linux")


def test_the_index_names_nothing_that_no_system_carries(install):
    carried = {"OpenSSL"}  # by Python, on a Mac
    for system in SYSTEMS:
        carried |= {title.split(", in ")[0] for title in titles(notices.notices(install(system)))}
    assert set(notices.INDEX) <= carried


@pytest.mark.parametrize(
    "library",
    ["pymunk/libavif.dll", "pymunk/.dylibs/libzstd.1.dylib", "pymunk/libavif.so.16", "a.libs/b.so"],
)
def test_a_new_library_inside_a_wheel_stops_the_build(install, library):
    with pytest.raises(SystemExit, match=re.escape(f"{Path(library).name} has no licence")):
        notices.notices(install(SYSTEMS[0], pymunk=[library]))


def test_a_macs_python_is_traced_through_its_links_to_the_libraries_it_carries(
    install, tmp_path, monkeypatch
):
    home = tmp_path / "Python.framework" / "Versions" / "3.11"
    (home / "lib" / "python3.11").mkdir(parents=True)
    (home / "lib" / "python3.11" / "LICENSE.txt").write_text("The licence of Python")
    try:
        (link := tmp_path / "hostedtoolcache").symlink_to(home)
    except OSError:
        pytest.skip("this user may not make links")
    monkeypatch.setattr(sys, "base_prefix", str(link))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: str(link / "lib" / "python3.11"))
    own = ["Python", "lib/libpython3.11.dylib", "lib/libcrypto.3.dylib"]
    text = notices.notices([*install(System("macos", "arm64")), *(str(home / f) for f in own)])
    assert "The licence of Python" in text and "OpenSSL, in Python" in titles(text)


def test_the_notices_hold_the_real_texts_of_what_is_bundled_and_of_nothing_else():
    wheels = ("pygame-ce", "fontpkg-lilita-one")
    text = notices.notices(str(file.locate()) for name in wheels for file in metadata.files(name))
    for words in ("SIL Open Font License", "SDL, in pygame-ce", "FreeType, in", "GNU LESSER"):
        assert words in text
    assert "pymunk" not in text


def test_a_bundled_file_with_no_known_owner_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"libstray\.so"):
        notices.notices([str(tmp_path / "libstray.so")])


def test_the_c_runtime_of_windows_is_left_out_wherever_it_was_found():
    runtime = ["ucrtbase.dll", "UCRTBASE.DLL", r"jdk\bin\API-MS-Win-core-file-l1-1-0.dll"]
    needed = ["VCRUNTIME140.dll", "python311.dll", r"pygame\SDL2.dll"]
    assert list(filter(is_wanted, runtime + needed)) == needed


def test_every_licence_text_is_used_and_every_used_one_is_there():
    used = {text for entry in notices.INDEX.values() for text in entry["texts"]}
    assert used | {"preface"} == {file.stem for file in notices.TEXTS.glob("*.txt")}
