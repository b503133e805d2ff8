"""The names of the bakery's pictures."""

from game.boxes.cakozaurus.components import Cake

YAW_STEP = 15


def art(name: str) -> str:
    return f"cakozaurus/{name}"


def block(cake: Cake, yaw: float = 0) -> str:
    """A cake seen from three quarters, turned on the spot by `yaw` degrees."""
    return art(f"block-{cake}-{round(yaw / YAW_STEP) * YAW_STEP % 90}")


def slice_of(cake: Cake) -> str:
    """A cake seen squarely from the side, as in his belly."""
    return art(f"cake-{cake}")


def sign(display: int) -> str:
    """The face of the die that names a display."""
    return art(f"sign-{display}")
