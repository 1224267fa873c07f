"""More clients than one core could play: each decodes and answers every snapshot, but predicts nothing.

Like the peer's, they hold thrust and weave.

usage: python light_swarm.py CLIENTS INVITE...
"""

import math
import sys
from functools import partial
from types import SimpleNamespace

from funfair.net import swarm
from funfair.net.invite import parse_invite
from funfair.sim.contract import Frame


def blind(timeline):
    frame = Frame(timeline.seen, timeline.seen, 1.0, (), 0.0)
    idle = {"hear": lambda *_: None, "step": lambda *_: None, "frame": lambda _: frame}
    return SimpleNamespace(seen=timeline.seen, mirror=timeline.mirror, **idle)


def weave(match, phase, commands):
    commands[match.seat] = 60 * math.sin(match.tick / 40 + phase), 127, 0, (match.tick + 7 * phase) % 300 < 60, False


def lighten(now):
    for phase, drone in enumerate(crowd.drones):
        if (match := drone.client.match) and not isinstance(match.timeline, SimpleNamespace):
            match.timeline, drone._gather = blind(match.timeline), partial(weave, match, phase)


swarm._FRAME_SECONDS = 1 / 30
crowd = swarm.Swarm([*map(parse_invite, sys.argv[2:])], int(sys.argv[1]), once=True)
crowd.run(math.inf, lighten)
