"""The adventure's actions, and the command that they make."""

import math
from typing import NamedTuple

from funfair.input import Actions, button, stick

FULL_LEAN = 127

ACTIONS = (
    stick(
        "move",
        "Move",
        left=("Left", "key:a", "pad:leftx-", "joy:axis0-", "joy:hat0left"),
        right=("Right", "key:d", "pad:leftx+", "joy:axis0+", "joy:hat0right"),
        down=("Back", "key:s", "pad:lefty-", "vr:pady-", "joy:hat0down"),
        up=("Forward", "key:w", "pad:lefty+", "vr:pady+", "joy:hat0up"),
    ),
    stick(
        "look",
        "Look",
        left=("Look left", "key:arrow_left", "pad:rightx-", "vr:padx-"),
        right=("Look right", "key:arrow_right", "pad:rightx+", "vr:padx+"),
        down=("Look down", "key:arrow_down", "pad:righty-"),
        up=("Look up", "key:arrow_up", "pad:righty+"),
    ),
    button("jump", "Jump", "key:space", "pad:a", "vr:a", "joy:button0"),
    button("dash", "Dash", "key:lshift", "pad:b", "pad:righttrigger", "vr:padclick", "joy:button1"),
    button("attack", "Strike", "mouse:left", "key:f", "pad:x", "vr:trigger", "joy:button2"),
    button("use", "Use or talk", "key:e", "pad:y", "vr:trigger", "joy:button3"),
    button("rewind", "Rewind", "key:q", "mouse:right", "pad:lefttrigger", "pad:leftshoulder", "vr:grip", "joy:button4"),
    button("map", "Map", "key:m", "pad:dpup", "joy:button5"),
    button("journal", "Journal", "key:j", "pad:dpleft"),
    button("bag", "Satchel", "key:i", "key:tab", "pad:dpright"),
)


class Command(NamedTuple):
    """The fields of `state.COMMAND`, in order. A view or a bot fills in the requests with `_replace`."""

    east: int = 0  # the stick in the world's axes, up to FULL_LEAN
    north: int = 0
    jump: bool = False  # these four are held,
    dash: bool = False
    rewind: bool = False
    skip: bool = False
    attack: bool = False  # and the rest count on each tick that they are set
    use: bool = False
    still: bool = False  # a screen is open, so only requests are served
    home: bool = False  # go back to the last waystone
    reply: int = 0  # a choice from 1, or GO_ON
    follow: int = 0  # a quest's number and 1
    bag_act: int = 0  # an inventory Order
    bag_stack: int = 0
    bag_other: int = 0
    bag_x: int = 0
    bag_y: int = 0
    bag_turn: int = 0
    bag_amount: int = 0
    mark_act: int = 0  # an atlas Mark
    mark_x: float = 0.0
    mark_y: float = 0.0

    def steered(self, east: float, north: float) -> "Command":
        """With the stick at a point in the unit circle, or at its edge."""
        scale = FULL_LEAN / max(math.hypot(east, north), 1.0)
        return Command(round(east * scale), round(north * scale), *self[2:])

    @property
    def order(self) -> tuple[int, ...]:
        return self.bag_act, self.bag_stack, self.bag_other, self.bag_x, self.bag_y, self.bag_turn, self.bag_amount

    def ordering(self, order: tuple[int, ...]) -> "Command":
        first = self._fields.index("bag_act")
        return Command._make((*self[:first], *order, *self[first + len(order) :]))

    def marking(self, mark: tuple[int, float, float]) -> "Command":
        return self._replace(mark_act=mark[0], mark_x=mark[1], mark_y=mark[2])


def command_from(actions: Actions) -> Command:
    """Up is north, until the view turns the stick by its camera."""
    return Command(
        jump=actions["jump"].held,
        dash=actions["dash"].held,
        rewind=actions["rewind"].held,
        skip=actions["jump"].held or actions["use"].held,
        attack=actions["attack"].pressed,
        use=actions["use"].pressed,
    ).steered(*actions["move"].xy)
