"""From screen to screen: choosing fighters, the map, scenes, stages and their ends."""

from funfair.games.brawler.bout import AFTER, BEFORE, Bout
from funfair.games.brawler.referee import MOST_ROUNDS, ROUNDS_TO_WIN, open_checkpoint
from funfair.games.brawler.seats import Taps, enter, taps_of
from funfair.games.brawler.state import FADE_TICKS, TICK_RATE, Happened, Kind, Phase, Pose, Status
from funfair.games.brawler.waves import begin_wave
from funfair.games.brawler.world import strike_pose
from funfair.sim.contract import Commands
from funfair.systems.framing import cut
from funfair.systems.narration import reading_times

JOINED = tuple(status for status in Status if status != Status.OPEN)
_SETTLE_TICKS = 45  # once all are ready, for a latecomer to join
_MAP_TICKS, _CHOICE_TICKS, _CLEAR_TICKS = 3 * TICK_RATE, 30 * TICK_RATE, 3 * TICK_RATE
_LINE_PAUSE = 1.2  # seconds
_UNSKIPPABLE_TICKS = 30  # of a scene's first line, since the players may still be hitting buttons
_MOST_LIVES = 9


def fade(bout: Bout) -> None:
    """Darkens towards a change of picture, makes it, and clears again."""
    match, coming = bout.match, int(bout.ledger["after_fade"])
    if coming < 0 or match["fade"] < 1:
        match["fade"] = min(max(float(match["fade"]) + (-1 if coming < 0 else 1) / FADE_TICKS, 0), 1)
        return
    bout.ledger["after_fade"] = -1
    if coming == Phase.FIGHT:
        _set_stage(bout)
    else:
        bout.begin(Phase(coming))
        if coming == Phase.MAP and match["cleared"]:
            match["stage"], match["checkpoint"] = match["stage"] + 1, 0
            match["reached"] = max(match["reached"], match["stage"])


def run_screen(bout: Bout, commands: Commands) -> None:
    """One tick of any phase but the fight."""
    phase = bout.phase
    if phase == Phase.SELECT:
        if bout.seats(Status.CHOOSING):
            bout.match["clock"] = 0
        elif bout.match["clock"] >= _SETTLE_TICKS:
            bout.fade_to(Phase.MAP if len(bout.terms.stages) > 1 else Phase.FIGHT)
    elif phase == Phase.CLEAR:
        _celebrate(bout)
    else:
        taps = [taps_of(bout, commands, seat) for seat in bout.seats(Status.READY, Status.PLAYING, Status.OUT)]
        (_show_map if phase == Phase.MAP else _tell)(bout, taps)


def _show_map(bout: Bout, taps: list[Taps]) -> None:
    match = bout.match
    stage = min(max(int(match["stage"]) + sum(tap.x for tap in taps), 0), int(match["reached"]))
    if match["choosing"] and stage != match["stage"]:
        match["stage"] = stage
        bout.announce(Happened.PICK)
    waited = match["clock"] >= (_CHOICE_TICKS if match["choosing"] else _MAP_TICKS)
    if waited or any(tap.confirm or tap.skip for tap in taps):
        match["choosing"] = False
        bout.announce(Happened.CONFIRM)
        bout.fade_to(Phase.FIGHT)


def _tell(bout: Bout, taps: list[Taps]) -> None:
    match = bout.match
    lines, line, clock = bout.terms.scenes[match["scene"]], int(match["line"]), float(match["clock"])
    heeded = taps if line or clock > _UNSKIPPABLE_TICKS else []
    skips = any(tap.skip for tap in heeded)
    is_read = clock % 6 == 0 and clock > (reading_times([lines[line].says])[0] + _LINE_PAUSE) * TICK_RATE
    if not (skips or is_read or any(tap.confirm for tap in heeded)):
        return
    if line + 1 < len(lines) and not skips:
        match["line"], match["clock"] = line + 1, 0
        bout.announce(Happened.LINE)
    elif bout.terms.cues[match["scene"]][1] == AFTER:
        _move_on(bout)
    else:
        bout.begin(Phase.FIGHT)


def _celebrate(bout: Bout) -> None:
    match, players = bout.match, bout.state.players
    for seat in bout.seats(Status.PLAYING):
        body = bout.state.bodies[seat]
        if int(body["pose"]) == Pose.IDLE and (bout.terms.mode != "versus" or seat == match["winner"]):
            strike_pose(body, Pose.CHEER)
    if match["clock"] < _CLEAR_TICKS:
        return
    if bout.terms.mode != "versus":
        for seat in bout.seats(Status.PLAYING):
            if int(bout.state.bodies[seat]["pose"]) == Pose.CHEER:
                strike_pose(bout.state.bodies[seat], Pose.IDLE)
        if not bout.play_scene(AFTER):
            _move_on(bout)
    elif players["wins"].max() >= ROUNDS_TO_WIN or match["wave"] >= MOST_ROUNDS:
        wins = players["wins"].tolist()
        match["winner"] = wins.index(max(wins)) if wins.count(max(wins)) == 1 else -1
        match["won"] = match["winner"] == 0
        bout.fade_to(Phase.OVER)
    else:
        bout.fade_to(Phase.FIGHT)


def _move_on(bout: Bout) -> None:
    """Each stage won is worth a life, which also brings back anyone who is out."""
    if bout.match["won"]:
        bout.fade_to(Phase.OVER)
        return
    for seat in bout.seats(*JOINED):
        player = bout.state.players[seat]
        player["lives"] = min(int(player["lives"]) + 1, _MOST_LIVES)
        if int(player["status"]) in (Status.CONTINUING, Status.OUT):
            player["status"] = Status.READY
    bout.fade_to(Phase.MAP)


def _set_stage(bout: Bout) -> None:
    state, stage, mode = bout.state, bout.stage, bout.terms.mode
    bout.remove(slice(None))
    state.things["kind"], bout.ledger["depth"], bout.match["winner"] = Kind.NONE, stage.depth, -1
    open_checkpoint(bout, 0 if mode == "story" else stage.arena - 1)
    for checkpoint in stage.checkpoints if mode == "story" else [bout.checkpoint]:
        for prop in checkpoint.props:
            bout.place(prop.kind, *prop.at, prop.holds)
    x = stage.checkpoints[0].start.at[0] + 2 if mode == "story" else bout.checkpoint.middle
    for screen in range(len(state.cameras)):
        cut(state.cameras, screen, bout.terms.chains[bout.match["stage"]], x, stage.depth / 2)
    bout.begin(Phase.FIGHT)
    y = float(state.cameras[0]["y"])
    for place, seat in enumerate(bout.seats(Status.READY, Status.PLAYING)):
        side = (-1, 1)[place % 2]
        along = side * (2.2 - 0.6 * (place // 2)) if mode == "versus" else -0.75 * place
        across = (-0.5, -0.5, 1.0, 1.0)[place] if mode == "versus" else (-0.3, 0.7, -0.9, 1.2)[place]
        body = enter(bout, seat, x + along, min(max(y + across, 0), stage.depth))
        if mode == "versus":
            body["facing"], body["grace"] = -side, TICK_RATE
    if mode != "story":
        begin_wave(bout, int(bout.match["wave"]) + 1)
    bout.play_scene(BEFORE)
