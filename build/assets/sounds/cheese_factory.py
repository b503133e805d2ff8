"""Sounds of the cheese factory: machines, fires, tricks, and the chefs' catchphrases."""

from collections.abc import Sequence

import numpy as np
from synth import (
    AH,
    LOUD,
    OH,
    OO,
    QUIET,
    RATE,
    UH,
    Random,
    Sound,
    Wave,
    bell,
    bubble,
    clock,
    curve,
    decay,
    fade,
    glide,
    horn,
    knock,
    marimba,
    mix,
    noise,
    normalise,
    note,
    room,
    rustle,
    struck,
    swish,
    tune,
    voice,
    wobble,
)


def clank(random: Random, pitch: float, seconds: float = 0.2) -> Wave:
    modes = [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.55, 0.6), (2.56, 0.4, 0.5), (4.1, 0.2, 0.3)]
    steel = struck(pitch, seconds, modes, 0.0005)
    return normalise(mix((0, steel), (0, 0.6 * knock(random, pitch * 0.6))))


def motor(seconds: float, pitches: Sequence[float]) -> Wave:
    hum = glide(curve(seconds, pitches), [0.6, 1, 0.7, 0.5, 0.35, 0.2, 0.1])
    return normalise(fade(hum * wobble(seconds, 24, 0.4), 0.06, 0.12))


def steam(random: Random, seconds: float) -> Wave:
    return noise(random, seconds, 1800, 5500) * curve(seconds, [0, 1, 0.6, 0.3, 0.1, 0])


def bubbles(random: Random, seconds: float, count: int, low: float, high: float) -> Wave:
    pops = [
        (random.uniform(0, seconds), random.uniform(0.4, 1) * bubble(pitch, pitch * 1.7, 0.08))
        for pitch in random.uniform(low, high, count)
    ]
    return normalise(mix(*pops))


def crackle(random: Random, seconds: float) -> Wave:
    snaps = [
        (start, random.uniform(0.2, 1) * noise(random, 0.015, 1200, 5000) * decay(0.015, 0.0004))
        for start in random.triangular(0, seconds / 4, seconds, round(seconds * 35))
    ]
    return normalise(mix(*snaps))


def slide_whistle(seconds: float, pitches: Sequence[float]) -> Wave:
    pitch = curve(seconds, pitches) * wobble(seconds, 9, 0.012)
    return fade(glide(pitch, [1, 0.12, 0.05]), 0.02, seconds / 4)


def belt(random: Random) -> Wave:
    rollers = [
        (0.05 + 0.075 * step, 0.5 * knock(random, 520 + 110 * (step % 2))) for step in range(8)
    ]
    return mix((0, 0.4 * motor(0.7, [70, 110, 110, 80])), *rollers, (0.66, clank(random, 340)))


def buy(random: Random) -> Wave:
    """A machine is set down, bolted in and switched on."""
    ratchet = [
        (0.16 + 0.04 * step, 0.4 * clank(random, 1100 + 70 * step, 0.04)) for step in range(5)
    ]
    return mix(
        (0, clank(random, 300, 0.3)),
        (0, 0.7 * bubble(220, 90, 0.18)),
        *ratchet,
        (0.38, 0.25 * motor(0.35, [80, 170, 190])),
        (0.44, 0.6 * tune(bell, "G5 C6", 0.09, 0.5)),
    )


def craft(random: Random) -> Wave:
    """The vat churns faster and faster, and a cheese pops out."""
    strokes = [
        (start, 0.5 * clank(random, 330 + 45 * step, 0.12))
        for step, start in enumerate([0, 0.1, 0.18, 0.25, 0.3])
    ]
    churn = mix(
        *strokes,
        (0, 0.2 * motor(0.36, [80, 120, 210])),
        (0.04, 0.45 * bubbles(random, 0.3, 8, 250, 600)),
        (0.28, 0.2 * steam(random, 0.25)),
        (0.37, bubble(300, 950, 0.14)),
        (0.47, 0.8 * tune(bell, "C6 E6+G6", 0.09, 0.8)),
    )
    return room(random, churn, 0.1)


def points(random: Random) -> Wave:
    return room(random, tune(bell, "E6 A6", 0.06, 0.3), 0.08, 0.25)


def fire(random: Random) -> Wave:
    """A match is struck, and the flame catches."""
    return mix(
        (0, 0.45 * rustle(random, 0.13, 1500, 5000)),
        (0.1, swish(random, 0.8, [220, 750, 420, 260], 1.2)),
        (0.1, 0.5 * bubble(110, 220, 0.35)),
        (0.25, 0.5 * crackle(random, 0.8)),
    )


def burn(random: Random) -> Wave:
    """Something blazes, droops and falls to bits."""
    roar = noise(random, 1.1, 150, 900) * curve(1.1, [0, 1, 0.8, 0.4, 0.15, 0])
    bits = [
        (0.85 + 0.11 * step, 0.6**step * 0.6 * clank(random, 380 + 170 * step)) for step in range(3)
    ]
    droop = slide_whistle(0.6, [880, 640, 260])
    return mix((0, roar), (0, 0.6 * crackle(random, 1.1)), (0.28, 0.22 * droop), *bits)


def put_out(random: Random) -> Wave:
    splash = noise(random, 0.4, 400, 3500) * decay(0.4, 0.015)
    return mix(
        (0, splash),
        (0, 0.5 * bubble(200, 520, 0.15)),
        (0.03, 0.4 * bubbles(random, 0.3, 12, 500, 1300)),
        (0.15, 0.4 * steam(random, 0.7)),
        (0.75, 0.35 * bubble(750, 1500, 0.12)),
    )


def foam(random: Random) -> Wave:
    spray = swish(random, 0.65, [1500, 2800, 2200], 0.7) * wobble(0.65, 26, 0.4)
    return mix(
        (0, 0.7 * spray),
        (0.12, 0.6 * bubbles(random, 0.5, 16, 350, 800)),
        (0.45, 0.4 * bubbles(random, 0.55, 12, 800, 1700)),
    )


def orb(random: Random) -> Wave:
    wail = glide(curve(0.9, [420, 840, 560, 1120]) * wobble(0.9, 8, 0.06), [1, 0.2])
    chimes = tune(bell, "C6 D6 E6 F#6 G#6 A#6", 0.1, 0.5)
    return room(random, mix((0, 0.6 * fade(wail, 0.15, 0.4)), (0.15, 0.6 * chimes)), 0.3)


def time_machine(random: Random) -> Wave:
    """A clock races, chimes backwards, and rings."""
    starts = 0.95 * (1 - 0.84 ** np.arange(14))
    ticks = [(at, 0.6 * knock(random, 1300 - 350 * (n % 2), 0.04)) for n, at in enumerate(starts)]
    backwards = tune(bell, "G5 E5 C5", 0.16, 0.7)[::-1]
    return mix(*ticks, (0, 0.6 * backwards), (len(backwards) / RATE, bell(note("C6"), 0.7)))


def eyes_shut(random: Random) -> Wave:
    """A lullaby's falling notes. With no voice, the tune alone says what to do."""
    return room(random, tune(marimba, "G5 E5 C5 G4", 0.2, 0.7), 0.2)


def eyes_open(random: Random) -> Wave:
    return room(random, tune(bell, "C6 E6 G6+C7", 0.08, 0.6), 0.1)


def chug(random: Random) -> Wave:
    strokes = [(0.07 * step, 0.7 * clank(random, 260 + 60 * (step % 2), 0.08)) for step in range(3)]
    return mix((0, 0.5 * motor(0.26, [90, 180])), *strokes)


def toot(random: Random) -> Wave:
    return mix((0, steam(random, 0.7)), (0.05, 0.35 * slide_whistle(0.45, [700, 1150, 900])))


def gauge(random: Random) -> Wave:
    """The needle strains, and thinks better of it."""
    return mix((0, 0.6 * slide_whistle(1.1, [300, 1200, 1250, 350])), (1.1, clank(random, 700)))


def squeak(random: Random) -> Wave:
    peeps = [(0.4 + at, slide_whistle(0.1, [2100, 2900, 2400])) for at in (0, 0.16)]
    steps = [(0.07 * step, 0.3 * knock(random, 1500, 0.03)) for step in range(5)]
    return mix(*steps, *peeps)


def desk_bell(random: Random) -> Wave:
    return room(random, mix((0, 0.4 * knock(random, 900, 0.03)), (0, bell(note("A6"), 0.8))), 0.1)


def bluff(random: Random) -> Wave:
    """Tiptoes, and an innocent whistle."""
    steps = tune(marimba, "A3 . C4 . D4 D#4 E4", 0.09, 0.25)
    return room(random, mix((0, steps), (0.7, 0.4 * slide_whistle(0.4, [1320, 1050, 1570]))), 0.1)


def doubt(random: Random) -> Wave:
    """A suspicious "hmm?"."""
    hum = glide(curve(0.65, [230, 190, 180, 230, 370]), [1, 0.6, 0.3, 0.2, 0.1, 0.06])
    return room(random, fade(hum, 0.06, 0.1), 0.1, 0.3)


def caught(random: Random) -> Wave:
    """An "uh-oh", and a sagging trumpet."""
    sag = glide(curve(0.6, [233, 228, 196]) * wobble(0.6, 6.5, 0.02), [0.7, 1, 0.7, 0.4, 0.2])
    blunder = mix(
        (0, voice(curve(0.15, [390, 410]), [UH, AH, UH], 0.9)),
        (0.22, voice(curve(0.36, [330, 310, 280]), [OH, OH, OO], 0.9)),
        (0.62, 0.7 * horn(note("B3"), 0.22)),
        (0.86, 0.7 * fade(sag, 0.03, 0.3)),
    )
    return room(random, blunder, 0.1)


def seal(random: Random) -> Wave:
    """Wax drips, and the stamp comes down."""
    return mix(
        (0, 0.5 * bubble(380, 620)),
        (0.11, 0.5 * bubble(300, 520)),
        (0.28, knock(random, 210, 0.16)),
        (0.29, 0.4 * rustle(random, 0.12, 300, 1400)),
        (0.44, 0.45 * tune(bell, "G5+D6", 0.1, 0.7)),
    )


def trade(random: Random) -> Wave:
    """Two things pass each other, and land."""
    return mix(
        (0, 0.4 * slide_whistle(0.42, [520, 1040])),
        (0, 0.4 * slide_whistle(0.42, [1040, 520])),
        (0, 0.4 * swish(random, 0.42, [700, 1800, 700])),
        (0.42, clank(random, 392)),
        (0.54, clank(random, 523)),
    )


def yoink(random: Random) -> Wave:
    spring = glide(curve(0.4, [330, 480, 520]) * wobble(0.4, 22, 0.14), [1, 0.5, 0.3])
    return mix(
        (0, 0.6 * slide_whistle(0.16, [450, 1900])),
        (0, 0.4 * swish(random, 0.18, [900, 3000])),
        (0.15, spring * decay(0.4)),
    )


def last_round(random: Random) -> Wave:
    """The factory's steam whistle, short and then long."""

    def blast(seconds: float) -> Wave:
        rise = 1 - 0.1 * np.exp(-clock(seconds) / 0.04)
        pipes = [(0.0, glide(note(name) * rise, [1, 0.15, 0.2])) for name in ("C5", "E5", "A5")]
        return fade(mix(*pipes, (0, 0.7 * noise(random, seconds, 900, 4000))), 0.04, seconds / 3)

    return room(random, mix((0, blast(0.26)), (0.34, blast(0.9))), 0.25)


def wrench(random: Random) -> Wave:
    return mix(*((0.035 * step, clank(random, 1000 + 130 * step, 0.05)) for step in range(3)))


SOUNDS = {
    "belt": Sound(belt, QUIET),
    "buy": Sound(buy),
    "craft": Sound(craft, LOUD),
    "points": Sound(points, QUIET),
    "fire": Sound(fire),
    "burn": Sound(burn),
    "put-out": Sound(put_out),
    "foam": Sound(foam),
    "orb": Sound(orb),
    "time-machine": Sound(time_machine),
    "eyes-shut": Sound(eyes_shut),
    "eyes-open": Sound(eyes_open),
    "chug": Sound(chug, QUIET),
    "steam": Sound(toot, QUIET),
    "gauge": Sound(gauge, QUIET),
    "squeak": Sound(squeak, QUIET),
    "bell": Sound(desk_bell, QUIET),
    "bluff": Sound(bluff),
    "doubt": Sound(doubt),
    "caught": Sound(caught),
    "seal": Sound(seal),
    "trade": Sound(trade),
    "yoink": Sound(yoink),
    "last-round": Sound(last_round, LOUD),
    "wrench": Sound(wrench, QUIET),
}
