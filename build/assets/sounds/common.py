"""Sounds of the menus and of pieces that every game has. Tunes are in C, so any two agree."""

from synth import (
    AH,
    AW,
    LOUD,
    OH,
    OO,
    QUIET,
    Random,
    Sound,
    Wave,
    bell,
    bubble,
    curve,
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


def tap(random: Random) -> Wave:
    return mix((0, marimba(note("G5"), 0.13)), (0, 0.4 * knock(random, 520, 0.05)))


def select(random: Random) -> Wave:
    return room(random, tune(marimba, "E5 A5", 0.06, 0.3), 0.1, 0.3)


def back(random: Random) -> Wave:
    return room(random, tune(marimba, "E5 C5", 0.07, 0.28), 0.1, 0.3)


def refuse(random: Random) -> Wave:
    shrug = mix((0, bubble(350, 320, 0.2)), (0.13, bubble(290, 250, 0.3)))
    return mix((0, shrug), (0, 0.2 * knock(random, 330)), (0.13, 0.2 * knock(random, 270)))


def hint(random: Random) -> Wave:
    return room(random, mix((0, 0.5 * bubble(400, 800)), (0.06, tune(bell, "G5 D6", 0.11, 0.9))))


def undo(random: Random) -> Wave:
    rewind = tune(marimba, "C5 E5 G5", 0.05, 0.2)[::-1]
    return mix(
        (0, 0.7 * rewind[len(rewind) // 3 :]),
        (0, 0.35 * swish(random, 0.22, [1800, 600])),
        (0.2, marimba(note("G4"), 0.25)),
    )


def whoosh(random: Random) -> Wave:
    return mix(
        (0, swish(random, 0.36, [450, 1300, 700], 0.7)),
        (0.02, 0.25 * swish(random, 0.3, [1400, 2800, 1800])),
    )


def pop(random: Random) -> Wave:
    return mix((0, bubble(340, 980, 0.11)), (0, 0.2 * knock(random, 900, 0.02)))


def open_box(random: Random) -> Wave:
    lid = mix(
        (0, 0.5 * knock(random, 210)),
        (0.02, 0.4 * swish(random, 0.32, [400, 1100], 0.9)),
        (0.28, 0.7 * bubble(190, 420, 0.16)),
    )
    return room(random, mix((0, lid), (0.36, 0.8 * tune(marimba, "C5 E5 G5 C6+E5", 0.07, 0.6))))


def turn(random: Random) -> Wave:
    chime = mix((0, tune(marimba, "G4 C5+E5", 0.12, 0.6)), (0.12, 0.2 * bell(note("C6"), 0.7)))
    return room(random, chime)


def card_flip(random: Random) -> Wave:
    return mix(
        (0, 0.6 * swish(random, 0.11, [1300, 3000], 0.9)), (0.085, 0.7 * knock(random, 620, 0.035))
    )


def card_slide(random: Random) -> Wave:
    return mix(
        (0, swish(random, 0.22, [2200, 1400], 0.9)), (0, 0.4 * rustle(random, 0.2, 500, 2500))
    )


def shuffle(random: Random) -> Wave:
    riffle = [
        (0.55 * (card / 24) ** 0.8, random.uniform(0.3, 0.6) * knock(random, pitch, 0.018))
        for card, pitch in enumerate(random.uniform(800, 1300, 24))
    ]
    squaring = [(start, 0.6 * knock(random, 330, 0.06)) for start in (0.68, 0.8)]
    return mix((0, 0.45 * rustle(random, 0.6, 1000, 4000)), *riffle, *squaring)


def die_shake(random: Random) -> Wave:
    rattles = [
        (0.14 * shake + delay + random.uniform(0, 0.01), gain * knock(random, pitch, 0.05))
        for shake in range(4)
        for delay, gain, pitch in (
            (0, 1, 700 + 130 * (shake % 2)),
            (0.03, 0.55, random.uniform(1100, 1400)),
            (0.06, 0.3, random.uniform(900, 1200)),
        )
    ]
    return mix(*rattles)


def die_bounce(random: Random) -> Wave:
    return mix(
        (0, knock(random, 980, 0.06)),
        (0, 0.7 * knock(random, 290, 0.11)),
        (0.028, 0.3 * knock(random, 1200, 0.04)),
    )


def die_click(random: Random) -> Wave:
    """One die on another."""
    return mix((0, knock(random, 1500, 0.05)), (0.004, 0.6 * knock(random, 2100, 0.03)))


def sparkle(random: Random) -> Wave:
    glints = tune(bell, "C6 G6 E6 A6 G6 C7", 0.05, 0.5)
    return room(random, glints, 0.3)


def fanfare(random: Random) -> Wave:
    call = tune(horn, "G4 C5 E5 G5+E5 . E5+C5 F5+D5 . A5+F5 .", 0.13, 0.17)
    drums = [(start, 0.45 * bubble(190, 98, 0.35)) for start in (0.39, 0.78, 1.04, 1.3)]
    band = mix(
        (0, 0.8 * call),
        (1.3, tune(horn, "C4+G4+E5+G5+C6", 0, 1.0)),
        (0, 0.4 * tune(marimba, ". . . C4 . . F4 . G4 . C4", 0.13)),
        (1.3, 0.3 * tune(bell, "C6 E6 G6 C7", 0.08, 1.2)),
        *drums,
    )
    return room(random, band, 0.22, 0.9)


def aww(random: Random) -> Wave:
    def sigh(pitch: float) -> Wave:
        contour = pitch * curve(0.95, [1, 1.16, 1.02, 0.86, 0.78])
        return voice(contour * wobble(0.95, random.uniform(4.5, 6), 0.012), [AH, AW, OH, OO], 0.85)

    crowd = [(random.uniform(0, 0.05), sigh(note(name))) for name in ("C4", "E4", "G4")]
    return room(random, mix(*crowd))


SOUNDS = {
    "tap": Sound(tap, QUIET),
    "select": Sound(select),
    "back": Sound(back),
    "refuse": Sound(refuse),
    "hint": Sound(hint),
    "undo": Sound(undo),
    "whoosh": Sound(whoosh, QUIET),
    "pop": Sound(pop, QUIET + 2),
    "open-box": Sound(open_box),
    "turn": Sound(turn),
    "card-flip": Sound(card_flip, QUIET),
    "card-slide": Sound(card_slide, QUIET - 2),
    "shuffle": Sound(shuffle, QUIET),
    "die-shake": Sound(die_shake, QUIET + 1),
    "die-click": Sound(die_click, QUIET),
    "die-bounce": Sound(die_bounce, QUIET + 1),
    "sparkle": Sound(sparkle, QUIET + 2),
    "fanfare": Sound(fanfare, LOUD),
    "aww": Sound(aww),
}
