"""The tube racer: ships cling to the outside of a tube and steer all the way round it."""

from funfair.game import Game, Mode, Option
from funfair.games.racer.controls import ACTIONS, command_from
from funfair.games.racer.tuning import DATA, TUNING
from funfair.sim.contract import Setup

_LAPPED = ("race", "lap-attack", "no-gates")
_CONTESTED = ("race", "no-gates", "elimination", "death-race")


def laps_label(setup: Setup) -> str:
    return "1 lap" if setup.options["laps"] == 1 else f"{setup.options['laps']} laps"


GAME = Game(
    name="racer",
    title="Coil Rush",
    about="Cling to a tube at 800 km/h, with up to 127 rivals.",
    level_folder=DATA / "tracks",
    levels=("cinder-belt", "slagworks", "cold-harbour"),
    modes=(
        Mode("race", "Race", "First over the line wins.", seats=16),
        Mode("lap-attack", "Lap attack", "Alone against the clock, and a ghost.", seats=1),
        Mode("no-gates", "No gates", "A race with no red gates. Flat out.", seats=16),
        Mode("elimination", "Elimination", "Each time the timer runs out, the last ship drops out.", 16, 2),
        Mode(
            "death-race",
            "Death race",
            "Shields never mend, so boost with care. In the end they drain. Outlive the rest.",
            16,
            2,
        ),
    ),
    max_seats=128,
    options=(
        Option(
            "ship",
            "Ship",
            [ship.name for ship in TUNING.ships],
            TUNING.ships[0].name,
            {ship.name: ship.about for ship in TUNING.ships},
            personal=True,
        ),
        Option(
            "skill",
            "Bots",
            ("easy", "normal", "hard"),
            "normal",
            "How well the bots fly. None of them cheats.",
            needs_rivals=True,
        ),
        Option("laps", "Laps", range(1, 21), 3, "Records are kept for each number of laps.", _LAPPED),
        Option("timer", "Timer", range(3, 121), 15, "Seconds between one drop-out and the next.", ("elimination",)),
        Option("weapons", "Weapons", (False, True), False, "Pick-ups for a missile, a mine or a burst.", _CONTESTED),
    ),
    actions=ACTIONS,
    command=command_from,
    rules="funfair.games.racer.rules:RacerRules",
    bot="funfair.games.racer.bot:RacerBot",
    view="funfair.games.racer.view.race:RaceView",
    result="funfair.games.racer.result:result",
    learning="funfair.games.racer.learning:RacerTask",
    readers={
        "racer-track": "funfair.games.racer.track:read_track",
        "racer-tuning": "funfair.games.racer.tuning:read_tuning",
    },
    importer="funfair.games.racer.importer:import_track",
    cover="funfair.games.racer.view.ships:cover",
    sharing="funfair.games.racer.online:sharing",
    order=1,
    sums_up_early=True,
    ghost_modes=("lap-attack",),
    ghost_label=laps_label,
    tutorial={"level": DATA / "flight-school.toml", "seats": 6, "options": {"laps": 20, "weapons": True}},
)
