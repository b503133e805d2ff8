from concurrent.futures import Future

import pytest

from game.stage.audio import phrases
from game.stage.audio.music import DUCKED, Music
from game.stage.audio.voice import Voice

RECORDED = ("Roll the die", "Roll", "is playing", "Fox", "He ate", "cakes", "3")
CLIPS = {phrases.clip_name(phrases.words_of(phrase)): phrase for phrase in RECORDED}


@pytest.mark.parametrize(
    ("line", "said", "unknown"),
    [
        ("Roll the die!", ["Roll the die"], ()),
        ("He ate 3 cakes", ["He ate", "3", "cakes"], ()),
        ("Anna Lena is playing", ["Fox", "is playing"], ()),
        ("Roll again", ["Roll"], ("again",)),
    ],
)
def test_a_line_is_read_from_the_longest_clips_and_a_name_as_its_animal(line, said, unknown):
    reading = phrases.read(line, CLIPS, {"Anna Lena": "Fox", "die": "Fox"})
    assert [CLIPS[clip] for clip in reading.clips] == said and reading.unknown == unknown


class Channel:
    def __init__(self):
        self.played, self.busy, self.volume = [], False, None

    def play(self, sound, loops=0):
        self.played.append(sound)
        self.busy = True

    def fadeout(self, _ms):
        self.busy = False

    def get_busy(self):
        return self.busy

    def set_volume(self, volume):
        self.volume = volume


class Decoder:
    """Done at once, and a recording is its name."""

    busy = False

    def decode(self, path):
        recording = Future()
        recording.set_result(CLIPS.get(path.stem, path.stem))
        return recording


@pytest.fixture
def voice(tmp_path):
    (tmp_path / "en").mkdir()
    for clip in CLIPS:
        (tmp_path / "en" / f"{clip}.ogg").touch()
    voice = Voice(tmp_path, channel := Channel(), decoder := Decoder())
    voice.use_language("en")
    voice.channel, voice.decoder = channel, decoder
    return voice


def test_speech_is_dropped_as_soon_as_its_words_leave_the_screen(voice):
    voice.follow("He ate 3 cakes", {}, 0.2)
    voice.follow("Fox is playing", {}, 0.05)
    assert not voice.speaking
    for _ in range(5):
        voice.follow("Roll the die", {}, 0.2)
        voice.channel.busy = False
    assert voice.channel.played == ["He ate", "Roll the die"]


def test_the_mixer_is_left_alone_while_a_recording_is_decoded(voice):
    voice.follow("He ate 3 cakes", {}, 0.2)
    voice.decoder.busy = True
    voice.follow("Roll", {}, 0.2)
    assert voice.channel.busy and voice.channel.played == ["He ate"]
    voice.decoder.busy = False
    voice.follow("Roll", {}, 0.2)
    assert voice.channel.played == ["He ate", "Roll"]


def test_a_line_can_be_repeated(voice):
    voice.follow("Roll", {}, 0.2), voice.repeat(), voice.follow("Roll", {}, 0.2)
    assert voice.channel.played == ["Roll", "Roll"]


def test_a_language_with_no_clips_is_silent(voice):
    voice.use_language("de")
    voice.follow("Roll", {}, 0.2)
    assert not voice.available and not voice.channel.played


def test_music_swells_with_the_danger_and_ducks_under_speech(tmp_path):
    (tmp_path / "tune.ogg").touch(), (tmp_path / "tune-danger.ogg").touch()
    music = Music(tmp_path, (loop := Channel(), layer := Channel()), Decoder())
    music.follow("tune", 0, False, 1), music.follow("tune", 0, False, 1)
    assert (loop.played, layer.played) == (["tune"], ["tune-danger"])
    for danger, ducked, volumes in (
        (0, False, (1, 0)),
        (1, False, (1, 1)),
        (1, True, (DUCKED,) * 2),
    ):
        music.follow("tune", danger, ducked, 5)
        assert (loop.volume, layer.volume) == volumes


def test_each_place_has_its_music_and_each_volume_its_control(player):
    sound = player.stage.sound
    before = sound.volume, sound.music.volume, sound.voice.volume
    player.tap("settings"), player.tap("music-quieter"), player.tap("speech-louder")
    assert sound.volume == before[0]
    assert sound.music.volume < before[1] and sound.voice.volume > before[2]
    assert sound.music.name == "shelf"
    player.tap("close"), player.tap("box-mummy"), player.tap("start")
    assert sound.music.name == "mummy"
