"""One day's hours as steppers: for a weekday on the chart, and for a date in the calendar."""

from collections.abc import Callable
from functools import partial

from game.kiosk.config.hours.week import DAY, Span, Spans, clock, tidied
from game.kiosk.screens.staff.page import draw_stepper
from game.language import _
from game.stage.buttons import button, choice_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area

STEP = 30
USUAL = (Span(10 * 60, 22 * 60),)
BREAK = 60
ROW = 84


def describe(spans: Spans) -> str:
    return ", ".join(f"{clock(opens)}–{clock(closes)}" for opens, closes in spans) or _("Closed")


def moved(spans: Spans, index: int, end: int, to: int) -> Spans | None:
    """With the opening (`end` 0) or the closing of one span moved; None if it cannot go there."""
    opens, closes = (spans[index].opens, to) if end else (to, spans[index].closes)
    earliest = spans[index - 1].closes if index else 0
    latest = spans[index + 1].opens if index + 1 < len(spans) else opens + DAY
    if earliest <= opens < min(closes, DAY) and closes <= latest:
        return (*spans[:index], Span(opens, closes), *spans[index + 1 :])
    return None


def draw_day_editor(
    canvas: Canvas, spans: Spans, change: Callable[[Spans], object], area: Area
) -> None:
    """About 480 by 480. Of a day with several breaks, it has the first two openings."""
    half = Area(area.x, area.y, area.width / 2 - 8, 88)
    choice_button(canvas, "open", _("Open"), half, partial(change, spans or USUAL), bool(spans))
    half = half.moved(area.width / 2 + 8, 0)
    choice_button(canvas, "closed", _("Closed"), half, partial(change, ()), not spans)
    y = area.y + 104
    for index, span in enumerate(spans[:2]):
        for end, label in enumerate((_("from"), _("until"))):
            canvas.text(label, (area.x + 100, y + 38), 32, align="right", width=100)
            before, after = (span[end] - 1) // STEP * STEP, (span[end] // STEP + 1) * STEP
            lower, higher = (to if moved(spans, index, end, to) else None for to in (before, after))
            move = partial(_move, change, spans, index, end)
            place = Area(area.x + 114, y, area.width - 114, 76)
            draw_stepper(
                canvas, f"span-{index}-{end}", clock(span[end]), place, lower, higher, move
            )
            y += ROW
    place = Area(area.x, area.y + 104 + 4 * ROW, area.width, 80)
    if len(spans) > 1:
        whole = (Span(spans[0].opens, min(spans[0].opens + DAY, spans[-1].closes)),)
        button(canvas, "no-break", _("No break"), place, partial(change, whole), colour=PAPER)
    elif spans and (parts := _with_break(spans[0])):
        button(canvas, "break", _("Add a break"), place, partial(change, parts), colour=PAPER)


def _move(change: Callable[[Spans], object], spans: Spans, index: int, end: int, to: int) -> None:
    change(moved(spans, index, end, to) or spans)


def _with_break(span: Span) -> Spans | None:
    middle = min(DAY - 2 * BREAK, (span.opens + span.closes) // 2 // 60 * 60)
    if span.opens < middle < span.closes - BREAK:
        return tidied((Span(span.opens, middle), Span(middle + BREAK, span.closes)))
    return None
