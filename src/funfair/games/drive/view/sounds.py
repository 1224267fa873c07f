"""The drive's sound effects."""

import numpy as np
from numpy.random import Generator

from funfair.art.sound import Sound, synth
from funfair.base.arrays import Floats

ENGINE_REVS = 2_400  # a minute, as recorded: four cylinders then fire 80 times a second
_LOOP = 2.25  # two seconds and the overlap, so that every tone of a whole or a half hertz meets itself at the seam


def _engine(rng: Generator) -> Floats:
    firing = synth.saw(80, _LOOP) + 0.55 * synth.triangle(40, _LOOP) + 0.3 * synth.pulse(160, _LOOP, 0.2)
    intake = synth.tremolo(synth.hiss(rng, 700, _LOOP, 0.7), 80, 0.9)
    return synth.lowpass(synth.drive(0.6 * synth.lowpass(firing, 420, 1.1), 1.6) + 0.22 * intake, 1500)


def _tyres(rng: Generator) -> Floats:
    return synth.lowpass(synth.hiss(rng, 170, 3.25, 0.8) + 0.5 * synth.hiss(rng, 800, 3.25, 1.4), 1800)


def _wind(rng: Generator) -> Floats:
    return synth.lowpass(synth.hiss(rng, (900, 1300, 800, 1150, 900), 4.25, 0.8), 3800)


def _crackle(rng: Generator, seconds: float, rate: float, centre: float) -> Floats:
    clicks = synth.noise(rng, seconds) * (rng.random(synth.count(seconds)) < rate / synth.RATE)
    ringing = synth.bandpass(clicks, centre, 2.0)
    return ringing / np.abs(ringing).max()


def _gravel(rng: Generator) -> Floats:
    rumble = synth.tremolo(synth.hiss(rng, 110, _LOOP), 17, 0.6)
    return synth.lowpass(0.8 * rumble + _crackle(rng, _LOOP, 900, 1700) + 0.7 * _crackle(rng, _LOOP, 200, 500), 5000)


def _skid(rng: Generator) -> Floats:
    squeal = synth.hiss(rng, 1050, _LOOP, 30) + 0.6 * synth.hiss(rng, 1580, _LOOP, 30)
    return synth.lowpass(synth.tremolo(squeal, 23, 0.35) + 0.3 * synth.hiss(rng, 600, _LOOP), 4500)


def _surf(rng: Generator) -> Floats:
    waves = synth.tremolo(synth.hiss(rng, (350, 900, 500, 350, 800, 350), 10.25, 0.5), 0.2, 0.7)
    return synth.lowpass(waves, 3000)


def _fire(rng: Generator) -> Floats:
    roar = synth.tremolo(synth.hiss(rng, 150, 4.25, 0.7), 3.5, 0.4)
    return 0.6 * roar + 0.12 * synth.hiss(rng, 2500, 4.25) + _crackle(rng, 4.25, 30, 2200)


def _crash(rng: Generator) -> Floats:
    metal = (synth.after(0.045 * n, synth.clang(rng, rng.uniform(90, 380), 0.5) / (1 + 0.4 * n)) for n in range(7))
    glass = (
        synth.after(0.05 + rng.random() ** 2 * 1.1, 0.12 * synth.clang(rng, rng.uniform(2200, 3400), 0.12))
        for _ in range(26)
    )
    crunch = synth.pluck(_crackle(rng, 0.6, 2500, 1100))
    return synth.reverb(synth.mix(1.4 * synth.explosion(rng, 1.1), synth.thud(45, 0.5), crunch, *metal, *glass), 1.2)


def _splash(rng: Generator) -> Floats:
    bubbles = (
        synth.after(0.5 + 1.8 * rng.random(), 0.15 * synth.pluck(synth.sine((hz, 1.8 * hz), 0.08)))
        for hz in rng.uniform(200, 600, 24)
    )
    return synth.mix(synth.thud(50, 0.5), synth.whoosh(rng, (3500, 1200, 300), 2.0, 0.03), *bubbles)


def _scrape(rng: Generator) -> Floats:
    screech = synth.tremolo(synth.hiss(rng, (2400, 1700), 0.45, 9), 41, 0.6)
    return synth.mix(synth.swell(screech, 0.1), 0.6 * synth.clang(rng, 170, 0.3), 0.6 * synth.thud(70, 0.15))


def _ringtone(rng: Generator) -> Floats:
    tune = synth.jingle("E6 B5 G#6 . E6 B5 C#6 . ", 0.1, 0.3)
    buzz = synth.fade(synth.lowpass(synth.square(150, 0.8), 500), 0.02, 0.05)
    return synth.mix(tune, 0.35 * buzz, np.zeros(synth.count(1.85)))


def _siren(rng: Generator) -> Floats:
    whoop = synth.fade(synth.lowpass(synth.square((520, 1250, 1400, 700), 0.7), 2600), 0.03, 0.15)
    return synth.reverb(synth.mix(whoop, synth.after(0.8, whoop)), 1.6, 0.4)


ENGINE = Sound("drive/engine", _engine, loudness=-19, loop=True)
TYRES = Sound("drive/tyres", _tyres, loudness=-22, loop=True)
WIND = Sound("drive/wind", _wind, loudness=-25, loop=True)
GRAVEL = Sound("drive/gravel", _gravel, loudness=-17, loop=True)
SKID = Sound("drive/skid", _skid, loudness=-17, loop=True)
SURF = Sound("drive/surf", _surf, loudness=-24, loop=True)
FIRE = Sound("drive/fire", _fire, loudness=-20, loop=True)
RINGTONE = Sound("drive/ringtone", _ringtone, loudness=-15, loop=True)

CRASH = Sound("drive/crash", _crash, loudness=-10)
SPLASH = Sound("drive/splash", _splash, loudness=-12)
SCRAPE = Sound("drive/scrape", _scrape, loudness=-15)
BUMP = Sound("drive/bump", lambda rng: synth.mix(synth.thud(55, 0.3), 0.2 * synth.clang(rng, 140, 0.2)), loudness=-15)
SIREN = Sound("drive/siren", _siren, loudness=-15)
MESSAGE = Sound("drive/message", lambda _: synth.jingle("B5 E6", 0.09, 0.4), loudness=-16)
LATE = Sound("drive/late", lambda _: synth.jingle("A5 . A5 . A5", 0.11, 0.4, synth.sine), loudness=-18)
LINE = Sound("drive/line", lambda _: synth.reverb(synth.jingle("D4", 0.1, 0.5, synth.sine)), loudness=-27)
DIAL = Sound("drive/dial", lambda rng: synth.whoosh(rng, (1500, 3200, 1200), 0.22), loudness=-26)
LESSON = Sound("drive/lesson", lambda _: synth.reverb(synth.jingle("G5 B5+D6", 0.12, 0.7)), loudness=-16)

ALL = (
    ENGINE, TYRES, WIND, GRAVEL, SKID, SURF, FIRE, RINGTONE, CRASH, SPLASH, SCRAPE, BUMP, SIREN, MESSAGE, LATE, LINE,
    DIAL, LESSON,
)  # fmt: skip
