"""Each system's own speech, asked for a WAV file's bytes. Every call here may take seconds.

The words reach a program only through its standard input, never as a part of its command.
"""

import base64
import io
import re
import subprocess
import sys
import threading
import wave
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from game.stage.programs import NO_WINDOW, output_of, users_environment

PATIENCE = 20
WORDS_A_MINUTE = "155"


class Synthesiser(Protocol):
    """Making one raises OSError if it has no voice for the language, and so may `render`."""

    def render(self, words: str) -> bytes: ...

    def close(self) -> None: ...


class Espeak:
    def __init__(self, language: str, program: str) -> None:
        self._command = [program, "-v", f"{language}+f3", "-s", WORDS_A_MINUTE, "-b", "1"]
        if len(output_of([program, f"--voices={language}"]).splitlines()) < 2:
            raise OSError(f"{program} does not speak {language}")

    def render(self, words: str) -> bytes:
        """Into a pipe it cannot say how long the sound is, so the header is written anew."""
        piped = output_of([*self._command, "--stdin", "--stdout"], words, PATIENCE)
        whole = io.BytesIO()
        try:
            with wave.open(io.BytesIO(piped)) as source, wave.open(whole, "wb") as copy:
                copy.setparams(source.getparams()._replace(nframes=0))
                copy.writeframes(source.readframes(len(piped)))
        except (wave.Error, EOFError) as error:
            raise OSError(f"no sound came: {error}") from error
        return whole.getvalue()

    def close(self) -> None:
        pass


class Say:
    """macOS."""

    def __init__(self, language: str) -> None:
        listed = output_of(["say", "-v", "?"]).decode(errors="replace")
        voices = re.findall(rf"^(.+?)\s+{language}[_-]\w+\s+#", listed, re.MULTILINE)
        if not voices:
            raise OSError(f"say does not speak {language}")
        # Its novelty voices carry their language in brackets, as its better ones do their quality.
        self._voice = min(voices, key=lambda name: (name.count("(") > 1, "(" not in name))

    def render(self, words: str) -> bytes:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "line.wav"
            sound = ["--file-format=WAVE", "--data-format=LEI16@22050", "-o", str(path)]
            output_of(["say", "-v", self._voice, *sound, "-f", "-"], words, PATIENCE)
            return path.read_bytes()

    def close(self) -> None:
        pass


class Sapi:
    """Windows. PowerShell takes a second to start, so one stays. Both ways a line is Base64."""

    SCRIPT = (
        "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech;"
        "$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
        "$voice = $speaker.GetInstalledVoices() | Where-Object { $_.Enabled -and"
        " $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:TOPPLE_LANGUAGE }"
        " | Select-Object -First 1;"
        "if (-not $voice) { exit 1 }; $speaker.SelectVoice($voice.VoiceInfo.Name);"
        "[Console]::Out.WriteLine('ready');"
        "while ($null -ne ($line = [Console]::In.ReadLine())) {"
        " $sound = New-Object IO.MemoryStream; $speaker.SetOutputToWaveStream($sound);"
        " $speaker.Speak([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($line)));"
        " $speaker.SetOutputToNull();"
        " [Console]::Out.WriteLine([Convert]::ToBase64String($sound.ToArray())) }"
    )

    def __init__(self, language: str) -> None:
        options = ["-NoProfile", "-NonInteractive", "-InputFormat", "None"]
        self._shell = subprocess.Popen(
            ["powershell", *options, "-Command", self.SCRIPT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=users_environment() | {"TOPPLE_LANGUAGE": language},
            creationflags=NO_WINDOW,
        )
        if not self._answer().endswith(b"ready"):
            self.close()
            raise OSError(f"Windows does not speak {language}")

    def render(self, words: str) -> bytes:
        assert self._shell.stdin
        self._shell.stdin.write(base64.b64encode(words.encode()) + b"\n")
        self._shell.stdin.flush()
        try:
            sound = base64.b64decode(self._answer(), validate=True)
        except ValueError:
            sound = b""
        if not sound:
            raise OSError("PowerShell gave no sound")
        return sound

    def close(self) -> None:
        self._shell.kill()
        self._shell.communicate()

    def _answer(self) -> bytes:
        assert self._shell.stdout
        watchdog = threading.Timer(PATIENCE, self._shell.kill)
        watchdog.daemon = True
        watchdog.start()
        line: bytes = self._shell.stdout.readline()
        watchdog.cancel()
        return line.strip()


def find(language: str, system: str = sys.platform) -> Synthesiser:
    """Raises OSError if this computer has no voice for the language."""
    if system == "win32":
        return Sapi(language)
    if system == "darwin":
        return Say(language)
    try:
        return Espeak(language, "espeak-ng")
    except OSError:
        return Espeak(language, "espeak")


def plain(text: str) -> str:
    """eSpeak and `say` obey what stands in double brackets, and eSpeak control codes too."""
    return "".join(" " if sign in "[]<>" or not sign.isprintable() else sign for sign in text)
