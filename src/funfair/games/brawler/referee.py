"""Runs the fight in each mode: checkpoints, waves, rounds and the clock."""

from collections.abc import Sequence

from funfair.games.brawler.bout import Bout
from funfair.games.brawler.cast import CAST
from funfair.games.brawler.state import MOST_SEATS, TICK_RATE, Happened, Phase, Pose, Status
from funfair.games.brawler.waves import begin_wave, send_in, standing, still_to_come
from funfair.games.brawler.world import strike_pose
from funfair.sim.contract import Event
from funfair.sim.kernel import random

BEAT = 10  # ticks between its looks at the fight
ROUND_SECONDS, WAVE_SECONDS, LESSON_SECONDS = 60, 180, 60
ROUNDS_TO_WIN, MOST_ROUNDS = 2, 7
SURVIVAL_GOAL, LAST_WAVE = 10, 40
_LOCK = 2.0  # metres either way from a fight's middle, that a camera may aim
_ARENA = 7.0
_LEAST_SECONDS = 60  # on the clock when an enemy comes in, so that a wave of any size can be won
_GOAL_EVENTS = {"combo": "combo", "air": "hit", "run": "hit"}
_SUPPLIES = ("snack", "bat", "meal", "pistol", "snack", "machine_gun", "meal", "bazooka")


def open_checkpoint(bout: Bout, number: int) -> None:
    match, ledger = bout.match, bout.ledger
    match["checkpoint"], match["fighting"], match["tally"], match["boss"] = number, False, 0, -1
    middle, checkpoints = bout.checkpoint.middle, bout.stage.checkpoints
    ledger["least_aim"], ledger["most_aim"] = middle - _LOCK, middle + _LOCK
    if bout.terms.mode == "story":
        ledger["left_wall"], ledger["right_wall"] = checkpoints[0].start.at[0] - 3, checkpoints[-1].end.at[0] + 3
    else:
        ledger["left_wall"], ledger["right_wall"], match["fighting"] = middle - _ARENA, middle + _ARENA, True
    bout.set_clock(ROUND_SECONDS if bout.terms.mode == "versus" else WAVE_SECONDS)


def referee(bout: Bout) -> None:
    """Call it every BEAT ticks of Phase.FIGHT."""
    left = int(bout.ledger["ticks_left"]) - BEAT
    bout.ledger["ticks_left"], bout.match["seconds_left"] = left, max(-(-left // TICK_RATE), 0)
    if left <= 0:
        bout.announce(Happened.TIME_UP)
    if bout.terms.mode == "versus":
        _judge_round(bout, left <= 0)
    elif left <= 0:
        _call_time(bout)
    elif bout.match["fighting"]:
        _run_waves(bout)
    elif any(bout.state.bodies[seat]["x"] > bout.checkpoint.middle - 1 for seat in bout.seats(Status.PLAYING)):
        _start_fight(bout)


def count_goal(bout: Bout, events: Sequence[Event]) -> None:
    goal = bout.checkpoint.goal
    for event in events:
        if event.seat >= 0 and (event.kind == _GOAL_EVENTS.get(goal, goal) or (goal, event.kind) == ("block", "parry")):
            move = int(bout.state.bodies[event.seat]["move"])
            if event.kind != "hit" or (move >= 0 and goal in CAST.moves[move].opens):
                bout.match["tally"] = min(int(bout.match["tally"]) + 1, bout.checkpoint.times)


def _start_fight(bout: Bout) -> None:
    bout.match["fighting"] = True
    bout.set_clock(WAVE_SECONDS if bout.checkpoint.goal == "clear" else LESSON_SECONDS)
    begin_wave(bout, 1)
    if coming := still_to_come(bout):
        send_in(bout, coming[0])
    bout.play_scene(int(bout.match["checkpoint"]))


def _run_waves(bout: Bout) -> None:
    match, checkpoint, survival = bout.match, bout.checkpoint, bout.terms.mode == "survival"
    wave, coming, up = int(match["wave"]), still_to_come(bout), standing(bout)
    boss = bout.state.bodies[match["boss"]] if match["boss"] >= 0 else None
    if boss is not None and boss["health"] <= 0:
        match["boss"] = -1
        if not survival:
            _win_checkpoint(bout)
    elif not survival and checkpoint.goal != "clear" and match["tally"] >= checkpoint.times:
        _win_checkpoint(bout)
    elif coming:
        if up < checkpoint.crowd:
            send_in(bout, coming[0])
            if checkpoint.goal == "clear" and match["seconds_left"] < _LEAST_SECONDS:
                bout.set_clock(_LEAST_SECONDS)
    elif survival:
        if not up:
            _next_survival_wave(bout, wave)
    elif any(group.wave > wave for group in checkpoint.enemies):
        if up <= 1 if boss is None else boss["phase"] >= wave:
            begin_wave(bout, wave + 1)
            bout.set_clock(WAVE_SECONDS)
    elif not up and checkpoint.goal == "clear":
        _win_checkpoint(bout)
    elif not up and checkpoint.enemies:
        begin_wave(bout, 1)


def _next_survival_wave(bout: Bout, wave: int) -> None:
    bout.match["won"] = wave >= SURVIVAL_GOAL
    if wave >= LAST_WAVE:
        bout.begin(Phase.CLEAR)
        return
    x, y = (float(random(bout.state.random)) for _ in range(2))
    x, y = bout.checkpoint.middle + 6 * x - 3, bout.stage.depth * (0.3 + 0.5 * y)
    bout.place("crate", x, y, _SUPPLIES[(wave - 1) % len(_SUPPLIES)])
    begin_wave(bout, wave + 1)
    bout.set_clock(WAVE_SECONDS)


def _win_checkpoint(bout: Bout) -> None:
    for number in range(MOST_SEATS, len(bout.state.bodies)):
        _knock_out(bout, number)
    number = int(bout.match["checkpoint"]) + 1
    if number < len(bout.stage.checkpoints):
        open_checkpoint(bout, number)
        bout.announce(Happened.GO)
    else:
        stage = int(bout.match["stage"])
        bout.match["cleared"], bout.match["fighting"] = int(bout.match["cleared"]) | 1 << stage, False
        bout.match["won"] = stage == len(bout.terms.stages) - 1
        bout.begin(Phase.CLEAR)
        bout.announce(Happened.CLEAR, value=stage)


def _call_time(bout: Bout) -> None:
    if bout.terms.mode == "story" and bout.match["fighting"] and bout.checkpoint.goal != "clear":
        _win_checkpoint(bout)
    elif bout.stage.practice:
        bout.fade_to(Phase.OVER)
    else:
        bout.set_clock(WAVE_SECONDS)
        for seat in bout.seats(Status.PLAYING):
            _knock_out(bout, seat)


def _judge_round(bout: Bout, is_time_up: bool) -> None:
    """When time is up, the healthiest wins. A tie is nobody's round."""
    bodies = bout.state.bodies
    shares = {seat: bodies[seat]["health"] / bodies[seat]["most_health"] for seat in bout.seats(Status.PLAYING)}
    if is_time_up or sum(share > 0 for share in shares.values()) <= 1:
        best = [seat for seat, share in shares.items() if share == max(shares.values()) and share > 0]
        bout.match["winner"] = winner = best[0] if len(best) == 1 else -1
        if winner >= 0:
            bout.state.players[winner]["wins"] += 1
        bout.begin(Phase.CLEAR)
        bout.announce(Happened.CLEAR, winner, value=float(bout.match["stage"]))


def _knock_out(bout: Bout, number: int) -> None:
    body = bout.state.bodies[number]
    if body["health"] > 0:
        strike_pose(body, Pose.FLYING)
        body["health"], body["vx"], body["vy"], body["vz"] = 0, -3.0 * body["facing"], 0, 6.0
        bout.state.minds[number]["thrower"] = -1
