import json
from concurrent.futures import Future

import pytest

from game.boxes.catalogue import CATALOGUE
from game.stage.audio.music import ANSWER_EVERY, DUCKED, Music
from game.stage.audio.phrases import clauses_of, clip_name
from game.stage.audio.voice import GRACE, Voice
from game.table.seating import Setup, seats_for

RECORDED = ("Roll the die", "Roll", "Fox is playing", "He ate", "What a glutton")
CLIPS = {clip_name(clauses_of(words)): words for words in RECORDED}
SECONDS = 3


class Recording(str):
    def get_length(self):
        return SECONDS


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
        recording.set_result(Recording(CLIPS.get(path.name, path.stem)))
        return recording


@pytest.fixture
def voice(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "index.json").write_text(json.dumps(CLIPS))
    voice = Voice(tmp_path, channel := Channel(), decoder := Decoder())
    voice.use_language("en")
    voice.channel, voice.decoder = channel, decoder
    return voice


def test_speech_is_dropped_as_soon_as_its_words_leave_the_screen(voice):
    voice.follow("He ate. What a glutton!", {}, 0.2)
    voice.follow("Fox is playing", {}, 0.05)
    assert not voice.speaking
    for _ in range(5):
        voice.follow("Roll the die", {}, 0.2)
        voice.channel.busy = False
    assert voice.channel.played == ["He ate", "Roll the die"]


def test_the_mixer_is_left_alone_while_a_recording_is_decoded(voice):
    voice.follow("He ate. What a glutton!", {}, 0.2)
    voice.decoder.busy = True
    voice.follow("Roll", {}, 0.2)
    assert voice.channel.busy and voice.channel.played == ["He ate"]
    voice.decoder.busy = False
    voice.follow("Roll", {}, 0.2)
    assert voice.channel.played == ["He ate", "Roll"]


def test_a_line_can_be_repeated(voice):
    voice.follow("Roll", {}, 0.2), voice.repeat(), voice.follow("Roll", {}, 0.2)
    assert voice.channel.played == ["Roll", "Roll"]


def test_a_sentence_that_is_nearly_over_is_finished_and_then_only_the_latest_is_read(voice):
    voice.follow("He ate. What a glutton!", {}, 0.2)
    voice.follow("He ate. What a glutton!", {}, SECONDS - GRACE)
    voice.follow("Fox is playing", {}, 0.2), voice.follow("Roll", {}, 0.2)
    assert voice.channel.busy and voice.channel.played == ["He ate"]
    voice.channel.busy = False
    voice.follow("Roll", {}, 0.2)
    assert voice.channel.played == ["He ate", "Roll"]


def test_the_music_breaks_off_to_answer_a_big_moment_but_not_again_at_once(tmp_path):
    for name in ("tune", "tune-joy", "tune-trouble"):
        (tmp_path / f"{name}.ogg").touch()
    music = Music(tmp_path, (loop := Channel(), Channel(), answers := Channel()), Decoder())

    def go_on(seconds):
        for _ in range(round(seconds * 10)):
            music.follow("tune", 0, False, 0.1)

    go_on(1), music.answer("joy"), go_on(1)
    assert answers.played == ["tune-joy"] and (loop.volume, answers.volume) == (0, 1)
    music.answer("trouble"), go_on(ANSWER_EVERY)
    assert answers.played == ["tune-joy"] and loop.volume == 1
    music.answer("trouble"), go_on(1)
    assert answers.played == ["tune-joy", "tune-trouble"]


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_every_game_has_moments_that_its_music_answers(player, game_id, monkeypatch):
    moods = []
    monkeypatch.setattr(player.stage.sound.music, "answer", moods.append)
    player.sit_down(game_id, Setup(seats_for("normal", "normal")), 1)
    player.stage.speed = 20
    player.wait_until(lambda: "joy" in moods)
    assert {mood for _, mood in player.scene.big_moments} == {"joy", "trouble"}


def test_music_swells_with_the_danger_and_ducks_under_speech(tmp_path):
    (tmp_path / "tune.ogg").touch(), (tmp_path / "tune-danger.ogg").touch()
    music = Music(tmp_path, (loop := Channel(), layer := Channel(), Channel()), Decoder())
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
