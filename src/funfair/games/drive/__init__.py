"""The impaired-driving simulator: one road, driven sober and then as if after drinking."""

from pathlib import Path

from funfair.game import Game, Mode, Option
from funfair.games.drive.controls import ACTIONS, command_from

SCENARIOS = Path(__file__).with_name("data") / "scenarios"
SOBER_MODES = ("day", "night")
_CUSTOM = ("custom",)

GAME = Game(
    name="drive",
    title="The Way Home",
    about="Drive home sober, then as if after drinking.",
    level_folder=SCENARIOS,
    levels=("gull-head",),
    modes=(
        Mode("day", "Sober, by day", "Learn the road, and get home safely.", seats=1),
        Mode("night", "Sober, at night", "The fairest drive to compare the others with.", seats=1),
        Mode("night-easy", "Drinking: mild", "The car answers late, and the edges of the road soften.", seats=1),
        Mode("night-medium", "Drinking: heavy", "Later still, with double vision and a heavy foot.", seats=1),
        Mode("night-hard", "Drinking: severe", "Little of what you see or do can be trusted.", seats=1),
        Mode("custom", "Drinking: your own", "From drinks, weight and time. It is no test of fitness to drive.", 1),
    ),
    max_seats=1,
    options=(
        Option(
            "student",
            "Student",
            range(100),
            0,
            "Your number in the class, which pairs your drives. 0 is a guest.",
            namer="funfair.games.drive.class_list:name_of",
        ),
        Option("traffic", "Traffic", ("usual", "none", "heavy"), "usual", "Compare drives with the same traffic."),
        Option("drinks", "Drinks", range(1, 16), 4, "Each holds 14 g of alcohol, like a can of beer.", _CUSTOM),
        Option("weight", "Weight", range(35, 161), 70, "In kilograms. 70 kg is 154 lb.", _CUSTOM),
        Option("body", "Body", ("female", "male"), "female", "Body water differs, and it dilutes alcohol.", _CUSTOM),
        Option("minutes", "Minutes", range(5, 481, 5), 30, "Since the drinks.", _CUSTOM),
    ),
    actions=ACTIONS,
    command=command_from,
    rules="funfair.games.drive.rules:DriveRules",
    bot="funfair.games.drive.bot:DriveBot",
    view="funfair.games.drive.view.scene:DriveView",
    result="funfair.games.drive.result:result",
    learning="funfair.games.drive.learning:DriveTask",
    readers={"drive-scenario": "funfair.games.drive.world:read_world"},
    importer="funfair.games.drive.importer:import_route",
    cover="funfair.games.drive.view.cars:cover",
    tutorial={"options": {"traffic": "none"}},
    title_items="funfair.games.drive.view.classroom:title_items",
    has_records=False,
    order=3,
    logbook="funfair.games.drive.logbook:keep_drive",
    reporter="funfair.games.drive.report:make_report",
)
