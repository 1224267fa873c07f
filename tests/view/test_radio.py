import time

import pytest

from funfair.art.sound import Song, styles, synth
from funfair.view.audio import Mixer
from funfair.view.audio.radio import Radio, music_folder, own_music

SONGS = [Song(f"test/{title}", title=title, style=styles.TRANCE) for title in ("One", "Two")]


def write(path, seconds=30):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(synth.wav(0.1 * synth.sine(440, seconds)))


@pytest.fixture
def mixer(home):
    for song in SONGS:
        write(home / f"data/art/{song.name}.wav")
    mixer = Mixer()
    yield mixer
    mixer.close()


def heard(radio, mixer):
    radio.update()
    return mixer.song and mixer.song.title


def test_next_goes_round_and_off_is_silent(mixer):
    radio, titles = Radio(mixer, SONGS, own_music(), first=3), []
    for press in (radio.next, radio.toggle, radio.next, radio.next):
        titles.append(heard(radio, mixer))
        press()
    assert [*titles, heard(radio, mixer)] == ["Two", "One", None, "One", "Two"]


def test_the_players_folder_replaces_our_songs_and_one_follows_another(mixer):
    write(music_folder() / "A side [live] é.WAV", 1.2)
    write(music_folder() / "album/b.side.wav")
    for stray in ("cover.jpg", "._A side.wav"):
        (music_folder() / stray).write_bytes(b"?")
    radio = Radio(mixer, SONGS, own_music())
    assert heard(radio, mixer) == "A side [live] é"
    for _ in range(500):
        if heard(radio, mixer) == "b.side":
            break
        mixer.update(0.02)
        time.sleep(0.02)
    assert mixer.song.title == "b.side" and not radio.problems


def test_files_that_will_not_play_are_named_and_then_our_songs_play(mixer):
    music_folder().mkdir(parents=True)
    (music_folder() / "empty.mp3").touch()
    write(gone := music_folder() / "gone.wav")
    radio = Radio(mixer, SONGS, own_music())
    gone.unlink()
    assert [heard(radio, mixer) for _ in range(3)] == [None, None, "One"]
    assert "empty.mp3" in radio.problems[0] and "gone.wav" in radio.problems[1]
