"""Ready-made instruments and styles. Vary one with `dataclasses.replace`."""

from funfair.art.sound.style import Drum, Part, Patch, Style

PLUCKED_BASS = Patch(sub=0.9, cutoff=420, bite=5, decay=0.09, sustain=0.6, release=0.02)
ROUND_BASS = Patch(wave="triangle", sub=0.3, cutoff=900, bite=2, sustain=0.6, release=0.04)
GROWL_BASS = Patch(voices=2, detune=22, sub=1.2, cutoff=650, bite=1.6, sustain=0.9, release=0.03)
ACID_BASS = Patch(sub=0.6, cutoff=260, bite=9, resonance=2, decay=0.06, sustain=0.6, release=0.02)
WARM_PAD = Patch(voices=3, cutoff=2200, attack=0.15, sustain=1, release=0.35)
GLASS_PAD = Patch(wave="triangle", voices=3, detune=9, attack=0.3, sustain=1, release=0.5)
STAB = Patch(voices=3, detune=16, cutoff=1800, bite=4, decay=0.12, sustain=0.45, release=0.08)
ORGAN = Patch(wave="organ", voices=2, detune=6, sustain=0.8, release=0.05)
PLUCK = Patch(cutoff=1300, bite=6, resonance=1.3, decay=0.07, sustain=0.15)
BELL = Patch(wave="bell", cutoff=9000, decay=0.25, sustain=0.1, release=0.25)
BLIP = Patch(wave="pulse", cutoff=5000, decay=0.06, sustain=0.25, release=0.02)
WIDE_LEAD = Patch(voices=4, detune=17, cutoff=4500, bite=1.8, sustain=0.75, release=0.12)
BRASS_LEAD = Patch(voices=2, detune=7, vibrato=16, cutoff=2600, bite=2, attack=0.015, sustain=0.85, release=0.12)
HOLLOW_LEAD = Patch(wave="square", vibrato=14, cutoff=3000, bite=2, sustain=0.7, release=0.08)
HARSH_LEAD = Patch(wave="pulse", voices=2, detune=14, cutoff=2000, bite=3, resonance=1.8, decay=0.12, sustain=0.6)
CALLIOPE = Patch(wave="organ", vibrato=22, cutoff=6000, attack=0.012, sustain=0.85, release=0.07)

_HELD = "x--- ---- ---- ----"

FAIRGROUND = Style(
    bass=Part(ROUND_BASS, "1--. .... 5--. ....", "1--. ..1. 5--. 3-5."),
    chords=Part(ORGAN, "..x. ..x. ..x. ..x.", "..x- ..x- ..x- .xx.", level=-1),
    arpeggio=Part(BELL, "1-5- 8-5- 3-5- 8-5-", "1358 5358", octave=1, echo=0.2),
    lead=Part(
        CALLIOPE, "x-.x x-x- x--- x-.. x-.x x-x- x--- --..", "x--- x-xx x-x- x--- x-xx x-x- x--- --..", echo=0.15
    ),
    drums=(
        Drum("kick", "X... .... X... ....", "X...", level=-2),
        Drum("clap", ".... x...", ".... X...", level=-2),
        Drum("hat", "..x. ..xo", "o.xo", level=-1),
    ),
    swing=0.2,
    pump=0.15,
)

SYNTHWAVE = Style(
    bass=Part(PLUCKED_BASS, "1-1- 1-1- 1-1- 1-8-", "1181"),
    chords=Part(WARM_PAD, _HELD, _HELD),
    arpeggio=Part(PLUCK, "1.5. 8.5. 3.5. 8.5.", "1358", echo=0.3),
    lead=Part(
        BRASS_LEAD, "..x- x-x- x--x --x- ---- x-x- x--- --..", "x--- --x- --x- x--- x--- --x- --x- ---.", echo=0.3
    ),
    drums=(
        Drum("kick", "X... .... X.x. ....", "X..."),
        Drum("snare", ".... X...", ".... X...", level=1),
        Drum("hat", "x.o.", "xoXo"),
    ),
    pump=0.35,
    reverb=2.2,
)

TRANCE = Style(
    bass=Part(PLUCKED_BASS, "..1-", ".111 .111 .111 .181"),
    chords=Part(STAB, "x-.x -.x- .... ....", "x-.x -.x- .x-. x-x-"),
    arpeggio=Part(BLIP, "1585 8158", "8531 5318", octave=1, level=-1, echo=0.35),
    lead=Part(
        WIDE_LEAD, "x--- --x- ---- x-x- x--- --x- ---- --..", "x--x --x- -x-- x-x- x--x --x- x--- --..", echo=0.35
    ),
    drums=(
        Drum("kick", "X...", "X..."),
        Drum("clap", ".... x...", ".... X..."),
        Drum("hat", "ooXo", "xo.o"),
        Drum("open_hat", "", "..x."),
    ),
    pump=0.55,
    reverb=2.0,
)

INDUSTRIAL = Style(
    bass=Part(ACID_BASS, "1.11 .18. 1.11 .81.", "1181 1811 8115 1815", level=1),
    chords=Part(STAB, ".... ..x. .... .... .... ..x. .x.. ....", "x--- ..x- .... x-..", level=-1),
    arpeggio=Part(PLUCK, "..1. .1.. 5..1 ..8.", "1.81 .81. 81.5 .85.", echo=0.3),
    lead=Part(
        HARSH_LEAD, "x.x. ..x- ..x. x-.. x.x. ..x- ---. ....", "x-xx -.x- x-.x -.x- x-xx -.x- x--- --..", echo=0.2
    ),
    drums=(
        Drum("kick", "X... X... X... X..x", "X... X... X... X.x.", level=1),
        Drum("snare", ".... X...", ".... X... .... X..o"),
        Drum("hat", "..x.", "xoXo"),
        Drum("clang", "...x .... ..X. ....", "...x ..o. ..X. .o.."),
        Drum("tom", "", ".... .... .... .... .... ..x. .x.. ...x", level=-2),
    ),
    swing=0.1,
    pump=0.3,
    reverb=1.1,
)

DRUM_AND_BASS = Style(
    bass=Part(GROWL_BASS, "1--- ---- --1- ---.", "1--- --1- --8- 5--.", level=1),
    chords=Part(GLASS_PAD, _HELD, _HELD),
    arpeggio=Part(BELL, "8--5 --3- --5- ----", "8-5- 3-8- 5-3- 8-5-", octave=1, echo=0.4),
    lead=Part(
        HOLLOW_LEAD, "x--- ---- x--- x--- --x- ---- ---- ....", "x--- x--- --x- x-x- x--- --x- ---- --..", echo=0.4
    ),
    drums=(
        Drum("kick", "X... .... ..X. ....", "X... .... ..X. .... X.x. .... ..X. ...."),
        Drum("snare", ".... X... .... X..o", ".... X..o .o.. X..o", level=1),
        Drum("hat", "x.x.", "XoxoXoxx", level=1),
        Drum("open_hat", "", ".... .... .... ..x."),
    ),
    pump=0.2,
    reverb=2.6,
)
