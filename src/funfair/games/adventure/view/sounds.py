"""The adventure's sounds, the air of each region, and its songs."""

from dataclasses import replace

from numpy.random import Generator

from funfair.art.sound import Song, Sound, styles, synth
from funfair.art.sound.style import Drum, Part, Patch, Style
from funfair.art.sound.synth import after, clang, hiss, mix, pluck, reverb, sine, swell, thud, whoosh, zap
from funfair.base.arrays import Floats

_AIR_SECONDS = 7.0


def _chime(notes: str, step: float = 0.07, ring: float = 0.6) -> Floats:
    return reverb(synth.jingle(notes, step, ring), 0.9)


def _fanfare(notes: str, step: float, ring: float) -> Floats:
    return reverb(mix(synth.jingle(notes, step, ring, synth.brass), 0.6 * synth.jingle(notes, step, ring)), 1.4)


def _crack(rng: Generator, hz: float, seconds: float) -> Floats:
    return synth.drive(
        mix(thud(hz, seconds), pluck(hiss(rng, (3200, 700), 0.08), 0.001), 0.4 * clang(rng, 6 * hz, 0.1)), 2.4
    )


def _grind(rng: Generator) -> Floats:
    return mix(swell(synth.tremolo(hiss(rng, (220, 130), 0.9), 19, 0.6), 0.2), after(0.8, thud(55, 0.3)))


def _sprinkle(rng: Generator, count: int, pitches: tuple[float, float], glide: float, seconds: float) -> list[Floats]:
    starts, notes = rng.uniform(0, _AIR_SECONDS - seconds, count), rng.uniform(*pitches, count)
    return [
        after(start, rng.uniform(0.2, 0.7) * pluck(sine((hz, hz * glide), seconds), 0.01))
        for start, hz in zip(starts.tolist(), notes.tolist(), strict=True)
    ]


def _wind(rng: Generator, *bands: float) -> Floats:
    return synth.tremolo(hiss(rng, bands, _AIR_SECONDS, 0.9), 2 / _AIR_SECONDS, 0.6)


def _ticking(rng: Generator) -> Floats:
    ticks = (after(0.125 * n, swell(hiss(rng, 2600 - 900 * (n % 2), 0.1, 6), 0.95)) for n in range(10))
    return mix(*ticks, 0.3 * synth.tremolo(sine(220, 1.25) + sine(332, 1.25), 8, 0.5))


STEP = Sound(
    "adventure/step", lambda rng: mix(pluck(hiss(rng, (1500, 500), 0.08), 0.006), 0.5 * thud(120, 0.05)), loudness=-31
)
JUMP = Sound(
    "adventure/jump", lambda rng: mix(whoosh(rng, (500, 1700), 0.18), 0.3 * pluck(sine((260, 520), 0.14))), loudness=-24
)
LAND = Sound("adventure/land", lambda rng: mix(thud(90, 0.1), 0.5 * pluck(hiss(rng, 700, 0.12))), loudness=-23)
DASH = Sound("adventure/dash", lambda rng: whoosh(rng, (900, 4200, 1200), 0.3, 0.2), loudness=-19)
SWING = Sound("adventure/swing", lambda rng: whoosh(rng, (350, 1900, 500), 0.22, 0.4), loudness=-21)
HIT = Sound("adventure/hit", lambda rng: _crack(rng, 150, 0.14), loudness=-14)
HURT = Sound("adventure/hurt", lambda rng: mix(_crack(rng, 80, 0.25), 0.5 * zap((520, 180), 0.25)), loudness=-13)
BLOCK = Sound("adventure/block", lambda rng: reverb(clang(rng, 640, 0.3), 0.5), loudness=-16)
DEFEAT = Sound(
    "adventure/defeat", lambda rng: mix(synth.explosion(rng, 0.5), 0.5 * _chime("A6 E6 C6", 0.05, 0.3)), loudness=-15
)
WARN = Sound("adventure/warn", lambda _: swell(synth.tremolo(synth.triangle((240, 620), 0.4), 24), 0.8), loudness=-21)
SLAM = Sound("adventure/slam", lambda rng: mix(thud(46, 0.5), 0.7 * synth.explosion(rng, 0.7)), loudness=-12)
SPIT = Sound(
    "adventure/spit", lambda rng: mix(pluck(sine((180, 640, 300), 0.18)), 0.4 * whoosh(rng, 1500, 0.2)), loudness=-18
)
FAINT = Sound("adventure/faint", lambda _: _chime("E5 C5 A4 F4 . E4", 0.16, 1.2), loudness=-17)
SPLASH = Sound("adventure/splash", lambda rng: reverb(whoosh(rng, (2800, 500, 1400), 0.7, 0.06), 0.6), loudness=-16)
SPRING = Sound(
    "adventure/spring", lambda _: pluck(synth.tremolo(synth.triangle((140, 620, 760), 0.45), 22)), loudness=-17
)
BOOST = Sound("adventure/boost", lambda rng: mix(zap((220, 1300), 0.4), whoosh(rng, (700, 5000), 0.5)), loudness=-18)
PICK = Sound("adventure/pick", lambda _: _chime("D6 A6", 0.06, 0.25), loudness=-21)
CHEST = Sound(
    "adventure/chest", lambda _: mix(thud(110, 0.1), after(0.1, _chime("D5 F#5 A5 C#6 E6+A6", 0.08, 0.9))), loudness=-17
)
CRAFT = Sound("adventure/craft", lambda rng: mix(clang(rng, 900, 0.12), after(0.1, _chime("G5 B5 E6"))), loudness=-19)
HEAL = Sound("adventure/heal", lambda _: reverb(synth.jingle("D5 A5 D6 F#6", 0.07, 0.5, sine)), loudness=-20)
REFUSE = Sound("adventure/refuse", lambda _: synth.jingle("D3 C#3", 0.09, 0.16, synth.triangle), loudness=-21)
CLUNK = Sound("adventure/clunk", lambda rng: mix(clang(rng, 310, 0.1), after(0.07, thud(130, 0.12))), loudness=-17)
GRIND = Sound("adventure/grind", _grind, loudness=-16)
CHARGE = Sound("adventure/charge", lambda _: reverb(mix(zap((180, 1400), 0.4), after(0.2, _chime("B6")))), loudness=-19)
POWER = Sound(
    "adventure/power", lambda _: mix(swell(synth.organ((70, 220), 0.8), 0.6), _chime("E5 . B5 . E6")), loudness=-17
)
FIZZLE = Sound("adventure/fizzle", lambda _: synth.tremolo(zap((900, 90), 0.5), 30), loudness=-19)
TICK = Sound("adventure/tick", lambda rng: pluck(hiss(rng, 2400, 0.04, 8), 0.001), loudness=-24)
WAYSTONE = Sound("adventure/waystone", lambda _: _chime("A4+E5 . B5 E6", 0.1, 1.3), loudness=-19)
GATE = Sound("adventure/gate", lambda _: _chime("E6+B6", 0.05, 0.4), loudness=-18)
TASK = Sound("adventure/task", lambda _: _chime("A5 D6 F#6", 0.09), loudness=-20)
QUEST = Sound("adventure/quest", lambda _: _fanfare("D4 A4 . E5+A5", 0.13, 0.9), loudness=-19)
TRIUMPH = Sound("adventure/triumph", lambda _: _fanfare("D4 F#4 A4 D5 . B4 C#5 D5+F#5+A5", 0.13, 1.6), loudness=-16)
PAGE = Sound("adventure/page", lambda rng: whoosh(rng, (2500, 5200), 0.16, 0.3), loudness=-26)
VOICE = Sound(
    "adventure/voice", lambda _: reverb(synth.jingle("A4 C5 G4", 0.055, 0.09, synth.triangle), 0.3), loudness=-25
)
REWIND = Sound("adventure/rewind", _ticking, loudness=-19, loop=True)
DRAIN = Sound("adventure/drain", lambda rng: synth.tremolo(hiss(rng, 3400, 1.25, 2), 16, 0.8), loudness=-25, loop=True)


def _air(name: str, bands: tuple[float, ...], *calls: tuple[int, tuple[float, float], float, float]) -> Sound:
    def recipe(rng: Generator) -> Floats:
        return mix(_wind(rng, *bands), *(call for kind in calls for call in _sprinkle(rng, *kind)))

    return Sound(f"adventure/air-{name}", recipe, loudness=-33, loop=True)


AIRS = {
    "landing": _air("landing", (380, 900, 450, 1100, 380), (7, (1900, 2900), 1.25, 0.13)),
    "fen": _air("fen", (200, 300, 200), (22, (280, 700), 2.2, 0.09), (26, (3900, 4300), 1.0, 0.05)),
    "steps": _air("steps", (700, 1500, 900, 700), (12, (1500, 3600), 1.0, 1.1)),
    "court": _air("court", (90, 170, 110, 90), (60, (900, 4000), 0.4, 0.02)),
    "light": _air("light", (250, 700, 300, 950, 250), (2, (98, 110), 0.98, 2.5)),
}
ALL = (*(sound for sound in tuple(vars().values()) if isinstance(sound, Sound)), *AIRS.values())

_HARP = Patch(wave="triangle", cutoff=2600, bite=3, decay=0.3, sustain=0.1, release=0.3)
_FLUTE = Patch(wave="triangle", vibrato=15, cutoff=3200, attack=0.05, sustain=0.9, release=0.25)
_HELD = "x--- ---- ---- ----"
_PASTORAL = Style(
    bass=Part(styles.ROUND_BASS, "1--- ---- 5--- ----", "1--- --1- 5--- 8---", level=-2),
    chords=Part(styles.GLASS_PAD, _HELD, _HELD),
    arpeggio=Part(_HARP, "1-5- 8-5- 3-5- 8-5-", "1-35 8-53 1-35 8-5-", level=1, echo=0.25),
    lead=Part(_FLUTE, "x--- --x- x--- x--- x--- ---- ---. ....", "x--- x-x- x--- --x- x-x- x--- ---- --..", echo=0.3),
    drums=(Drum("tom", "", "x... ..o. x... ....", level=-7), Drum("hat", "..o.", "..xo", level=-8)),
    swing=0.12,
    reverb=2.6,
)
_MURKY = replace(
    _PASTORAL,
    arpeggio=Part(_HARP, "1..5 ..8. .3.. 5...", "1.58 ..5. 3.58 ..8.", echo=0.5),
    lead=Part(
        styles.HOLLOW_LEAD,
        "x--- ---- --x- x--- ---- ---- .... ....",
        "x--- --x- ---- x--- x--- ---- ---. ....",
        -4,
        0,
        0.5,
    ),
    swing=0.25,
    reverb=3.2,
)
_GLASSY = replace(
    _PASTORAL,
    arpeggio=Part(styles.BELL, "1-58 -5-8 3-58 -5-3", "1585 3858", octave=1, echo=0.4),
    drums=(Drum("kick", "", "x... .... ..x. ....", level=-6), Drum("hat", "o.oo", "xooo", level=-7)),
    swing=0.0,
)
_MARCHING = replace(
    _PASTORAL,
    chords=Part(styles.WARM_PAD, _HELD, "x--- --x- ---- x---"),
    lead=replace(_PASTORAL.lead, patch=styles.BRASS_LEAD, level=-2),
    drums=(Drum("tom", "X..o ..x. X... o...", "X..x ..x. X.o. x.xx", -2), Drum("clang", "", ".... .... x... ....", -8)),
    swing=0.0,
)
_STORMY = replace(styles.INDUSTRIAL, lead=replace(styles.INDUSTRIAL.lead, patch=styles.BRASS_LEAD), reverb=2.0)
SONGS = {
    name: Song(f"adventure/music-{name}", title=title, style=style, seed=seed, tempo=tempo, key=key, mode=mode)
    for seed, (name, title, style, tempo, key, mode) in enumerate(
        (
            ("landing", "Return to Sender", _PASTORAL, 92, "D", "major"),
            ("fen", "Marsh Lights", _MURKY, 76, "E", "dorian"),
            ("steps", "Glass Stairs", _GLASSY, 104, "A", "lydian"),
            ("court", "Warm Ashes", _MARCHING, 96, "D", "phrygian"),
            ("light", "Nobody Wrote", _MURKY, 68, "B", "minor"),
            ("boss", "Signed For", _STORMY, 142, "B", "minor"),
            ("course", "Express Delivery", styles.DRUM_AND_BASS, 168, "D", "mixolydian"),
        )
    )
}
