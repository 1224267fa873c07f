from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.art.sound import Song, styles, synth
from funfair.art.sound.music.melody import in_chord, main_bar, stressed, tune
from funfair.art.sound.music.score import Score
from funfair.art.sound.style import BAR, Drum, Part, Patch, Style
from funfair.art.sound.theory import KEYS, MODES
from funfair.base.errors import UserError

SONG = Song("test/song", title="Test", style=styles.TRANCE)
songs = st.builds(
    Song,
    st.just("test/song"),
    title=st.just("Test"),
    style=st.sampled_from([style for style in vars(styles).values() if isinstance(style, Style)]),
    seed=st.integers(0, 10**6),
    tempo=st.floats(60, 200),
    key=st.sampled_from(list(KEYS)),
    mode=st.sampled_from(list(MODES)),
)


@given(songs)
def test_every_song_is_whole_and_in_key(song):
    score = Score(song)
    assert 60 <= score.bars * 240 / song.tempo <= 90
    assert {section.kind for section in score.sections} == {"intro", "verse", "chorus", "break"}
    for notes in score.parts.values():
        assert notes
        for note in notes:
            assert (note.pitch - KEYS[song.key]) % 12 in MODES[song.mode].semitones
            assert 28 <= note.pitch <= 96
            assert 0 <= note.step < note.step + note.length <= score.bars * BAR


@given(songs)
def test_the_lead_and_the_bass_agree_with_the_chords(song):
    score = Score(song)
    for note in (*score.parts["lead"], *score.parts["bass"]):
        degree = MODES[song.mode].semitones.index((note.pitch - KEYS[song.key]) % 12)
        if stressed(note.step, note.length):
            assert in_chord(degree, score.roots[main_bar(note.step, note.length)])


def test_no_progression_has_a_diminished_chord():
    for mode in MODES.values():
        for root in (int(digit) - 1 for digit in "".join(mode.verses + mode.choruses)):
            assert (mode.semitones[(root + 4) % 7] - mode.semitones[root]) % 12 == 7


@given(st.integers(0, 10**6))
def test_a_tune_repeats_its_motif_varies_it_and_comes_home(seed):
    rhythm = [(0, 3), (3, 3), (6, 2), (8, 6), (16, 2), (18, 2), (20, 2), (22, 8)]
    tones = tune(np.random.default_rng(seed), rhythm, [0, 5, 6, 0], centre=7)
    motif, answer, again, close = ([t.degree for t in tones if t.step // (2 * BAR) == n] for n in range(4))
    assert motif == again != answer
    assert close[-1] % 7 == 0
    moves = np.abs(np.diff([tone.degree for tone in tones]))
    assert np.mean(moves <= 2) > 0.7
    assert len({tone.degree for tone in tones}) >= 5


def test_the_seed_decides_the_tune():
    assert Score(SONG).parts == Score(SONG).parts
    assert Score(SONG).parts["lead"] != Score(replace(SONG, seed=1)).parts["lead"]


def test_sections_end_in_a_fill_and_the_break_drops_the_beat():
    score = Score(SONG)
    fills = {note.step // BAR for note in score.drums["snare"] + score.drums["tom"]}
    beat = {note.step // BAR for note in score.drums["kick"] + score.parts["bass"]}
    for kind, first, bars in score.sections:
        assert first + bars - 1 in fills
        assert beat.isdisjoint(range(first, first + bars)) == (kind == "break")


def test_a_style_may_leave_parts_out():
    rest = Part(Patch(), "", "")
    style = replace(styles.DRUM_AND_BASS, bass=rest, lead=rest, chords=rest, drums=(), reverb=0)
    samples = replace(SONG, style=style, tempo=60).samples()
    assert 0.1 < np.abs(samples).max() <= synth.CEILING + 1e-6


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: replace(SONG, mode="dorain"), "Did you mean 'dorian'"),
        (lambda: replace(SONG, key="H"), "test/song has an unknown key 'H'"),
        (lambda: replace(SONG, tempo=0), "from 60 to 200"),
        (lambda: Part(Patch(), "1-?-", ""), "may hold only"),
        (lambda: Drum("kick", "X...", "X.."), "has 3 steps"),
    ],
)
def test_a_mistake_in_a_song_is_explained(make, message):
    with pytest.raises(UserError, match=message):
        make()
