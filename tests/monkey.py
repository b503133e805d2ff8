"""A seeded monkey at the real screens. `python -m tests.monkey N` gives each game N inputs."""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.boxes.catalogue import CATALOGUE
from game.language import _ as gettext
from game.pieces.table_scene import TableScene
from game.stage.art.library import Art
from game.stage.stage import Stage
from game.stage.window import Window
from game.storage import challenges
from game.table.seating import LEVELS, Setup, seats_for
from tests.phones.pocket import Pocket
from tests.player import Player

KINDS = {"click": 44, "double-click": 5, "drag": 8, "gesture": 5, "finger": 16}
KINDS |= {"key": 10, "pad": 8, "odd": 4}
KEYS = (pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_a)
KEYS += (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
RELEASES = {pygame.KEYDOWN: pygame.KEYUP, pygame.CONTROLLERBUTTONDOWN: pygame.CONTROLLERBUTTONUP}
MENUS = ("pause", "players", "settings", "take-back")
ONWARD = ("deck", "to-hand", "to-crate", "vat", "close", "end-turn", "let-burn", "believe")
"""Among Cheese Factory's many cards, these few make its game go on."""
PATIENCE = 5000
"""Frames at a table without a decision, after which it counts as stuck."""


class Monkey:
    def __init__(self, player, game_id, seed):
        self.player, self.box, self.rng = player, CATALOGUE[game_id], Random(seed)
        self.tally = Counter()
        self._position, self._stuck_for, self._away_for = None, 0, 0
        self._pocket = None

    def play(self, inputs):
        with (
            patch("game.screens.file_manager.FileManager.show"),
            patch("game.phones.network.local_addresses", lambda: ["127.0.0.1"]),
            patch("game.screens.app.fresh_seed", lambda: self.rng.getrandbits(30)),
        ):
            self._sit_down()
            for _ in range(inputs):
                self._input()
                if self.rng.random() < 0.5:
                    self.player.wait()
                    self._check()
        return self.tally

    def _sit_down(self):
        rng = self.rng
        others = [rng.choice((None, None, "easy")) for _ in range(rng.choice(self.box.players) - 1)]
        rules = tuple(rule.name for rule in self.box.house_rules if rng.random() < 0.4)
        setup = Setup(seats_for(None, *others), rng.choice(LEVELS), rules)
        file, parts = rng.choice(challenges.shipped(self.box.game())), None
        if rng.random() < 0.5 and len(setup.seats) <= file.seats:
            setup, parts = file.fit(setup), file.components
            self.tally["challenges"] += 1
        self.player.app.start(self.box, setup, rng.getrandbits(30), parts)
        self.player.wait()
        self._match, self._away_for = self.player.match, 0
        if self.box.phone and rng.random() < 0.5 and not setup.challenge:
            self._pocket = Pocket(self.player, self.box, rng)

    def _place(self):
        rng, widgets = self.rng, self.player.stage.canvas.widgets
        # Aimed mostly at the game, or the monkey would live in the menus.
        aims = [w for w in widgets if w.id not in MENUS or rng.random() < 0.01]
        aims += [w for w in aims if w.id in ONWARD] * 4
        if aims and rng.random() < 0.8:
            x, y, width, height = rng.choice(aims).area
            return x + width * rng.random(), y + height * rng.random()
        return rng.uniform(-20, 1940), rng.uniform(-20, 1100)

    def _input(self):
        player, rng, at = self.player, self.rng, self._place()
        (kind,) = rng.choices([*KINDS], KINDS.values())
        if self._pocket and rng.random() < 0.2:
            self.tally["answers by phone"] += self._pocket.fiddle()
        if rng.random() < 0.8:  # or nearly all would be taken for bounces
            player.take_aim()
        if kind in ("click", "drag"):
            end = self._place() if kind == "drag" else at
            player.mouse(pygame.MOUSEBUTTONDOWN, at)
            player.mouse(pygame.MOUSEMOTION, end)
            if rng.random() < 0.97:
                player.mouse(pygame.MOUSEBUTTONUP, end)
        elif kind == "double-click":
            for _ in range(2):
                player.mouse(pygame.MOUSEBUTTONDOWN, at), player.mouse(pygame.MOUSEBUTTONUP, at)
                player.wait()
        elif kind == "gesture":
            self._gesture(at)
        elif kind == "finger":
            finger_id = rng.randrange(3)
            for phase in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
                if rng.random() < 0.9:
                    player.finger(phase, at, finger_id)
        else:
            pygame.event.post(event := self._event(kind))
            if event.type in RELEASES and rng.random() < 0.95:
                pygame.event.post(pygame.Event(RELEASES[event.type], event.dict))

    def _gesture(self, at):
        """Over several frames, so that it shakes, flicks, digs or carries."""
        self.player.mouse(pygame.MOUSEBUTTONDOWN, at)
        for _ in range(self.rng.randint(1, 5)):
            at = self._place() if self.rng.random() < 0.7 else at
            self.player.mouse(pygame.MOUSEMOTION, at), self.player.wait()
        self.player.mouse(pygame.MOUSEBUTTONUP, at)

    def _event(self, kind):
        rng, pad = self.rng, self.rng.randrange(3)
        if kind == "key":
            key = pygame.K_ESCAPE if rng.random() < 0.02 else rng.choice(KEYS)
            return pygame.Event(pygame.KEYDOWN, key=key, mod=rng.choice((0, pygame.KMOD_SHIFT)))
        if kind == "pad":
            button = rng.choice((0, 0, 2, 9, 10, 11, 12, 13, 14))
            return pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        return rng.choice(
            (
                pygame.Event(pygame.TEXTINPUT, text=rng.choice("aß{%\0\n😀漢")),
                pygame.Event(
                    pygame.JOYAXISMOTION, instance_id=pad, axis=pad, value=rng.uniform(-1, 1)
                ),
                pygame.Event(pygame.JOYDEVICEADDED, device_index=pad),
                pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=pad),
                pygame.Event(pygame.WINDOWFOCUSLOST),
            )
        )

    def _check(self):
        player, match = self.player, self.player.match
        scene = player.scene
        if isinstance(scene, TableScene) and match is None:
            assert player.reads(gettext("Replay")), player.stage.canvas.texts
        if isinstance(scene, TableScene) and match and match.game.id == self.box.id:
            self._match, now = match, match.snapshot.now
            if (position := (id(match), now.decisions, now.outcomes)) != self._position:
                self._position, self._stuck_for = position, 0
                self.tally["steps"] += 1
                self.tally["games"] += match.decider is None
            self._stuck_for += 1
            assert self._stuck_for < PATIENCE, f"stuck with {player.offered}: {match.state}"
            self._away_for = 0
        else:
            self._away_for += 1
            if self._away_for > 40 and self._match.decider is None:
                self._sit_down()
            elif self._away_for > 40:  # or it would never get to the end of a long game
                player.app.sit_down(self._match)
                self._away_for = 0


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for game_id in sys.argv[2:] or CATALOGUE:
        with tempfile.TemporaryDirectory() as folder:
            stage = Stage(Window((640, 360)), Art(Path(".work/test-art")))
            player = Player(stage, Path(folder))
            print(game_id, dict(Monkey(player, game_id, seed=1).play(int(sys.argv[1]))), flush=True)
            player.files.flush()
            stage.close()
