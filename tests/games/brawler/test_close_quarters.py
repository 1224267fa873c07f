"""Nobody is stood inside, and nobody is locked up by one blow."""

import pytest

from funfair.games.brawler.cast import CAST, ENEMIES, FIGHTERS
from funfair.games.brawler.holds import GUARD_ROOM
from funfair.games.brawler.state import RISE_TICKS, Kind, Pose


def least_gap(*bodies):
    return sum(CAST.characters[body["character"]].radius for body in bodies) + GUARD_ROOM


@pytest.mark.parametrize("fighter", FIGHTERS)
@pytest.mark.parametrize("freedom", [0, 1, 12])
def test_no_timing_of_jabs_locks_a_lone_enemy(ring, fighter, freedom):
    fight = ring(fighter)
    foe, free_for = fight.enemy(health=30_000, passive=False), 0
    jab = next(move for move in CAST.characters[fight.me["character"]].moves if move.opens.get("stand") == "punch")
    startup = jab.hits[0].frames[0]
    for _ in range(900):
        free_for = (free_for + 1) * (foe["pose"] < Pose.HURT)
        ends = {Pose.HURT: foe["stun"], Pose.RISING: RISE_TICKS}.get(foe["pose"])
        since_free = free_for - 1 if ends is None else foe["frame"] - ends
        fight.me["x"], fight.me["y"] = foe["x"] - least_gap(fight.me, foe), foe["y"]
        fight.step(punch=int(not fight.move and not fight.me["held"] and since_free + startup + 1 >= freedom))
        if fight.happened("hurt"):
            break
    assert fight.happened("hit")[0].seat == 0 and fight.happened("hurt")


@pytest.mark.parametrize("kind", [*ENEMIES, "crake"])
def test_running_at_an_enemy_never_ends_inside_it(ring, kind):
    fight = ring("rook")
    foe = fight.enemy(kind, ahead=2.5, passive=False)
    fight.me["weapon"], fight.me["uses"], fight.me["grace"] = Kind.BAT, 5, 250  # so that it neither grabs nor falls
    fight.step(2, x=127)
    fight.step(2)
    gaps = []
    for _ in range(90):
        fight.me["y"] = foe["y"]
        fight.step(x=127)
        gaps += [abs(foe["x"] - fight.me["x"]) - least_gap(fight.me, foe)] * bool(foe["z"] == 0)
    assert abs(min(gaps)) < 0.1


def test_friends_on_one_spot_step_aside(ring):
    fight = ring("suzu", "bram")
    friend, x = fight.state.bodies[1], fight.me["x"]
    friend["x"], friend["y"] = x, fight.me["y"]
    fight.step(20)
    assert abs(friend["y"] - fight.me["y"]) > 0.3 and friend["x"] == fight.me["x"] == x


def test_a_thrown_weapon_leaves_the_hand_and_still_hits_at_point_blank(ring):
    fight = ring()
    foe = fight.enemy(ahead=0.2)
    fight.bout.arm(fight.me, "bat")
    fight.tap("kick")
    fight.until(lambda: not fight.me["weapon"], 20)
    assert fight.state.things["x"][0] - fight.me["x"] > 0.8 and foe["health"] < 500


def test_rivals_cannot_stand_in_each_other(ring):
    fight = ring("suzu", "bram", mode="versus")
    rival = fight.state.bodies[1]
    rival["x"] = fight.me["x"] + 0.1
    fight.step(4)
    assert rival["x"] - fight.me["x"] == pytest.approx(least_gap(fight.me, rival), abs=0.01)
