"""The cast on a stage, and the user's skins and models in it."""

import numpy as np
import pytest
from animated_gltf import Model
from PIL import Image
from rendering import offscreen_app
from typer.testing import CliRunner

from funfair.cli import app as commands
from funfair.games.brawler.cast import CAST, FIGHTERS
from funfair.games.brawler.state import BODY, MOST_ENEMIES, Kind, Pose, Seen
from funfair.games.brawler.view.cast import Actors, Extra, Wardrobe, export_templates
from funfair.sim.contract import Frame
from funfair.view import BARE

TABLE = 'format = "brawler-stand-in"\nmodel = "strip.gltf"\n[clips]\njab = "Bend"\n[sockets]\nhand = "tip"\n'


@pytest.fixture
def art(home):
    return home / "data" / "art" / "brawler"


@pytest.fixture
def app():
    with offscreen_app(preset=BARE) as opened:
        yield opened


def seen_with(**fields):
    fighters = np.zeros(1, BODY)
    for name, value in {"pose": Pose.IDLE, "facing": 1, "health": 50, **fields}.items():
        fighters[name] = value
    return Seen(0, None, None, fighters, np.zeros(MOST_ENEMIES, BODY), None, None)


class Film:
    def __init__(self, app):
        self.wardrobe = Wardrobe()
        self.actors, self.tick = Actors(app.stage, self.wardrobe), 0

    def draw(self, **fields):
        self.tick += 1
        seen = seen_with(**fields)
        self.actors.draw(Frame(seen, seen, 1.0, (), self.tick / 60))

    def clip(self):
        cue = self.actors.troupe.cues[0]
        return list(self.actors.troupe.figures[cue["figure"]].clips)[cue["clip"]]


@pytest.mark.parametrize("facing", [1, -1])
def test_a_fist_drawn_straight_after_running_the_other_way_is_in_its_box(app, facing):
    film = Film(app)
    for number, move in enumerate(CAST.moves):
        character = next(at for at, one in enumerate(CAST.characters) if move in (*one.moves, *CAST.armoury.moves))
        if move.hits and (hit := move.hits[0]).limb.endswith("_hand"):
            film.draw(character=character, pose=Pose.RUN, facing=-facing)
            for frame in range(hit.frames[0] + 1):
                film.draw(character=character, pose=Pose.MOVE, move=number, frame=frame, facing=facing, x=7)
            x, _, z = film.actors.bone(0, hit.limb.replace("hand", "grip"))
            assert hit.reach[0] < (x - 7) * facing < hit.reach[1] + 0.05, move.name
            assert hit.height[0] - 0.1 < z < hit.height[1] + 0.1, move.name


def test_states_feet_flashes_and_weapons(app):
    film = Film(app)
    for pose in list(Pose)[1:]:
        film.draw(pose=pose, partner=-1, stun=9)
        assert film.clip() == {Pose.MOVE: "jab"}.get(pose, pose.name.lower())
    for vx, vy in ((3, 0), (-2, 0), (0, 2), (2, -2), (-1, 2)):
        ankles = []
        for tick in range(70):
            film.draw(pose=Pose.WALK, x=vx * tick / 60, y=vy * tick / 60, vx=vx, vy=vy)
            ankles.append(film.actors.bone(0, "left_foot"))
        speeds = np.linalg.norm(np.diff(ankles[20:], axis=0), axis=1) * 60
        assert np.percentile(speeds, 25) < 0.1 * np.hypot(vx, vy), (vx, vy)
    film.draw(health=40)
    assert film.actors.troupe.cues["flash"][0, 0] > 0.2
    for frame in range(5):
        film.draw(pose=Pose.MOVE, move=CAST.move_number(0, "pistol_shot"), frame=frame, weapon=Kind.PISTOL, facing=-1)
    x, _, z = film.actors.muzzle(0)
    assert x < -0.7 and z == pytest.approx(CAST.armoury.shots["bullet"].height, abs=0.05)
    film.draw(pose=Pose.ABSENT)
    assert not film.actors.shown.any()


def test_a_skin_painted_on_the_template_is_worn_and_bad_files_lose_nothing_else(app, art):
    template = Image.open(export_templates() / "bram-template.png")
    template.paste("#00ffff", (0, 0, *template.size))
    template.save(art / "skins" / "bram" / "Ice.png")
    (art / "skins" / "bram" / "bad.png").write_text("no")
    (art / "skins" / "brum").mkdir()
    (art / "wen.toml").write_text(TABLE)
    (art / "rook.glb").write_text("")
    film = Film(app)
    assert [len(film.wardrobe.skin_names(fighter)) for fighter in range(len(FIGHTERS))] == [3, 4, 3, 3]
    causes = ["Did you mean 'bram'", "needs a file rook.toml", "bad.png is not a PNG", "wen.toml: clips.jab"]
    assert all(cause in problem for cause, problem in zip(causes, film.wardrobe.problems, strict=True))
    film.actors.show([Extra(1, -1, (0, 2, -1.2))])
    red, green, blue = app.picture().getpixel((80, 45))
    assert min(green, blue) > red + 60


def test_a_model_stands_in_and_idles_where_it_has_no_clip(app, art):
    Model().save(art / "strip.gltf")
    (art / "suzu.toml").write_text(TABLE)
    film = Film(app)
    assert not film.wardrobe.problems and film.wardrobe.portrait(0, 5).size == (128, 128)
    for move, clip in (("jab", "jab"), ("cross", "idle")):
        film.draw(pose=Pose.MOVE, move=CAST.move_number(0, move), facing=-1, weapon=Kind.BAT)
        assert film.clip() == clip
    assert film.actors.muzzle(0)[2] == pytest.approx(CAST.characters[0].height, abs=0.01)


def test_check_validates_tables_models_and_skins(art):
    model = Model().save(art / "strip.gltf")
    (art / "suzu.toml").write_text(TABLE)
    (art / "rook.toml").write_text(TABLE.replace("Bend", "Bent"))
    Image.new("P", (3, 3)).save(art / "skin.png")
    files = [model, art / "suzu.toml", art / "skin.png", art / "rook.toml"]
    result = CliRunner().invoke(commands, ["check", *map(str, files)])
    assert result.exit_code == 1 and result.stdout.count("a good") == 3
    assert "no animation called 'Bent'" in result.stderr
