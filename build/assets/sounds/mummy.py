"""The tomb: paper, tiptoeing robbers and a friendly fright. Tunes are in D, with a flat second."""

from collections.abc import Sequence
from functools import partial

from synth import (
    AH,
    EE,
    LOUD,
    OH,
    OO,
    QUIET,
    UH,
    Random,
    Sound,
    Vowel,
    Wave,
    bell,
    bubble,
    curve,
    glide,
    horn,
    knock,
    marimba,
    mix,
    note,
    room,
    rustle,
    swish,
    tune,
    voice,
    wobble,
)


def found(notes: str, random: Random) -> Wave:
    return room(random, tune(marimba, notes, 0.09, 0.4))


def robber(random: Random) -> Wave:
    """A sneaky bass and a snigger; mischief, with nothing to frighten a child."""
    snigger = [
        (0.42 + 0.13 * number, 0.6 * voice(curve(0.1, [pitch, pitch * 0.88]), [EE, UH], 0.8))
        for number, pitch in enumerate((430, 400, 370, 340))
    ]
    return room(random, mix((0, tune(horn, "A3 Eb4 D4", 0.12, 0.16)), *snigger))


def plop(random: Random) -> Wave:
    return mix((0, bubble(330, 620, 0.12)), (0, 0.25 * rustle(random, 0.08, 900, 3500)))


def box(random: Random) -> Wave:
    return room(random, mix((0, knock(random, 210, 0.16)), (0.08, 0.4 * knock(random, 260))))


def wrap(random: Random) -> Wave:
    windings = [(0.36 * turn, 0.45 * swish(random, 0.38, [900, 2400, 1300])) for turn in range(3)]
    climb = tune(marimba, "D4 Eb4 F#4 G4 A4 Bb4 C#5", 0.15, 0.35)
    return room(random, mix(*windings, (0, 0.7 * climb), (1.08, tune(bell, "D5+A5", 0, 0.8))))


def boo(random: Random) -> Wave:
    pitch = curve(0.95, [210, 330, 300, 240]) * wobble(0.95, 7, 0.05)
    return room(random, mix((0, voice(pitch, [OO, OH, OO, OO])), (0, bubble(160, 80, 0.3))), 0.35)


def flee(random: Random) -> Wave:
    squeak = glide(curve(0.3, [700, 1500, 1250]), [1, 0.2]) * curve(0.3, [0, 1, 0.7, 0])
    patter = [
        (0.15 + 0.06 * step, 0.8 * 0.88**step * knock(random, 520 + 130 * (step % 2)))
        for step in range(13)
    ]
    return room(random, mix((0, 0.5 * squeak), *patter))


def tiptoe(pitch: str, random: Random) -> Wave:
    return room(random, mix((0, marimba(note(pitch), 0.2)), (0, 0.3 * knock(random, 700))))


def snore(random: Random) -> Wave:
    rasp = voice(curve(0.5, [95, 120]), [OH, UH]) * wobble(0.5, 28, 0.7)
    whistle = glide(curve(0.45, [1100, 720])) * curve(0.45, [0, 1, 0.6, 0])
    return room(random, mix((0, rasp), (0.52, 0.3 * whistle)))


def gasp(random: Random) -> Wave:
    """A breath taken and held."""
    return mix((0, swish(random, 0.28, [700, 1300, 2100])), (0.25, 0.4 * bubble(300, 420, 0.06)))


def phew(random: Random) -> Wave:
    sigh = 0.35 * voice(curve(0.45, [520, 440, 300]), [EE, OO, OO], 0.8)
    return room(random, mix((0, swish(random, 0.55, [2200, 1100, 600])), (0.06, sigh)))


def chatter(pitches: Sequence[float], vowel: Vowel, gap: float, random: Random) -> Wave:
    """Short syllables: a giggle, a polite refusal or a quarrel, by their tune."""
    said = (voice(curve(0.8 * gap, [pitch, pitch * 0.9]), [vowel, UH], 0.8) for pitch in pitches)
    return room(random, mix(*((gap * number, syllable) for number, syllable in enumerate(said))))


def scuffle(random: Random) -> Wave:
    thumps = [(0.11 * n, knock(random, random.uniform(180, 520), 0.1)) for n in range(7)]
    return mix(*thumps, (0, 0.6 * chatter((620, 410, 700, 380, 760), EE, 0.15, random)))


def tumble(random: Random) -> Wave:
    whistle = glide(curve(0.3, [1300, 900, 380])) * curve(0.3, [0, 1, 1, 0])
    bump = mix((0, bubble(220, 90, 0.2)), (0, 0.7 * knock(random, 310, 0.12)))
    return room(random, mix((0, 0.4 * whistle), (0.28, bump)))


def boing(random: Random) -> Wave:
    pitch = curve(0.45, [180, 420, 520]) * wobble(0.45, 22, 0.12)
    return room(random, glide(pitch, [1, 0.4, 0.2]) * curve(0.45, [0, 1, 0.6, 0.3, 0]))


def meow(random: Random) -> Wave:
    return room(random, voice(curve(0.5, [560, 800, 740, 480]), [EE, AH, OH, OO], 0.7))


def croak(random: Random) -> Wave:
    rasp = voice(curve(0.16, [130, 190]), [OH, EE]) * wobble(0.16, 45, 0.8)
    return room(random, mix((0, rasp), (0.2, rasp)))


def snap(random: Random) -> Wave:
    splash = 0.5 * rustle(random, 0.25, 900, 4000)
    return room(random, mix((0, splash), (0.2, knock(random, 420)), (0.38, knock(random, 380))))


def charm(random: Random) -> Wave:
    return room(random, tune(horn, "D5 Eb5 F#5 Eb5 D5", 0.11, 0.14))


def snuff(random: Random) -> Wave:
    return swish(random, 0.3, [1500, 700, 300])


def rumble(random: Random) -> Wave:
    grit = 0.3 * rustle(random, 0.8, 1200, 3500)
    return room(random, mix((0, rustle(random, 0.9, 120, 420)), (0.15, grit)), 0.3)


def sides(random: Random) -> Wave:
    gust = 0.6 * swish(random, 0.8, [400, 1100, 500])
    return room(random, mix((0, gust), (0.55, tune(bell, "D4+A4 . D5", 0.12, 1.2))), 0.3)


def won(random: Random) -> Wave:
    melody = tune(horn, "D4 Eb4 F#4 G4 A4 . A4 Bb4 A4 G4 F#4 G4 A4 . C#5 .", 0.12, 0.2)
    drums = [(0.24 * beat, 0.45 * bubble(200 - 50 * (beat % 2), 90, 0.2)) for beat in range(9)]
    close = mix((0, tune(horn, "D4+A4+D5+F#5", 0, 1.0)), (0, 0.5 * tune(bell, "D6 F#6 A6", 0.1)))
    return room(random, mix((0, 0.8 * melody), *drums, (1.92, close)), 0.25, 0.9)


def lost(random: Random) -> Wave:
    """It sinks, and then picks itself up."""
    return room(random, tune(marimba, "A4 G4 F#4 Eb4 D4 . . . D4 F#4 A4 D5+F#5", 0.2, 0.8), 0.3)


SOUNDS = {
    "found-1": Sound(partial(found, "A5"), QUIET + 2),
    "found-2": Sound(partial(found, "A5 D6"), QUIET + 3),
    "robber": Sound(robber),
    "plop": Sound(plop, QUIET + 2),
    "box": Sound(box, QUIET + 1),
    "wrap": Sound(wrap),
    "boo": Sound(boo, LOUD - 1),
    "flee": Sound(flee),
    "step-0": Sound(partial(tiptoe, "D4"), QUIET + 2),
    "step-1": Sound(partial(tiptoe, "Eb4"), QUIET + 2),
    "snore": Sound(snore, QUIET),
    "gasp": Sound(gasp, QUIET),
    "phew": Sound(phew, QUIET + 1),
    "giggle": Sound(partial(chatter, (620, 700, 640, 560), EE, 0.1), QUIET + 2),
    "not-mine": Sound(partial(chatter, (400, 320), OH, 0.19), QUIET + 2),
    "scuffle": Sound(scuffle),
    "tumble": Sound(tumble),
    "boing": Sound(boing, QUIET + 2),
    "meow": Sound(meow, QUIET + 2),
    "croak": Sound(croak, QUIET + 2),
    "snap": Sound(snap, QUIET + 2),
    "charm": Sound(charm, QUIET + 1),
    "snuff": Sound(snuff, QUIET),
    "rumble": Sound(rumble, QUIET + 2),
    "sides": Sound(sides),
    "won": Sound(won, LOUD),
    "lost": Sound(lost),
}
