"""Makes assets/icon.png from its drawing, since the window needs it before any art is ready."""

from importlib.resources import files
from pathlib import Path

from game.stage.art.sheets import rasterise
from game.stage.geometry import HEIGHT, WIDTH, Viewport

ASSETS = Path(str(files("assets")))


def main() -> None:
    pictures = rasterise(ASSETS / "art" / "common", Viewport((WIDTH, HEIGHT)))
    (ASSETS / "icon.png").write_bytes(next(p.png for p in pictures if p.name == "app-icon"))


if __name__ == "__main__":
    main()
