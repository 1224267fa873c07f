"""What enemies and bosses do."""

import numpy as np
import pytest

from funfair.games.brawler import GAME
from funfair.games.brawler.cast import BOSSES, CAST, DATA, ENEMIES
from funfair.games.brawler.state import Kind, Pose


def test_every_attack_gives_a_quarter_of_a_seconds_warning():
    shared = {move.name: move for move in CAST.armoury.moves}
    moves = [move for character in CAST.characters if character.role != "fighter" for move in character.moves]
    for move in moves + [shared[weapon.enemy_move] for weapon in CAST.armoury.weapons.values()]:
        assert all(frame >= 15 for frame in (*move.shot_frames, *(hit.frames[0] for hit in move.hits))), move.name


@pytest.mark.parametrize("kind", [*ENEMIES, *BOSSES])
def test_each_of_an_enemys_attacks_reaches_a_player_who_stands_still(ring, kind):
    fight, character = ring(), CAST.characters[CAST.ids.index(kind)]
    foe, last, landed = fight.enemy(kind, ahead=4, across=1, health=900, passive=False), None, set()
    for phase, pattern in enumerate(character.patterns):
        foe["health"] = 900 - 900 * phase // len(character.patterns) - 5
        wanted = {move.name for move in character.moves if move.name in pattern and (move.hits or move.shot)}
        for _ in range(5000):
            fight.me["health"], fight.events = 100, []
            fight.step()
            last = CAST.moves[foe["move"]].name if foe["move"] >= 0 else last
            if fight.happened("hurt") or fight.happened("grab"):
                landed.add(last)
            if wanted <= landed:
                break
        assert wanted <= landed and foe["phase"] == phase


@pytest.mark.parametrize(("difficulty", "most"), [("easy", 1), ("normal", 2), ("hard", 3)])
def test_a_gang_gets_round_a_player_and_takes_turns(ring, difficulty, most):
    fight = ring(difficulty=difficulty)
    for place in range(6):
        fight.enemy(ahead=3 + place / 2, across=place / 2 - 1, passive=False)
    gang, attacking, behind = fight.state.bodies[4:10], [], []
    for _ in range(1500):
        fight.me["health"] = 100
        fight.step()
        attacking.append((gang["move"] >= 0).sum())
        behind.append((gang["x"] < fight.me["x"]).sum())
    assert 1 <= max(attacking) <= most and 1.5 < np.mean(behind[600:]) < 4.5
    assert len({event.other for event in fight.happened("swing")}) >= 5


def test_an_enemy_fetches_a_weapon_uses_it_and_drops_it_when_felled(ring):
    fight = ring()
    foe = fight.enemy(ahead=3, passive=False)
    fight.state.minds[4]["rest"] = 200
    fight.bout.place("pistol", foe["x"] + 1, foe["y"] + 1)
    fight.until(lambda: fight.happened("shoot") and fight.happened("hurt"))
    fight.until(lambda: fight.me["pose"] == Pose.IDLE)
    foe["x"], foe["y"], foe["health"] = fight.me["x"] + fight.me["facing"], fight.me["y"], 1
    fight.tap("punch")
    fight.until(lambda: foe["pose"] == Pose.ABSENT, 200)
    assert Kind.PISTOL in fight.state.things["kind"] and fight.player["knockouts"] == 1


def test_a_boss_answers_a_long_combo(ring):
    fight = ring()
    boss = fight.enemy("nine", health=5000)
    for _ in range(8):
        boss["x"] = fight.me["x"] + 1.2
        fight.tap("punch")
        fight.step(20)
    assert CAST.move_number(boss["character"], "roar") in [event.value for event in fight.happened("swing")]


def test_a_boss_calls_for_help_at_each_phase_and_they_fall_with_him(ring):
    fight = ring(section='enemies = [{ kind = "velour" }, { kind = "razor", count = 2, wave = 2 }]')
    fight.until(lambda: fight.match["fighting"], x=127)
    boss, health = fight.state.bodies[fight.match["boss"]], fight.state.bodies["health"][4:]
    fight.step(100)
    assert np.count_nonzero(health) == 1
    boss["health"] //= 3
    fight.until(lambda: np.count_nonzero(health) == 3, 300)
    boss["health"] = 0
    fight.step(10)
    assert len(fight.happened("rage")) == 1 and not health.any() and fight.match["won"]


def test_the_stress_level_has_thirty_on_their_feet():
    session = GAME.session(GAME.setup(DATA / "stress.toml"))
    session.run(1200)
    assert np.count_nonzero(session.seen.enemies["health"]) >= 30
