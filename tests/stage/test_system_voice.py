"""A language with no clips. Stand-ins play the three systems' programs."""

import io
import json
import shutil
import sys
import threading
import wave

import pytest

from build.virtual_desktop import wait_for
from game.stage.audio import synthesisers
from game.stage.audio.synthesisers import find

RUDE = "-w /tmp/x; $(touch owned) '\" [[inpt PHON]] \x01200S <b>Zoë"
STAND_IN = """
import base64, io, json, os, sys, wave
from pathlib import Path
name, options = Path(sys.argv[0]).name, sys.argv[1:]

def speak(words):
    Path(sys.argv[0]).with_name("asked").write_text(json.dumps([options, words]))
    with wave.open(sound := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", "")), file.writeframes(bytes(22050))
    return sound.getvalue()

if name == "powershell":
    if os.environ["TOPPLE_LANGUAGE"] == "de":
        print("ready", flush=True)
        for line in sys.stdin:
            print(base64.b64encode(speak(base64.b64decode(line).decode())).decode(), flush=True)
elif options == ["-v", "?"]:
    print("Albert              en_US    # Hello!")
    print("Eddy (Deutsch (Deutschland)) de_DE    # Hallo!")
    print("Anna                de_DE    # Hallo!")
elif options[0].startswith("--voices"):
    print("Pty Language" + "\\n 5  de" * options[0].endswith("=de"))
elif name == "say":
    Path(options[options.index("-o") + 1]).write_bytes(speak(sys.stdin.buffer.read().decode()))
else:
    sys.stdout.buffer.write(speak(sys.stdin.buffer.read().decode()))
"""
SYSTEMS = {"linux": "espeak-ng", "darwin": "say", "win32": "powershell"}


@pytest.fixture
def programs(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the stand-ins are scripts")
    for name in SYSTEMS.values():
        (tmp_path / name).write_text(f"#!{sys.executable} -S\n{STAND_IN}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def seconds_of(sound):
    with wave.open(io.BytesIO(sound)) as file:
        return file.getnframes() / file.getframerate()


@pytest.mark.parametrize("system", SYSTEMS)
def test_words_reach_the_program_as_plain_text_and_never_in_its_command(programs, system):
    synthesiser = find("de", system)
    assert seconds_of(synthesiser.render(synthesisers.plain(RUDE))) == 0.5
    synthesiser.close()
    options, words = json.loads((programs / "asked").read_text())
    assert "owned" in words and words.endswith("Zoë") and not {*"[<\x01"} & {*words}
    assert "owned" not in "".join(options)
    assert system != "darwin" or options[:2] == ["-v", "Anna"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_that_lacks_the_language_or_the_program_has_no_voice(programs, system):
    with pytest.raises(OSError):
        find("fi", system)
    (programs / SYSTEMS[system]).unlink()
    with pytest.raises(OSError):
        find("de", system)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_the_real_espeak_speaks_german():
    assert 1 < seconds_of(find("de", "linux").render("Die Räuber schleichen 3 Schritte")) < 5


class Slow:
    """Renders a line only when it is let."""

    def __init__(self):
        self.asked, self.let, self.broken = [], threading.Semaphore(0), False

    def render(self, words):
        self.asked.append(words)
        self.let.acquire(timeout=20)
        if self.broken:
            raise OSError("broken")
        with wave.open(sound := io.BytesIO(), "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", "")), file.writeframes(bytes(441_000))
        return sound.getvalue()

    def close(self):
        pass


@pytest.fixture
def slow(stage, monkeypatch):
    slow = Slow()
    monkeypatch.setattr(synthesisers, "find", lambda language: slow)
    stage.sound.voice.use_language("unrecorded")
    wait_for("the voice to be found", lambda: stage.sound.voice.available)
    yield slow
    slow.let.release(9)


def follow_until(voice, line, done):
    wait_for(line or "silence", lambda: voice.follow(line, {}, 0.2) or done())


def test_frames_go_on_while_a_line_is_made_and_lines_do_not_pile_up(stage, slow):
    voice = stage.sound.voice
    follow_until(voice, "Eins", lambda: slow.asked)
    for line in ("Zwei", "Drei", "Vier"):
        voice.follow(line, {}, 0.2)
    slow.let.release()
    follow_until(voice, "Vier", lambda: len(slow.asked) == 2)
    assert slow.asked == ["Eins", "Vier"] and not voice._channel.get_busy()
    slow.let.release()
    follow_until(voice, "Vier", voice._channel.get_busy)
    assert voice.speaking, "so the music ducks"
    follow_until(voice, "", lambda: not voice.speaking)


def test_a_voice_that_keeps_failing_is_given_up(stage, slow):
    voice, slow.broken = stage.sound.voice, True
    slow.let.release(9)
    for count, line in enumerate(("Eins", "Zwei", "Drei"), 1):
        follow_until(voice, line, lambda count=count: len(slow.asked) == count)
    follow_until(voice, "Vier", lambda: voice.lacking)
    assert not voice.available and not voice.speaking


def test_with_no_voice_the_settings_say_how_to_get_one_and_show_no_dead_control(player):
    player.tap("settings"), player.tap("language-de")
    wait_for("the search to end", lambda: player.stage.sound.voice.lacking)
    player.wait(0.2)
    assert "speech-louder" not in player.offered and any(
        "Stimme " in text for text in player.stage.canvas.texts
    )
    player.tap("close"), player.tap("box-mummy"), player.tap("how-to-play"), player.wait(0.5)
    assert "repeat" not in player.offered


def test_german_is_handed_to_the_system_as_it_stands_on_screen(player, slow):
    slow.let.release(99)
    player.tap("settings"), player.tap("language-de")
    wait_for("the voice to be found", lambda: player.stage.sound.voice.available)
    player.wait(0.2)
    assert "speech-louder" in player.offered
    player.tap("close"), player.tap("box-mummy"), player.tap("how-to-play"), player.wait(0.5)
    line = player.stage.canvas.narration
    assert "repeat" in player.offered and player.reads(line)
    wait_for("the page to be read", lambda: line in slow.asked)
