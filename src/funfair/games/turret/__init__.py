"""The turret shooter: one gun seat on a station's rim, against waves from all over the sky."""

from pathlib import Path

from funfair.game import Game, Mode, Option
from funfair.games.turret.controls import ACTIONS, command_from

_DATA = Path(__file__).parent / "data"

GAME = Game(
    name="turret",
    title="Dawn Watch",
    about="Hold the station's rim with three big guns.",
    level_folder=_DATA / "levels",
    levels=("first-light", "long-shadow"),
    modes=(
        Mode("campaign", "Campaign", "Ten waves and a boss, with an upgrade after each.", seats=1),
        Mode("endless", "Endless", "No upgrades and no repairs, and each wave is tougher. Last.", seats=1),
    ),
    max_seats=1,
    options=(
        Option(
            "difficulty",
            "Difficulty",
            ("easy", "normal", "hard"),
            "normal",
            {
                "easy": "Enemies attack less often, and hurt half as much.",
                "normal": "You will need all three guns.",
                "hard": "Enemies are tougher, attack more often, and hurt more.",
            },
        ),
    ),
    actions=ACTIONS,
    command=command_from,
    rules="funfair.games.turret.rules:TurretRules",
    bot="funfair.games.turret.bot:TurretBot",
    view="funfair.games.turret.view.scene:TurretView",
    result="funfair.games.turret.result:result",
    learning="funfair.games.turret.learning:TurretTask",
    readers={
        "turret-level": "funfair.games.turret.level:read_level",
        "turret-tuning": "funfair.games.turret.tuning:read_tuning",
    },
    cover="funfair.games.turret.view.guns:cover",
    sums_up_early=True,
    order=2,
    tutorial={"level": _DATA / "gunnery-school.toml"},
)
