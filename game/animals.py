"""What the players are called. Sentences need it as much as screens do, so it loads no pygame."""

from game.language import N_, _
from game.table.seating import Avatar, Seat

ANIMALS: dict[Avatar, str] = {
    "fox": N_("Fox"),
    "panda": N_("Panda"),
    "frog": N_("Frog"),
    "owl": N_("Owl"),
    "cat": N_("Cat"),
    "rabbit": N_("Rabbit"),
    "penguin": N_("Penguin"),
    "lion": N_("Lion"),
    "bear": N_("Bear"),
    "pig": N_("Pig"),
    "koala": N_("Koala"),
    "dog": N_("Dog"),
}


def name_of(seat: Seat) -> str:
    return seat.name or _(ANIMALS[seat.avatar])
