"""Input that comes from outside the window."""


class Remote:
    """As made here, there is none."""

    def update(self) -> bool:
        """Once a frame, before the scene moves. True if somebody at the table has used it."""
        return False

    def close(self) -> None:
        pass
