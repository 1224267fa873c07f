"""Reads a level, which is one stage or a story that names several. docs/stages.md describes the files."""

from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from funfair.games.brawler.cast import BOSSES, DATA, ENEMIES
from funfair.games.brawler.characters import WeaponName
from funfair.sim.datafile import FieldError, Table, parse_data, parse_toml, read_file
from funfair.systems import framing
from funfair.systems.framing.checkpoints import Point
from funfair.systems.moves import check_name

MOST_STAGES, MOST_PROPS, MOST_CROWD = 16, 32, 36
SHORTEST_SECTION = 8.0

StageName = Literal["streets", "disco", "site", "park", "stadium", "laboratory", "mansion"]
Pickup = Literal[WeaponName, "snack", "meal"]
Goal = Literal["clear", "combo", "air", "run", "block", "throw", "special", "pick_up"]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Share = Annotated[float, Meta(ge=0, le=1)]


class Line(Table, frozen=True):
    says: Annotated[str, Meta(min_length=1, max_length=160)]
    who: Annotated[str, Meta(max_length=30)] = ""  # a character's id, any other name, or nobody


Scene = Annotated[tuple[Line, ...], Meta(max_length=16)]


class Group(Table, frozen=True):
    kind: str
    count: Annotated[int, Meta(ge=1, le=200)] = 1
    wave: Annotated[int, Meta(ge=1, le=20)] = 1  # beside a boss, it comes with that phase
    side: Literal["both", "left", "right", "above"] = "both"
    weapon: WeaponName | None = None


class Prop(Table, frozen=True):
    kind: Literal["crate", "bin", "table", "drum", Pickup]
    at: Point
    holds: Pickup | None = None


class Checkpoint(framing.Checkpoint, frozen=True, kw_only=True):
    place: Annotated[str, Meta(max_length=30)] = ""  # which part of the scenery this is
    enemies: Annotated[tuple[Group, ...], Meta(max_length=40)] = ()
    crowd: Annotated[int, Meta(ge=1, le=MOST_CROWD)] = 10  # the most on their feet at once
    props: tuple[Prop, ...] = ()
    scene: Scene = ()  # before its fight
    # With another goal than "clear", its enemies come again and again until that has been done so many times.
    goal: Goal = "clear"
    times: Annotated[int, Meta(ge=1, le=100)] = 1

    @property
    def middle(self) -> float:
        """The X at which its fight begins, and round which the screen locks."""
        return (self.start.at[0] + self.end.at[0]) / 2


class Stage(Table, frozen=True):
    name: Name
    scenery: StageName
    checkpoints: tuple[Checkpoint, ...]
    about: Annotated[str, Meta(max_length=200)] = ""
    hour: Annotated[float, Meta(ge=0, le=24)] = 12.0
    fog: Share = 0.0
    depth: Annotated[float, Meta(ge=2, le=8)] = 4.5
    map: tuple[Share, Share] = (0.5, 0.5)  # from the stage map's left, and from its bottom
    arena: Annotated[int, Meta(ge=1)] = 1  # the checkpoint for versus and survival
    toughness: Annotated[float, Meta(ge=0.1, le=10)] = 1.0  # multiplies the health of all but bosses
    practice: bool = False  # no player can be knocked out, and no record is kept
    before: Scene = ()
    after: Scene = ()


class Story(Table, frozen=True):
    name: Name
    stages: Annotated[tuple[StageName, ...], Meta(min_length=1, max_length=MOST_STAGES)]
    about: Annotated[str, Meta(max_length=200)] = ""


class Level(NamedTuple):
    name: str
    about: str
    stages: tuple[Stage, ...]
    ids: tuple[str, ...]  # by which a save knows each stage. A stage played alone has none


def read_level(text: str, origin: str) -> Level:
    content = parse_toml(text, origin)
    if content.get("format", "brawler-story" if "stages" in content else "") == "brawler-story":
        story = parse_data(text, origin, "brawler-story", Story)
        return Level(story.name, story.about, tuple(map(_own_stage, story.stages)), story.stages)
    stage = read_stage(text, origin)
    return Level(stage.name, stage.about, (stage,), ())


def read_stage(text: str, origin: str) -> Stage:
    stage = parse_data(text, origin, "brawler-stage", Stage)
    framing.check_chain(stage.checkpoints, origin)
    if stage.arena > len(stage.checkpoints):
        raise FieldError("arena", f"there are only {len(stage.checkpoints)} checkpoints.", origin)
    if (props := sum(len(checkpoint.props) for checkpoint in stage.checkpoints)) > MOST_PROPS:
        raise FieldError("checkpoints", f"a stage has {MOST_PROPS} props at most, not {props}.", origin)
    for number, checkpoint in enumerate(stage.checkpoints, 1):
        _check_ground(checkpoint, stage.depth, f"checkpoints[{number}]", origin)
        _check_fight(checkpoint, f"checkpoints[{number}]", origin)
    return stage


@cache
def _own_stage(name: str) -> Stage:
    return read_file(DATA / "levels" / f"{name}.toml", read_stage)


def _check_ground(checkpoint: Checkpoint, depth: float, field: str, origin: str) -> None:
    start, end, (least, most) = checkpoint.start.at[0], checkpoint.end.at[0], checkpoint.limits
    if end - start < SHORTEST_SECTION:
        raise FieldError(f"{field}.end.at", f"a section runs at least {SHORTEST_SECTION:g} m to the right.", origin)
    if checkpoint.start.at[1] != checkpoint.end.at[1]:
        raise FieldError(
            f"{field}.end.at", f"a stage runs straight, so Y must stay {checkpoint.start.at[1]:g}.", origin
        )
    if not (least[0] <= start + 2 and most[0] >= end - 2 and least[1] >= 0 and most[1] <= depth):
        problem = f"X must reach from {start + 2:g} or less to {end - 2:g} or more, and Y stay from 0 to {depth:g}."
        raise FieldError(f"{field}.limits", problem, origin)
    for number, prop in enumerate(checkpoint.props, 1):
        if not (start <= prop.at[0] <= end and 0 <= prop.at[1] <= depth):
            problem = f"this is outside its section: X from {start:g} to {end:g}, and Y from 0 to {depth:g}."
            raise FieldError(f"{field}.props[{number}].at", problem, origin)
        if prop.holds and prop.kind not in ("crate", "bin", "table"):
            raise FieldError(f"{field}.props[{number}].holds", "only a crate, bin or table holds anything.", origin)


def _check_fight(checkpoint: Checkpoint, field: str, origin: str) -> None:
    for number, group in enumerate(checkpoint.enemies, 1):
        check_name(group.kind, (*ENEMIES, *BOSSES), f"{field}.enemies[{number}].kind", origin)
    waves = {group.wave for group in checkpoint.enemies}
    if missing := set(range(1, max(waves, default=0))) - waves:
        raise FieldError(f"{field}.enemies", f"wave {min(missing)} has nobody in it.", origin)
    if sum(group.count for group in checkpoint.enemies if group.kind in BOSSES) > 1:
        raise FieldError(f"{field}.enemies", "a checkpoint may have one boss at most.", origin)
    if checkpoint.goal == "clear" and checkpoint.times != 1:
        raise FieldError(f"{field}.times", "this counts a goal. Add `goal = ...`, or remove it.", origin)
