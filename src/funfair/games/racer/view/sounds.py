"""The racer's sounds and songs."""

from numpy.random import Generator

from funfair.art.sound import Song, Sound, styles, synth
from funfair.base.arrays import Floats

# Two seconds and the overlap, so that every tone of a whole or a half hertz meets itself at the seam.
_LOOP = 2.25


def _engine(rng: Generator) -> Floats:
    drone = synth.saw(82, _LOOP) + 0.6 * synth.saw(83.5, _LOOP, 0.3) + 0.4 * synth.square(123, _LOOP)
    turbine = synth.tremolo(synth.sine(656, _LOOP) + 0.5 * synth.sine(985, _LOOP), 13, 0.4)
    body = synth.lowpass(synth.highpass(drone, 110), 850, 1.3) + 0.16 * turbine + 0.5 * synth.hiss(rng, 1100, _LOOP)
    return synth.lowpass(body, 4000)  # leaves room to be pitched up


def _wind(rng: Generator) -> Floats:
    gusts = synth.hiss(rng, (600, 850, 520, 760, 600), 4.25, 1.2)
    return synth.lowpass(gusts + 0.6 * synth.hiss(rng, 200, 4.25), 3500)


def _boost(rng: Generator) -> Floats:
    roar = synth.tremolo(synth.hiss(rng, 260, _LOOP, 0.8), 27, 0.45) + 0.45 * synth.hiss(rng, 2200, _LOOP)
    fifth = synth.lowpass(synth.saw(164, _LOOP) + synth.saw(246.5, _LOOP), 1500)
    return synth.lowpass(roar + 0.13 * fifth, 6000)


def _draft(rng: Generator) -> Floats:
    whistle = synth.hiss(rng, 1320, _LOOP, 14) + 0.6 * synth.hiss(rng, 1980, _LOOP, 14)
    return synth.lowpass(synth.tremolo(whistle + 0.7 * synth.hiss(rng, 330, _LOOP), 7, 0.5), 5000)


def _pad(rng: Generator) -> Floats:
    rush = synth.whoosh(rng, (700, 3500), 0.45, 0.12)
    return synth.mix(synth.jingle("A4 E5 A5", 0.035, 0.4), 0.6 * rush, 0.5 * synth.zap((180, 720), 0.3))


def _gate(rng: Generator) -> Floats:
    buzz = synth.tremolo(synth.zap((330, 90), 0.6) + synth.zap((466, 127), 0.6), 32, 0.7)
    return synth.mix(buzz, 0.8 * synth.thud(60, 0.3), 0.7 * synth.pluck(synth.hiss(rng, (4000, 900), 0.35)))


def _jump(rng: Generator) -> Floats:
    spring = synth.pluck(synth.triangle((140, 520, 780), 0.6), 0.02)
    return synth.mix(spring, 0.6 * synth.whoosh(rng, (400, 2600), 0.7), 0.5 * synth.thud(70, 0.15))


def _land(rng: Generator) -> Floats:
    scrape = synth.pluck(synth.hiss(rng, (2200, 400), 0.35))
    return synth.mix(synth.thud(58, 0.35), 0.6 * scrape, 0.3 * synth.clang(rng, 190, 0.3))


def _bump(rng: Generator) -> Floats:
    bubble = synth.pluck(synth.bell((330, 190, 230), 0.3, ratio=1.41, depth=2.5))
    return synth.mix(bubble, 0.7 * synth.thud(85, 0.18), 0.4 * synth.pluck(synth.hiss(rng, 2500, 0.08)))


def _fall(rng: Generator) -> Floats:
    dive = synth.swell(synth.tremolo(synth.triangle((900, 520, 130), 1.3), 11, 0.5), 0.05)
    return synth.mix(dive, 0.7 * synth.whoosh(rng, (2200, 250), 1.3, 0.15))


def _respawn(rng: Generator) -> Floats:
    shimmer = synth.jingle("D4 A4 D5 E5 A5 D6", 0.055, 0.4)
    return synth.reverb(synth.mix(shimmer, 0.4 * synth.whoosh(rng, (400, 5000), 0.45, 0.7)), 0.7)


def _wreck(rng: Generator) -> Floats:
    debris = (synth.after(0.13 * n, 0.3 / n * synth.clang(rng, rng.uniform(250, 900), 0.4)) for n in range(1, 6))
    return synth.reverb(synth.mix(synth.explosion(rng, 1.7), 0.3 * synth.zap((500, 45), 1.2), *debris), 1.0)


def _start_light(notes: str, seconds: float) -> Floats:
    tone = synth.mix(*(synth.organ(synth.hertz(note), seconds) for note in notes.split()))
    return synth.reverb(synth.adsr(tone, 0.004, 0.1, 0.7, seconds / 2), 0.5, 0.15)


def _missile(rng: Generator) -> Floats:
    motor = synth.tremolo(synth.whoosh(rng, (900, 2800, 1400, 700), 0.9, 0.06), 45, 0.4)
    return synth.mix(motor, 0.5 * synth.thud(90, 0.15), 0.3 * synth.zap((250, 1100), 0.6))


def _mine(rng: Generator) -> Floats:
    arming = synth.after(0.14, synth.jingle("E6 . E6", 0.04, 0.1, synth.sine))
    return synth.mix(synth.thud(110, 0.14), 0.6 * synth.clang(rng, 310, 0.2), 0.4 * arming)


def _burst(rng: Generator) -> Floats:
    wave = synth.tremolo(synth.zap((1400, 260, 110), 0.7), 24, 0.5)
    return synth.reverb(synth.mix(wave, 0.7 * synth.thud(52, 0.5), 0.6 * synth.whoosh(rng, (5000, 400), 0.6, 0.05)))


def _hit(rng: Generator) -> Floats:
    return synth.mix(synth.explosion(rng, 0.8), 0.5 * synth.clang(rng, 420, 0.35))


ENGINE = Sound("racer/engine", _engine, loudness=-20, loop=True)
WIND = Sound("racer/wind", _wind, loudness=-22, loop=True)
BOOST_LOOP = Sound("racer/boost", _boost, loudness=-19, loop=True)
DRAFT_LOOP = Sound("racer/draft", _draft, loudness=-22, loop=True)

PAD = Sound("racer/pad", _pad)
GATE = Sound("racer/gate", _gate, loudness=-13)
JUMP = Sound("racer/jump", _jump)
LAND = Sound("racer/land", _land, loudness=-15)
BUMP = Sound("racer/bump", _bump, loudness=-15)
FALL = Sound("racer/fall", _fall)
RESPAWN = Sound("racer/respawn", _respawn, loudness=-15)
WRECK = Sound("racer/wreck", _wreck, loudness=-11)
COUNT = Sound("racer/count", lambda _: _start_light("A4", 0.25))
GO = Sound("racer/go", lambda _: _start_light("A4 E5 A5", 0.8), loudness=-12)
SECTOR = Sound("racer/sector", lambda _: synth.echo(synth.jingle("E6", 0.05, 0.2), 0.09), loudness=-18)
LAP = Sound("racer/lap", lambda _: synth.reverb(synth.jingle("A5 D6 E6+A6", 0.09, 0.6)))
FINAL_LAP = Sound(
    "racer/final-lap", lambda _: synth.fanfare("A4+E5 A4+E5 A4+E5 . D5+A5 . E5+B5", 0.09, 0.9), loudness=-13
)
FINISH = Sound("racer/finish", lambda _: synth.fanfare("A4 D5 E5 A5+D5 . E5 A3+A4+C#5+E5+A5", 0.12, 2.0), loudness=-12)
ELIMINATED = Sound("racer/eliminated", lambda _: synth.fanfare("E4+B4 D4+A4 C4+G4 A2+A3+E4", 0.17, 1.3))
LOW_SHIELD = Sound("racer/low-shield", lambda _: synth.jingle("B5 F5 B5 F5", 0.1, 0.16, synth.organ), loudness=-17)
PICKUP = Sound("racer/pickup", lambda _: synth.jingle("D5 A5 D6 E6", 0.045, 0.25, synth.pulse), loudness=-16)
MISSILE = Sound("racer/missile", _missile)
MINE = Sound("racer/mine", _mine, loudness=-16)
BURST = Sound("racer/burst", _burst, loudness=-13)
HIT = Sound("racer/hit", _hit, loudness=-12)
LESSON = Sound("racer/lesson", lambda _: synth.reverb(synth.jingle("E5 A5+E6", 0.12, 0.7)), loudness=-16)

ALL = (
    ENGINE, WIND, BOOST_LOOP, DRAFT_LOOP, PAD, GATE, JUMP, LAND, BUMP, FALL, RESPAWN, WRECK, COUNT, GO, SECTOR,
    LAP, FINAL_LAP, FINISH, ELIMINATED, LOW_SHIELD, PICKUP, MISSILE, MINE, BURST, HIT, LESSON,
)  # fmt: skip

SONGS = {
    place: Song(f"racer/music-{place}", title=title, style=style, seed=seed, tempo=tempo, key=key, mode=mode)
    for place, title, style, seed, tempo, key, mode in (
        ("title", "All the Way Round", styles.SYNTHWAVE, 12, 116, "A", "minor"),
        ("asteroids", "Gravel Halo", styles.TRANCE, 18, 142, "F#", "minor"),
        ("refinery", "Flare Stack Shift", styles.INDUSTRIAL, 14, 132, "E", "phrygian"),
        ("station", "Nobody at the Airlock", styles.DRUM_AND_BASS, 5, 172, "G", "dorian"),
    )
}
