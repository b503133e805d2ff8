"""The game's headless parts, put together."""

from game.boxes.mummy.actions import Action, Start
from game.boxes.mummy.bot import Memory, Teammate
from game.boxes.mummy.challenges import TWISTS
from game.boxes.mummy.components import Components
from game.boxes.mummy.events import Event
from game.boxes.mummy.rules import MummyRules
from game.boxes.mummy.state import State
from game.boxes.mummy.view import View
from game.table.rules import Game

# No recap is kept: a log of the last turns would do the remembering for the players (K6).
GAME: Game[State, Action, Event, View] = Game(
    id="mummy",
    rules=MummyRules,
    bot=Teammate,
    components_type=Components,
    state_type=State,
    action_type=Action,
    start_action=Start,
    event_type=Event,
    memory_type=Memory,
    turn_field="seat",
    twists=TWISTS,
)
