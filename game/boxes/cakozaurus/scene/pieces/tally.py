"""The orders served, and the way to the next medal."""

from game.boxes.cakozaurus.components import MEDALS, Awards
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import PAPER, WHITE
from game.stage.geometry import Area, offset

COUNTER = offset((layout.MEDALS.x, layout.MEDALS.centre[1]), 44, -3)


def tally(completed: int, awards: Awards) -> Composite:
    """Around the middle of `layout.MEDALS`."""
    plate = Area.around((0, 0), layout.MEDALS.width, layout.MEDALS.height)

    def paint(canvas: Canvas) -> None:
        canvas.slab(plate, PAPER, 46, lip=6)
        canvas.picture(art("gift"), (plate.x + 44, -3), 0.32)
        canvas.text(str(completed), (plate.x + 94, -2), 44, width=46)
        for number, medal in enumerate(MEDALS):
            at, needed = (plate.x + 146 + 49 * number, -14), awards.orders_for(medal)
            is_next = medal == awards.next_after(completed)
            faded = completed < needed and not is_next
            canvas.picture(
                art(f"medal-{medal}"), at, 0.14 if faded else 0.16, alpha=1 - 0.5 * faded
            )
            if completed >= needed:
                canvas.picture("common/tick", offset(at, 0, 36), 0.8)
            else:
                canvas.text(str(needed), offset(at, 0, 36), 28, WHITE, outline=3)

    return Composite(("tally", completed, awards), plate.grown(16), paint)
