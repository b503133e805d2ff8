"""How a die lies in space. x runs right, y down the screen, and z towards the viewer."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]


class Rotation(NamedTuple):
    """A unit quaternion."""

    w: float = 1
    x: float = 0
    y: float = 0
    z: float = 0

    @classmethod
    def about(cls, axis: Vector, radians: float) -> "Rotation":
        if not (length := math.hypot(*axis)):
            return cls()
        x, y, z = (math.sin(radians / 2) * part / length for part in axis)
        return cls(math.cos(radians / 2), x, y, z)

    def then(self, other: "Rotation") -> "Rotation":
        (a, b, c, d), (w, x, y, z) = other, self
        return Rotation(
            a * w - b * x - c * y - d * z,
            a * x + b * w + c * z - d * y,
            a * y - b * z + c * w + d * x,
            a * z + b * y - c * x + d * w,
        )

    def undone(self) -> "Rotation":
        return Rotation(self.w, -self.x, -self.y, -self.z)

    def partly(self, share: float) -> "Rotation":
        """That share of the shortest way there."""
        half = math.copysign(math.acos(min(1, abs(self.w))), self.w)
        return Rotation.about((self.x, self.y, self.z), 2 * half * share)

    def of(self, vector: Vector) -> Vector:
        _, x, y, z = self.undone().then(Rotation(0, *vector)).then(self)
        return x, y, z
