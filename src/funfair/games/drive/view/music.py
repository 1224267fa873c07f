"""The songs on the radio, and those of the endings."""

from dataclasses import replace

from funfair.art.sound import Song, styles
from funfair.art.sound.style import Drum, Part, Patch, Style
from funfair.games.drive.state import Ending

_HELD = "x--- ---- ---- ----"
_GUITAR = Patch(voices=2, detune=5, cutoff=1500, bite=3.5, decay=0.16, sustain=0.3, release=0.15)
_KEYS = Patch(wave="bell", cutoff=2600, decay=0.5, sustain=0.25, release=0.3)
_FLUTE = Patch(wave="triangle", vibrato=18, cutoff=3200, attack=0.04, sustain=0.9, release=0.2)
_STRINGS = Patch(voices=3, detune=8, cutoff=1300, attack=0.5, sustain=1, release=0.7)

_OPEN_ROAD = Style(
    bass=Part(styles.ROUND_BASS, "1--- --1- 5--- --5-", "1-1- 1-1- 5-5- 8-5-"),
    chords=Part(_GUITAR, "x--- x-x- --x- x-x-", "x-x- x-xx -xx- x-x-"),
    arpeggio=Part(_KEYS, "1-5- 8-5-", "1-3- 5-8-", octave=1, level=-2, echo=0.2),
    lead=Part(_FLUTE, "..x- x-x- x--- x-x- x--- --x- ---- ....", "x--- x-x- --x- x--- x-x- x-x- ---- --..", echo=0.2),
    drums=(
        Drum("kick", "X... .... X.x. ....", "X... ..x. X.x. ....", level=-1),
        Drum("snare", ".... x...", ".... X..."),
        Drum("hat", "x.o.", "X.x.", level=-1),
    ),
)
_LATE_LOUNGE = Style(
    bass=Part(styles.ROUND_BASS, "1--- ...1 --5- ....", "1--. ..1- 5--. 7-8-", level=1),
    chords=Part(_KEYS, "x--- --x- ---- ....", "x--x --x- --x- ----"),
    arpeggio=Part(_GUITAR, ".... 5-7- 8--- ....", "..3- 5-7- 8-7- 5---", level=-2, echo=0.35),
    lead=Part(
        styles.HOLLOW_LEAD,
        "x--x --x- ---- .... ..x- x-x- ---- ....",
        "x-.x x-x- --x- ---. x--x --x- ---- ....",
        -1,
        echo=0.3,
    ),
    drums=(
        Drum("kick", "X... ...x ..x. ....", "X... ...x ..X. ...."),
        Drum("clap", ".... x...", ".... X...", level=-2),
        Drum("hat", "x.xo", "Xoxo", level=-2),
    ),
    swing=0.3,
    pump=0.2,
)
_LAMENT = Style(
    bass=Part(styles.ROUND_BASS, "1--- ---- ---- ----", "1--- ---- 5--- ----", level=-2),
    chords=Part(_STRINGS, _HELD, _HELD, level=1),
    arpeggio=Part(_KEYS, "1--- 5--- 8--- 5---", "1-3- 5-8- 5--- 3---", level=1, echo=0.3),
    lead=Part(
        _FLUTE, "x--- ---- x--- x--- x--- ---- ---- ....", "x--- --x- x--- ---- x--- x--- ---- --..", -2, echo=0.3
    ),
    drums=(),
    reverb=3.2,
)
_RECKONING = replace(
    _LAMENT,
    bass=Part(styles.PLUCKED_BASS, "1-.. 1-..", "1-1- 1-1-", level=-1),
    drums=(Drum("kick", "X..x .... .... ....", "X..x .... X..x ....", level=-3),),
)

RADIO = tuple(
    Song(f"drive/radio-{number}", title=title, style=style, seed=seed, tempo=tempo, key=key, mode=mode)
    for number, (title, style, seed, tempo, key, mode) in enumerate(
        (
            ("Salt on the Windscreen", _OPEN_ROAD, 4, 112, "G", "major"),
            ("Cat's Eye Parade", styles.SYNTHWAVE, 21, 104, "E", "minor"),
            ("Low Tide Laundrette", _LATE_LOUNGE, 9, 84, "D", "dorian"),
            ("Ninety Pines to Go", _OPEN_ROAD, 17, 132, "A", "mixolydian"),
        ),
        1,
    )
)
ENDINGS: dict[int, Song] = {
    Ending.ARRIVED: Song(
        "drive/music-home", title="Porch Light", style=_LAMENT, seed=6, tempo=84, key="F", mode="major"
    ),
    Ending.CRASHED: Song("drive/music-crash", title="The Empty Chair", style=_LAMENT, seed=11, tempo=62, key="D"),
    Ending.ARRESTED: Song(
        "drive/music-arrest", title="Step Out, Please", style=_RECKONING, seed=3, tempo=76, key="C", mode="phrygian"
    ),
}
