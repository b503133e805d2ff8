"""A monkey's phone: it answers at random, drops out and comes back, with no socket between."""

import json

from game.phones.messages import Answer, Hello, Hint, Sit, Undo


class Pocket:
    address = "127.0.0.1"

    def __init__(self, player, box, rng):
        """It takes the first seat at the table that has just been laid."""
        self._phones, self._rng, self._screen = player.app.phones, rng, {}
        self._phones.invite(box, self.address)
        player.wait_until(lambda: "done" in player.offered)
        board = self._phones.link.switchboard
        board.hear(self, Hello(code=board.code)), board.hear(self, Sit(0))
        player.tap("confirm-0")
        player.wait_until(lambda: self._screen["key"])
        self._key = self._screen["key"]
        player.tap("done")

    def send(self, screen):
        self._screen = json.loads(screen)

    def hang_up(self, why):
        self._screen = {}

    def fiddle(self):
        """True if it gave an answer."""
        if self._phones.link is None:
            return False
        board, rng = self._phones.link.switchboard, self._rng
        if rng.random() < 0.05:
            board.hear(self, None), board.hear(self, Hello(key=self._key))
        elif asked := (self._screen.get("playing") or {}).get("asked"):
            if rng.random() < 0.1:
                board.hear(self, rng.choice((Undo, Hint))(asked["number"]))
                return False
            path, options = [], asked["options"]
            while options:
                path.append((option := rng.choice(options))["id"])
                options = option.get("further")
            return board.hear(self, Answer(asked["number"], tuple(path)))
        return False
