"""Who comes in each wave, and where from."""

from functools import lru_cache

import numpy as np

from funfair.games.brawler.bout import Bout
from funfair.games.brawler.cast import BOSSES, CAST, ENEMIES
from funfair.games.brawler.stages import Group
from funfair.games.brawler.state import MOST_SEATS, Happened, Pose, Status
from funfair.sim.kernel import random
from funfair.systems.framing import span_at

_MORE_ENEMIES, _MORE_BOSS = 0.4, 0.6  # for each player after the first
_SURVIVAL_TOUGHNESS = 0.05  # more, for each wave
_BOSS_EVERY = 5
_OFF_SCREEN = 1.6
_MOST_HEALTH = 30_000


def begin_wave(bout: Bout, wave: int) -> None:
    bout.match["wave"], bout.ledger["spawned"] = wave, 0
    bout.ledger["party"] = max(len(bout.seats(Status.PLAYING)), 1)
    bout.announce(Happened.WAVE, value=wave)


def still_to_come(bout: Bout) -> tuple[Group, ...]:
    wave, party = int(bout.match["wave"]), int(bout.ledger["party"])
    groups = _survival_groups(wave) if bout.terms.mode == "survival" else bout.checkpoint.enemies
    return _queue(groups, wave, party)[bout.ledger["spawned"] :]


def standing(bout: Bout) -> int:
    return int(np.count_nonzero(bout.state.bodies["health"][MOST_SEATS:]))


def send_in(bout: Bout, group: Group) -> None:
    """One of a group, from just off the leading screen. If every row is in use, it waits."""
    state, stage = bout.state, bout.stage
    vacant = np.flatnonzero(state.bodies["pose"][MOST_SEATS:] == Pose.ABSENT.value)
    if not len(vacant):
        return
    number, index = MOST_SEATS + int(vacant[0]), CAST.ids.index(group.kind)
    character, is_boss = CAST.characters[index], group.kind in BOSSES
    health = character.health * bout.terms.difficulty.toughness
    health *= 1 + _MORE_BOSS * (int(bout.ledger["party"]) - 1) if is_boss else stage.toughness
    if bout.terms.mode == "survival":
        health *= (1 + _SURVIVAL_TOUGHNESS * int(bout.match["wave"])) * (0.6 if is_boss else 1 / stage.toughness)

    y = stage.depth * (0.1 + 0.8 * float(random(state.random)))
    left, right = span_at(state.cameras[np.argmax(state.cameras["x"])], y)
    from_left = group.side == "left" or (group.side == "both" and bout.ledger["spawned"] % 2 == 1)
    x, z = left - _OFF_SCREEN if from_left else right + _OFF_SCREEN, 0.0
    if group.side == "above":
        x, z = left + (right - left) * float(random(state.random)), 2.5
    body = bout.set_down(number, index, min(max(round(health), 1), _MOST_HEALTH), x, y, z)
    body["facing"], body["skin"] = 1 if from_left else -1, 0 if is_boss else int(random(state.random) * 12)
    bout.arm(body, group.weapon or character.weapon)
    mind = state.minds[number]
    mind["rest"], mind["step"] = 40, 0 if is_boss else int(random(state.random) * 4)
    bout.ledger["spawned"] += 1
    if is_boss:
        bout.match["boss"] = number


@lru_cache(64)
def _queue(groups: tuple[Group, ...], wave: int, party: int) -> tuple[Group, ...]:
    """An entry for each enemy, with the groups shuffled evenly together and any boss first."""
    entries, owed = [], 0.0
    for group in groups:
        if group.wave == wave and group.kind in BOSSES:
            entries.append((-1.0, group))
        elif group.wave == wave:
            count, owed = divmod(owed + group.count * (1 + _MORE_ENEMIES * (party - 1)) + 1e-9, 1)
            entries += [(place / count, group) for place in range(int(count))]
    return tuple(group for _, group in sorted(entries, key=lambda entry: entry[0]))


@lru_cache(64)
def _survival_groups(wave: int) -> tuple[Group, ...]:
    """Each wave is larger, and brings in the next kind of enemy."""
    kinds = [ENEMIES[(wave - 1 - back) % len(ENEMIES)] for back in range(min(wave, 3))]
    if wave % _BOSS_EVERY == 0:
        return Group(BOSSES[(wave // _BOSS_EVERY - 1) % len(BOSSES)], 1, wave), Group(kinds[0], wave // 3, wave)
    return tuple(Group(kind, max((3 + wave) // len(kinds), 1), wave) for kind in kinds)
