"""A lobby with a mistaken operator, a stalled client or a dead judge."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest
import typer
from net.lobby.fake_agones import write_identity
from net.lobby.running import eventually, lobby_running

from funfair.base.errors import UserError
from funfair.cli import app, online
from funfair.net import swarm
from funfair.net.invite import Invite
from funfair.net.lobby import judge_queue
from funfair.net.lobby.client import Lobby
from funfair.net.lobby.shapes import Refusal

CRAMPED_LOBBY = """
import resource
from funfair.cli.lobby import lobby
from funfair.net.lobby import serving
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 1024))
serving.HEADER_SECONDS = 0.3
lobby("racer", port=0)
"""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("adventure", "has no rooms"),
        ("--seats 4", "Name the game"),
        ("--room-address http://play.example", "alone"),
        ("--room-address play.example:9000", "alone"),
        ("--namespace games", "needs --allocator"),
        ("--allocator https://127.0.0.1", "go together"),
        ("--allocator https://127.0.0.1 --tls tls --seats 4", "the Fleet says"),
        ("--allocator http://127.0.0.1 --tls tls", "https://"),
        ("--allocator https://127.0.0.1:port --tls tls", "cannot be read"),
    ],
)
def test_a_mistaken_option_is_named(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("funfair.net.lobby.serving.serve", lambda *_: None)
    tls = write_identity(tmp_path / "tls")
    (tls / "ca.crt").write_bytes((tls / "tls.crt").read_bytes())
    command = typer.main.get_command(app).commands["lobby"]
    with pytest.raises(UserError, match=cause):
        command.invoke(command.make_context("lobby", arguments.split()))


@pytest.mark.skipif(sys.platform != "linux", reason="needs process groups and /proc")
def test_stalled_connections_are_shut_and_ctrl_c_leaves_no_child_and_no_error():
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", CRAMPED_LOBBY]
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, start_new_session=True) as process:
        try:
            lobby = Lobby(process.stdout.readline().strip())
            crowd = [socket.create_connection(("127.0.0.1", int(lobby.url.rpartition(":")[2])), 60) for _ in range(99)]
            for stalled in crowd[::2]:
                stalled.send(b"GET /he")
            for stalled in crowd:
                with stalled, suppress(ConnectionError):
                    assert stalled.recv(1) == b""
            with pytest.raises(Refusal, match="not a run"):  # which takes longer than headers may
                lobby.send(b"x")
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            assert [os.getpgid(int(child)) != process.pid for child in children] == [True]
        finally:
            os.killpg(process.pid, signal.SIGINT)
        assert {json.loads(line)["level"] for line in process.stderr} == {"info"}
    assert (process.returncode, Path(f"/proc/{children[0]}").exists()) == (0, False)


def test_a_judge_that_hangs_or_dies_costs_one_run(monkeypatch):
    async def three():
        judges = judge_queue.JudgeQueue()
        with monkeypatch.context() as hasty, pytest.raises(Refusal, match="within 0 seconds"):
            hasty.setattr(judge_queue, "JUDGING_SECONDS", 0)
            await judges.judge(b"x")
        doomed = asyncio.create_task(judges.judge(b"x"))
        while not judges._child:
            await asyncio.sleep(0)
        judges._child.process.kill()
        with pytest.raises(Refusal, match="judge stopped"):
            await doomed
        with pytest.raises(Refusal, match="not a run"):
            await judges.judge(b"x")
        await judges.close()

    asyncio.run(three())


def test_a_swarm_that_gives_up_stops_asking(monkeypatch):
    def refuse():
        raise Refusal(429, "Wait.", 0.01)

    monkeypatch.setattr(swarm, "_PATIENCE_SECONDS", 0.1)
    with pytest.raises(UserError, match="No room was found in time"):
        swarm.Swarm(refuse, 2).run(0)
    eventually(lambda: not any("funfair-asker" in thread.name for thread in threading.enumerate()))


def test_a_swarm_is_told_how_to_ask_for_another_game():
    with (
        lobby_running("brawler", "--rooms", 0) as (_, lobby),
        pytest.raises(UserError, match=r"brawler.*'racer'.*--game"),
    ):
        online.swarm([lobby.url], clients=1)


def test_a_swarm_looks_each_address_up_once(monkeypatch):
    asked = []
    monkeypatch.setattr(swarm, "resolve", lambda *address: asked.append(address) or address)
    invites = [Invite("127.0.0.1", port, "ab" * 32) for port in (1, 2)]
    places = [*map(swarm.Swarm(invites, 6)._find_place, range(6))]
    assert [address for _, address in places] == asked * 3
