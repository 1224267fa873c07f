"""The presses that work every menu. They cannot be rebound, so a player can always find the way back."""

from funfair.input import Actions, Bindings, Controls, button

BINDINGS = Bindings(
    [
        # A wheel has no up and down, so turning it moves through the rows. Its pedals change values.
        button(
            "up",
            "Up",
            "key:arrow_up",
            "vr:pady+",
            "key:w",
            "mouse:wheel_up",
            "pad:dpup",
            "pad:lefty+",
            "joy:hat0up",
            "joy:axis0-",
            "wheel:flick-",
        ),
        button(
            "down",
            "Down",
            "key:arrow_down",
            "vr:pady-",
            "key:s",
            "mouse:wheel_down",
            "pad:dpdown",
            "pad:lefty-",
            "joy:hat0down",
            "joy:axis0+",
            "wheel:flick+",
        ),
        button(
            "left",
            "Left",
            *("key:arrow_left", "key:a", "pad:dpleft", "pad:leftx-", "joy:hat0left", "joy:button2", "wheel:brake"),
        ),
        button(
            "right",
            "Right",
            *(
                "key:arrow_right",
                "key:d",
                "pad:dpright",
                "pad:leftx+",
                "joy:hat0right",
                "joy:button3",
                "wheel:throttle",
            ),
        ),
        button("confirm", "Choose", "key:enter", "key:space", "vr:padclick", "vr:a", "pad:a", "joy:button0"),
        button("back", "Back", "key:backspace", "mouse:right", "pad:b", "joy:button1"),
        button("menu", "Menu", "key:escape", "vr:back", "mouse:middle", "pad:start", "joy:button7", "joy:button9"),
        button("click", "Click", "mouse:left", "vr:trigger"),
        button("recentre", "Recentre", "vr:b", "key:r", "pad:back"),
        button("previous", "Previous", "key:q", "pad:leftshoulder", "joy:button4"),
        button("next", "Next", "key:e", "pad:rightshoulder", "joy:button5"),
        button("view", "View", "key:c", "pad:y", "joy:button6"),
    ]
)
_REPEATING = ("up", "down", "left", "right")
_FIRST_REPEAT, _LATER_REPEATS = 0.4, 0.08
_GENTLE_REPEATS = 0.6  # added for a wheel or a pedal that is barely moved, since it takes a while to bring back


class Navigator:
    def __init__(self, controls: Controls) -> None:
        self._actions = Actions(controls, BINDINGS, in_order=True)
        self._holding: str | None = None
        self._repeat_in = 0.0
        self._stirred = False
        controls.watch(self._stir)

    def advance(self, dt: float) -> None:
        self._repeat_in -= dt

    def next_press(self) -> str | None:
        """The oldest press not yet given. A held direction repeats."""
        for _ in range(2 * self._stirred):  # a second tap of one button comes a latch after its release
            self._actions.latch()
            for action in BINDINGS.actions:
                if self._actions[action.name].pressed:
                    self._holding = action.name if action.name in _REPEATING else None
                    self._repeat_in = _FIRST_REPEAT
                    return action.name
        self._stirred = False
        if self._holding and self._actions[self._holding].held and self._repeat_in <= 0:
            gentleness = (1 - self._actions[self._holding].value) * (self._actions.controls.in_use == "joy")
            self._repeat_in = _LATER_REPEATS + _GENTLE_REPEATS * gentleness
            return self._holding
        return None

    def is_held(self, name: str) -> bool:
        return self._actions[name].held

    def reset(self) -> None:
        self._actions.reset()
        self._holding = None

    def _stir(self, device: str, control: str, value: float) -> None:
        self._stirred = True
