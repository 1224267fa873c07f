import numpy as np
import pytest

from funfair.games.turret.state import MOST_ENEMIES, TICK_RATE, WEAK_POINTS, Doing, Gun, Kind, Stage
from funfair.games.turret.tuning import TUNING


def seconds_to_clear(match, gun):
    match.with_bot([gun]).session.run(60 * TICK_RATE)
    return match.session.seconds


@pytest.mark.parametrize("kind", ["dart", "mite", "warden", "wisp", "hulk", "hive"])
def test_an_enemy_winds_up_before_it_attacks_and_in_the_end_does_harm(firing_range, kind):
    match = firing_range.of(kind, mode="endless")  # which has no repairs
    windup = match.until("windup")
    (row,) = match.run(windup.value / 2).living()
    assert row["doing"] == Doing.WINDING and row["windup"] == pytest.approx(0.5, abs=0.03)
    assert 25 < np.linalg.norm(row["position"]) < 150
    attack = match.until("attack")
    assert attack.tick - windup.tick >= TICK_RATE
    hurt = match.until("hurt")
    assert hurt.tick - attack.tick > 1.2 * TICK_RATE
    assert match.turret["hull"] == pytest.approx(match.numbers.hull - hurt.value)


@pytest.mark.parametrize(("kind", "shot"), [("dart", Kind.BOLT), ("hulk", Kind.TORPEDO)])
def test_an_enemys_shot_can_be_shot_down(firing_range, kind, shot):
    match = firing_range.of(kind, wave="toughness = 50")
    match.until("attack")
    shot_id = match.run(0.5).living(shot)["id"][0]
    assert match.track(shot).hold().until("intercept", 2).other == shot_id
    assert not match.of_kind("hurt") and match.turret["kills"] == 0


@pytest.mark.parametrize(
    ("kind", "count", "best", "poor"),
    [
        ("warden", 3, Gun.BEAM, [Gun.CANNON, Gun.MISSILES]),
        ("wisp", 3, Gun.MISSILES, [Gun.CANNON, Gun.BEAM]),
        ("hulk", 1, Gun.CANNON, [Gun.BEAM, Gun.MISSILES]),
        ("mite", 24, Gun.MISSILES, [Gun.CANNON]),
    ],
)
def test_each_kind_has_its_gun(firing_range, kind, count, best, poor):
    def took(gun):
        match = firing_range.of(kind, count, f"fan = {10 if kind == 'mite' else 100}", practice=True)
        start = match.session.seconds
        return seconds_to_clear(match, gun) - start - 3 * (match.stage == Stage.WON)

    assert all(took(gun) > 1.3 * took(best) for gun in poor)


def test_a_shield_turns_shells_aside_breaks_to_the_beam_and_grows_back(firing_range):
    match = firing_range.of("warden", practice=True).track(Kind.WARDEN).fire(Gun.CANNON, 1)
    assert match.of_kind("deflect") and match.living(Kind.WARDEN)["hull"][0] == 1
    (row,) = match.fire(Gun.BEAM, 1.2).living(Kind.WARDEN)
    assert match.of_kind("pop") and row["shield"] == 0 and row["hull"] < 1
    assert match.run(10).living(Kind.WARDEN)["shield"][0] == 1


@pytest.mark.parametrize("gun", [Gun.CANNON, Gun.BEAM])
def test_a_wisp_dodges(firing_range, gun):
    match = firing_range.of("wisp").track(Kind.WISP).fire(gun, 1.5)
    assert match.of_kind("dodge") and match.living(Kind.WISP)["hull"][0] == 1


def test_a_hulk_jams_locks_and_is_softer_while_it_winds_up(firing_range):
    match = firing_range.of("hulk").track(Kind.HULK).fire(Gun.MISSILES, 1)
    assert not match.of_kind("lock")
    match.fire(Gun.CANNON, 0.05).until("windup")
    shut, opened = match.fire(Gun.CANNON, 0.05).of_kind("hit")
    assert opened.value / shut.value == pytest.approx(TUNING.enemies[Kind.HULK].opens)


def test_a_hive_releases_mites(firing_range):
    match = firing_range.of("hive")
    match.until("attack")
    assert len(match.living(Kind.MITE)) == TUNING.enemies[Kind.HIVE].volley


def test_enemies_take_turns_to_attack(firing_range):
    match = firing_range.of("dart", 30, "fan = 100", "attackers = 2", practice=True)
    assert max((match.run(0.1).living()["doing"] == Doing.WINDING).sum() for _ in range(150)) == 2


def test_the_boss_goes_through_its_phases_and_dies_with_its_core(firing_range):
    match = firing_range.of("boss", practice=True).run(5)
    for phase, kind in enumerate((Kind.POD, Kind.VANE, Kind.CORE), 1):
        assert match.turret["boss_phase"] == match.of_kind("phase")[-1].value == phase
        assert match.turret["boss_hull"] == pytest.approx(1 - (phase - 1) / 3)
        (boss,), parts = match.living(Kind.BOSS), match.living(kind)
        offsets = [offset for when, _, offset in WEAK_POINTS if when == phase]
        apart = np.linalg.norm(parts["position"] - boss["position"], axis=1)
        assert apart == pytest.approx(np.linalg.norm(offsets, axis=1), abs=0.01)
        match.track(kind).fire(Gun.BEAM, 1.2).fire(Gun.BEAM, 1.6).fire(Gun.CANNON, 0.5)
        assert match.turret["boss_hull"] < 1 - (phase - 1) / 3
        assert {event.value for event in match.run(12).of_kind("attack")} >= {kind}
        match.wipe(kind).step()
    assert boss["id"] in [kill.other for kill in match.of_kind("kill")]
    assert match.wipe().stage == Stage.WON


def test_the_bosss_body_stops_shells_unhurt_and_gets_no_reticle(firing_range):
    match = firing_range.of("boss").track(Kind.BOSS).fire(Gun.CANNON, 1)
    assert match.of_kind("deflect") and match.turret["boss_hull"] == 1
    assert not match.living(Kind.BOSS)["sighted"][0]


def test_ids_rise_and_the_dead_stay_long_enough_for_a_replay_to_place_them(firing_range):
    match = firing_range.of("dart", 12, "every = 0.5, fan = 90").with_bot()
    for _ in range(8):
        kill = match.until("kill")
        rows = match.run(0.2).session.seen.enemies
        assert (np.diff(rows["id"]) > 0).all()
        assert rows[rows["id"] == kill.other]["doing"].tolist() == [Doing.DEAD]
    assert match.of_kind("kill")[0].other not in rows["id"]


def test_more_enemies_than_rows_wait_their_turn(firing_range):
    match = firing_range.of("dart", 5000, wave="crowd = 5000\nattackers = 5000", practice=True).run(5)
    assert len(match.session.seen.enemies) == MOST_ENEMIES
    assert len(match.wipe().run(1).living(Kind.DART)) == 5000 - MOST_ENEMIES
