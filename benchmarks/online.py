"""Measures whole races over real sockets beside Colyseus, and prints the tables of docs/performance.md.

usage: uv run python benchmarks/online.py [peer] [fleet] [packets] [lossy] [soak]
It needs Linux, to read the server's CPU time, and npm, to install Colyseus.
"""

import json
import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import numpy as np

from funfair.games.racer import GAME
from funfair.net.client import Client
from funfair.net.drone import Drone, Stagehand
from funfair.net.invite import parse_invite
from funfair.net.port import resolve
from funfair.net.swarm import Swarm
from funfair.sim.playback import Playback
from funfair.sim.replay import read_replay

HERE = Path(__file__).parent
sys.path.append(str(HERE.parent / "tests"))
from net.judge import Judge, places  # noqa: E402

LOSSY_RACES = (
    (8, 32, "slagworks", 20),
    (8, 128, "cinder-belt", 20),
    (32, 32, "cinder-belt", 20),
    (32, 32, "cinder-belt", 30),
)


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


@contextmanager
def started(*command):
    with subprocess.Popen([sys.executable, *map(str, command)], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def hosting(*arguments):
    with started("-m", "funfair", "host", "racer", "--bind", "127.0.0.1", "--port", 0, "--json", *arguments) as server:
        yield server, parse_invite(server.stdout.readline())


def status(server, name):
    return int(Path(f"/proc/{server.pid}/status").read_text().partition(f"{name}:")[2].split()[0])


def cpu_seconds(server):
    """User and system time, of all its threads."""
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def race(players, *arguments):
    """A report, and for each second: the race's clock, ships racing, CPU, bytes down and packets."""
    with hosting("--seats", players, *arguments) as (server, invite):
        swarm, samples, due = Swarm([invite], players, once=True), [], 0.0

        def sample(now):
            nonlocal due
            clients = [drone.client for drone in swarm.drones]
            if now >= due and (frame := swarm.drones[0].frame) and not clients[0].ending:
                due, racing = now + 1, sum(not client.match.is_done for client in clients if client.match)
                totals = sum(client.bytes_down for client in clients), sum(client.packets for client in clients)
                samples.append((now, frame.seconds - 4, racing, cpu_seconds(server), *totals))

        report = swarm.run(float("inf"), sample)
    assert (report.joined, report.finished, report.dropped, report.results_agree) == (players, players, 0, True), report
    samples = np.array(samples)
    return report, np.column_stack(
        [samples[1:, 1:3], np.diff(samples[:, 3:], axis=0) / np.diff(samples[:, :1], axis=0)]
    )


def colyseus(players, rooms=1):
    place = Path(os.environ["FUNFAIR_HOME"], "colyseus")
    if not place.exists():
        shutil.copytree(HERE / "peers/colyseus", place)
        subprocess.run(["npm", "install"], cwd=place, check=True, capture_output=True)
    command = ["npm", "run", "-s", "bench", "--", "--variants", "int16", "--ships", str(players), "--seconds", "30"]
    command += ["--rooms", str(rooms)]
    return json.loads(subprocess.run(command, cwd=place, check=True, capture_output=True).stdout)["results"][0]


def peer():
    from matplotlib.figure import Figure

    figure = Figure((8, 3.6), layout="constrained")
    plot = figure.subplots()
    for players in (32, 128):
        theirs, (report, series) = colyseus(players), race(players)
        ours, peers = report.down_bytes_per_client_s, theirs["payload_down_Bps_per_client"]
        row(
            f"Payload down a client, {players} players",
            f"{ours:,.0f} B/s",
            f"{peers:,.0f} B/s",
            f"1/{peers / ours:.1f}",
        )
        row(f"Largest snapshot, {players} players", f"{report.largest_snapshot_bytes:,} B", "", "")
        (line,) = plot.plot(series[:, 0], series[:, 3] / players, label=f"Funfair, {players} players")
        plot.axhline(peers, color=line.get_color(), linestyle="--", label=f"Colyseus, {players} players")
        ours = 1000 * series[(series[:, 0] > 1) & (series[:, 1] == players), 2].mean()
        peers = theirs["cpu_ms_per_room_s"]
        row(f"Server CPU a room, {players} players", f"{ours:.1f} ms/s", f"{peers:.1f} ms/s", f"{ours / peers:.2f}")
    plot.set(xlabel="Seconds from the green light", ylabel="Payload down a client, B/s", yscale="log", ylim=(10, 6e4))
    plot.grid(alpha=0.3)
    plot.legend(ncols=2, loc="lower center")
    figure.savefig(HERE.parent / "docs/traffic.png", dpi=100)
    for players, arguments in ((32, ("--level", "cold-harbour")), (128, ("--level", "slagworks"))):
        report, _ = race(players, *arguments, "--set", "weapons=on", "--set", "laps=2", "--set", "skill=hard")
        figures = f"{report.down_bytes_per_client_s:,.0f} B/s, {report.largest_snapshot_bytes:,} B"
        row(f"Payload and largest snapshot, {players} hard bots with weapons on {arguments[1]}", figures, "", "")


def fleet(rooms=8, players=32, seconds=30):
    """One process, with every room in the thick of a race."""
    theirs = colyseus(players, rooms)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def sample():
        text = urlopen(f"http://127.0.0.1:{port}/metrics").read().decode()
        told = dict(line.split() for line in text.splitlines() if line.startswith("funfair_"))
        names = "tick_seconds_count", "sent_bytes_total", "received_bytes_total", "matches", "players"
        return np.array([time.perf_counter(), cpu_seconds(server), *(float(told[f"funfair_{name}"]) for name in names)])

    with hosting("--seats", players, "--rooms", rooms, "--metrics", port) as (server, first):
        invites = [first, *(parse_invite(server.stdout.readline()) for _ in range(rooms - 1))]
        with started(HERE / "light_swarm.py", rooms * players, *invites):
            while sample()[-2] < rooms:
                time.sleep(0.5)
            time.sleep(20)
            before = sample()
            time.sleep(seconds)
            after, resident = sample(), status(server, "VmRSS") / 1024
    assert after[-2:].tolist() == [rooms, rooms * players]
    cpu, beats, down, up = (after - before)[1:5] / (after - before)[0]
    ours, peers = rooms * players / cpu, 1000 * players / theirs["cpu_ms_per_room_s"]
    row(f"Players a core, {rooms} rooms of {players}", f"{ours:,.0f}", f"{peers:,.0f}", f"{ours / peers:.2f}")
    down, up, peers = down / rooms / players, up / rooms / players, theirs["tcp_down_Bps_per_client"]
    row("UDP or TCP payload down a client", f"{down:,.0f} B/s", f"{peers:,.0f} B/s", f"1/{peers / down:.1f}")
    row("UDP payload up a client", f"{up:,.0f} B/s", "", "")
    row("Beats a second", f"{beats:.1f}", f"{theirs['patch_hz']}", "")
    row("Resident memory", f"{resident:.0f} MB", f"{theirs['rss_mib']} MB", "")


def packets():
    _, series = race(16, "--rate", 10)
    grid = series[series[:, 0] < 2, 4].max()
    figures = f"{series[:, 4].max():.0f} at most, {grid:.0f} on the grid"
    row("UDP packets a second, both ways, 16 players at `--rate 10`", figures, "", "")


def newcomer(invite, name, **terms):
    return Drone(Client(invite, resolve(invite.host, invite.port), name, time.perf_counter(), **terms), Stagehand())


def timed(update, spent):
    def run(now):
        began = time.thread_time()
        update(now)
        spent.append(time.thread_time() - began)

    return run


def lossy_race(players, seats, level, rate):
    with (
        hosting("--seats", seats, "--level", level, "--rate", rate) as (_, invite),
        started(HERE / "bad_link.py", invite.port, 0.15, 0.03, 0.05) as relay,
    ):
        swarm = Swarm([invite._replace(port=int(relay.stdout.readline()))], players, once=True)
        watcher, judges = newcomer(invite, "Watcher", watching=True), []
        frames = []

        def each_frame(now):
            watcher.update(now)
            if not judges and len(swarm.drones) == players and all(drone.client.match for drone in swarm.drones):
                judges.append(Judge(swarm.drones[1:]))
                swarm.drones[0].update = timed(swarm.drones[0].update, frames)

        swarm.run(float("inf"), each_frame)
        watcher.client.ask("replay")
        while not watcher.client.replay:
            watcher.update(time.perf_counter())
            time.sleep(0.005)
    replay = read_replay(watcher.client.replay, "The replay")
    rules = GAME.build_rules(replay.setup)
    state, playback = rules.start(replay.setup.seed), Playback(replay, rules)
    truth = [places(state.ships)]
    for index in range(len(replay.chunks)):
        for commands in playback.chunk(index).commands:
            rules.step(state, commands)
            truth.append(places(state.ships))
    return judges[0].verdict(rules, truth) | {"frames": frames}


def lossy():
    print()
    row(
        "Race",
        "Own correction in clear air, p99",
        "In traffic, p99",
        "Near rivals, p95",
        "Behind the tube",
        "Client CPU",
    )
    print("|---|---|---|---|---|---|")
    for players, seats, level, rate in LOSSY_RACES:
        errors = lossy_race(players, seats, level, rate)
        wanted = ("clear", 99), ("crowded", 99), ("rivals", 95), ("hidden", 95)
        figures = (f"{np.percentile(errors[name], share):.2f} m" for name, share in wanted)
        cpu = f"{1000 * np.percentile(errors['frames'], 99):.2f} ms"
        row(f"{players} players, {seats - players} bots, {level}, {rate} Hz", *figures, cpu)


def soak(minutes=10, players=24):
    """Every second someone leaves, politely or not, and someone joins."""
    luck, drones, resident, joined, stagehand = random.Random(1), [], [], 0, Stagehand()
    with hosting("--seats", 32, "--set", "laps=1", "--public") as (server, invite):
        began, second = time.perf_counter(), 0
        while (now := time.perf_counter()) < began + 60 * minutes:
            if now > began + second:
                second += 1
                resident.append(status(server, "VmRSS") / 1024)
                former = ""
                if len(drones) >= players:
                    client = drones.pop(luck.randrange(players)).client
                    former = client.token * (luck.random() < 0.5)
                    client.close(now) if luck.random() < 0.5 else client._port.close()
                while len(drones) < players:
                    drones.append(Drone(newcomer(invite, f"Guest {joined}", former=former).client, stagehand))
                    joined += 1
            for drone in drones:
                if drone.client.ending and drone.endings and luck.random() < 0.01 and not drone.client.replay:
                    drone.client.ask("replay")
                drone.ready_up()
                drone.update(time.perf_counter())
            time.sleep(max(now + 1 / 60 - time.perf_counter(), 0))
        matches = max(drone.client.offer.match for drone in drones if drone.client.offer)
    peaks = ", ".join(f"{max(resident[start : start + 60]):.0f}" for start in range(0, 60 * minutes, 60))
    print(f"\nThe server's most resident MB in each minute, over {joined} joins and {matches} races: {peaks}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("FUNFAIR_HOME", home)
        row("Measure", "Funfair", "Colyseus", "Ratio")
        print("|---|---|---|---|")
        for part in (peer, fleet, packets, lossy, soak):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part()
