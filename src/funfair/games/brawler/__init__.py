"""The brawler: four friends fight their way across the city, to get their cook back."""

from pathlib import Path

from funfair.game import Game, Mode, Option
from funfair.games.brawler.controls import ACTIONS, SECOND_KEYBOARD, command_from

_DATA = Path(__file__).with_name("data")

GAME = Game(
    name="brawler",
    title="Closing Time",
    about="Four friends fight a gang for their stolen cook.",
    level_folder=_DATA / "levels",
    levels=("story", "streets", "disco", "site", "park", "stadium", "laboratory", "mansion"),
    modes=(
        Mode("story", "Story", "Fight across the city. Friends can join at any time.", seats=4),
        Mode("versus", "Versus", "Everyone against everyone. The first to win two rounds.", seats=4, fewest_seats=2),
        Mode("survival", "Survival", "Wave after wave, with no continues. Outlast ten.", seats=4),
    ),
    max_seats=4,
    options=(
        Option(
            "difficulty",
            "Difficulty",
            ("easy", "normal", "hard"),
            "normal",
            {
                "easy": "Enemies come at you one at a time, and you have more continues.",
                "normal": "You will need to block, and to watch your back.",
                "hard": "Enemies are tougher, gang up on you, and hurt more.",
            },
        ),
        Option("partners", "Bots", range(4), 0, "How many bots join in. Versus always has a rival.", needs_rivals=True),
        Option("violence", "Violence", (False, True), False, "Hits draw blood. It changes nothing else."),
    ),
    actions=ACTIONS,
    command=command_from,
    rules="funfair.games.brawler.rules:BrawlRules",
    bot="funfair.games.brawler.bot:BrawlBot",
    view="funfair.games.brawler.view.scene:BrawlView",
    result="funfair.games.brawler.result:result",
    learning="funfair.games.brawler.learning:BrawlTask",
    readers={
        "brawler-stage": "funfair.games.brawler.stages:read_level",
        "brawler-story": "funfair.games.brawler.stages:read_level",
        "brawler-character": "funfair.games.brawler.characters:read_character",
        "brawler-weapons": "funfair.games.brawler.characters:read_armoury",
        "brawler-stand-in": "funfair.games.brawler.view.cast.wardrobe:read_character_model",
    },
    sharing="funfair.games.brawler.online:sharing",
    cover="funfair.games.brawler.view.noodles:cover",
    title_items="funfair.games.brawler.view.skins_page:title_items",
    couch_seats=4,
    second_keyboard=SECOND_KEYBOARD,
    sums_up_early=True,
    order=4,
    tutorial={"level": _DATA / "back-lane.toml", "options": {"difficulty": "easy"}},
)
