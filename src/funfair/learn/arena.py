"""One match after another, with learners in the first seats and bots in the rest. Every environment is built on it."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from numbers import Integral
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from msgspec.structs import replace

from funfair.base.arrays import Floats, Record
from funfair.base.errors import UserError
from funfair.game import Game, find_game
from funfair.game.learning import Task
from funfair.learn.actions import CommandActions
from funfair.learn.senses import FlatSenses
from funfair.sim.contract import Event, Outcome, Seat
from funfair.sim.progress import Choice
from funfair.sim.recorder import Recorder
from funfair.sim.session import Session

if TYPE_CHECKING:
    from funfair.learn.camera import Camera

_RAW_LIMIT = 1e9  # of a number from Seen, which nobody has scaled
_MOST_BUTTONS = 8  # in a Discrete space, which has an action for each way to hold them
_MOST_TICKS = 3600
_MOST_PIXELS = 4096
_ENDLESS = 10**15

Step = tuple[Floats, float, bool]  # senses, reward, and whether the seat's episode has ended


def whole_number(name: str, value: Any, most: int) -> int:
    if not isinstance(value, Integral) or not 1 <= int(value) <= most:
        raise UserError(f"{name} is a whole number from 1 to {most:,}, not {value!r}.")
    return int(value)


def step_limit(steps: int | None) -> int:
    """As for `gymnasium.make`, None and -1 mean that there is none."""
    return _ENDLESS if steps is None or steps == -1 else whole_number("max_episode_steps", steps, _ENDLESS)


def match_seed(seed: int | None, generator: np.random.Generator) -> int:
    """A seed that is given is the match's own, as for `funfair play --seed`."""
    return int(generator.integers(2**31)) if seed is None else int(seed) % 2**63


class Arena:
    def __init__(
        self,
        game: str | Game,
        learners: int | None,
        *,
        level: str | Path | None = None,
        mode: str | None = None,
        seats: int | None = None,
        options: Mapping[str, Choice] | None = None,
        ticks_per_step: int | None = None,
        record: bool = False,
        render_mode: str | None = None,
        render_size: tuple[int, int] = (640, 360),
    ) -> None:
        """With `learners` None, they take every seat."""
        self.game = game = find_game(game) if isinstance(game, str) else game
        task_type: type[Task[Any]] = resolve_name(game.learning) if game.learning else Task
        if learners == 1 and mode is None and seats is None:
            seats = task_type.seats
        self.setup = setup = game.setup(level, mode, seats, 0, options)
        self.learners = setup.seats if learners is None else whole_number("learners", learners, setup.seats)
        self.rules = game.build_rules(setup)
        ticks = task_type.ticks if ticks_per_step is None else ticks_per_step
        self.task = task = task_type(self.rules, setup, whole_number("ticks_per_step", ticks, _MOST_TICKS))

        flat = None if task.senses else FlatSenses(game, setup)
        self.sense_names = flat.names if flat else tuple(task.senses)
        self._sense: Callable[[Any, Seat, Floats], None] = (flat or task).sense
        self._high = np.full(len(self.sense_names), _RAW_LIMIT if flat else 1, np.float32)
        self._low = -self._high
        plain = None if task.actions else CommandActions(self.rules.command)
        self.action_names = plain.names if plain else tuple(task.actions)
        self._act: Callable[[Floats, Any, Seat, Record], None] = (plain or task).act
        self._is_discrete = bool(plain and plain.are_buttons and len(plain.names) <= _MOST_BUTTONS)

        modes = ["rgb_array"] if game.view else []
        if render_mode not in (None, *modes):
            raise UserError(f"{game.name} has no render_mode {render_mode!r}. Choose from: {[None, *modes]}.")
        self.metadata = {"render_modes": modes, "render_fps": self.rules.tick_rate / task.ticks}
        self.render_mode, self.is_recording = render_mode, record
        self.playing: list[Seat] = []  # the learners whose episodes go on
        self._session: Session[Any, Any] | None = None
        self._seen: dict[Seat, Any] = {}
        width, height = (whole_number("Each side of render_size", side, _MOST_PIXELS) for side in render_size)
        self._size = width, height
        self._camera: Camera | None = None

    def twin(self) -> "Arena":
        """Another like one that has not started, without the time that it takes to make one."""
        return copy(self)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(self._low, self._high)

    def action_space(self) -> spaces.Space[Any]:
        count = len(self.action_names)
        return spaces.Discrete(2**count) if self._is_discrete else spaces.Box(-1, 1, (count,))

    @property
    def session(self) -> Session[Any, Any]:
        if self._session is None:
            raise ResetNeeded("Call reset first.")
        return self._session

    def start(self, seed: int) -> list[Floats]:
        game, setup = self.game, replace(self.setup, seed=seed)
        if not game.learning:  # its rules may have made a level from the seed
            self.rules = game.build_rules(setup)
        bots = list(range(self.learners, setup.seats))
        self._session = session = Session(self.rules, seed, game.build_bot(self.rules, setup, bots) if bots else None)
        if self.is_recording:
            session.recorder = Recorder(setup, self.rules, session.state)
        self.playing = list(range(self.learners))
        self._look(session)
        self._wait(session, [])
        if self.render_mode:
            from funfair.learn import camera  # which loads Panda3D

            self._camera = self._camera or camera.Camera(game, self._size)
            self._camera.cut(setup, session)
        return [self.sense(self._seen[seat], seat) for seat in self.playing]

    def step(self, actions: Sequence[Any]) -> list[Step]:
        """The actions and the results are those of the seats that were `playing`."""
        if not self.playing:
            raise ResetNeeded("No episode is under way. Call reset first.")
        session, task, before = self.session, self.task, self._seen
        for index, seat in enumerate(self.playing):
            self._act(self._pushes(actions[index]), before[seat], seat, session.commands[seat])
        events: list[Event] = []
        for _ in range(task.ticks):
            if session.outcome is None:
                events += session.step()
        self._look(session)
        self._wait(session, events)
        if self._camera:
            self._camera.hear(events)

        steps = []
        for seat, seen in self._seen.items():
            reward = float(task.reward(before[seat], seen, events, seat))
            if session.outcome is not None:
                reward += task.final_reward(session.outcome, seat)
            if over := session.outcome is not None or bool(task.is_over(seen, seat)):
                self.playing.remove(seat)
                session.commands[seat] = np.zeros((), session.commands.dtype)
            steps.append((self.sense(seen, seat), reward, over))
        return steps

    def sense(self, seen: object, seat: Seat) -> Floats:
        senses = np.zeros(len(self._high), np.float32)
        self._sense(seen, seat, senses)
        if not self.task.clips:
            np.fmin(np.fmax(senses, self._low, senses), self._high, senses)  # which, unlike `clip`, leave no NaN
        return senses

    def last_info(self, seat: Seat) -> dict[str, Any]:
        return self.sum_up(self._seen[seat], self.session.outcome, seat)

    def sum_up(self, seen: object, outcome: Outcome | None, seat: Seat) -> dict[str, Any]:
        ending = {} if outcome is None else {"score": float(outcome.scores[seat])}
        won = {} if outcome is None or seat else {"won": bool(outcome.won)}
        return ending | won | self.task.report(seen, seat)

    def render(self) -> Any:
        session = self.session
        return self._camera.picture(session) if self._camera else None

    def save_replay(self, path: str | Path) -> None:
        if self.session.recorder is None:
            raise UserError("Nothing was recorded. Make the environment with record=True.")
        self.session.recorder.replay().save(Path(path))

    def close(self) -> None:
        if self._camera:
            self._camera.close()

    def _pushes(self, action: Any) -> Floats:
        count = len(self.action_names)
        if self._is_discrete:
            if np.ndim(action) or action not in range(2**count):
                raise ValueError(f"An action is a whole number from 0 to {2**count - 1}, not {action!r}.")
            return np.array([int(action) >> button & 1 for button in range(count)], np.float32)
        pushes = np.array(action, np.float32)
        if pushes.shape != (count,):
            raise ValueError(f"An action has the shape ({count},), for {self.action_names}, not {pushes.shape}.")
        for index, push in enumerate(pushes.tolist()):  # far quicker than NumPy for so few
            if not -1 <= push <= 1:
                pushes[index] = (push > 0) - (push < 0)
        return pushes

    def _look(self, session: Session[Any, Any]) -> None:
        self._seen = {}
        for seat in self.playing:
            self._seen[seat] = self.rules.observe(session.state, seat)

    def _wait(self, session: Session[Any, Any], events: list[Event]) -> None:
        """Runs on for as long as no learner has a choice to make."""
        while session.outcome is None:
            for seat, seen in self._seen.items():
                if not self.task.waits(seen, seat, session.commands[seat]) or self.task.is_over(seen, seat):
                    return
            events += session.step()
            self._look(session)
