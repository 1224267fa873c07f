"""A server and a lobby against stand-ins for Agones. See agones_specs for checking them against its specifications."""

import asyncio
import signal
import socket
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import typer
import yaml
from net.lobby.agones_specs import check_manifest
from net.lobby.fake_agones import FakeAllocator, FakeSidecar, GameServer, write_identity
from net.lobby.running import eventually, lobby_running, metrics_at, running

from funfair.base.errors import UserError
from funfair.cli import app
from funfair.games.racer import GAME as RACER
from funfair.net.hosting import Hosting
from funfair.net.invite import parse_invite
from funfair.net.lobby import marks, sidecar
from funfair.net.lobby.allocator import AgonesRooms, mutual_tls
from funfair.net.lobby.shapes import Refusal
from funfair.net.swarm import Swarm

OPEN = "agones.dev/sdk-open"


def ready_server(port, capacity=256, game="racer"):
    labels = {f"agones.dev/sdk-{name}": value for name, value in marks.labels_of(game).items()} | {OPEN: "yes"}
    return GameServer(capacity, port, "Ready", labels, {"agones.dev/sdk-pin": "0" * 64})


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.mark.skipif(sys.platform != "linux", reason="needs SIGTERM and /proc")
def test_a_server_is_readied_allocated_and_on_sigterm_finishes_its_race(hoop, tmp_path, monkeypatch):
    server, metrics = GameServer(3), free_port()
    with FakeSidecar(server, unavailable_for=2) as pod, FakeAllocator(tmp_path, [server]) as allocator:
        monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(pod.port))
        monkeypatch.delenv("DISPLAY", raising=False)
        terms = "--bind", "127.0.0.1", "--port", 0, "--level", hoop, "--seats", 3, "--set", "laps=1"
        with (
            running("host", "racer", "--agones", "--metrics", metrics, *terms) as host,
            lobby_running("--allocator", allocator.url, "--tls", allocator.tls) as (_, lobby),
        ):
            invite = parse_invite(host.first["invite"])
            server.port, health_at_signal = invite.port, []
            eventually(lambda: server.state == "Ready")
            assert (pod.pin_when_ready, invite.code) == (invite.pin, "")
            swarm = Swarm(lambda: lobby.quick_match("racer"), 3, once=True)

            def evict(now):
                if not health_at_signal and server.labels[OPEN] == "no" and swarm.drones[0].client.match:
                    assert metrics_at(f"http://127.0.0.1:{metrics}")["funfair_players"] == 3
                    mapped = Path(f"/proc/{host.pid}/maps").read_text()
                    assert not [name for name in ("libGL", "libEGL", "libX11", "openal", "SDL") if name in mapped]
                    with pytest.raises(UserError, match="Every room is full"):
                        lobby.quick_match("racer")
                    health_at_signal.append(pod.count("/health"))
                    host.send_signal(signal.SIGTERM)

            report = swarm.run(float("inf"), evict)
            assert (report.joined, report.finished, report.dropped, server.count) == (3, 3, 0, 3)
            assert (host.wait(60), server.state) == (0, "Shutdown")
            assert pod.count("/health") > health_at_signal[0] + 3 and pod.count("/ready") == 1
            assert swarm.drones[0].client.invite.code[:6] not in str(host.log()) + host.stdout.read()


@pytest.fixture
def hasty(monkeypatch):
    for name, seconds in {
        "PERIOD": 0.02,
        "IDLE_SECONDS": 0.3,
        "LAST_CALL_SECONDS": 0.3,
        "STARTING_SECONDS": 0.2,
    }.items():
        monkeypatch.setattr(sidecar, name, seconds)


@pytest.fixture
def hosting(hoop):
    with closing(Hosting("127.0.0.1", 0)) as made:
        made.add_room(RACER, RACER.setup(hoop, seats=4), "Room", public=True, has_host=False)
        yield made


def test_a_server_that_players_found_allocates_itself_and_goes_when_they_have(hosting, hasty, monkeypatch):
    with FakeSidecar(server := GameServer(4)) as pod:
        monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(pod.port))
        with closing(sidecar.Sidecar()) as own:
            eventually(lambda: pod.count("/health") > 2)
            assert server.state == "Scheduled"
            own.attend(hosting)
            swarm = Swarm([hosting.invite(hosting.server.rooms[0])], 1)

            def visit():
                if server.state == "Ready" and not swarm.drones:
                    threading.Thread(target=swarm.run, args=(0,)).start()

            hosting.run_unannounced(visit)
            assert (server.state, server.labels[OPEN], pod.count("/allocate")) == ("Allocated", "no", 1)
            looks = pod.count("/gameserver")
            eventually(lambda: pod.count("/gameserver") > looks + 2, 30)  # its thread outlives the rooms
        assert server.state == "Shutdown"


def test_a_missing_sidecar_or_too_large_a_counter_is_named(hosting, hasty, monkeypatch):
    monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(free_port()))
    with pytest.raises(UserError, match="No Agones sidecar"):
        sidecar.Sidecar()
    with FakeSidecar(GameServer(5)) as pod:
        monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(pod.port))
        with closing(sidecar.Sidecar()) as own, pytest.raises(UserError, match="capacity of 4 or less"):
            own.attend(hosting)


@pytest.mark.skipif(sys.platform != "linux", reason="needs SIGTERM")
def test_a_server_that_is_still_starting_heeds_sigterm(monkeypatch):
    with FakeSidecar(GameServer(1), unavailable_for=10**6) as pod:
        monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(pod.port))
        with subprocess.Popen([sys.executable, "-m", "funfair", "host", "racer", "--agones"]) as host:
            eventually(lambda: pod.calls)
            host.terminate()
        assert host.returncode == 0  # by a handler, as a container's first process has no default action


def ask_together(allocator, counts, tls=None):
    """Each count is of the requests at one lobby."""

    async def crowd():
        lobbies = [AgonesRooms(allocator.url, mutual_tls(tls or allocator.tls), "default") for _ in counts]
        asks = [rooms.match("racer", "") for rooms, count in zip(lobbies, counts, strict=True) for _ in range(count)]
        answers = await asyncio.gather(*asks, return_exceptions=True)
        await asyncio.gather(*(rooms.close() for rooms in lobbies))
        return Counter(str(answer) if isinstance(answer, Refusal) else answer.port for answer in answers)

    return asyncio.run(crowd())


def test_a_thousand_requests_fill_servers_in_turn_in_a_few_calls(tmp_path):
    servers = [ready_server(9, game="brawler"), *map(ready_server, range(1, 7))]
    with FakeAllocator(tmp_path, servers, contention=3) as allocator:
        assert ask_together(allocator, [1000]) == {1: 256, 2: 256, 3: 256, 4: 232}
        assert allocator.count("/gameserverallocation") == 8


def test_several_lobbies_never_overfill_a_fleet_between_them(tmp_path):
    servers = [ready_server(port, 32) for port in range(1, 21)]
    with FakeAllocator(tmp_path, servers) as allocator:
        seated = ask_together(allocator, [400, 300, 300])
    assert seated == dict.fromkeys(range(1, 21), 32) | {"Every room is full. Try again in a moment.": 360}


def test_neither_end_trusts_a_strangers_certificate(tmp_path):
    with FakeAllocator(tmp_path, [ready_server(1)]) as allocator:
        stranger = write_identity(tmp_path / "stranger")
        with pytest.raises(UserError, match=r"must hold ca\.crt"):
            mutual_tls(stranger)
        (stranger / "ca.crt").write_bytes((allocator.tls / "ca.crt").read_bytes())
        (allocator.tls / "ca.crt").write_bytes((stranger / "tls.crt").read_bytes())
        for folder in (stranger, allocator.tls):
            assert "cannot reach its servers" in str(ask_together(allocator, [2], folder))
        assert allocator.calls == []


def test_the_manifests_agree_with_each_other_and_with_the_command_line(pytestconfig):
    folder = pytestconfig.rootpath / "deploy"
    fleet, scaler = (yaml.safe_load((folder / f"{name}.yaml").read_text()) for name in ("fleet", "autoscaler"))
    for manifest in (fleet, scaler):
        check_manifest(manifest)
    server = fleet["spec"]["template"]["spec"]
    name, *arguments = server["template"]["spec"]["containers"][0]["args"]
    given = typer.main.get_command(app).commands[name].make_context(name, arguments).params
    assert given["agones"] and server["counters"][marks.SEATS]["capacity"] == given["rooms"] * given["seats"]
    assert [(port["name"], port["containerPort"]) for port in server["ports"]] == [(marks.PORT, given["port"])]
    assert server["eviction"] == {"safe": "Always"}
    assert scaler["spec"]["fleetName"] == fleet["metadata"]["name"]
