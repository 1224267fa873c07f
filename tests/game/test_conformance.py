from dataclasses import replace
from itertools import count

import msgspec
import pytest
from game import tally
from game.tally import GAME

from funfair.game import conformance
from funfair.sim.contract import Outcome

outside = count()


class ReadsTheWorld(tally.Rules):
    def start(self, seed, progress=None):
        return super().start(seed + next(outside))


class HidesStateInRules(tally.Rules):
    steps = 0

    def step(self, state, commands):
        self.steps += 1
        state.luck += self.steps
        return super().step(state, commands)


class SharesItsArrays(tally.Rules):
    def observe(self, state, seat):
        return tally.Seen(state.tick, state.players)


class RollsWhenObserved(tally.Rules):
    def observe(self, state, seat):
        state.luck += 1
        return super().observe(state, seat)


class RepeatsIds(tally.Rules):
    def step(self, state, commands):
        return [msgspec.structs.replace(event, id=0) for event in super().step(state, commands)]


class MisdatesEvents(tally.Rules):
    def step(self, state, commands):
        return [msgspec.structs.replace(event, tick=0) for event in super().step(state, commands)]


class ShowsTheWorld(tally.Rules):
    def observe(self, state, seat):
        return msgspec.structs.replace(super().observe(state, seat), tick=next(outside))


class NeverEnds(tally.Rules):
    def outcome(self, state):
        return None


class ForgetsASeat(tally.Rules):
    def outcome(self, state):
        return super().outcome(state) and Outcome(True, (1.0,))


class ListsItsFields(tally.Rules):
    command = tally.Rules.command.descr


class Meddles(tally.Bot):
    def drive(self, seen, commands):
        commands["push"] = True


@pytest.mark.parametrize("check", conformance.CHECKS)
@pytest.mark.parametrize("mode", ["duel", "solo"])
def test_a_sound_game_passes(check, mode):
    assert check(GAME, GAME.setup(mode=mode, seed=3)) is None


@pytest.mark.parametrize(
    ("broken", "check", "says"),
    [
        (ReadsTheWorld, conformance.same_seed_gives_same_checksums, "two runs differ"),
        (HidesStateInRules, conformance.restoring_and_stepping_again_matches, "a restored state"),
        (SharesItsArrays, conformance.observations_and_events_keep, "changed an earlier observation"),
        (RollsWhenObserved, conformance.observations_and_events_keep, "observing changed the state"),
        (RepeatsIds, conformance.observations_and_events_keep, "share an id"),
        (MisdatesEvents, conformance.observations_and_events_keep, "wrong tick"),
        (ShowsTheWorld, conformance.replay_round_trips, "does not verify"),
        (NeverEnds, conformance.bots_finish, "never reach an outcome"),
        (ForgetsASeat, conformance.bots_finish, "no score"),
        (ListsItsFields, conformance.a_persons_command_fits, "np.dtype"),
        (Meddles, conformance.bots_keep_to_their_seats, "a person's command"),
    ],
)
def test_each_fault_is_caught(broken, check, says, monkeypatch):
    monkeypatch.setattr(conformance, "LONGEST_MATCH_SECONDS", 30)
    monkeypatch.setattr(tally, "Broken", broken, raising=False)
    game = replace(GAME, **{"bot" if issubclass(broken, tally.Bot) else "rules": f"{tally.__name__}:Broken"})
    assert check in conformance.CHECKS
    with pytest.raises(AssertionError, match=says):
        check(game, game.setup())
