"""The headless parts of Cakozaurus, put together."""

from game.boxes.cakozaurus.actions import Action, Start
from game.boxes.cakozaurus.bot import Baker
from game.boxes.cakozaurus.challenges import TWISTS
from game.boxes.cakozaurus.components import Components
from game.boxes.cakozaurus.events import Event
from game.boxes.cakozaurus.resolver import CakeResolver, Poses
from game.boxes.cakozaurus.rules import Cakozaurus
from game.boxes.cakozaurus.state import State, View
from game.table.rules import Game

GAME: Game[State, Action, Event, View] = Game(
    id="cakozaurus",
    rules=Cakozaurus,
    bot=Baker,
    components_type=Components,
    state_type=State,
    action_type=Action,
    start_action=Start,
    event_type=Event,
    resolver=CakeResolver,
    poses_type=Poses,
    turn_field="seat",
    twists=TWISTS,
)
