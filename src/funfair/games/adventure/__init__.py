"""The adventure: a courier with a very late letter, on an island that lets nobody leave."""

from pathlib import Path

from funfair.game import Game, Mode, Option
from funfair.games.adventure.controls import ACTIONS, command_from
from funfair.sim.progress import AUTOSAVE, SLOTS, START

DATA = Path(__file__).with_name("data")
BEGINNING = "beginning"
TIME = "Time"  # the label of the time attack's record

GAME = Game(
    name="adventure",
    title="Second Thoughts",
    about="Deliver a letter, three hundred years late.",
    level_folder=DATA / "levels",
    levels=("island",),
    modes=(
        Mode("story", "Story", "Light three beacons, and take the post to the lighthouse.", seats=1),
        Mode("time-attack", "Time attack", "Once round the island, through every ring, against your ghost.", seats=1),
    ),
    max_seats=1,
    options=(
        Option(
            START,
            "Start from",
            (*SLOTS, BEGINNING),
            AUTOSAVE,
            "An empty slot starts a new story. Every story writes over the autosave.",
            modes=("story",),
        ),
        Option(
            "difficulty",
            "Difficulty",
            ("easy", "normal", "hard"),
            "normal",
            {
                "easy": "Blows hurt half as much.",
                "normal": "Watch for the wind-up, and dash.",
                "hard": "Blows hurt half as much again. Bring salves.",
            },
            modes=("story",),
        ),
    ),
    actions=ACTIONS,
    command=command_from,
    rules="funfair.games.adventure.rules:AdventureRules",
    bot="funfair.games.adventure.bot.courier:Courier",
    view="funfair.games.adventure.view.scene:AdventureView",
    result="funfair.games.adventure.result:result",
    learning="funfair.games.adventure.learning:AdventureTask",
    readers={
        "adventure-world": "funfair.games.adventure.island:read_island",
        "adventure-place": "funfair.games.adventure.level:read_place",
        "adventure-tuning": "funfair.games.adventure.tuning:read_tuning",
        "circuit": "funfair.systems.circuits:read_circuit",
        "atlas": "funfair.systems.atlas:read_atlas",
        "movement": "funfair.systems.character:read_movement",
        "camera": "funfair.systems.orbit:read_boom",
        "rewind": "funfair.systems.rewind:read_recall",
        "quests": "funfair.games.adventure.story:check_story_file",
        "items": "funfair.games.adventure.story:check_story_file",
        "dialogue": "funfair.games.adventure.story:check_story_file",
        "cinematics": "funfair.games.adventure.story:check_story_file",
    },
    cover="funfair.games.adventure.view.cover:cover",
    bookmarker="funfair.games.adventure.journey:bookmark",
    ghost_modes=("time-attack",),
    ghost_label=lambda setup: TIME,
    order=5,
    tutorial={"level": DATA / "sorting-yard.toml", "options": {START: BEGINNING, "difficulty": "easy"}},
)
