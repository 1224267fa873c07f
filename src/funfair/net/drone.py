"""A bot that joins a room as a client, and plays by the same commands and prediction as a person."""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any

import msgspec
import numpy as np

from funfair.base.errors import UserError
from funfair.game import Game, find_game
from funfair.net import messages as said
from funfair.net.client import Client, Ending
from funfair.net.remote import Venue
from funfair.sim.contract import Bot, Commands, Frame


class Stagehand:
    """Loads each match once for all the bots in a process, off their thread."""

    def __init__(self, workers: Executor | None = None, find: Callable[[str], Game] = find_game) -> None:
        self._workers, self._find = workers or ThreadPoolExecutor(1, "funfair-swarm"), find
        self._venues: dict[bytes, Venue] = {}

    def load(self, welcome: said.Welcome, offer: said.Prepare) -> Future[tuple[Venue, Bot[Any] | None]]:
        return self._workers.submit(self._load, welcome, offer)

    def personal_options(self, welcome: said.Welcome) -> dict[str, Any]:
        options = (option for option in self._find(welcome.game).options if option.personal)
        return {option.name: option.choices[welcome.member % len(option.choices)] for option in options}

    def _load(self, welcome: said.Welcome, offer: said.Prepare) -> tuple[Venue, Bot[Any] | None]:
        game, key = self._find(welcome.game), msgspec.msgpack.encode((offer.setup, offer.digest, welcome.rate))
        if key not in self._venues:
            self._venues = {**dict(list(self._venues.items())[-15:]), key: Venue(game, offer, welcome.rate)}
        venue = self._venues[key]
        if not 0 < offer.seats.stop <= venue.rules.seats:
            return venue, None
        trial, bot = (game.build_bot(venue.rules, venue.setup, offer.seats) for _ in range(2))
        trial.drive(venue.layout.like, np.zeros(venue.rules.seats, venue.rules.command))  # so that it compiles now
        return venue, bot


class Drone:
    """One bot and its client."""

    def __init__(self, client: Client, stagehand: Stagehand) -> None:
        self.client, self._stagehand = client, stagehand
        self.frame: Frame[Any] | None = None
        self.endings: dict[int, Ending] = {}  # of the last few matches, by number
        self.racing_seconds, self.racing_bytes = 0.0, 0
        self._offer: said.Prepare | None = None
        self._loading: Future[tuple[Venue, Bot[Any] | None]] | None = None
        self._bot: Bot[Any] | None = None
        self._updated = client.heard

    def ready_up(self) -> None:
        client = self.client
        is_playing = (me := client.me) is not None and not me.watching
        if (
            client.welcome
            and client.room
            and client.room.phase == "waiting"
            and is_playing
            and not client.choices.ready
        ):
            client.choose(ready=True, options=self._stagehand.personal_options(client.welcome))

    def update(self, now: float) -> None:
        client, before = self.client, self.client.bytes_down
        client.update(now)
        if client.offer is not self._offer and client.offer and client.welcome:
            self._offer, self._loading = client.offer, self._stagehand.load(client.welcome, client.offer)
        if self._loading and self._loading.done():
            loaded, self._loading = self._loading, None
            try:
                venue, self._bot = loaded.result()
                client.enter(venue)
            except UserError as error:
                client.close(now, str(error))
        if client.ending and client.ending.seen is not None and client.offer and client.offer.match not in self.endings:
            self.endings = {**dict(list(self.endings.items())[-3:]), client.offer.match: client.ending}
        if (match := client.match) and not client.ending and not client.problem:
            self.frame = match.advance(now, self._gather if self._bot else None)
            if match.is_streaming and now - match.heard < 1 and not match.is_done:
                self.racing_seconds += now - self._updated
                self.racing_bytes += client.bytes_down - before
        self._updated = now
        client.flush(now)

    def _gather(self, commands: Commands) -> None:
        assert self._bot and self.client.match
        self._bot.drive(self.client.match.seen, commands)
