import io
import wave

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.art.sound import synth

RATE = synth.RATE
OSCILLATORS = ["sine", "triangle", "square", "pulse", "saw", "organ", "bell"]


def rms(signal):
    return np.sqrt(np.mean(np.square(signal)))


def power_by_hz(signal):
    return np.fft.rfftfreq(len(signal), 1 / RATE), np.abs(np.fft.rfft(signal * np.blackman(len(signal)))) ** 2


@given(st.sampled_from(OSCILLATORS), st.floats(100, 9000))
def test_an_oscillator_holds_only_harmonics_of_its_pitch(name, pitch):
    hz, power = power_by_hz(getattr(synth, name)(pitch, 0.5))
    harmonic = np.abs(hz - pitch * np.maximum(np.round(hz / pitch), 1)) < 25
    assert power[~harmonic].sum() < 1e-5 * power.sum()
    assert power[np.abs(hz - pitch) < 25].sum() > 0.1 * power.sum()


def test_a_sweep_does_not_alias_below_its_pitch():
    hz, power = power_by_hz(synth.saw((4000, 18000), 0.5))
    assert power[hz < 3800].sum() < 1e-5 * power.sum()


def test_a_glide_is_even_in_pitch():
    assert synth.curve((100, 400, 200), 5) == pytest.approx([100, 200, 400, 400 / 2**0.5, 200])


@pytest.mark.parametrize("hz", [0, -5, float("nan"), (100, 0)])
def test_a_frequency_must_be_positive(hz):
    with pytest.raises(ValueError, match="above zero"):
        synth.sine(hz, 0.1)


def test_notes_have_names():
    assert [synth.hertz(note) for note in ("A4", "A#3", "Bb3", 81)] == pytest.approx([440, 233.08, 233.08, 880], 1e-4)
    with pytest.raises(ValueError, match="'H2' is not a note"):
        synth.hertz("H2")


def test_a_misspelt_tool_is_an_error():
    with pytest.raises(AttributeError, match="lowpas"):
        _ = synth.lowpas


@pytest.mark.parametrize(
    ("name", "passed", "stopped"), [("lowpass", 100, 8000), ("highpass", 8000, 100), ("bandpass", 1000, 30)]
)
def test_a_filter_passes_one_tone_and_stops_another(name, passed, stopped):
    def gain(hz):
        return rms(getattr(synth, name)(synth.sine(hz, 0.5), 1000)[2000:]) * 2**0.5

    assert gain(passed) == pytest.approx(1, abs=0.03)
    assert gain(stopped) < 0.03


def test_a_moving_cutoff_opens_over_time():
    swept = synth.lowpass(synth.sine(2000, 1), (100, 15000))
    assert rms(swept[500:4000]) < 0.01
    assert rms(swept[-4000:]) == pytest.approx(0.707, abs=0.03)


@given(st.floats(30, 15000), st.floats(0.5, 10))
def test_a_filter_makes_no_sound_before_its_input(cutoff, resonance):
    filtered = synth.lowpass(synth.after(0.1, synth.square(cutoff, 0.1)), cutoff, resonance)
    assert np.abs(filtered[: synth.count(0.09)]).max() < 1e-3 * np.abs(filtered).max()


@given(st.floats(0.01, 0.5))
def test_envelopes_start_and_end_in_silence(seconds):
    steady = np.ones(synth.count(seconds))
    for shaped in (synth.fade(steady), synth.pluck(steady), synth.swell(steady), synth.adsr(steady, 0.01, 1, 0.5, 0.1)):
        assert shaped[0] == shaped[-1] == 0
        assert 0 < shaped.max() <= 1


def test_an_echo_repeats_and_a_room_dies_away():
    click = np.ones(1)
    echoed = synth.echo(click, 0.1, 0.5, repeats=2)
    assert {int(at): echoed[at] for at in np.flatnonzero(echoed)} == {0: 1, 4410: 0.5, 8820: 0.25}
    room = synth.reverb(click, 1.0, wet=1)
    assert rms(room[1000:5000]) > 100 * rms(room[-4000:]) > 0


@given(st.floats(40, 400))
def test_a_loop_of_any_tone_has_no_jump_at_its_seam(hz):
    loop = synth.seamless(synth.sine(hz, 0.7))
    assert abs(loop[0] - loop[-1]) <= 1.01 * 2 * np.pi * hz / RATE


@pytest.mark.parametrize("signal", [synth.sine(200, 1.25), synth.noise(np.random.default_rng(0), 1.25)])
def test_a_loop_keeps_its_level_through_the_blend(signal):
    assert rms(synth.seamless(signal)[4400:6600]) == pytest.approx(rms(signal), rel=0.05)


@given(st.integers(0, 1000), st.integers(1, 20000), st.floats(0.1, 50))
def test_no_peak_passes_the_limiter(seed, length, level):
    signal = level * np.random.default_rng(seed).standard_normal((2, length)) ** 3
    synth.limit(signal)
    assert np.abs(signal).max() <= synth.CEILING + 1e-9


def test_the_limiter_leaves_quiet_parts_alone():
    signal = 0.5 * synth.sine(440, 0.5)[None]
    signal[0, 11000] = 3
    limited = signal.copy()
    synth.limit(limited)
    assert np.array_equal(limited[:, :9000], signal[:, :9000])


@given(st.floats(-30, -12), st.floats(1e-3, 1e3), st.booleans())
def test_finishing_sets_the_loudness_and_removes_an_offset(decibels, level, loop):
    finished = synth.finish(level * (synth.saw(220, 0.8) + 0.5), decibels, loop)
    assert synth.loudness(finished) == pytest.approx(decibels, abs=0.3)
    assert abs(finished.mean()) < 0.02 * rms(finished)


def test_a_stereo_file_interleaves_and_saturates():
    with wave.open(io.BytesIO(synth.wav(np.array([[0, 2.0], [-1.0, 0.5]])))) as file:
        assert (file.getnchannels(), file.getframerate()) == (2, RATE)
        assert np.frombuffer(file.readframes(9), np.int16).tolist() == [0, -32767, 32767, 16384]
