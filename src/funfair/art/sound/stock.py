"""Sounds and a song for a new game to start with. Each shows how to write one of your own."""

from funfair.art.sound import Song, Sound, styles, synth

WHOOSH = Sound("stock/whoosh", lambda rng: synth.whoosh(rng, (500, 2600), 0.35), loudness=-19)
THUD = Sound("stock/thud", lambda rng: synth.mix(synth.thud(90, 0.25), 0.3 * synth.clang(rng, 320, 0.2)), loudness=-16)
CHIME = Sound("stock/chime", lambda _: synth.jingle("A5 D6+F#6", 0.06, 0.35), loudness=-18)
SPLASH = Sound(
    "stock/splash", lambda rng: synth.mix(synth.pluck(synth.hiss(rng, (3200, 700), 0.8)), 0.5 * synth.thud(140, 0.2))
)

JOLLY = Song("stock/jolly", title="End of the Pier", style=styles.FAIRGROUND, seed=5, tempo=140, key="D", mode="major")
