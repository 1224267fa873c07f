"""The real commands, in processes of their own, on real sockets."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from net.netns import lan  # noqa: F401

from funfair.net.invite import parse_invite

FUNFAIR = sys.executable, "-m", "funfair"


def funfair(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [*FUNFAIR, *map(str, arguments)], capture_output=True, text=True, env=environment, timeout=300
    )


@contextmanager
def hosting(*arguments):
    command = [*FUNFAIR, "host", "racer", "--bind", "127.0.0.1", "--port", "0", "--json", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, json.loads(server.stdout.readline())["invite"]
        finally:
            server.kill()


def test_128_clients_finish_a_race_and_agree_on_the_results(hoop):
    with hosting("--seats", 128, "--level", hoop, "--set", "laps=1") as (server, invite):
        report = json.loads(funfair("swarm", invite, "--clients", 128, "--json").stdout)
        server.send_signal(signal.SIGTERM)
        log = server.stderr.read()
        assert server.wait() == 0
    assert report["problems"] == []
    assert (report["joined"], report["dropped"], report["finished"], report["results_agree"]) == (128, 0, 128, True)
    assert 0 < report["largest_snapshot_bytes"] <= 1100
    assert report["down_bytes_per_client_s"] > 0
    assert "128 playing" in log
    assert parse_invite(invite).code[:6] not in log


def test_each_room_has_its_invite_and_mistakes_get_one_message(hoop):
    with hosting("--rooms", 2, "--level", hoop) as (server, first):
        second = json.loads(server.stdout.readline())["invite"]
        report = json.loads(funfair("swarm", first, second, "--clients", 4, "--seconds", 1, "--json").stdout)
        assert (report["joined"], report["dropped"], report["finished"]) == (4, 0, 0)
        invite = parse_invite(first)
        mistakes = {
            "code is wrong": ("swarm", invite._replace(code="AAAAAA"), "--clients", 2),
            "needs its code": ("join", invite._replace(code="")),
            "not the one that made this invite": ("join", invite._replace(pin="0" * 64)),
            "not an invite": ("join", "localhost"),
            "Cannot listen": ("host", "racer", "--bind", "127.0.0.1", "--port", invite.port),
            "from 5 to 60": ("host", "racer", "--bind", "127.0.0.1", "--rate", 1000),
        }
        for cause, arguments in mistakes.items():
            ran = funfair(*arguments)
            assert (ran.returncode, ran.stdout, "Traceback" in ran.stderr) == (1, "", False)
            assert cause in ran.stderr.splitlines()[-1]
        with socket.socket(type=socket.SOCK_DGRAM) as stranger:
            for size in (0, 1, 1200, 60_000):
                stranger.sendto(b"\xc0" * size, (invite.host, invite.port))
        time.sleep(0.2)
        assert server.poll() is None


@pytest.mark.parametrize("public", [False, True])
def test_a_room_is_found_and_joined_from_another_machine(lan, hoop, public):  # noqa: F811
    server = lan.host.start(
        *FUNFAIR, "host", "racer", "--level", hoop, "--name", "Zoë’s", "--json", *["--public"] * public
    )
    told = json.loads(server.stdout.readline())
    assert parse_invite(told["invite"]).host == lan.host.address
    listings = (json.loads(lan.guest.run(*FUNFAIR, "join", "--json")) for _ in range(5))
    (room,) = next(filter(None, listings))
    assert (room["title"], room["game"], room["public"], "code=" in room["invite"]) == (
        "Zoë’s",
        "racer",
        public,
        public,
    )
    invite = room["invite"] + f"&code={told['code']}" * (not public)
    assert (
        json.loads(lan.guest.run(*FUNFAIR, "swarm", invite, "--clients", 2, "--seconds", 0.5, "--json"))["joined"] == 2
    )
