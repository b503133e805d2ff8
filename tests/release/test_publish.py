"""From the builds of every system to a release, with a `gh` that only keeps what it is given."""

import hashlib
import json
import re
import subprocess
import sys
import tarfile

import pytest

from build.release import publish
from build.release.checksums import write_checksums
from build.release.systems import ROOT, SYSTEMS
from game import __version__

TAG = f"v{__version__}"
GH = f"""#!{sys.executable}
import json, os, shutil, sys
os.mkdir(release := os.environ["RELEASE"])
for file in filter(os.path.isfile, sys.argv[1:]):
    shutil.copyfile(file, os.path.join(release, os.path.basename(file)))
print(json.dumps(sys.argv[1:]))
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="releases are made on Linux")


@pytest.fixture
def builds(tmp_path):
    """As a workflow's artifacts arrive: with no run bits."""
    for system in SYSTEMS:
        (built := tmp_path / "builds" / str(system)).mkdir(parents=True)
        (built / "LICENCES.txt").write_text(f"licences for {system}")
        (built / system.archive.name).write_text(f"folder for {system}")
        if system.single_file:
            (built / system.program).write_text(f"#!/bin/sh\necho {system}")
        write_checksums(built)
    return tmp_path / "builds"


@pytest.fixture
def release(tmp_path, monkeypatch):
    (tmp_path / "gh").write_text(GH)
    (tmp_path / "gh").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RELEASE", str(tmp_path / "release"))
    return tmp_path / "release"


def test_a_tag_publishes_every_systems_programs_licences_and_checksums(builds, release):
    # -S, since the workflow installs no package for it.
    command = [sys.executable, "-S", "-m", "build.release.publish", TAG, builds]
    asked = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert asked[:4] == ["release", "create", TAG, "--verify-tag"]
    copies = {
        "topple-table.exe": "#!/bin/sh\necho windows-x86_64",
        "topple-table-windows-folder.zip": "folder for windows-x86_64",
        "topple-table-macos-apple-silicon.zip": "folder for macos-arm64",
        "topple-table-macos-intel.zip": "folder for macos-x86_64",
        "topple-table-linux-x86_64-folder.tar.gz": "folder for linux-x86_64",
        "topple-table-linux-arm64-folder.tar.gz": "folder for linux-arm64",
        **{f"LICENCES-{system}.txt": f"licences for {system}" for system in SYSTEMS},
    }
    assert {name: (release / name).read_text() for name in copies} == copies
    names = sorted([*copies, "topple-table-linux-x86_64.tar.gz", "topple-table-linux-arm64.tar.gz"])
    assert (release / "SHA256SUMS").read_text().splitlines() == [
        f"{hashlib.sha256((release / name).read_bytes()).hexdigest()}  {name}" for name in names
    ]
    offered = re.findall(r"\| `(.*)` \|", asked[asked.index("--notes") + 1])
    assert len(offered) == len(SYSTEMS) and set(offered) < set(names)


@pytest.mark.parametrize("system", ["linux-x86_64", "linux-arm64"])
def test_the_linux_download_runs_as_soon_as_it_is_unpacked(builds, release, tmp_path, system):
    publish.main([TAG, str(builds)])
    with tarfile.open(release / f"topple-table-{system}.tar.gz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path / "home")
    (program,) = (tmp_path / "home").iterdir()
    assert subprocess.check_output(program, text=True) == f"{system}\n"


def test_a_tag_that_is_not_the_games_version_publishes_nothing(builds, release):
    with pytest.raises(SystemExit, match=f"The tag is v99.0, but .* says {__version__}"):
        publish.main(["v99.0", str(builds)])
    assert not release.exists()


def test_a_lost_or_damaged_file_is_named_and_nothing_is_published(builds, release):
    (builds / "macos-x86_64" / "topple-table-macos.zip").unlink()
    (builds / "linux-arm64" / "topple-table").write_text("cut o")
    said = r"macos-x86_64/topple-table-macos.zip is missing.\n.*arm64/topple-table does not match"
    with pytest.raises(SystemExit, match=said):
        publish.main([TAG, str(builds)])
    assert not release.exists()


def test_the_readme_offers_exactly_the_programs_of_a_release():
    offered = re.findall(r"^\|.*`(topple-table\S*)`", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert offered == [download.program for download in publish.DOWNLOADS.values()]
