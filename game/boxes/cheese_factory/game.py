"""Cheese Factory as the table knows it."""

from game.boxes.cheese_factory.actions import Action, AteCheeseLast
from game.boxes.cheese_factory.challenges import TWISTS
from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.events import Event
from game.boxes.cheese_factory.rivals import Rival
from game.boxes.cheese_factory.rivals.memory import Memory
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.state import State
from game.boxes.cheese_factory.view import View
from game.table.rules import Game

GAME: Game[State, Action, Event, View] = Game(
    id="cheese-factory",
    rules=CheeseRules,
    bot=Rival,
    components_type=Components,
    state_type=State,
    action_type=Action,
    start_action=AteCheeseLast,
    event_type=Event,
    memory_type=Memory,
    recap_length=200,
    twists=TWISTS,
)
