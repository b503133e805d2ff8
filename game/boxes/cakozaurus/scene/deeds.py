"""True things that a baker did, for the results."""

from collections.abc import Iterator, Sequence

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.pictures import art, block
from game.boxes.cakozaurus.state import View
from game.pieces.deeds import Deed
from game.table.history import Moment, events_of


def deeds_of(seat: int, history: Sequence[Moment[did.Event, View]]) -> Iterator[Deed]:
    def count(kind: type) -> int:
        return len(list(events_of(history, seat, kind)))

    if orders := count(did.OrderCompleted):
        yield Deed("orders", words.served(orders), art("gift"), 0.46, orders)
    if empties := count(did.FoundNothing):
        yield Deed("luck", words.starved(empties), "common/icon-dice", 1, empties)
    if teeters := count(did.Teetered):
        yield Deed("wobbles", words.wobbled(teeters), art("option-walks"), 0.72, teeters)
    scoops = events_of(history, seat, did.Scooped)
    if cakes := sum(len(scoop.cubes) + len(scoop.spilt) for scoop in scoops):
        yield Deed("cakes", words.scooped(cakes), block("strawberry"), 1.1, cakes)
