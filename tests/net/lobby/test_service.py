"""A real lobby's process, over HTTP."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from msgspec.structs import replace
from net.lobby.running import eventually, lap, lobby_running, metrics_at

from funfair.base.errors import UserError
from funfair.games.racer import GAME as RACER
from funfair.net.lobby.client import Lobby, nearest, parse_lobbies
from funfair.net.lobby.runs import LARGEST_RUN, run_of
from funfair.net.messages import RELEASE
from funfair.net.swarm import Swarm


def ask(lobby, method, path, body=None, **headers):
    with closing(HTTPConnection(lobby.url.removeprefix("http://"), timeout=60)) as connection:
        connection.request(method, path, body, {name.replace("_", "-"): text for name, text in headers.items()})
        response = connection.getresponse()
        return response.status, json.loads(response.read()), response.headers


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_forty_are_matched_into_two_rooms_and_those_of_a_killed_one_get_another(hoop):
    with lobby_running("racer", "--level", hoop, "--seats", 20, "--set", "laps=1") as (process, lobby):
        swarm, listed, doomed = Swarm(lambda: lobby.quick_match("racer"), 40, once=True), [], []

        def kill_the_second(now):
            if not listed and len(swarm.drones) == 40 and all(drone.client.match for drone in swarm.drones):
                listed.extend(lobby.rooms("racer"))
                opened = [line for line in process.log() if line["message"] == "A room opened."]
                doomed.extend(drone for drone in swarm.drones if drone.client.invite.port == opened[1]["port"])
                os.kill(opened[1]["pid"], signal.SIGKILL)

        report = swarm.run(float("inf"), kill_the_second)
        counted = metrics_at(lobby.url)
        process.terminate()
        assert process.wait() == 0
        log = process.log()
    assert [(room.players, room.seats) for room in listed] == [(20, 20)] * 2
    assert (report.joined, report.dropped, report.rematched, report.finished, report.refused) == (40, 20, 20, 40, 0)
    assert [drone.client.problem for drone in doomed] == ["The connection to the server was lost."] * 20
    assert all(drone.endings[1].outcome for drone in swarm.drones[:40] if drone not in doomed) and report.results_agree
    assert counted["funfair_sent_bytes_total"] > 1e5 and counted["funfair_tick_seconds_count"] > 100
    assert counted["funfair_rooms"] >= 1 and counted["funfair_players"] > 0
    assert counted['funfair_lobby_requests_total{route="/quick-match",status="200"}'] == 60
    assert [line["players"] for line in log if line["message"] == "A room was lost."] == [20]
    secrets = {secret for drone in swarm.drones for secret in (drone.client.invite.code[:6], drone.client.token)}
    assert not any(secret in json.dumps(log) for secret in secrets)
    assert not any(Path(f"/proc/{line['pid']}").exists() for line in log if "pid" in line)


def test_runs_are_ranked_raced_and_kept_when_the_lobby_is_killed():
    slow, fast = (run_of(RACER, lap(skill), name, "secret-key") for skill, name in (("easy", "<i>Bo"), ("hard", "Zoë")))
    with lobby_running() as (process, lobby):
        assert lobby.boards("racer") == []
        placings = [lobby.send(run.to_bytes()) for run in (slow, fast, fast)]
        assert [(placing.improved, placing.best.rank) for placing in placings] == [(True, 1), (True, 1), (False, 1)]
        with pytest.raises(UserError, match="not what its commands lead to"):
            lobby.send(replace(slow, keyframes=slow.keyframes[::-1]).to_bytes())
        assert "secret-key" not in json.dumps(process.log())
        process.kill()
    with lobby_running() as (_, lobby):
        (board,) = lobby.boards("racer")
        entries = lobby.entries(board)
        assert [(entry.rank, entry.name) for entry in entries] == [(1, "Zoë"), (2, "<i>Bo")]
        assert lobby.ghost(entries[1]).outcome == lap("easy").outcome


def test_requests_are_described_checked_and_limited():
    with lobby_running("--rooms", 0) as (process, lobby):
        assert lobby.url.startswith("http://127.0.0.1:")
        paths = ask(lobby, "GET", "/openapi.json")[1]["paths"]
        assert {"/rooms", "/quick-match", "/runs", "/entries", "/ghosts/{entry}", "/health"} <= {*paths}
        as_json, as_bytes = {"Content_Type": "application/json"}, {"Content_Type": "application/octet-stream"}
        for status, cause, request, headers in (
            (503, "Every room is full", ("POST", "/quick-match"), {}),
            (422, "Did you mean 'racer'", ("POST", "/quick-match", '{"game": "Racre"}'), as_json),
            (422, "you have 0.0", ("POST", "/quick-match", '{"release": "0.0"}'), as_json),
            (422, "game", ("POST", "/quick-match", '{"game": 1}'), as_json),
            (422, "JSON", ("POST", "/quick-match", "{"), as_json),
            (422, "game", ("POST", "/quick-match", r'{"game": "\ud800"}'), as_json),
            (413, "4,096 bytes", ("POST", "/quick-match", " " * 5000), as_json),
            (413, "4,096 bytes", ("POST", "/quick-match", iter([b" " * 3000] * 2)), as_json),
            (413, "larger than", ("POST", "/runs"), as_bytes | {"Content_Length": str(LARGEST_RUN + 1)}),
            (422, "octet-stream", ("POST", "/runs", "x"), {"Content_Type": "text/plain"}),
            (422, "not a run", ("POST", "/runs", "x"), as_bytes),
            (410, "no longer", ("GET", "/ghosts/1"), {}),
            (422, "entry", ("GET", f"/ghosts/{2**70}"), {}),
            (422, "level", ("GET", "/entries?game=racer"), {}),
        ):
            answer = ask(lobby, *request, **headers)
            assert (answer[0], cause in answer[1]["detail"]) == (status, True), answer
        with socket.create_connection(("127.0.0.1", int(lobby.url.rpartition(":")[2]))) as fickle:
            headers = b"Host: x\r\nContent-Type: application/octet-stream\r\nContent-Length: 9"
            fickle.sendall(b"POST /runs HTTP/1.1\r\n%s\r\n\r\nx" % headers)
        eventually(lambda: 'funfair_lobby_requests_total{route="other",status="400"}' in metrics_at(lobby.url), 30)
        assert ask(lobby, "GET", "/rooms", Host="[")[:2] == (200, [])
        answers = (ask(lobby, "POST", "/runs", X_Forwarded_For="10.1.1.1") for _ in range(1000))
        assert next(headers for status, _, headers in answers if status == 429)["Retry-After"] == "2"
        assert ask(lobby, "POST", "/runs", X_Forwarded_For="a:b")[0] == 422
        assert not [line for line in process.log() if line["level"] == "error"]
        taken = [sys.executable, "-m", "funfair", "lobby", "--port", lobby.url.rpartition(":")[2]]
        second = subprocess.run(taken, capture_output=True, text=True)
        assert (second.returncode, second.stdout, second.stderr.startswith("Cannot listen")) == (1, "", True)


@pytest.fixture
def site():
    """Makes a web server that gives one answer to everything, after a delay."""
    servers = []

    def make(body, delay=0.0, status=200):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                time.sleep(delay)
                self.wfile.write(b"HTTP/1.0 %d -\r\nLocation: /elsewhere\r\n\r\n%s" % (status, body))

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_address[1]}"

    yield make
    for server in servers:
        server.shutdown()
        server.server_close()


def test_the_lobby_with_the_lowest_ping_is_chosen_of_those_that_are_lobbies(site, monkeypatch):
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        dead, shop = f"127.0.0.1:{shut.getsockname()[1]}", site(b"<html>")
        far, near = (site(json.dumps({"release": RELEASE}).encode(), delay) for delay in (0.3, 0.01))
        with socket.create_server(("127.0.0.1", 0)) as mute:  # waiting for this one would never end
            monkeypatch.setattr("funfair.net.lobby.client._QUICK", None)
            older = site(b'{"release": "0.0"}')
            assert nearest([dead, far, shop, older, f"127.0.0.1:{mute.getsockname()[1]}", near]).url == near
        with pytest.raises(UserError, match=r"None of your lobbies.*did not answer"):
            nearest([dead, shop])
    for url, cause in ((shop, "not a Funfair lobby"), (site(b"", status=302), "302"), (site(bytes(2**21)), "larger")):
        with pytest.raises(UserError, match=cause):
            Lobby(url).rooms("racer")


def test_addresses_are_read_as_people_type_them():
    typed = ' Lobby.Example ,HTTPS://eu.example/fun/; "10.0.0.2:80"\n[::1] http://lobby.example:28480/openapi.json'
    assert parse_lobbies(typed) == [
        "http://lobby.example:28480",
        "https://eu.example/fun",
        "http://10.0.0.2:80",
        "http://[::1]:28480",
    ]
    for wrong in ("ftp://example", "example:port", "http://", "me@example", "a..b", "[::1", "a\x01b"):
        with pytest.raises(UserError, match="not a lobby's address"):
            parse_lobbies(wrong)
