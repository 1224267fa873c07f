"""The adventure's commands, state, observations and kinds of event."""

from enum import IntEnum, StrEnum, auto
from typing import Any

import numpy as np
from msgspec import Struct, field

from funfair.base.arrays import Ints
from funfair.systems.atlas import MARK_FIELDS, Chart
from funfair.systems.character import Body, Point
from funfair.systems.cinematics import Showing
from funfair.systems.circuits import Power
from funfair.systems.dialogue import Talk
from funfair.systems.events import Board
from funfair.systems.inventory import ORDER_FIELDS, Bag
from funfair.systems.moves import NO_MOVE
from funfair.systems.quests import Journal, QuestLog
from funfair.systems.rewind import Trail

TICK_RATE = 60
DT = 1 / TICK_RATE
FULL = 100.0  # health, and energy
WOUNDED = 35.0  # health
NOTHING = -1
TIMED = "switch", "generator", "timer"  # the kinds of part that may run out
FAINT_TICKS, SOAK_TICKS = 120, 50  # for which the hero is away. She is put back half way through

COMMAND = np.dtype(
    [
        ("east", "i1"),
        ("north", "i1"),
        *((name, "?") for name in ("jump", "dash", "rewind", "skip", "attack", "use", "still", "home")),
        ("reply", "u1"),
        ("follow", "u2"),
        *ORDER_FIELDS,
        *MARK_FIELDS,
    ]
)


class Happened(StrEnum):
    """An event's `kind`. The comments say what its `other` is."""

    JUMP = auto()
    DASH = auto()
    LAND = auto()  # `value` is the speed
    SWING = auto()  # the move
    HURT = auto()  # `value` is the damage
    FAINT = auto()
    SPLASH = auto()
    RETURN = auto()  # she has been put back on her feet, somewhere else
    HEAL = auto()
    ENERGISE = auto()
    REWIND = auto()
    RESUME = auto()
    ALERT = auto()  # a foe, as for the next five
    WIND_UP = auto()
    SHOOT = auto()
    HIT = auto()
    BLOCKED = auto()
    DEFEATED = auto()
    OPENED = auto()  # a thing, as for the next six: a chest, supply, find, tablet, waystone, beacon or zone
    WORKED = auto()
    POWERED = auto()
    UNPOWERED = auto()
    SPRING = auto()
    DOUSED = auto()  # a damper took her charge, or with NOTHING the sea did
    SAID = auto()  # show the thing's `says` for a while
    NOTE = auto()  # show `Seen.note`: something was refused
    REFUSED = auto()  # the inventory's Refusal
    GOT = auto()  # an item, as for the next five, and `value` is how many
    LOST = auto()
    USED = auto()
    MADE = auto()
    EQUIPPED = auto()
    DROPPED = auto()
    STARTED = auto()  # a quest, as for the next
    FINISHED = auto()
    COMPLETED = auto()  # a task
    AUTOSAVE = auto()
    COUNT = auto()  # seconds until the start of a time attack, down to 0
    GATE = auto()  # the gate, and `value` is the time
    PAD = auto()  # the pad


class Mood(IntEnum):
    ASLEEP = 0
    HUNTING = 1
    REELING = 2
    LEAVING = 3  # on its way back to its post
    DOWN = 4


class Mover(Struct, array_like=True):
    """The kit's moves and hit boxes read fields by name, as from a record."""

    move: int = NO_MOVE  # into `tuning.attacks`
    frame: int = 0
    wish: int = 0
    wish_left: int = 0

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def __setitem__(self, name: str, value: object) -> None:
        setattr(self, name, value)


class Foe(Mover, array_like=True):
    """It is copied before it changes, so Seen can share it with State."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    heading: float = 0.0
    health: int = 0
    mood: Mood = Mood.ASLEEP
    wait: int = 0  # ticks until it may attack, or stops reeling
    landed: bool = False  # this move has hit already
    paces: float = 0.0

    @property
    def at(self) -> Point:
        return self.x, self.y, self.z


class Shot(Struct, frozen=True, array_like=True):
    at: Point
    velocity: Point
    move: int  # that fired it
    left: int  # ticks


class Drop(Struct, frozen=True, array_like=True):
    """Something lying on the ground."""

    item: str
    count: int
    at: Point


class Hero(Mover):
    health: float = FULL
    energy: float = FULL
    grace: int = 0  # ticks for which nothing can hurt her
    away: int = 0  # ticks left of a faint or a soaking
    fainted: bool = False
    struck: list[int] = []  # the foes that this move has hit
    firm: Point = (0.0, 0.0, 0.0)  # where the sea puts her back
    waystone: str = ""
    hazard: int = NOTHING
    clip: int = 0  # what she is seen doing in a rewind


class Run(Struct, frozen=True, array_like=True):
    """A time attack."""

    countdown: int = 0  # ticks
    splits: tuple[float, ...] = ()  # the time at each gate passed
    pad: int = NOTHING  # underfoot


class Leftovers(Struct, frozen=True):
    """What a save named that is no longer in the game. The next save holds it again."""

    notes: tuple[str, ...] = ()
    spent: dict[str, int] = {}
    foes: dict[str, int] = {}
    drops: tuple[Drop, ...] = ()


class Adventure(Struct):
    random: Ints
    body: Body
    hero: Hero
    foes: list[Foe]
    power: Power
    board: Board
    log: QuestLog
    bag: Bag
    chart: Chart
    spent: bytes  # by thing: 1 once it is opened, picked, read, touched or lit
    live: bytes = b""  # by part of the circuit: 1 while it is on
    trail: Trail = field(default_factory=Trail)
    talk: Talk = field(default_factory=Talk)
    showing: Showing = field(default_factory=Showing)
    run: Run = field(default_factory=Run)
    leftovers: Leftovers = field(default_factory=Leftovers)
    tick: int = 0
    clock: int = 0  # ticks played, over all sittings
    freeze: int = 0  # ticks of hit-stop
    awake: list[int] = []  # foes
    shots: tuple[Shot, ...] = ()
    drops: tuple[Drop, ...] = ()
    regrowing: list[tuple[int, int]] = []  # the clock at which each picked supply is back, soonest first
    focus: int = NOTHING
    prompt: str = ""
    note: str = ""
    faints: int = 0
    unsaved: bool = False
    won: bool = False


class HeroSeen(Struct, frozen=True, array_like=True):
    x: float
    y: float
    z: float
    heading: float
    vx: float
    vy: float
    vz: float
    grounded: bool
    doing: int  # into the kit's DOINGS. This and `paces` run backwards in a rewind
    paces: float
    move: int
    frame: int
    health: float
    energy: float
    charged: bool
    rewinding: bool
    rewind_left: float  # seconds
    can_dash: bool
    grace: int
    away: int
    fainted: bool
    hazard: int  # that she stands in, or NOTHING

    @property
    def at(self) -> Point:
        return self.x, self.y, self.z


class Seen(Struct, frozen=True):
    tick: int
    clock: int
    hero: HeroSeen
    foes: tuple[Foe, ...]  # as `island.posts`
    shots: tuple[Shot, ...]
    drops: tuple[Drop, ...]
    spent: bytes
    live: bytes
    levels: dict[str, float]  # by part's id. They are the travels of the solids too
    journal: Journal
    bag: Bag
    chart: Chart
    talk: Talk
    showing: Showing
    run: Run
    focus: int  # the thing that `use` would work, or NOTHING, as it is for a drop
    prompt: str
    note: str
    missing: tuple[str, ...]  # a sentence for each thing that the save named and the game has lost
    faints: int
    won: bool
