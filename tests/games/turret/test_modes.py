import pytest

from funfair.game.conformance import CHECKS
from funfair.games.turret import GAME
from funfair.games.turret.cards import MOST_RANK, PATIENCE
from funfair.games.turret.director import TIME_LIMIT
from funfair.games.turret.state import CARD_SIZE, CARDS, TICK_RATE, Gun, Kind, Stage, Upgrade
from funfair.games.turret.tuning import TUNING

DART = 'groups = [{ kind = "dart" }]'
HIVE = 'toughness = 100\ngroups = [{ kind = "hive", distance = 125 }]'


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("mode", [mode.name for mode in GAME.modes])
def test_conformance(check, mode):
    check(GAME, GAME.setup(mode=mode))


def take(match, card=1):
    return match.aim(*CARDS[card]).release().run(1).hold().until("upgrade", 1)


def upgraded(firing_range, upgrade):
    """Facing a hive that will not die, after a wave and that upgrade."""
    match = firing_range(DART, HIVE).wipe()
    match.turret["offers"][1] = upgrade
    take(match)
    return match.release().track(Kind.HIVE).run(4)


def heat_lost(match):
    match.turret["heat"] = 1
    return 1 - match.run(0.5).turret["heat"]


def hull_gained(match):
    match.turret["hull"] = 10
    return match.run(1).turret["hull"]


MEASURES = {
    Upgrade.FEEDER: lambda match: len(match.fire(Gun.CANNON, 2).of_kind("shell")),
    Upgrade.COOLANT: heat_lost,
    Upgrade.CAPACITOR: lambda match: match.hold(Gun.BEAM).run(0.5).turret["charge"],
    Upgrade.LENS: lambda match: match.fire(Gun.BEAM, 1.2).of_kind("hit")[0].value,
    Upgrade.RACKS: lambda match: match.hold(Gun.MISSILES).run(1.2).turret["locks"],
    Upgrade.WARHEADS: lambda match: match.fire(Gun.MISSILES, 0.05).of_kind("hit")[0].value,
    Upgrade.PLATING: lambda match: match.turret["hull"],
    Upgrade.MENDERS: hull_gained,
}


@pytest.mark.parametrize("upgrade", Upgrade)
def test_an_upgrade_does_what_its_card_says(firing_range, upgrade):
    measure, other = MEASURES[upgrade], Upgrade((upgrade + 3) % len(Upgrade))
    assert measure(upgraded(firing_range, upgrade)) > 1.03 * measure(upgraded(firing_range, other))


@pytest.mark.parametrize("card", range(len(CARDS)))
def test_a_card_is_taken_by_pointing_and_pulling(firing_range, card):
    match = firing_range(DART, DART).wipe()
    offers = match.turret["offers"].tolist()
    assert match.stage == Stage.CHOOSING and len(set(offers)) == len(CARDS)
    assert take(match, card).value == offers[card]
    assert (match.stage, match.turret["wave"]) == (Stage.WARNING, 2)


def test_neither_a_held_trigger_nor_a_miss_takes_a_card(firing_range):
    match = firing_range(DART, DART).aim(*CARDS[0]).hold().wipe().run(3)
    match.aim(0, CARDS[1][1], CARD_SIZE[1]).release().run(0.1).hold().run(0.1)
    assert (match.stage, match.turret["hovered"], len(match.of_kind("shell"))) == (Stage.CHOOSING, -1, 1)
    assert match.until("upgrade", int(PATIENCE)).other == 1


def test_cards_stop_when_too_few_upgrades_are_left(firing_range):
    match = firing_range(*[DART] * 30, practice=True).with_bot()
    match.session.run()
    assert match.stage == Stage.WON
    assert match.turret["ranks"].max() == MOST_RANK and (match.turret["ranks"] < MOST_RANK).sum() == len(CARDS) - 1


def test_quick_kills_raise_the_multiplier_and_a_pause_ends_it(firing_range):
    match = firing_range('groups = [{ kind = "dart", count = 7 }, { kind = "hive", distance = 450 }]').wipe(Kind.DART)
    assert [kill.value for kill in match.of_kind("kill")] == [100] * 5 + [200] * 2
    assert (match.of_kind("combo")[0].value, match.turret["score"]) == (2, 900)
    end = match.until("combo_end")
    assert end.tick - match.of_kind("kill")[0].tick == pytest.approx(match.numbers.combo_seconds * TICK_RATE, abs=2)
    assert (end.value, match.turret["multiplier"], match.turret["best_combo"]) == (7, 1, 7)


def test_being_hit_ends_a_combo(firing_range):
    match = firing_range('groups = [{ kind = "dart" }, { kind = "hive", count = 5, distance = 450 }]')
    match.until("attack")
    hurt = match.run(0.5).wipe(Kind.HIVE).until("hurt")
    assert [(end.tick, end.value) for end in match.of_kind("combo_end")] == [(hurt.tick, 5)]


def test_a_hive_cannot_be_farmed(firing_range):
    match = firing_range.of("hive", practice=True)
    for _ in range(30):
        match.until("attack")
        match.wipe(Kind.MITE)
    assert match.of_kind("kill")[0].value > 0 and match.of_kind("kill")[-1].value == 0


def test_a_wave_waits_for_a_full_sky_and_hurries_for_an_empty_one(firing_range):
    match = firing_range.of("dart", 9, "every = 1", "crowd = 3", practice=True).run(20)
    assert len(match.living(Kind.DART)) == 3
    assert len(firing_range.of("dart", 2, "every = 60").wipe().run(2).living()) == 1


@pytest.mark.parametrize(("mode", "hull"), [("campaign", 50 + TUNING.turret.repair), ("endless", 50)])
def test_a_cleared_wave_pays_by_the_hull_left_and_only_a_campaign_repairs(firing_range, mode, hull):
    match = firing_range(DART, DART, mode=mode)
    match.turret["hull"] = 50
    assert match.wipe().of_kind("clear")[0].value == match.numbers.wave_bonus / 2
    assert match.turret["hull"] == hull


def test_winning_a_campaign_sets_records(firing_range):
    match = firing_range(DART, difficulty="hard").wipe().run(4)
    assert (match.session.outcome.won, match.session.outcome.scores) == (True, (600,))
    records = {record.label: record.value for record in match.result().records}
    assert records == {"Score, hard": 600, "Waves held, hard": 1, "Best combo, hard": 1}


def test_endless_goes_round_and_grows_until_the_turret_falls(firing_range):
    match = firing_range('groups = [{ kind = "dart", count = 8, fan = 90 }]', mode="endless").with_bot()
    match.session.run()
    assert match.turret["wave"] > 3 and not match.turret["ranks"].any()
    assert match.session.outcome.won and match.result().headline == f"Overrun in wave {match.turret['wave']}"


def test_practice_cannot_be_lost_but_to_the_clock_and_keeps_no_record(firing_range):
    match = firing_range.of("dart", 5, practice=True).run(60)
    assert match.stage == Stage.FIGHTING and match.turret["hull"] > 0
    match.state.tick, match.turret["score"] = TIME_LIMIT * TICK_RATE, 10
    match.run(4)
    assert not match.session.outcome.won
    assert (match.result().headline, match.result().records) == ("Out of time", [])


def test_a_harder_match_is_lost_sooner(firing_range):
    def lasted(difficulty):
        return firing_range.of("dart", 8, difficulty=difficulty).until("lost").tick

    assert lasted("easy") > lasted("normal") > lasted("hard")
