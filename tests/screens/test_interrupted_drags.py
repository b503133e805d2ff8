"""In every game, a piece that is being dragged goes back when the drag is interrupted."""

import pygame
import pytest

from game.boxes.catalogue import CATALOGUE
from tests.screens.test_double_clicks import lay, questions

AWAY = (1400, 130)


def look(player):
    """At what lies around the place to which pieces are dragged."""
    around = pygame.Rect(0, 0, 24, 24).move_to(center=player.stage.viewport.to_window(AWAY))
    return pygame.Vector3(pygame.transform.average_color(player.stage.photograph(), around)[:3])


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_leaving_the_window_in_mid_drag_strands_nothing(player, game_id):
    player.app.home.settings.change(reduced_motion=True), player.app.apply_settings()
    tried = set()
    for match in questions(game_id):
        lay(player, match), player.wait(0.5)
        untouched = look(player)
        for widget in [widget for widget in player.stage.canvas.widgets if widget.on_drag]:
            if (kind := widget.id.partition("-")[0]) in tried:
                continue
            tried.add(kind), player.take_aim()
            player.mouse(pygame.MOUSEBUTTONDOWN, widget.area.centre)
            player.mouse(pygame.MOUSEMOTION, AWAY), player.wait(0.5)
            snapshot = player.match.snapshot  # a scoop has drawn its cakes by now
            player.post(pygame.WINDOWFOCUSLOST), player.wait(1.5)
            assert player.match.snapshot == snapshot, widget.id
            assert look(player).distance_to(untouched) < 20, widget.id
    assert tried
