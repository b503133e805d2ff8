"""A child's hands at the tomb, through the `player` fixture."""

import pygame

from game.boxes.mummy.choices import choices
from game.boxes.mummy.components import TRAYS
from game.screens.results import Results

ASIDE = {"pause", "undo", "hint", "repeat"}


def touchable(player):
    return [id for id in player.offered if id not in ASIDE]


def asked(player):
    """Waits, in a hurry, for something to do or for the results. True for something to do."""
    for _ in range(900):
        if isinstance(player.scene, Results):
            return False
        if touchable(player):
            return True
        player.tap((1900, 940))
    raise AssertionError("the table never asks")


def play(player, *widgets):
    for widget in widgets:
        player.tap(widget)
    asked(player)


def widget_for(player, action):
    tree = choices(player.match.view(None), [action])
    return (tree[0].further or tree)[0].id


def rolls_on_the_rug(player):
    """The colour of each, by its widget, as its label gives it."""
    widgets = player.stage.canvas.widgets
    return {w.id: w.label.split()[0].lower() for w in widgets if w.id.startswith("roll-")}


def sort_something(player, rng):
    """One move, right or wrong. False if there is nothing to sort."""
    rolls, rows = rolls_on_the_rug(player), [id for id in player.offered if id.startswith("row-")]
    if rows:
        player.tap(rows[0])
    elif rolls:
        roll = rng.choice(sorted(rolls))
        tray = rolls[roll] if rolls[roll] in TRAYS else rng.choice(TRAYS)
        player.drag(player.place_of(roll), player.place_of(f"tray-{tray}"))
    return bool(rows or rolls or player.scene.props.rug)


def pixels(player):
    return pygame.image.tobytes(player.stage.photograph(), "RGB")
