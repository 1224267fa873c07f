import random
from collections import Counter

import pytest

from funfair.systems.events import Effect

CONTROLS = [
    *(
        f"key:{key}"
        for key in ("arrow_left", "arrow_right", "arrow_up", "arrow_down", "enter", "c", "q", "e", "escape")
    ),
    *(f"mouse:{button}" for button in ("left", "left", "left", "right", "wheel_up", "wheel_down")),
]


@pytest.mark.parametrize("buttons", ["keys"], indirect=True)
def test_any_mix_of_devices_on_a_changing_world_leaves_the_screens_working(buttons):
    rig, dice, asked = buttons, random.Random(1), Counter()
    apply, controls = rig.items.apply, rig.app.controls
    rig.items.apply = lambda bag, order, *post: asked.update([order.act] * len(post)) or apply(bag, order, *post)
    rig.story.send("give moss 12", "give pick", "give rod", "give ore 3", "give salve 3", "start mine")
    for _ in range(1500):
        if rig.binder.current is None or dice.random() < 0.02:
            rig.binder.toggle(dice.choice([rig.bag] * 6 + [rig.map, rig.journal]))
        if dice.random() < 0.3:
            controls.pointer = None if dice.random() < 0.05 else (dice.uniform(-0.85, 0.2), dice.uniform(-0.6, 0.7))
        if dice.random() < 0.04:
            rig.story.post.send([Effect(dice.choice(["give", "take"]), dice.choice(rig.items.items).id, 2)])
        controls.set(control := dice.choice(CONTROLS), 1)
        rig.frames(dice.choice([0, 1]))
        controls.set(control, control == "mouse:left" and dice.random() < 0.4)
        rig.frames(dice.choice([0, 1, 1]))
    assert len(asked) >= 4
