from game.boxes.mummy.actions import Give
from game.boxes.mummy.scene.deeds import deeds_of
from game.table.history import Moment
from tests.mummy.tables import keep, reveal, table, throw


def test_each_player_is_praised_for_their_own_deeds_alone():
    match = table("gg y p R b", trays=(7, 0, 0))
    first = [*keep(match, 0, 1, 2), *match.act(Give("blue")), *throw(match, 1, 0)]
    second = [*reveal(match, 3), *throw(match, 0, 0)]
    history = [Moment(seat, None, events, None) for seat, events in enumerate((first, second))]
    assert [[deed.text for deed in deeds_of(seat, history)] for seat in (0, 1)] == [
        ["Finished 1 mummy", "Kept 3 cards at once", "Brought 4 rolls"],
        ["Gave the robbers 1 nap", "Unmasked 1 robber"],
    ]
