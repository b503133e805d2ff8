"""What a handful of paper cards is worth to the trays."""

from collections.abc import Mapping, Sequence

from game.boxes.mummy.components import Paper, TrayColour

Needs = Mapping[TrayColour, int]


def _after_colours(needs: Needs, haul: Sequence[Paper]) -> list[int]:
    return [
        max(0, need - sum(card.rolls for card in haul if card.colour == tray))
        for tray, need in needs.items()
    ]


def _purple_fills(gaps: Sequence[int], haul: Sequence[Paper]) -> int:
    """A double is never split (K13), so it counts twice only where two spaces are free."""
    purple = [card.rolls for card in haul if card.colour == "purple"]
    whole_doubles = min(purple.count(2), sum(gap // 2 for gap in gaps))
    return min(sum(gaps), len(purple) + whole_doubles)


def useful_rolls(needs: Needs, haul: Sequence[Paper]) -> int:
    """How many spaces the haul fills, with its purple cards placed at best."""
    gaps = _after_colours(needs, haul)
    return sum(needs.values()) - sum(gaps) + _purple_fills(gaps, haul)


def wins(needs: Needs, haul: Sequence[Paper]) -> bool:
    return useful_rolls(needs, haul) == sum(needs.values())


def finishes_a_friend(needs: Needs, haul: Sequence[Paper]) -> bool:
    return any(need and wins({tray: need}, haul) for tray, need in needs.items())


def thrifty_trays(needs: Needs, purple: Sequence[Paper]) -> list[TrayColour]:
    """For the first of these cards: the trays that let all of them fill the most spaces."""
    card, *rest = purple
    filled = {
        tray: min(need, card.rolls) + useful_rolls({**needs, tray: max(0, need - card.rolls)}, rest)
        for tray, need in needs.items()
        if need
    }
    return [tray for tray, spaces in filled.items() if spaces == max(filled.values())]


def best_tray(needs: Needs, purple: Sequence[Paper]) -> TrayColour:
    """For the first of these cards: the fullest tray of those that waste the least."""
    return min(thrifty_trays(needs, purple), key=needs.__getitem__)
