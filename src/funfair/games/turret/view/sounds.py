"""The turret shooter's sounds and songs."""

from numpy.random import Generator

from funfair.art.sound import Song, Sound, by_event, styles, synth
from funfair.base.arrays import Floats

# Two seconds and the overlap, so that every tone of a whole or a half hertz meets itself at the seam.
_LOOP = 2.25


def _charge(rng: Generator) -> Floats:
    coils = synth.saw(110, _LOOP) + 0.7 * synth.saw(165.5, _LOOP, 0.3)
    whine = synth.tremolo(synth.sine(880, _LOOP) + 0.5 * synth.sine(1321, _LOOP), 18, 0.5)
    body = synth.lowpass(coils, 1200, 2.0) + 0.3 * whine + 0.2 * synth.hiss(rng, 1800, _LOOP, 6)
    return synth.lowpass(body, 4000)  # leaves room to be pitched up


def _alarm(_: Generator) -> Floats:
    return synth.lowpass(synth.tremolo(synth.organ(494, _LOOP) + 0.7 * synth.organ(349, _LOOP), 2, 0.95), 2200)


def _shell(rng: Generator) -> Floats:
    crack = synth.pluck(synth.hiss(rng, (3200, 700), 0.1))
    return synth.drive(synth.lowpass(synth.mix(synth.thud(95, 0.14), crack, 0.3 * synth.zap((700, 160), 0.09)), 5000))


def _switch(rng: Generator) -> Floats:
    servo = synth.swell(synth.lowpass(synth.saw((190, 420), 0.13), 1600))
    return synth.mix(0.4 * servo, synth.after(0.11, synth.mix(synth.thud(130, 0.1), 0.5 * synth.clang(rng, 620, 0.12))))


def _overheat(rng: Generator) -> Floats:
    steam = synth.whoosh(rng, (5200, 2400), 1.1, 0.08)
    return synth.mix(steam, 0.6 * synth.jingle("F5 B4", 0.13, 0.3, synth.organ), 0.5 * synth.clang(rng, 240, 0.2))


def _beam(rng: Generator) -> Floats:
    lance = synth.zap((2400, 330, 110), 0.7) + 0.7 * synth.zap((1810, 247, 82), 0.7)
    return synth.reverb(synth.mix(lance, synth.thud(50, 0.5), 0.6 * synth.whoosh(rng, (6000, 600), 0.6, 0.04)), 0.9)


def _salvo(rng: Generator) -> Floats:
    motors = (synth.tremolo(synth.whoosh(rng, (800, 2600, 1200, 600), 0.9, 0.06), 41 + 5 * n, 0.4) for n in range(3))
    return synth.mix(*(synth.after(0.06 * n, synth.mix(m, 0.6 * synth.thud(85, 0.12))) for n, m in enumerate(motors)))


def _hit(rng: Generator) -> Floats:
    return synth.mix(synth.clang(rng, 760, 0.1), 0.7 * synth.pluck(synth.hiss(rng, 2600, 0.06)))


def _deflect(_: Generator) -> Floats:
    return synth.pluck(synth.bell((2500, 1700), 0.2, ratio=1.41, depth=1.2))


def _pop(rng: Generator) -> Floats:
    shards = (synth.after(0.04 * n, 0.8 / n * synth.clang(rng, rng.uniform(1300, 2800), 0.3)) for n in range(1, 6))
    return synth.reverb(synth.mix(synth.zap((900, 120), 0.4), 0.6 * synth.thud(75, 0.2), *shards))


def _kill(rng: Generator, seconds: float = 0.9) -> Floats:
    debris = (
        synth.after(0.1 * seconds * n, 0.3 / n * synth.clang(rng, rng.uniform(250, 900), 0.3)) for n in range(1, 5)
    )
    return synth.reverb(synth.mix(synth.explosion(rng, seconds), 0.25 * synth.zap((520, 50), seconds), *debris))


def _intercept(rng: Generator) -> Floats:
    return synth.mix(synth.zap((1500, 400), 0.14), 0.7 * synth.pluck(synth.hiss(rng, (4500, 1200), 0.2)))


def _arrival(rng: Generator) -> Floats:
    return synth.reverb(
        synth.mix(synth.whoosh(rng, (400, 3000), 0.3, 0.25), synth.after(0.26, synth.thud(62, 0.3))), 0.8
    )


def _windup(_: Generator) -> Floats:
    return synth.swell(synth.tremolo(synth.triangle((260, 420, 900), 1.0), 14, 0.6), 0.85)


def _attack(rng: Generator) -> Floats:
    return synth.echo(synth.mix(synth.zap((520, 130), 0.3), 0.5 * synth.whoosh(rng, (1800, 500), 0.3, 0.1)), 0.11)


def _hurt(rng: Generator) -> Floats:
    plates = synth.mix(synth.clang(rng, 135, 0.7), 0.6 * synth.clang(rng, 205, 0.5))
    return synth.mix(synth.thud(46, 0.5), 0.8 * synth.explosion(rng, 0.6), 0.7 * plates)


def _phase(rng: Generator) -> Floats:
    horn = synth.swell(synth.lowpass(synth.saw(73.4, 2.0) + synth.saw(77.8, 2.0) + synth.saw(110, 2.0), 900), 0.2)
    return synth.reverb(synth.mix(synth.drive(horn), 0.5 * synth.clang(rng, 98, 1.4)), 1.4)


def _chime(notes: str, step: float, ring: float) -> Floats:
    return synth.reverb(synth.jingle(notes, step, ring), 0.5)


CHARGE_LOOP = Sound("turret/charge", _charge, loudness=-20, loop=True)  # to be pitched up with the charge
ALARM_LOOP = Sound("turret/alarm", _alarm, loudness=-23, loop=True)

WAVE = Sound("turret/wave", lambda _: synth.fanfare("D3+A3 . D3+A3 F3+C4 . D3+A3+D4", 0.14, 1.2))
CLEAR = Sound("turret/clear", lambda _: synth.fanfare("D4 A4 D5 F#4+A4+D5+F#5", 0.1, 1.2))
SWITCH = Sound("turret/switch", _switch, loudness=-18)
SHELL = Sound("turret/shell", _shell, loudness=-18)
OVERHEAT = Sound("turret/overheat", _overheat, loudness=-15)
COOLED = Sound("turret/cooled", lambda _: synth.jingle("B4 F#5", 0.07, 0.18, synth.organ), loudness=-19)
CHARGED = Sound("turret/charged", lambda _: _chime("A5+E6", 0.05, 0.35), loudness=-17)
BEAM = Sound("turret/beam", _beam, loudness=-12)
LOCK = Sound("turret/lock", lambda _: synth.jingle("A5 E6", 0.03, 0.08, synth.pulse), loudness=-20)
SALVO = Sound("turret/salvo", _salvo)
DRY = Sound("turret/dry", lambda rng: synth.mix(synth.thud(170, 0.07), synth.clang(rng, 410, 0.06)), loudness=-22)
HIT = Sound("turret/hit", _hit, loudness=-21)
DEFLECT = Sound("turret/deflect", _deflect, loudness=-22)
POP = Sound("turret/pop", _pop)
KILL = Sound("turret/kill", _kill, loudness=-13)
BIG_KILL = Sound("turret/big-kill", lambda rng: _kill(rng, 2.4), loudness=-11)  # for a hulk, a hive or the boss
INTERCEPT = Sound("turret/intercept", _intercept, loudness=-18)
BLAST = Sound("turret/blast", lambda rng: synth.explosion(rng, 0.6), loudness=-15)
DODGE = Sound("turret/dodge", lambda rng: synth.whoosh(rng, (900, 4200, 1500), 0.3, 0.4), loudness=-19)
ARRIVAL = Sound("turret/arrival", _arrival, loudness=-21)
WINDUP = Sound("turret/windup", _windup, loudness=-19)
ATTACK = Sound("turret/attack", _attack, loudness=-17)
HURT = Sound("turret/hurt", _hurt, loudness=-12)
COMBO = Sound("turret/combo", lambda _: _chime("D5 A5 D6", 0.05, 0.4), loudness=-17)
COMBO_END = Sound("turret/combo-end", lambda _: synth.jingle("A4 D4", 0.08, 0.25, synth.triangle), loudness=-22)
PHASE = Sound("turret/phase", _phase, loudness=-13)
OFFER = Sound("turret/offer", lambda _: synth.after(0.5, _chime("A5 D6 E6", 0.1, 0.5)), loudness=-19)
HOVER = Sound("turret/hover", lambda _: synth.jingle("D6", 0.05, 0.08, synth.sine), loudness=-23)
UPGRADE = Sound("turret/upgrade", lambda _: _chime("D5 F#5 A5 D6 A5+E6+A6", 0.06, 0.8), loudness=-15)
WON = Sound("turret/won", lambda _: synth.fanfare("D4 G4 A4 D5+G4 . A4 D3+D4+F#4+A4+D5", 0.14, 2.2), loudness=-12)
LOST = Sound(
    "turret/lost", lambda rng: synth.mix(synth.fanfare("A3+E4 G3+D4 F3+C4 D2+D3+A3", 0.3, 1.8), _kill(rng, 2.0))
)
LESSON = Sound("turret/lesson", lambda _: _chime("D5 A5+D6", 0.12, 0.7), loudness=-16)

FOR_EVENT = by_event(
    WAVE, CLEAR, SWITCH, SHELL, OVERHEAT, COOLED, CHARGED, BEAM, LOCK, SALVO, DRY, HIT, DEFLECT, POP, KILL,
    INTERCEPT, BLAST, DODGE, WINDUP, ATTACK, HURT, COMBO, COMBO_END, PHASE, OFFER, HOVER, UPGRADE, WON, LOST,
)  # fmt: skip
ALL = (CHARGE_LOOP, ALARM_LOOP, BIG_KILL, ARRIVAL, LESSON, *FOR_EVENT.values())

# For the title, each sky and the boss.
SONGS = {
    when: Song(f"turret/music-{when}", title=title, style=style, seed=seed, tempo=tempo, key=key, mode=mode)
    for when, title, style, seed, tempo, key, mode in (
        ("title", "Before the Sun", styles.SYNTHWAVE, 21, 104, "D", "dorian"),
        ("sunrise", "Hold the Rim", styles.TRANCE, 9, 138, "B", "minor"),
        ("giant", "Thin Ice", styles.DRUM_AND_BASS, 14, 168, "E", "dorian"),
        ("boss", "Totality", styles.INDUSTRIAL, 3, 148, "D", "phrygian"),
    )
}
