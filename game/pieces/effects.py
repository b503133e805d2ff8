"""Sparkles, confetti, the pointing hand and the magnifier. Their randomness decides nothing."""

import math
from dataclasses import dataclass
from random import Random

from pygame.math import clamp

from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import HEIGHT, WIDTH, Area, Point, offset, polar
from game.stage.motion import comfort, pulse, shake

cosmetic = Random()
HAND_REACH = 170
LENS = 92
"""From the middle of the magnifying glass to well beyond its rim."""
_OVER_THE_PROMPT = Area(520, 850, 1000, 115)


@dataclass
class _Particle:
    picture: Picture
    at: Point
    speed: Point
    gravity: float
    scale: float
    life: float
    age: float = 0


class Particles:
    def __init__(self) -> None:
        self._alive: list[_Particle] = []

    def burst(
        self,
        picture: Picture,
        at: Point,
        count: int = 8,
        *,
        speed: float = 260,
        gravity: float = 300,
        scale: float = 1,
        life: float = 0.7,
    ) -> None:
        for number in range(0 if comfort.reduced_motion else count):
            heading = 360 * (number + cosmetic.random()) / count
            velocity = polar((0, 0), speed * cosmetic.uniform(0.6, 1), heading)
            size = scale * cosmetic.choice((0.6, 0.8, 1))
            self._alive.append(_Particle(picture, at, velocity, gravity, size, life))

    def update(self, seconds: float) -> None:
        for particle in self._alive:
            right, down = particle.speed
            particle.at = offset(particle.at, right * seconds, down * seconds)
            particle.speed = right, down + particle.gravity * seconds
            particle.age += seconds
        self._alive = [particle for particle in self._alive if particle.age < particle.life]

    def draw(self, canvas: Canvas) -> None:
        for particle in self._alive:
            alpha = min(1.0, 2.5 * (1 - particle.age / particle.life))
            canvas.picture(particle.picture, particle.at, particle.scale, alpha=alpha)


def draw_confetti(canvas: Canvas, seconds: float) -> None:
    """One shower, over in about eight seconds."""
    window = canvas.window
    for number in range(0 if comfort.reduced_motion else 90):
        across, pace, delay = (number * step % 1 for step in (0.618, 0.414, 0.732))
        age = seconds - 3 * delay
        y = window.y - 30 + age * window.height * (0.22 + 0.2 * pace)
        if age > 0 and y < window.bottom + 30:
            x = window.x + across * window.width + 40 * math.sin(age * 2.5 + number)
            angle = age * (120 + 150 * pace) + 15 * number
            canvas.picture(f"common/confetti-{number % 6}", (x, y), angle=angle)


def draw_hand(canvas: Canvas, at: Point, seconds: float) -> None:
    """Points at `at` and taps, from a side where it is neither cut off nor over the prompt."""
    away = 8 + 16 * pulse(seconds, 0.9)
    down = -1 if _OVER_THE_PROMPT.contains(at) or at[1] > HEIGHT - HAND_REACH else 1
    right = -1 if at[0] > WIDTH - HAND_REACH else 1 if at[0] < HAND_REACH else down
    place, angle = offset(at, right * away / 2, down * away), 90 - 90 * down + 20 * right * down
    canvas.picture("common/hand", place, angle=angle, mirror=right != down)


def draw_magnifier(canvas: Canvas, at: Point, seconds: float) -> None:
    """For what is only to be looked at: a child taps whatever a finger points to."""
    x, y = clamp(at[0], LENS, WIDTH - LENS), clamp(at[1], LENS, HEIGHT - LENS)
    right, down = -1 if x > WIDTH - HAND_REACH else 1, -1 if y > _OVER_THE_PROMPT.y else 1
    lens = offset((x, y), 6 * shake(2 * seconds), 0)
    canvas.picture("common/magnifier", lens, angle=90 - 90 * down, mirror=right != down)
    canvas.picture("common/look", offset(lens, right * 54, down * 54))
