"""The brawler's sounds and songs."""

from dataclasses import replace

from numpy.random import Generator

from funfair.art.sound import Song, Sound, by_event, styles, synth
from funfair.art.sound.style import Drum, Part, Style
from funfair.base.arrays import Floats
from funfair.games.brawler.state import Kind


def _blow(rng: Generator, hz: float, seconds: float) -> Floats:
    """A slap on top of a thump, driven together."""
    slap, meat = (
        synth.pluck(synth.hiss(rng, band, length), 0.001) for band, length in ((2600, 0.05), ((900, 250), seconds))
    )
    return synth.drive(synth.mix(synth.thud(hz, seconds), 0.9 * slap, 0.8 * meat), 2.6)


def _clatter(rng: Generator, low: float, high: float, ring: float) -> Floats:
    bits = (
        synth.after(0.045 * n + rng.uniform(0, 0.03), synth.clang(rng, rng.uniform(low, high), ring) / n)
        for n in range(1, 7)
    )
    return synth.mix(_blow(rng, 110, 0.12), *bits)


def _gunshot(rng: Generator) -> Floats:
    crack = synth.pluck(synth.hiss(rng, (4200, 600), 0.14, 0.6), 0.001)
    return synth.reverb(synth.drive(synth.mix(crack, synth.thud(105, 0.12)), 3), 0.4)


def _cry(rng: Generator, pitch: tuple[float, ...], seconds: float) -> Floats:
    """An open vowel, from a buzz and its two lowest resonances."""
    throat = synth.saw(pitch, seconds) + 0.25 * synth.noise(rng, seconds)
    return synth.swell(
        synth.drive(synth.bandpass(throat, (720, 520), 4) + synth.bandpass(throat, (1150, 900), 5)), 0.12
    )


def _special(rng: Generator) -> Floats:
    gust = synth.whoosh(rng, (500, 3800, 900), 0.6, 0.3)
    return synth.reverb(synth.mix(gust, 0.5 * synth.zap((140, 900, 300), 0.5), synth.thud(60, 0.3)), 0.7)


def _notes(notes: str, step: float, ring: float) -> Floats:
    return synth.reverb(synth.jingle(notes, step, ring, synth.brass), 0.8)


SWING = Sound("brawler/swing", lambda rng: synth.whoosh(rng, (600, 2400, 900), 0.16, 0.45), loudness=-23)
HIT = Sound("brawler/hit", lambda rng: _blow(rng, 135, 0.13), loudness=-14)
HEAVY_HIT = Sound("brawler/heavy-hit", lambda rng: synth.reverb(_blow(rng, 72, 0.3), 0.4), loudness=-11)
JUMP = Sound("brawler/jump", lambda rng: synth.whoosh(rng, (400, 1400), 0.18, 0.3), loudness=-25)
LAND = Sound("brawler/land", lambda _: synth.thud(105, 0.08), loudness=-24)
BLOCK = Sound(
    "brawler/block", lambda rng: synth.mix(synth.thud(210, 0.06), 0.6 * synth.clang(rng, 520, 0.07)), loudness=-17
)
PARRY = Sound("brawler/parry", lambda rng: synth.reverb(synth.clang(rng, 1320, 0.5), 0.6), loudness=-15)
THUD = Sound("brawler/thud", lambda rng: synth.lowpass(_blow(rng, 55, 0.3), 1100), loudness=-14)
KNOCKOUT = Sound("brawler/knockout", lambda rng: synth.echo(_cry(rng, (210, 190, 105), 0.45), 0.13), loudness=-18)
GRAB = Sound("brawler/grab", lambda rng: synth.pluck(synth.hiss(rng, (1500, 700), 0.12)), loudness=-20)
THROW = Sound(
    "brawler/throw",
    lambda rng: synth.mix(synth.whoosh(rng, (300, 1600, 400), 0.4), _cry(rng, (150, 185), 0.18)),
    loudness=-18,
)
SPECIAL = Sound("brawler/special", _special, loudness=-13)
COMBO = Sound("brawler/combo", lambda _: synth.jingle("E6", 0.04, 0.14), loudness=-25)
PICK_UP = Sound(
    "brawler/pick-up",
    lambda rng: synth.mix(synth.clang(rng, 480, 0.07), synth.after(0.08, synth.clang(rng, 720, 0.1))),
    loudness=-19,
)
EAT = Sound("brawler/eat", lambda _: synth.jingle("C5 E5 G5 C6", 0.055, 0.4), loudness=-16)
DROP = Sound("brawler/drop", lambda rng: synth.clang(rng, 330, 0.18), loudness=-21)
GUNSHOT = Sound("brawler/gunshot", _gunshot, loudness=-13)
ROCKET = Sound(
    "brawler/rocket", lambda rng: synth.mix(synth.thud(70, 0.2), synth.whoosh(rng, (700, 2600, 900), 0.7, 0.05))
)
FORCE = Sound("brawler/force", lambda _: synth.echo(synth.zap((520, 110), 0.35), 0.09), loudness=-16)
SPLINTER = Sound("brawler/splinter", lambda rng: _clatter(rng, 220, 520, 0.05))
CLATTER = Sound("brawler/clatter", lambda rng: _clatter(rng, 260, 800, 0.35), loudness=-15)
BLAST = Sound("brawler/blast", lambda rng: synth.explosion(rng, 1.2), loudness=-11)
RAGE = Sound(
    "brawler/rage", lambda rng: synth.reverb(synth.tremolo(_cry(rng, (62, 92, 55), 1.3), 27, 0.5), 1.2), loudness=-12
)
JOIN = Sound("brawler/join", lambda _: synth.jingle("B5 E6", 0.07, 0.45, synth.pulse), loudness=-18)
LEAVE = Sound("brawler/leave", lambda _: synth.jingle("E5 B4", 0.08, 0.3, synth.pulse), loudness=-20)
PICK = Sound("brawler/pick", lambda _: synth.jingle("A5", 0.04, 0.07, synth.pulse), loudness=-22)
CONFIRM = Sound(
    "brawler/confirm", lambda rng: synth.mix(_blow(rng, 90, 0.15), _notes("E4+B4+E5", 0.1, 0.5)), loudness=-15
)
CONTINUE = Sound("brawler/continue", lambda _: _notes("E4 G4 B4 E5", 0.07, 0.6), loudness=-15)
LINE = Sound("brawler/line", lambda _: synth.jingle("E5", 0.04, 0.06, synth.triangle), loudness=-25)
WAVE = Sound("brawler/wave", lambda _: _notes("E3+B3 . E3+B3+E4", 0.09, 0.5), loudness=-18)
GO = Sound("brawler/go", lambda _: synth.jingle("B5 . B5 . E6", 0.09, 0.4, synth.pulse), loudness=-19)
CLEAR = Sound("brawler/clear", lambda _: _notes("E4 G#4 B4 E5 . D5 E4+G#4+B4+E5", 0.11, 1.6), loudness=-13)
TIME_UP = Sound("brawler/time-up", lambda _: _notes("B3 A#3 A3 E3+G#3", 0.2, 0.9), loudness=-15)
LESSON = Sound("brawler/lesson", lambda _: synth.reverb(synth.jingle("E5 B5+E6", 0.12, 0.7), 0.5), loudness=-16)

FOR_EVENT = by_event(
    SWING, JUMP, LAND, BLOCK, PARRY, THUD, KNOCKOUT, GRAB, THROW, SPECIAL, PICK_UP, EAT, DROP, BLAST, RAGE, JOIN,
    LEAVE, PICK, CONFIRM, CONTINUE, LINE, WAVE, GO, CLEAR, TIME_UP,
)  # fmt: skip
FOR_SHOT: dict[int, Sound] = {
    **dict.fromkeys((Kind.BULLET, Kind.PISTOL, Kind.MACHINE_GUN), GUNSHOT),
    **dict.fromkeys((Kind.ROCKET, Kind.BAZOOKA), ROCKET),
}
ALL = (HIT, HEAVY_HIT, COMBO, GUNSHOT, ROCKET, FORCE, SPLINTER, CLATTER, LESSON, *FOR_EVENT.values())

_FUNK = Style(
    bass=Part(styles.PLUCKED_BASS, "1-.1 ..8. .1.5 -.7.", "1-.8 .1.8 5-.7 .8.1", level=1),
    chords=Part(styles.ORGAN, "x-.. ..x- .... .x..", "x-.x -.x- ..x- .x-.", level=-1),
    arpeggio=Part(styles.PLUCK, ".... 5.8. .... 7.5.", ".5.8 .5.7 .5.8 .753", echo=0.25),
    lead=Part(
        styles.BRASS_LEAD,
        "x-.x -.x- .... x.x- x--x -.x- ---. ....",
        "x--x --x- .x.x x-.. x--x --x- x--- --..",
        echo=0.2,
    ),
    drums=(
        Drum("kick", "X... ..x. ..X. ....", "X..x ..x. ..X. .x..", level=1),
        Drum("snare", ".... X..o .o.. X...", ".... X..o .o.. X..o", level=1),
        Drum("hat", "xoxo", "Xoxo"),
    ),
    swing=0.16,
    pump=0.2,
    reverb=1.2,
)
_DISCO = replace(
    styles.TRANCE,
    bass=Part(styles.ROUND_BASS, "1-8-", "1-8- 1-88 5-8- 7-88", level=2),
    chords=Part(styles.STAB, "..x. .x.. ..x. x...", "x--. ..x- ..x. .x-."),
    lead=replace(_FUNK.lead, patch=styles.WIDE_LEAD),
    swing=0.08,
    pump=0.3,
)
_ANTHEM = replace(styles.SYNTHWAVE, chords=replace(_FUNK.chords, patch=styles.STAB), drums=styles.INDUSTRIAL.drums[:3])
_COURTLY = replace(styles.DRUM_AND_BASS, chords=styles.FAIRGROUND.chords, arpeggio=styles.SYNTHWAVE.arpeggio)

SONGS = {
    when: Song(f"brawler/music-{when}", title=title, style=style, seed=seed, tempo=tempo, key=key, mode=mode)
    for when, title, style, seed, tempo, key, mode in (
        ("title", "Last Orders", _FUNK, 4, 104, "E", "dorian"),
        ("streets", "Lantern Street", _FUNK, 12, 118, "A", "minor"),
        ("disco", "Gilt Complex", _DISCO, 7, 124, "F#", "dorian"),
        ("site", "Hard Hat Area", styles.INDUSTRIAL, 15, 126, "C", "minor"),
        ("park", "Early Birds", replace(_FUNK, lead=styles.DRUM_AND_BASS.lead), 31, 112, "D", "mixolydian"),
        ("stadium", "Extra Time", _ANTHEM, 8, 140, "G", "mixolydian"),
        ("laboratory", "Side Effects", styles.DRUM_AND_BASS, 19, 168, "F", "phrygian"),
        ("mansion", "Old Money", _COURTLY, 23, 152, "D", "minor"),
        ("boss", "Final Demand", styles.INDUSTRIAL, 27, 156, "E", "phrygian"),
    )
}
