"""Named actions. Devices write `Controls`, `Bindings` map them to actions, and a game reads `Actions`."""

from funfair.input.action import Action, Side, Slot, axis, button, stick
from funfair.input.bindings import Bindings
from funfair.input.controls import Controls
from funfair.input.couch import Couch
from funfair.input.feel import Feel
from funfair.input.moving import MOVE
from funfair.input.names import kind_of
from funfair.input.reader import Actions
from funfair.input.state import ActionState
from funfair.input.tracking import LOOK, Pose, Tracking

__all__ = [
    "LOOK",
    "MOVE",
    "Action",
    "ActionState",
    "Actions",
    "Bindings",
    "Controls",
    "Couch",
    "Feel",
    "Pose",
    "Side",
    "Slot",
    "Tracking",
    "axis",
    "button",
    "kind_of",
    "stick",
]
