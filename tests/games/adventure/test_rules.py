"""Fights, harmful ground, the sea, supplies and requests, each on a bare field."""

import numpy as np
import pytest
from games.adventure.playing import field

from funfair.games.adventure.controls import Command
from funfair.games.adventure.state import COMMAND, FAINT_TICKS, SOAK_TICKS, Mood
from funfair.sim.codec import checksum
from funfair.systems.events import Effect
from funfair.systems.inventory import Act, Order, Refusal

EMBERS = 'hazards = [{ look = "embers", at = [0, 0], radius = 4, drain = 20 }]\n'
CHARGER = 'part = [{ id = "font", kind = "charger", at = [1.5, 0, 3] }]\n'
BERRIES = 'things = [{ id = "bush", kind = "supply", item = "saltberry", count = 2, at = [1, 0] }]\n'


def pack(kind, y=2.2, more=""):
    return f'packs = [{{ id = "pack", kinds = ["{kind}"], at = [0, {y}], heading = 180{more} }}]\n'


def give(play, item, count=1, wear=False):
    play.rules.setting.mediator.send(play.state, [Effect("give", item, count)])
    play.send()
    if wear:
        play.send(Command(still=True).ordering(Order(Act.EQUIP, play.key(item))))


def values(play, kind):
    return [event.value for event in play.events if event.kind == kind]


def test_a_command_has_the_fields_of_its_record():
    assert Command._fields == COMMAND.names


def test_three_presses_make_a_combo_and_a_weapon_strengthens_it():
    play = field(pack("keeper", 3.2))
    give(play, "prism-crook", wear=True)
    play.send(ticks=10)
    for _ in range(3):
        play.send(attack=True)
        play.send(ticks=13)
    play.send(ticks=12)
    swung = [play.rules.tuning.attacks[event.other].name for event in play.events if event.kind == "swing"]
    assert (swung, values(play, "hit")) == (["strike", "backhand", "whirl"], [16, 16, 28])


def test_a_sentinel_blocks_from_the_front_but_not_from_behind_or_above():
    def outcome(y, jump):
        play = field(pack("sentinel"))
        play.send(ticks=10)
        play.put(0, y)
        play.send(jump=jump, ticks=12 if jump else 1)
        play.send(attack=True)
        play.send(ticks=20)
        return {*play.kinds()} & {"hit", "blocked"}

    assert [outcome(0, False), outcome(4.4, False), outcome(0, True)] == [{"blocked"}, {"hit"}, {"hit"}]


@pytest.mark.parametrize("kind", ["skitter", "spitcap", "sentinel", "keeper"])
def test_each_foe_warns_before_it_hurts_and_uses_all_its_moves(kind):
    play, used = field(pack(kind, 8, ", reach = 25")), set()
    for bout in range(24):
        play.state.hero.health = 100.0
        foe = play.seen.foes[0]
        play.put(foe.x, foe.y + (2.4, 4, 9)[bout % 3] * (1 if foe.y < 0 else -1))
        for _ in range(150):
            play.send()
            used.add(play.seen.foes[0].move)
    assert used - {-1} == {*play.rules.tuning.moves_of[kind]}
    assert len(values(play, "hurt")) >= 4
    assert min(play.rules.tuning.attacks[move].first for move in used - {-1}) >= 24


def test_a_dash_passes_through_a_blow():
    def damage(dash):
        play = field(pack("sentinel", 1.4))
        while (foe := play.seen.foes[0]).move < 0 or foe.frame < play.rules.tuning.attacks[foe.move].first - 1:
            play.send()
        play.send(north=127 * dash, dash=dash, ticks=10)
        return sum(values(play, "hurt"))

    assert (damage(False), damage(True)) == (14, 0)


def test_a_shielded_foe_is_hurt_only_while_its_part_is_on():
    lever = 'part = [{ id = "lever", kind = "switch", at = [1, -1, 3] }]\n'
    play = field(pack("keeper", 3.2, ', shield = "lever"') + lever)
    for use in (False, True):
        play.send(use=use)
        play.send(ticks=10)
        play.send(attack=True)
        play.send(ticks=20)
    assert [kind for kind in play.kinds() if kind in ("hit", "blocked")] == ["blocked", "hit"]


def test_a_foe_that_she_outruns_goes_home_and_mends():
    play = field(pack("skitter", 1.8, ", reach = 4"))
    play.send(ticks=10)
    play.send(attack=True)
    play.send(north=-127, ticks=40)
    assert 0 < play.seen.foes[0].health < 38
    play.send(north=-127, ticks=150)
    play.send(ticks=400)
    foe = play.seen.foes[0]
    assert (foe.mood, foe.health, foe.at) == (Mood.ASLEEP, 38, play.island.posts[0].at)


def test_harmful_ground_drains_energy_and_then_health_and_boots_slow_it():
    play = field(EMBERS)
    play.send(ticks=360)
    assert (play.hero.energy, play.hero.health) == pytest.approx((0, 80))
    play = field(EMBERS)
    give(play, "cinder-boots", wear=True)
    play.send(ticks=300)
    assert (play.hero.energy, play.hero.health) == pytest.approx((80, 100), abs=0.5)


def test_she_wakes_from_a_faint_at_her_waystone_whole_and_with_her_things():
    play = field(EMBERS + CHARGER + 'things = [{ id = "stone", kind = "waystone", at = [12, 0] }]')
    give(play, "reed", 3)
    play.put(10, 0)
    play.put(0, 0)
    play.send(use=True)
    assert play.hero.charged
    play.send(ticks=600 + FAINT_TICKS)
    assert play.hero.at == pytest.approx((12, 1.6, 3))
    assert (play.hero.health, play.hero.energy, play.hero.charged) == (100, 100, False)
    assert (play.count("reed"), play.seen.faints) == (3, 1)


def test_the_sea_takes_her_charge_and_puts_her_back_but_never_kills():
    play = field(CHARGER)
    play.send(use=True)
    play.state.hero.health = 3.0
    while not play.hero.away:
        play.send(north=127)
    play.send(ticks=SOAK_TICKS + 30)
    assert (play.hero.grounded, play.hero.charged, play.hero.health) == (True, False, 1)
    assert 24 < play.hero.y < 28.5


def test_a_rewind_moves_her_and_nothing_else():
    play = field(EMBERS + BERRIES)
    play.send(ticks=30)
    play.send(use=True)
    play.send(east=127, ticks=120)
    energy = play.hero.energy
    play.send(rewind=True, ticks=48)
    assert play.hero.rewinding
    assert play.hero.x == pytest.approx(0, abs=0.01)
    assert (play.hero.energy, play.count("saltberry")) == (energy, 2)


def test_a_supply_grows_back_and_a_full_bag_leaves_it_growing():
    play = field(BERRIES)
    give(play, "cord", 200)
    play.send(use=True)
    assert (play.seen.note, play.seen.spent) == (Refusal.NO_ROOM.reason, b"\0")
    play.send(Command(still=True).ordering(Order(Act.DROP, play.key("cord"))))
    play.send(use=True)
    assert (play.count("saltberry"), play.island.atlas.shown(play.seen.chart)) == (2, [])
    play.send(ticks=120 * 60 + 1)
    assert (play.seen.prompt, len(play.island.atlas.shown(play.seen.chart))) == ("Gather Saltberry", 1)


def test_what_is_dropped_can_be_picked_up_and_a_quest_item_cannot_be_dropped():
    play = field()
    give(play, "salve", 2)
    give(play, "letter")
    for item in ("salve", "letter"):
        play.send(Command(still=True).ordering(Order(Act.DROP, play.key(item))))
    assert (play.count("salve"), play.count("letter"), play.events[-1].other) == (0, 1, Refusal.NEEDED)
    play.send(use=True)
    assert (play.count("salve"), play.seen.drops) == (2, ())


def test_the_world_stands_still_under_a_screen_and_requests_are_served():
    play = field(pack("skitter", 5) + EMBERS)
    give(play, "tonic")
    play.send(ticks=100)
    before = play.seen
    play.send(Command(east=127, still=True), ticks=200)
    assert (play.seen.hero, play.seen.foes, play.seen.clock) == (before.hero, before.foes, before.clock)
    play.send(Command(still=True).ordering(Order(Act.USE, play.key("tonic"))).marking((1, 3.0, 4.0)))
    assert (play.hero.energy, play.seen.chart.markers) == (100, ((1, 3.0, 4.0),))


def test_any_bytes_are_a_safe_command():
    play, luck = field(pack("spitcap") + EMBERS + BERRIES + CHARGER), np.random.default_rng(0)
    give(play, "staff")
    for _ in range(3000):
        command = np.frombuffer(luck.bytes(COMMAND.itemsize), COMMAND)[0].item()
        play.send(Command._make(command), still=luck.random() < 0.1, home=luck.random() < 0.002)
    assert np.isfinite([*play.hero.at, play.hero.health, *np.ravel(play.seen.chart.markers)]).all()
    assert play.count("staff") == 1
    assert checksum(play.state)
