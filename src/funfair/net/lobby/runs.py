"""A run, as it is sent to a leaderboard: its commands, and its State once a second."""

import hashlib
import zlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from funfair.base.errors import UserError
from funfair.base.inflating import UNREADABLE, inflate
from funfair.game import Game
from funfair.net.messages import RELEASE, Choices, Short
from funfair.sim.codec import checksum, snapshot
from funfair.sim.playback import Playback
from funfair.sim.replay import Replay

LARGEST_RUN = 8 * 2**20  # as it is sent
LONGEST_SECONDS = 30 * 60
_LARGEST_UNPACKED = 128 * 2**20


class Run(Struct, frozen=True):
    """It holds no level and no tuning. The lobby uses its own."""

    name: Short
    key: Short  # a secret, so that nobody else can replace this player's entry
    game: Short
    level: Short
    mode: Short
    seed: int
    options: Choices
    commands: bytes
    keyframes: Annotated[list[bytes], Meta(max_length=LONGEST_SECONDS)]  # after each second, and at the end
    release: Short = RELEASE

    def to_bytes(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self))


def key_for(secret: str, lobby_url: str) -> str:
    """Each lobby gets another, so that none can pose as the player elsewhere."""
    return hashlib.sha256(f"{secret} {lobby_url}".encode()).hexdigest()


def run_of(game: Game, replay: Replay, name: str, key: str) -> Run:
    """Simulates the replay again, so it must come from this machine and release."""
    setup = replay.setup
    if not game.is_ranked(setup) or replay.outcome is None:
        raise UserError("A leaderboard takes only a finished run by one player, on one of the game's own levels.")
    if replay.seconds > LONGEST_SECONDS:
        raise UserError(f"A leaderboard takes runs of up to {LONGEST_SECONDS // 60} minutes.")
    rules = game.build_rules(setup)
    playback: Playback[Any] = Playback(replay, rules)
    state, keyframes = rules.start(setup.seed), []
    ticks = [commands for index in range(len(replay.chunks)) for commands in playback.chunk(index).commands]
    for tick, commands in enumerate(ticks, 1):
        rules.step(state, commands)
        if tick % rules.tick_rate == 0 or tick == len(ticks):
            keyframes.append(snapshot(state))
    if checksum(state) != replay.checksums[-1]:
        raise UserError("This run was recorded by another release or on another kind of machine, so it cannot be sent.")
    sent = b"".join(commands.tobytes() for commands in ticks)
    return Run(name, key, game.name, setup.level, setup.mode, setup.seed, setup.options, sent, keyframes)


def read_run(data: bytes) -> Run:
    try:
        return msgspec.msgpack.decode(inflate(data, _LARGEST_UNPACKED), type=Run)
    except UNREADABLE as error:
        raise UserError(f"That is not a run: {error}.") from error
