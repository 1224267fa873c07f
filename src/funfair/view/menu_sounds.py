"""What menus sound like. The notes are in the theme's key."""

from funfair.art.sound import Song, Sound, styles, synth

MOVE = Sound("menu/move", lambda _: synth.jingle("G5", 0.05, 0.09), loudness=-23)
CONFIRM = Sound("menu/confirm", lambda _: synth.reverb(synth.jingle("G5 C6+E6", 0.06, 0.35), 0.5), loudness=-17)
BACK = Sound("menu/back", lambda _: synth.jingle("G5 C5", 0.06, 0.22, synth.triangle), loudness=-19)
REFUSE = Sound(
    "menu/refuse", lambda _: synth.lowpass(synth.jingle("F3+G3 . E3+F3", 0.05, 0.2, synth.square), 1400), loudness=-18
)
ALL = (MOVE, CONFIRM, BACK, REFUSE)

THEME = Song(
    "menu/theme", title="Tickets for Everyone", style=styles.FAIRGROUND, seed=1, tempo=122, key="C", mode="major"
)
