"""What any act may use beside the props."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.pieces.effects import Particles
from game.pieces.turns.animals import Mood
from game.stage.drawing.camera import Camera
from game.stage.geometry import Point
from game.stage.motion import Scripts


@dataclass(frozen=True)
class Effects:
    sound: Callable[..., object]
    react: Callable[[Mood], object]
    """Of all the players' animals."""
    particles: Particles = field(default_factory=Particles)
    """The tomb's own, which the camera sees."""
    meanwhile: Scripts = field(default_factory=Scripts)
    """For what the game does not wait for."""
    camera: Camera = field(default_factory=Camera)

    def sparkle(self, at: Point) -> None:
        self.particles.burst("common/sparkle", at, 5, speed=180, scale=0.65, life=0.45)

    def puff(self, at: Point, count: int = 4, scale: float = 0.5) -> None:
        self.particles.burst("common/puff", at, count, speed=90, gravity=-90, scale=scale)

    def stars(self, at: Point, speed: float = 420, scale: float = 0.6) -> None:
        self.particles.burst("common/star", at, 7, speed=speed, scale=scale)
