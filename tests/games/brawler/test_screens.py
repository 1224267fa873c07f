"""No player ever leaves their own screen, whatever anyone sends."""

import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from funfair.games.brawler import GAME
from funfair.games.brawler.state import Pose
from funfair.sim.contract import Player
from funfair.systems.framing import AIM_HEIGHT, ASPECT, FIELD_OF_VIEW, eye_of


def in_picture(camera, points):
    """By projecting them, with nothing of the planes."""
    eye = np.array(eye_of(camera), float)
    forward = np.array([camera["x"], camera["y"], AIM_HEIGHT]) - eye
    forward /= np.linalg.norm(forward)
    right = np.array([forward[1], -forward[0], 0]) / math.hypot(*forward[:2])
    aside, above, away = np.array([right, np.cross(right, forward), forward]) @ (points - eye).T
    half = away * math.tan(math.radians(FIELD_OF_VIEW / 2))
    return bool(((abs(aside) < half * ASPECT) & (abs(above) < half)).all())


@st.composite
def stages(draw):
    """Any that the reader accepts, out to its limits."""
    depth, x, text = draw(st.floats(2, 8)), draw(st.integers(-100, 100)), ""
    angles = st.builds("yaw = {}, pitch = {}".format, st.floats(-20, 20), st.floats(10, 22))
    for length in draw(st.lists(st.integers(8, 20), min_size=1, max_size=3)):
        near, far = sorted(draw(st.floats(0, depth)) for _ in range(2))
        text += f"""
            [[checkpoints]]
            start = {{ at = [{x}, 1], {draw(angles)} }}
            end = {{ at = [{x + length}, 1], {draw(angles)} }}
            distance = {sorted(draw(st.floats(7, 30)) for _ in range(2))}
            limits = [[{x + 2}, {near}], [{x + length - 2}, {far}]]
            enemies = [{{ kind = "bouncer" }}, {{ kind = "razor" }}]
            props = [{{ kind = "drum", at = [{x + 4}, 1] }}]"""
        x += length
    return f'name = "Any"\nscenery = "park"\ndepth = {depth}\n{text}'


@settings(max_examples=24)
@given(
    stages() | st.sampled_from(GAME.levels[1:]).map(lambda name: GAME.setup(name).source),
    st.sampled_from(["story", "story", "versus", "survival"]),
    st.lists(st.integers(0, 3), min_size=2, max_size=4),
    st.integers(0, 2**32),
)
def test_every_player_stays_in_their_own_picture(source, mode, screens, seed):
    players = tuple(Player("", {}, screen) for screen in screens)
    session = GAME.session(replace(GAME.setup("streets", mode, len(screens), seed), players=players, source=source))
    bot, session.bot, luck = session.bot, None, np.random.default_rng(seed)
    for _ in range(20):
        # For a while, some seats send any bytes at all, and the others play on.
        wild = np.frombuffer(luck.bytes(session.commands.nbytes), session.commands.dtype).copy()
        wild["leave"] *= luck.random(len(wild)) < 0.05
        wild["block"] *= luck.random(len(wild)) < 0.1
        is_wild = luck.random(len(wild)) < 0.4
        for tick in range(luck.integers(1, 200)):
            bot.drive(session.seen, session.commands)
            session.commands[is_wild] = wild[is_wild]
            events = session.step()
            assert len({event.id for event in events}) == len(events)
            for body, player in zip(session.seen.fighters, session.seen.players, strict=True):
                if tick % 12 == 0 and body["pose"] != Pose.ABSENT.value:
                    points = [(body["x"] + side, body["y"], z) for side in (-0.3, 0.3) for z in (0, body["z"], 2)]
                    assert in_picture(session.seen.cameras[player["screen"]], np.array(points, float))


def test_a_straggler_stops_a_shared_camera_but_not_someone_elses(ring):
    together, apart = ring("suzu", "bram"), ring("suzu", "bram", screens=[0, 1])
    for fight in (together, apart):
        fight.step(480, x=127)
    assert together.state.bodies["x"][1] == apart.state.bodies["x"][1]
    assert together.me["x"] < 16 and apart.me["x"] > 24 and apart.state.cameras[1]["x"] < 3


def test_a_fight_locks_the_screen_until_it_is_won(ring):
    second = "[[checkpoints]]\nstart = { at = [60, 2.25] }\nend = { at = [80, 2.25] }\nlimits = [[60, 2], [80, 2]]"
    fight = ring(section=f'enemies = [{{ kind = "scrapper" }}]\n{second}')
    fight.me["health"] = 5000
    fight.step(1200, x=127)
    assert fight.me["x"] < 40 and fight.match["fighting"]
    fight.bout.remove(slice(4, None))
    fight.step(300, x=127)
    assert fight.me["x"] > 45 and fight.happened("go")
