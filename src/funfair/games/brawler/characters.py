"""Reads a character and its moves, and the weapons. docs/stages.md describes the files."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta

from funfair.games.brawler.state import Button, Stance
from funfair.sim.datafile import FieldError, Table, parse_data
from funfair.systems import moves
from funfair.systems.hitboxes import Frame, HitBox, Metres, check_boxes
from funfair.systems.moves import check_moves, check_name

MOST_HITS, MOST_PHASES, LONGEST_PATTERN = 6, 3, 8
STANCES = [stance.name.lower() for stance in Stance]
BUTTONS = [button.name.lower() for button in Button if button != Button.JUMP]

Limb = Literal[
    "left_hand", "right_hand", "hands", "left_foot", "right_foot", "feet", "knee", "elbow", "head", "body", "weapon"
]
WeaponName = Literal["bat", "pistol", "machine_gun", "bazooka"]
ShotName = Literal["bullet", "rocket", "wave", "spit", "quake"]
Speed = Annotated[float, Meta(ge=-30, le=30)]
Damage = Annotated[int, Meta(ge=0, le=500)]
Ticks = Annotated[int, Meta(ge=0, le=240)]


class Hit(HitBox, frozen=True, kw_only=True):
    limb: Limb  # what the animation puts in the box
    damage: Damage
    stun: Ticks = 22
    stop: Annotated[int, Meta(ge=0, le=30)] = 4  # ticks of hit-stop
    push: Speed = 1.2  # away from the attacker. In a throw, the way that the attacker faces
    lift: Annotated[float, Meta(ge=0, le=12)] = 0.0  # any knocks down, and 8 or more leaves time to juggle
    breaks: bool = False  # cannot be blocked
    grabs: bool = False  # takes hold instead


class Move(moves.Move, frozen=True, kw_only=True):
    hits: Annotated[tuple[Hit, ...], Meta(max_length=MOST_HITS)] = ()
    lunge: tuple[Frame, Frame, Speed] = (0, 0, 0.0)  # first frame, last frame and speed forwards
    leap: Speed = 0.0  # upwards, on the lunge's first frame
    steers: bool = False  # the stick moves it at a walk
    safe: tuple[Frame, Frame] | None = None  # frames on which nothing can hurt it
    armour: tuple[Frame, Frame] | None = None  # frames on which a hit hurts but does not stop it
    cost: Damage = 0  # in health
    carry: tuple[Metres, Metres] | None = None  # where a throw has brought its victim by its hit: forward and up
    shot: ShotName | None = None
    shot_frames: Annotated[tuple[Frame, ...], Meta(max_length=MOST_HITS)] = ()
    range: Annotated[float, Meta(ge=0.5, le=10)] = 1.1  # from which an enemy starts it


class Character(Table, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=30)]
    role: Literal["fighter", "enemy", "boss"]
    about: Annotated[str, Meta(max_length=160)]
    health: Annotated[int, Meta(ge=1, le=2000)]
    walk: Annotated[float, Meta(ge=0.5, le=8)]
    moves: Annotated[tuple[Move, ...], Meta(min_length=1, max_length=40)]
    style: Annotated[str, Meta(max_length=30)] = ""
    height: Annotated[float, Meta(ge=1, le=4)] = 1.8
    radius: Annotated[float, Meta(ge=0.2, le=1.2)] = 0.32
    run: Annotated[float, Meta(ge=0.5, le=12)] = 5.5
    jump: Annotated[float, Meta(ge=4, le=10)] = 8.6
    weight: Annotated[float, Meta(ge=0.5, le=10)] = 1.0  # divides a push
    grip: Annotated[float, Meta(ge=0, le=10)] = 1.5  # the greatest weight that it can grab
    parry: Ticks = 0  # a block this fresh staggers the attacker
    # The rest are for enemies. A pattern is the moves made in turn, and a boss has one for each phase.
    patterns: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=MOST_PHASES)] = ()
    rest: Ticks = 70  # between attacks
    guard: Annotated[float, Meta(ge=0, le=1)] = 0.0  # how often it blocks
    poise: Annotated[int, Meta(ge=0, le=50)] = 0  # after so many hits in a row it answers with `counter`
    counter: str | None = None
    weapon: WeaponName | None = None
    scavenges: bool = False  # picks weapons up
    score: Annotated[int, Meta(ge=0, le=100_000)] = 100


class Weapon(Table, frozen=True):
    move: str  # a player's
    enemy_move: str  # with a longer warning
    uses: Annotated[int, Meta(ge=1, le=250)]


class Shot(Table, frozen=True):
    speed: Annotated[float, Meta(ge=0, le=30)]
    height: Annotated[float, Meta(ge=0, le=3)]
    ticks: Annotated[int, Meta(ge=1, le=600)]
    damage: Damage
    lift: Annotated[float, Meta(ge=0, le=12)] = 0.0
    depth: Annotated[float, Meta(gt=0, le=20)] = 0.45


class Armoury(Table, frozen=True):
    """The moves that every character shares, and what flies."""

    weapons: dict[WeaponName, Weapon]
    shots: dict[Literal[ShotName, "blast", "thrown"], Shot]
    moves: tuple[Move, ...]


def read_character(text: str, origin: str) -> Character:
    character = parse_data(text, origin, "brawler-character", Character)
    names = _checked_names(character.moves, origin)
    if character.role != "fighter" and not character.patterns:
        raise FieldError("patterns", 'missing. An enemy needs a line such as `patterns = [["jab"]]`.', origin)
    if character.role == "fighter" and not any(move.opens.get("stand") == "special" for move in character.moves):
        raise FieldError("moves", 'a fighter needs a move with `opens = { stand = "special" }`.', origin)
    for number, pattern in enumerate(character.patterns, 1):
        if not 1 <= len(pattern) <= LONGEST_PATTERN:
            raise FieldError(f"patterns[{number}]", f"expected from 1 to {LONGEST_PATTERN} moves.", origin)
        for name in pattern:
            check_name(name, names, f"patterns[{number}]", origin)
    if character.poise:
        check_name(character.counter or "", names, "counter", origin)
    return character


def read_armoury(text: str, origin: str) -> Armoury:
    armoury = parse_data(text, origin, "brawler-weapons", Armoury)
    names = _checked_names(armoury.moves, origin)
    for name, weapon in armoury.weapons.items():
        check_name(weapon.move, names, f"weapons.{name}.move", origin)
        check_name(weapon.enemy_move, names, f"weapons.{name}.enemy_move", origin)
    needs = (
        ("moves", names, ("pick_up", "hurl")),
        ("weapons", list(armoury.weapons), get_args(WeaponName)),
        ("shots", list(armoury.shots), (*get_args(ShotName), "blast", "thrown")),
    )
    for field, given, needed in needs:
        if missing := [name for name in needed if name not in given]:
            raise FieldError(field, f"'{missing[0]}' is missing.", origin)
    return armoury


def _checked_names(moves: Sequence[Move], origin: str) -> list[str]:
    check_moves(moves, STANCES, BUTTONS, origin)
    for number, move in enumerate(moves, 1):
        field = f"moves[{number}]"
        check_boxes(move.hits, move.frames, f"{field}.hits", origin)
        if bool(move.shot) != bool(move.shot_frames) or max(move.shot_frames, default=0) >= move.frames:
            raise FieldError(f"{field}.shot_frames", f"these go with `shot`, and are under {move.frames}.", origin)
        for name, span in (("lunge", move.lunge), ("safe", move.safe), ("armour", move.armour)):
            if span and not span[0] <= span[1] < move.frames:
                raise FieldError(f"{field}.{name}", f"expected a first and a last frame under {move.frames}.", origin)
    return [move.name for move in moves]
