import random
import re
from typing import ClassVar

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.base.errors import UserError
from funfair.sim.codec import restore, snapshot
from funfair.systems.circuits import (
    AllOf,
    Change,
    Charger,
    Circuit,
    Door,
    Generator,
    Part,
    Plate,
    Platform,
    SavedCircuit,
    Switch,
    Timer,
    read_circuit,
)


def started(*parts):
    circuit = Circuit(parts, tick_rate=10)
    return circuit, circuit.start()


def run(circuit, power, ticks, watch):
    """A part's level after each tick."""
    levels = []
    for _ in range(ticks):
        circuit.step(power)
        levels.append(power.levels[watch])
    return levels


def test_a_door_with_two_sources_stays_open_until_both_let_go():
    circuit, power = started(
        Switch(id="lever"), Plate(id="plate", at=(8, 0, 0)), Door(id="door", inputs=("lever", "plate"))
    )
    circuit.use(power, "lever")
    assert circuit.step(power) == [Change("lever", True, ()), Change("door", True, ("lever",))]
    circuit.tread(power, "hero", (7.5, 0, 0))
    circuit.tread(power, "crab", (8.5, 0, 0))
    circuit.step(power)
    assert (power.cells["door"].sources, power.cells["plate"].sources) == (["lever", "plate"], ["hero", "crab"])
    circuit.use(power, "lever")
    circuit.tread(power, "crab", None)
    assert run(circuit, power, 20, "door")[-1] == 1
    circuit.tread(power, "hero", (7.5, 0, 1))
    assert run(circuit, power, 8, "door")[-1] == 0


def test_charge_is_carried_spent_and_runs_out():
    circuit, power = started(Charger(id="font"), Generator(id="coil", seconds=2), Part(id="lamp", inputs=("coil",)))
    assert "needs a charge" in circuit.use(power, "coil")
    assert [circuit.use(power, "font"), circuit.use(power, "font")] == ["", "You already carry a charge."]
    assert (circuit.use(power, "coil"), power.hands.charges) == ("", 0)
    assert run(circuit, power, 30, "lamp") == [1] * 20 + [0] * 10


def test_one_charge_can_be_moved_between_generators():
    parts = Generator(id="a", returns=True), Generator(id="b"), Charger(id="font", inputs=("b",))
    circuit, power = started(*parts)
    assert circuit.use(power, "font") == "It has no power."
    power.hands.charges = 1
    assert [circuit.use(power, id) for id in "aabb"] == ["", "", "", "It is already charged."]
    circuit.step(power)
    assert power.levels == {"a": 0, "b": 1, "font": 1}


def test_timers_in_a_loop_run_down():
    loop = Timer(id="a", inputs=("lever", "b"), seconds=1), Timer(id="b", inputs=("a",), seconds=2)
    circuit, power = started(Switch(id="lever"), *loop, Part(id="lamp", inputs=("a",)))
    for _ in range(2):
        circuit.use(power, "lever")
        levels = run(circuit, power, 40, "lamp")
    assert (levels[15], levels[25], power.busy) == (1, 0, [])


def test_a_shuttle_goes_home_without_power_and_a_jammed_one_waits():
    circuit, power = started(
        Platform(id="ferry", seconds=1, pause=0.5, inputs=("lever",)), Switch(id="lever", seconds=1)
    )
    circuit.use(power, "lever")
    assert run(circuit, power, 10, "ferry")[-1] == 0.5
    for _ in range(5):
        circuit.step(power, jammed=lambda id: id == "ferry")
    levels = run(circuit, power, 30, "ferry")
    assert (levels[0] < 0.7, levels.count(1), levels[-1], power.busy) == (True, 6, 0, [])


def test_idle_parts_are_never_called_and_a_new_kind_needs_no_other_change():
    calls = []

    class Unless(Part, frozen=True, kw_only=True):
        kind: ClassVar[str] = "unless"

        def accepts(self, live):
            calls.append(self.id)
            return not live

        def tick(self, cell, rate):
            calls.append(self.id)
            return False

    text = "part = [{id='a', kind='switch'}, {id='b', kind='switch'}, {id='not', kind='unless', inputs=['a']}]"
    circuit, power = started(*read_circuit(text, "wires.toml", [Unless]))
    assert run(circuit, power, 1, "not") == [1]
    calls.clear()
    circuit.use(power, "b")
    run(circuit, power, 10, "not")
    assert calls == []
    circuit.use(power, "a")
    assert run(circuit, power, 1, "not") == [0]


def test_a_save_keeps_what_lasts_and_outlives_the_level():
    kept = Plate(id="plate", at=(0, 0, 0)), Door(id="gate", inputs=("plate",), stays=True), Door(id="hatch")
    circuit, power = started(*kept, Switch(id="old"))
    circuit.tread(power, "hero", (0, 0, 0))
    circuit.activate(power, "hatch", "quest")
    circuit.use(power, "old")
    run(circuit, power, 10, "gate")
    saved = msgspec.json.decode(msgspec.json.encode(circuit.save(power)), type=SavedCircuit)
    changed = Circuit([Switch(id="new"), *reversed(kept)], 10)
    loaded, missing = changed.load(saved)
    run(changed, loaded, 10, "gate")
    assert loaded.levels == {"new": 0, "hatch": 1, "gate": 1, "plate": 0}
    assert missing == ["The object 'old' is no longer in the game. It is kept in the save."]
    assert changed.save(loaded) == saved


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ("{id='a', kind='dor'}", "part[1].kind: 'dor' is not a kind of part. Did you mean 'door'?"),
        ("{id='a'}", "part[1].kind: missing."),
        ("{id='a', kind=[1]}", "part[1].kind: [1] is not"),
        ("{id='a', kind='door', second=1}", "part[1].second: no such key. Did you mean 'seconds'?"),
        ("{id='a', kind='door', seconds=-1}", "part[1].seconds: expected a number of at least 0"),
        ("{id='a', kind='door'}, {id='a', kind='door'}", "part[2].id: part 1 is 'a' too"),
        ("{id='gate', kind='door'}, {id='b', kind='all', inputs=['gat']}", "no part is 'gat'. Did you mean 'gate'?"),
        ("{id='a', kind='door', inputs=['a']}", "cannot power itself"),
        ("{id='a', kind='door'}, {id='b', kind='switch', inputs=['a']}", "a switch takes no inputs"),
        ("{id='a', kind='door'}, {id='b', kind='all', inputs=['a', 'a']}", "listed twice"),
        ("{id='a', kind='all'}", "part[1].inputs: missing"),
        ("{id='a', kind='plate'}", "part[1].at: missing"),
    ],
)
def test_bad_wiring_is_explained(parts, message):
    with pytest.raises(UserError, match=r"wires\.toml: .*" + re.escape(message)):
        read_circuit(f"part = [{parts}]", "wires.toml")


class Reference:
    """Works everything out afresh on each tick, by repeating a pass until nothing more lights."""

    def __init__(self, parts):
        self.parts, self.thrown, self.left = parts, set(), {part.id: 0 for part in parts}
        self.upstream = {part.id: set(part.inputs) for part in parts}
        for _ in parts:
            for found in self.upstream.values():
                found.update(*[self.upstream[id] for id in found])

    def lit(self, stored, among=None):
        on = set(stored)
        for _ in self.parts:
            for part in self.parts:
                test = all if part.kind == "all" else any
                if (among is None or part.id in among) and test(id in on for id in part.inputs):
                    on.add(part.id)
        return on

    def step(self):
        on = self.lit(self.thrown | {id for id, left in self.left.items() if left})
        for part in self.parts:
            if part.kind == "timer":
                loop = {id for id in self.upstream[part.id] if part.id in self.upstream[id]} | {part.id}
                fed = part.id in self.lit(on - loop, loop)
                self.left[part.id] = round(part.seconds * 10) if fed else max(self.left[part.id] - 1, 0)
        return on


@given(st.integers(0, 10**6))
def test_random_circuits_agree_with_a_simple_model(seed):
    dice, ids = random.Random(seed), list("abcdefghij")
    parts = [Switch(id=id) for id in ids[:3]]
    for id in ids[3:]:
        inputs = tuple(dice.sample([other for other in ids if other != id], dice.choice([1, 1, 2, 3])))
        timer = Timer(id=id, inputs=inputs, seconds=dice.choice([0.1, 0.3, 0.7]))
        parts.append(dice.choice([timer, timer, *(kind(id=id, inputs=inputs) for kind in (Part, AllOf, Door))]))
    dice.shuffle(parts)
    (circuit, power), model, told = started(*parts), Reference(parts), set()
    for tick in range(120):
        for id in ids[:3]:
            if dice.random() < 0.08 if tick < 55 else id in model.thrown:
                circuit.use(power, id)
                model.thrown ^= {id}
        power = restore(snapshot(power), power) if tick % 25 == 0 else power
        for change in circuit.step(power):
            told ^= {change.part}
        assert {id for id, cell in power.cells.items() if cell.on} == model.step() == told
    assert not told
    assert not power.busy
