import math

import numpy as np
import pytest

from funfair.games.turret import GAME
from funfair.games.turret.sight import ARMS_REACH
from funfair.games.turret.state import COMMAND, Gun, Kind
from funfair.input import Actions, Bindings, Controls
from funfair.input.tracking import Pose
from funfair.systems.targeting import Window, sighted


def test_the_cannon_fires_from_each_barrel_in_turn_at_its_rate(firing_range):
    match = firing_range.of("dart").aim(0, 0.1, 1).hold().run(2)
    barrels = [event.other for event in match.of_kind("shell")]
    assert len(barrels) == pytest.approx(2 * match.numbers.shell_rate, abs=1)
    assert all(np.diff(barrels))


def test_the_cannon_overheats_refuses_and_recovers(firing_range):
    match = firing_range.of("dart", practice=True).aim(1, 0, 0).hold()
    hot = match.until("overheat")
    match.release().run(0.1).hold().until("dry")
    cool = match.until("cooled")
    assert not [shell for shell in match.of_kind("shell") if hot.tick < shell.tick <= cool.tick]
    assert match.until("shell", 1)


def test_bursts_never_overheat(firing_range):
    match = firing_range.of("dart", practice=True).aim(1, 0, 0)
    for _ in range(12):
        match.hold().run(1).release().run(0.6)
    assert not match.of_kind("overheat")


def test_unaided_shells_pass_through_the_mark_of_a_hand_held_aside(firing_range):
    match = firing_range.of("dart").aim(1, 0.2, 0.3)
    match.command["hand"] = (0.4, 0.3, -0.4)
    match.hold().until("shell")
    shell = match.session.seen.shots[0]
    way, to_mark = shell["velocity"] / match.numbers.shell_speed, match.turret["mark"] - shell["position"]
    assert math.degrees(math.acos(way @ to_mark / np.linalg.norm(to_mark))) < 1


@pytest.mark.parametrize(("degrees", "dies"), [(0, True), (4, True), (14, False)])
def test_a_shaky_aim_is_helped_on_to_a_moving_enemy(firing_range, degrees, dies):
    match = firing_range.of("dart").run(2).hold()
    for _ in range(90):
        for place in match.living(Kind.DART)["position"]:
            match.aim(*place + np.array([0, 0, np.linalg.norm(place) * math.tan(math.radians(degrees))]))
        match.step()
    assert bool(match.of_kind("kill")) == dies


def test_the_beam_fires_on_release_and_goes_by_its_charge_squared(firing_range):
    match = firing_range.of("hive").track(Kind.HIVE).hold(Gun.BEAM).run(2)
    assert (len(match.of_kind("charged")), match.of_kind("beam")) == (1, [])
    assert match.release().until("hit").value == pytest.approx(match.numbers.beam_damage)
    match.run(0.5).fire(Gun.BEAM, match.numbers.charge_seconds / 2)
    assert match.of_kind("hit")[1].value == pytest.approx(match.numbers.beam_damage / 4, rel=0.05)


def test_a_tap_does_not_fire_the_beam(firing_range):
    match = firing_range.of("hive").fire(Gun.BEAM, 0.1)
    assert match.of_kind("dry") and not match.of_kind("beam")


def test_the_beam_goes_through_a_line(firing_range):
    match = firing_range.of("dart", 3).hold(Gun.BEAM).run(1.2)
    match.state.enemies["position"][:3] = [(0, 40, 0), (0, 80, 0), (0, 120, 0)]
    match.release().step()
    assert len(match.of_kind("kill")) == 3


def test_a_sweep_locks_several_and_the_salvo_kills_them_wherever_one_then_aims(firing_range):
    match = firing_range.of("wisp", 4, "fan = 90").run(1.5).hold(Gun.MISSILES)
    for bearing in np.radians(np.linspace(-65, 65, 70)):
        match.aim(math.sin(bearing), math.cos(bearing), 0).step()
    rows = match.aim(0, 0.1, 1).run(0.1).living(Kind.WISP)
    assert rows["locked"].tolist() == [1] * 4 and not rows["sighted"].any()
    assert match.release().until("salvo").value == 4
    assert match.turret["missiles"] == pytest.approx(match.numbers.missiles - 4)
    assert len(match.run(3).of_kind("kill")) == 4


def test_locks_stack_on_a_tough_enemy_up_to_the_missiles_loaded(firing_range):
    match = firing_range.of("hive", wave="toughness = 5").track(Kind.HIVE).hold(Gun.MISSILES).run(2)
    assert match.turret["locks"] == match.living(Kind.HIVE)["locked"][0] == match.numbers.missiles
    match.release().run(0.1).hold().run(0.5)
    assert match.turret["locks"] == 0
    assert match.until("lock", 1)


@pytest.mark.parametrize("gun", [Gun.BEAM, Gun.MISSILES])
def test_changing_gun_drops_the_charge_and_the_locks(firing_range, gun):
    match = firing_range.of("hive").track(Kind.HIVE).hold(gun).run(1).hold(Gun.CANNON).run(0.1).release().run(0.1)
    assert match.turret["charge"] == match.turret["locks"] == match.living()["locked"].sum() == 0
    assert not match.of_kind("beam") + match.of_kind("salvo")


@pytest.mark.parametrize(("cycle", "guns"), [(1, [1, 2, 0]), (-1, [2, 1, 0]), (-128, [2, 1, 0])])
def test_cycling_goes_round_the_guns(firing_range, cycle, guns):
    match = firing_range.of("dart")
    match.command["cycle"] = cycle
    assert [match.until("switch").other for _ in guns] == guns


def test_reticles_are_the_targeting_systems_decision(firing_range):
    match = firing_range.of("dart", 200, "fan = 80", "crowd = 500").run(2).aim(0.2, 1, 0.1)
    match.command["head"], match.command["hand"] = (-0.2, 0.1, 0), (0.5, 0.4, -0.4)
    rows, numbers = match.run(0.1).living(Kind.DART), match.numbers
    window = Window(numbers.window_distance, numbers.window_radius, numbers.sight_range)
    pose = (match.turret[name] for name in ("head", "hand", "aim"))
    expected = sighted(*pose, window, rows["position"], match.rules.tuning.enemies[Kind.DART].radius)
    assert 0 < expected.sum() < len(rows)
    assert rows["sighted"].tolist() == expected.tolist()


def test_a_command_of_zeros_keeps_the_aim(firing_range):
    match = firing_range.of("dart").aim(3, 4, 0).run(0.1).aim(0, 0, 0).run(0.1)
    assert match.turret["aim"].tolist() == pytest.approx([0.6, 0.8, 0])


def test_commands_of_any_bytes_are_harmless(firing_range):
    match, rng = firing_range.of("dart", 20, "fan = 200", practice=True), np.random.default_rng(0)
    for tick in range(3000):
        match.session.commands.view("u1")[:] = rng.integers(0, 256, COMMAND.itemsize)
        match.command["trigger"] = tick % 60 < 50
        match.command[rng.choice(["head", "hand", "aim"])][tick % 3] = rng.choice([np.nan, np.inf, 0, 3e38])
        match.step()
        assert max(np.linalg.norm(match.turret[name]) for name in ("head", "hand")) <= ARMS_REACH + 1e-5
        assert np.linalg.norm(match.turret["aim"]) == pytest.approx(1)
        assert np.isfinite(match.session.seen.shots["position"]).all() and match.turret["gun"] < len(Gun)


@pytest.mark.parametrize(
    ("trigger", "next_gun"),
    [("vr:trigger", "vr:padx+"), ("mouse:left", "mouse:right"), ("pad:righttrigger", "pad:rightshoulder")],
)
def test_each_device_alone_makes_a_whole_command(trigger, next_gun):
    controls, command = Controls(), np.zeros(1, COMMAND)
    actions = Actions(controls, Bindings(GAME.actions))
    controls.tracking.head, controls.tracking.pointer = Pose((0, 0, 0.25)), Pose((0.5, 0, 0))
    controls.set(trigger, 1)
    controls.set(next_gun, 1)
    actions.latch()
    command[0] = GAME.command(actions)
    assert [command[name][0].tolist() for name in COMMAND.names] == [[0, 0, 0.25], [0.5, 0, 0], [0, 1, 0], True, 0, 1]
