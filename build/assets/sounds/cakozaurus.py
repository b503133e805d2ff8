"""Sounds of the bakery: colliding cakes, the shop, and the monster."""

from collections.abc import Callable
from functools import partial

from synth import (
    AH,
    AW,
    LOUD,
    OH,
    OO,
    QUIET,
    UH,
    Random,
    Sound,
    Wave,
    bell,
    bubble,
    curve,
    decay,
    glide,
    horn,
    knock,
    marimba,
    mix,
    noise,
    note,
    room,
    rustle,
    swish,
    tune,
    voice,
    wobble,
)

MONSTER_THROAT = 1.15


def cube(pitch: float, random: Random) -> Wave:
    return knock(random, pitch, 0.05)


def wall(pitch: float, random: Random) -> Wave:
    return mix((0, knock(random, pitch, 0.075)), (0, 0.3 * knock(random, pitch * 2.1, 0.03)))


def peg(pitch: float, random: Random) -> Wave:
    return mix((0, marimba(pitch, 0.15)), (0, 0.3 * knock(random, pitch * 1.3, 0.025)))


def belly(pitch: float, random: Random) -> Wave:
    return mix((0, bubble(pitch, pitch * 1.6, 0.12)), (0, 0.25 * knock(random, pitch, 0.04)))


def floor(pitch: float, random: Random) -> Wave:
    return mix((0, knock(random, pitch, 0.1)), (0, 0.45 * knock(random, pitch * 3.3, 0.04)))


def clatter(random: Random, seconds: float, cubes: int) -> Wave:
    """Cubes jostling one another."""
    clicks = [
        (start, random.uniform(0.35, 1) * cube(random.uniform(650, 1250), random))
        for start in random.uniform(0, seconds, cubes)
    ]
    return mix(*clicks)


def thud(random: Random) -> Wave:
    crockery = [
        (0.06 + 0.055 * shake, 0.09 * 0.75**shake * bell(random.uniform(1500, 2300), 0.15))
        for shake in range(5)
    ]
    landing = mix(
        (0, bubble(170, 62, 0.5)),
        (0, 0.9 * knock(random, 190, 0.3)),
        (0, 0.9 * noise(random, 0.3, 120, 700) * decay(0.3)),
        (0.22, 0.35 * knock(random, 220, 0.18)),
    )
    return room(random, mix((0, landing), *crockery))


def scoop(random: Random) -> Wave:
    return mix(
        (0, 0.6 * swish(random, 0.3, [900, 2000])),
        (0.02, 0.6 * clatter(random, 0.22, 7)),
        (0.2, 0.15 * bell(note("G6"), 0.3)),
    )


def dip(random: Random) -> Wave:
    return mix((0, rustle(random, 0.3, 350, 1800)), (0.04, 0.45 * clatter(random, 0.2, 5)))


def place(random: Random) -> Wave:
    return mix((0, knock(random, 430, 0.09)), (0, 0.7 * marimba(note("C5"), 0.22)))


def order(random: Random) -> Wave:
    shop_bell = tune(bell, "G6 E6 G6", 0.075, 0.8)
    jingle = tune(marimba, "C5 E5 G5 A5 . C6+G5+E5", 0.085, 0.6)
    return room(random, mix((0, 0.5 * shop_bell), (0.24, jingle), (0.665, 0.3 * bell(note("C6")))))


def step(random: Random) -> Wave:
    return mix((0, bubble(290, 170, 0.13)), (0, 0.4 * knock(random, 330, 0.06)))


def lick(random: Random) -> Wave:
    slurp = swish(random, 0.26, [700, 1100, 2400], 0.4) * wobble(0.26, 32, 0.7)
    tongue = glide(curve(0.26, [280, 420, 900]) * wobble(0.26, 32, 0.08), [1, 0.3])
    return mix(
        (0, 0.6 * slurp),
        (0, 0.35 * tongue * curve(0.26, [0, 1, 0.7, 0])),
        (0.24, 0.6 * bubble(600, 1300, 0.06)),
    )


def gulp(random: Random) -> Wave:
    throat = voice(curve(0.13, [200, 115]), [UH, OO], MONSTER_THROAT)
    return mix(
        (0, 0.3 * knock(random, 380, 0.04)),
        (0, 0.7 * bubble(480, 190, 0.14)),
        (0.02, 0.5 * throat),
        (0.14, bubble(190, 520, 0.17)),
    )


def burp_fire(random: Random) -> Wave:
    pitch = curve(0.5, [88, 118, 96, 70]) * (1 + 0.16 * noise(random, 0.5, 10, 70))
    burp = voice(pitch, [OO, UH, AH, AW, OO], MONSTER_THROAT) * wobble(0.5, 27, 0.45)
    crackles = [
        (start, 0.16 * knock(random, random.uniform(1200, 2200), 0.015))
        for start in random.uniform(0.4, 1.1, 12)
    ]
    return mix(
        (0, burp),
        (0.22, 0.9 * swish(random, 0.95, [320, 760, 420], 0.9)),
        (0.26, 0.3 * swish(random, 0.8, [1200, 2000, 1000], 0.9)),
        *crackles,
    )


def rumble(random: Random) -> Wave:
    pitch = curve(1.0, [70, 96, 74, 112, 66]) * (1 + 0.2 * noise(random, 1.0, 5, 30))
    growl = voice(pitch, [OO, OH, OO, OH, OO], MONSTER_THROAT) * wobble(1.0, 13, 0.5)
    gurgles = [
        (0.1 + 0.11 * index, 0.4 * bubble(start, start * 1.8))
        for index, start in enumerate(random.uniform(190, 380, 8))
    ]
    return mix((0, growl * curve(1.0, [0.3, 1, 0.8, 0.6])), *gurgles)


def uh_oh(random: Random) -> Wave:
    uh = voice(curve(0.17, [250, 268]), [UH, UH], MONSTER_THROAT)
    sinking = curve(0.5, [212, 200, 178]) * wobble(0.5, 6, 0.018)
    oh = voice(sinking, [AW, OH, OO], MONSTER_THROAT)
    return room(random, mix((0, uh), (0.26, oh)), 0.1)


def dizzy(random: Random) -> Wave:
    spiral = glide(curve(1.2, [820, 640, 400]) * wobble(1.2, 5, 0.14), [1, 0.12])
    birds = [
        (0.2 + 0.36 * bird + delay, 0.35 * bubble(1700, 2300, 0.09))
        for bird in range(3)
        for delay in (0, 0.09)
    ]
    return room(random, mix((0, 0.6 * spiral * curve(1.2, [0, 1, 0.8, 0.6, 0.4, 0])), *birds))


def gasp(random: Random) -> Wave:
    """Several small throats draw breath at once."""
    throats = [
        (delay, 0.4 * voice(curve(0.42, [pitch, 1.25 * pitch, 1.5 * pitch]), [UH, AH, OH], 0.8))
        for delay, pitch in ((0.03, 300), (0.06, 372), (0.1, 455))
    ]
    return room(random, mix((0, swish(random, 0.34, [900, 1500, 2100], 0.8)), *throats))


def phew(random: Random) -> Wave:
    sighs = [
        (delay, 0.4 * voice(curve(0.6, [1.5 * pitch, 1.1 * pitch, pitch]), [OO, OO, OO], 0.85))
        for delay, pitch in ((0.12, 250), (0.16, 312))
    ]
    return room(random, mix((0, swish(random, 0.55, [2000, 1200, 600], 0.8)), *sighs))


def timber(random: Random) -> Wave:
    """A slide whistle, as slow as his fall."""
    whistle = glide(curve(1.6, [900, 700, 430, 260]) * wobble(1.6, 6, 0.02), [1, 0.15])
    return room(random, whistle * curve(1.6, [0, 1, 1, 0.9, 0.7, 0]))


def whee(random: Random) -> Wave:
    return room(random, voice(curve(0.4, [190, 330, 300]), [OO, UH, AH], MONSTER_THROAT), 0.1)


def giggle(random: Random) -> Wave:
    laughs = [
        (0.13 * number, voice(curve(0.1, [pitch, 0.85 * pitch]), [UH, AH], MONSTER_THROAT))
        for number, pitch in enumerate((330, 310, 280, 250))
    ]
    return room(random, mix(*laughs), 0.1)


def hello(pitch: float, random: Random) -> Wave:
    first = voice(curve(0.1, [pitch, 1.1 * pitch]), [OO, OO], 0.75)
    second = voice(curve(0.2, [1.35 * pitch, 1.25 * pitch]), [OO, OH], 0.75)
    return room(random, mix((0, first), (0.13, second)), 0.1)


def ding(random: Random) -> Wave:
    return room(random, tune(bell, "E6 G6 E6", 0.09, 0.6))


def cuckoo(random: Random) -> Wave:
    def pipe(pitch: float, seconds: float) -> Wave:
        return glide(curve(seconds, [pitch, pitch]), [1, 0.05, 0.1]) * curve(
            seconds, [0, 1, 0.8, 0]
        )

    return room(random, tune(pipe, "E5 C5 . E5 C5", 0.2, 0.18))


def boing(random: Random) -> Wave:
    return glide(curve(0.6, [200, 330, 300]) * wobble(0.6, 11, 0.16), [1, 0.4, 0.2]) * decay(0.6)


def sneeze(random: Random) -> Wave:
    return mix((0, 0.6 * bubble(420, 180, 0.1)), (0.01, noise(random, 0.4, 500, 2600) * decay(0.4)))


def medal(random: Random) -> Wave:
    award = mix(
        (0, 0.7 * tune(marimba, "C4 E4 G4 C5 E5 G5 A5", 0.055, 0.4)),
        (0.42, tune(bell, "C5+G5+C6+E6", 0, 2.0)),
        (0.42, 0.5 * tune(horn, "C4+G4+E5", 0, 0.9)),
        (0.42, 0.4 * bubble(190, 98, 0.4)),
        (0.65, 0.22 * tune(bell, "G6 E6 A6 G6 C7", 0.1, 0.7)),
    )
    return room(random, award, 0.25, 0.9)


def collisions(
    name: str, recipe: Callable[[float, Random], Wave], *pitches: float
) -> dict[str, Sound]:
    """One variant a pitch, so that a shower of cubes does not sound like a machine."""
    return {
        f"{name}-{index}": Sound(partial(recipe, pitch), QUIET - 3)
        for index, pitch in enumerate(pitches)
    }


SOUNDS = {
    **collisions("cube", cube, 940, 1080, 1230),
    **collisions("wall", wall, 480, 550, 630),
    **collisions("peg", peg, note("C6"), note("D6"), note("E6")),
    **collisions("belly", belly, 220, 260, 310),
    **collisions("floor", floor, 270, 310, 355),
    "thud": Sound(thud, LOUD),
    "scoop": Sound(scoop, QUIET + 1),
    "dip": Sound(dip, QUIET),
    "place": Sound(place, QUIET + 3),
    "order": Sound(order, LOUD - 1),
    "step": Sound(step, QUIET),
    "lick": Sound(lick, QUIET + 3),
    "gulp": Sound(gulp),
    "burp-fire": Sound(burp_fire, LOUD - 1),
    "rumble": Sound(rumble),
    "uh-oh": Sound(uh_oh),
    "dizzy": Sound(dizzy),
    **{
        f"hello-{n}": Sound(partial(hello, pitch), QUIET + 3)
        for n, pitch in enumerate((330, 415, 520))
    },
    "gasp": Sound(gasp),
    "phew": Sound(phew),
    "timber": Sound(timber),
    "whee": Sound(whee, QUIET + 3),
    "giggle": Sound(giggle),
    "ding": Sound(ding, QUIET + 2),
    "cuckoo": Sound(cuckoo, QUIET + 3),
    "boing": Sound(boing, QUIET + 3),
    "sneeze": Sound(sneeze, QUIET + 3),
    "medal": Sound(medal, LOUD),
}
