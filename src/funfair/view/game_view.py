"""What a game's view promises the kit."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from panda3d import core

from funfair.art.sound import Song, Sound
from funfair.game import Game
from funfair.input import Actions, Bindings, Feel
from funfair.sim.contract import Frame, Rules, Seat, Seen, Setup
from funfair.sim.playback import Playback
from funfair.sim.progress import Choice
from funfair.sim.replay import Replay
from funfair.systems.lessons import Course, Titled
from funfair.view.app import App
from funfair.view.slips import check_cues, check_view_class
from funfair.view.ui import Item

if TYPE_CHECKING:
    from funfair.view.debug.sketch import Role, Sketch


@dataclass(frozen=True)
class Match:
    """All that a view may know besides its frames. It never sees State."""

    game: Game
    setup: Setup
    rules: Rules[Any, Any]
    bindings: Bindings  # for prompts
    ghost: Replay | None = None
    tutorial: bool = False
    backdrop: bool = False  # it plays behind the title screen, with no instruments and the title's music

    watched: bool = False  # nobody here is playing: it is a replay, or a bot's match

    @property
    def view_type(self) -> type["GameView[Any]"]:
        return resolve_name(self.game.view)


class GameView(ABC, Generic[Seen]):
    """Builds its scene on `app.stage` and its instruments under `hud`. The kit clears both afterwards."""

    cameras: ClassVar[tuple[str, ...]] = ("main",)  # the first is the default
    stereo_camera: ClassVar[str] = "main"  # one with a steady frame round the player
    showcase_camera: ClassVar[str] = "main"  # behind menus

    linger: float = 2.5  # seconds from the end of play to the results
    head_start: ClassVar[float] = 8.0  # seconds that the title's match has run when it is first seen
    head_room: ClassVar[float] = 0.0  # canvas units at the top centre, which the kit's ping and replay bar keep below
    foot_room: ClassVar[float] = 0.0  # and at the bottom centre, which its online notes keep above

    steady: ClassVar[bool] = False  # the seat never moves, so in VR the game may play on behind menus
    aimed: ClassVar[bool] = False  # played with the pointer, which on a monitor the mouse and sticks then turn
    mouse_look: ClassVar[bool] = False  # during play the window keeps the mouse, and `attend` hears how far it went

    soundtrack: ClassVar[Song | None] = None
    cues: ClassVar[Mapping[str, Sound]] = {}  # by kind of event, for `play_cues`
    round_things: ClassVar[Mapping[str, tuple["Role", float]]] = {}  # by field of Seen: a role and radius to outline

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        check_view_class(cls, GameView)
        for name in "stereo_camera", "showcase_camera":
            if getattr(cls, name) == "main" and "main" not in cls.cameras:
                setattr(cls, name, cls.cameras[0])

    @classmethod
    def audio(cls, match: Match) -> tuple[Song | None, tuple[Sound, ...]]:
        """The music to play, and the sounds to have ready."""
        return cls.soundtrack, tuple(cls.cues.values())

    @classmethod
    def prepare(cls, match: Match) -> Any:
        """Slow work, done on a thread behind the loading screen. It must not touch the stage or the mixer."""

    def __init__(self, app: App, match: Match, prepared: Any) -> None:
        check_cues(type(self), GameView, match)
        self.app, self.match = app, match
        self.camera = self.stereo_camera if app.rig.immersive else self.cameras[0]
        self.receded = False
        self.follows_a_seat = True  # false on a screen that is all seats' alike, where a spectator is not told of one
        self.holdings: Mapping[Seat, tuple[Bindings, str | None]] = {}  # the controls and device of each person here
        self.school: Course[Titled] | None = None  # set in a tutorial
        self.hud = app.canvas.root.attach_new_node("hud", sort=-1)
        self._drawn_at: float | None = None
        self._ghost_run: Playback[Seen] | None = None

    @abstractmethod
    def draw(self, frame: Frame[Seen], seat: Seat) -> None:
        """Shows a moment as `seat` sees it. Easing should go by `frame.seconds`, which stops in a pause."""

    def outlines(self, frame: Frame[Seen], seat: Seat, sketch: "Sketch") -> None:
        """Adds the shapes that the rules test. Asked after `draw`, but only while the debug overlay shows hit boxes."""
        for field, (role, radius) in self.round_things.items():
            sketch.round_things(role, getattr(frame.after, field), radius)

    def feel(self, frame: Frame[Seen], seat: Seat) -> Feel | None:
        """The forces on the wheel. Asked after `draw`, but only while a person is playing."""
        return None

    def shape_command(self, seat: Seat, actions: Actions, command: tuple[Any, ...]) -> tuple[Any, ...]:
        """Once a tick, for each person here. It may turn a stick by the camera, or add a request from a screen."""
        return command

    def attend(self, dt: float, mouse: tuple[float, float]) -> None:
        """Once a frame while a person plays with no menu open: real seconds, and pixels right and up."""
        return

    def pace(self, dt: float) -> float:
        """The seconds for which a local match runs in this frame. With 0 it waits, as under a map."""
        return dt

    @property
    def has_screen(self) -> bool:
        """While true, the mouse is free, the laser is lit, and the menu's presses go to `press`."""
        return False

    def press(self, name: str) -> bool:
        """Takes a press of the menu's controls, and returns whether it used it. A used "menu" does not pause."""
        return False

    def elapsed(self, frame: Frame[Seen]) -> float:
        """The game's seconds since the last call: none at the first, after a cut, or in a pause."""
        last, self._drawn_at = self._drawn_at, frame.seconds
        return 0.0 if frame.cut or last is None else max(frame.seconds - last, 0.0)

    def ghost_frame(self, frame: Frame[Seen]) -> Frame[Seen] | None:
        """The same moment of the run that is being raced against, if there is one. It waits at that run's end."""
        if self.match.ghost is None:
            return None
        self._ghost_run = self._ghost_run or Playback(self.match.ghost, self.match.rules)
        self._ghost_run.seek(frame.seconds)
        return self._ghost_run.advance(0)._replace(cut=frame.cut)

    def play_cues(self, frame: Frame[Seen], seat: Seat) -> None:
        """Sounds the frame's events. Those of `seat` are louder, and felt."""
        for event in frame.events:
            if event.kind in self.cues and not self.receded:
                self.app.mixer.play(self.cues[event.kind], volume=1.0 if event.seat == seat else 0.35)
                self.rumble_for(event.seat, 0.4, 0.1)

    def prompt_for(self, seat: Seat, slot: str) -> str:
        """The name of a slot's control for whoever has that seat, who may be sharing the machine."""
        bindings, device = self.holdings.get(seat, (self.match.bindings, None))
        if device is None:
            return self.app.prompt(bindings, slot)
        control = bindings.first(slot, device if device in ("keyboard", "vr") else "pad")
        return "unbound" if control is None else self.app.label(control)

    def rumble_for(self, seat: Seat, strength: float, seconds: float) -> None:
        """It does nothing for a bot's seat, or for one on another machine."""
        if seat in self.holdings and not (self.receded or self.match.watched):
            self.app.rumble(strength, seconds, self.holdings[seat][1])

    def is_over_for(self, seen: Seen, seat: Seat) -> bool:
        """Whether that seat has nothing left to do, so that the kit may hurry to the outcome or end a tutorial."""
        return False

    def seat_in_play(self, seen: Seen, otherwise: Seat) -> Seat:
        """One that is still worth watching, if there is any."""
        return next((seat for seat in range(self.match.setup.seats) if not self.is_over_for(seen, seat)), otherwise)

    @property
    def lessons_left(self) -> int:
        """A tutorial that ends with some left does not count as done."""
        return self.school.left if self.school else 0

    def pause_items(self) -> list[Item]:
        """The game's own additions to the pause menu. One whose `choose` returns True resumes play."""
        return []

    def note_saved(self) -> None:
        """The kit has just written the autosave."""
        return

    def illustrate(self, page: core.NodePath, log: Path) -> None:
        """Draws on the results screen, from the log that the game's `logbook` has just kept."""
        return

    def featured_seat(self, seen: Seen, choices: Mapping[str, Choice]) -> Seat:
        """Whom to follow behind the setup screen, so as to show the player what they have chosen."""
        return 0

    def next_camera(self) -> None:
        if self.app.rig.immersive:
            return
        at = self.cameras.index(self.camera) if self.camera in self.cameras else -1
        self.camera = self.cameras[(at + 1) % len(self.cameras)]

    def recede(self) -> None:
        """From now on it is only scenery, behind a menu."""
        self.receded = True
        self.hud.hide()
        if not self.app.rig.immersive:
            self.camera = self.showcase_camera

    def close(self) -> None:
        self.hud.remove_node()
        self.app.reset_scene()
