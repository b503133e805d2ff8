"""The legal actions as a tree. Each step's id is that of the thing on the table that takes it.

| First step  | Then                                                    |
|-------------|---------------------------------------------------------|
| `starter-N` |                                                         |
| `scoop-N`   |                                                         |
| `place-N`   | `pace-N`, for a scoop that is carried by hand           |
| `display-N` | `empty`; or `kind-CAKE`, and a `display-N` next door    |
| `order-N`   | (its jokers are spent)                                  |
| `die`       |                                                         |
| `drop-N`    | `swing-N`, for putting him down                         |
"""

from collections.abc import Sequence

from game.animals import name_of
from game.boxes.cakozaurus import actions as act
from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.pictures import art, block, sign
from game.boxes.cakozaurus.state import View
from game.language import _
from game.table.choices import Choice, Step, tree_of
from game.table.seating import MAX_SEATS, Seat, seats_for

EMPTY, DIE = "empty", "die"
Choices = tuple[Choice[act.Action], ...]


def scoop_id(cakes: int) -> str:
    return f"scoop-{cakes}"


def display_id(display: int) -> str:
    return f"display-{display}"


def kind_id(cake: Cake) -> str:
    return f"kind-{cake}"


def order_id(display: int) -> str:
    return f"order-{display}"


def choices(view: View, legal: Sequence[act.Action], seats: Sequence[Seat] = ()) -> Choices:
    """Without `seats`, players are named after the first animals."""
    seats = seats or seats_for(*[None] * MAX_SEATS)
    return tree_of((_steps(action, seats), action) for action in legal)


def follow(tree: Choices, *ids: str) -> Choice[act.Action] | None:
    """Where these steps lead, if they are on offer."""
    found = next((choice for choice in tree if choice.id == ids[0]), None)
    return follow(found.further, *ids[1:]) if found and ids[1:] else found


def _steps(action: act.Action, seats: Sequence[Seat]) -> list[Step]:
    match action:
        case act.Start(seat):
            animal = f"common/avatar-{seats[seat].avatar}"
            return [Step(f"starter-{seat}", name_of(seats[seat]), animal)]
        case act.Scoop(cakes):
            return [Step(scoop_id(cakes), words.cakes(cakes), art("scoop"))]
        case act.Tip(place, pace):
            return [_side("place", place, "scoop"), _manner("pace", pace, act.FASTEST, "scoop")]
        case act.Move(source, cake, target):
            kind = Step(kind_id(cake), _(words.CAKE_NAMES[cake]), block(cake))
            return [_display(source), kind, _display(target)]
        case act.Empty(display):
            return [_display(display), Step(EMPTY, _(words.EMPTY), art("icon-empty"))]
        case act.UseJokers(display):
            return [Step(order_id(display), _(words.USE_JOKERS), block("joker"))]
        case act.Roll():
            return [Step(DIE, _(words.ROLL), "common/icon-dice")]
        case act.SetDown(drop, swing):
            picture = "option-carry"
            return [_manner("drop", drop, act.ROUGHEST, picture), _side("swing", swing, picture)]
    raise ValueError(f"nobody chooses {action}")


def _display(display: int) -> Step:
    return Step(display_id(display), words.display_name(display), sign(display))


def _side(name: str, steps: int, picture: str) -> Step:
    side = _(words.SIDES[(steps >= 0) + (steps > 0)])
    return Step(f"{name}-{steps}", f"{side} {abs(steps)}" if steps else side, art(picture))


def _manner(name: str, steps: int, most: int, picture: str) -> Step:
    manner = _(words.MANNERS[round(2 * steps / most)])
    return Step(f"{name}-{steps}", f"{manner} {steps + 1}", art(picture))
