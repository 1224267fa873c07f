"""Keys, modes and the chord progressions that suit them."""

from typing import NamedTuple

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
KEYS = {letter + sign: step + shift for letter, step in _LETTERS.items() for sign, shift in _SIGNS.items()}


class Mode(NamedTuple):
    semitones: tuple[int, ...]
    # Each is four chords, named by the scale degree of their root. None is the mode's diminished chord.
    verses: tuple[str, ...]
    choruses: tuple[str, ...]


MODES = {
    "major": Mode((0, 2, 4, 5, 7, 9, 11), ("1645", "1425", "1345"), ("1564", "4561", "4151")),
    "minor": Mode((0, 2, 3, 5, 7, 8, 10), ("1167", "1767", "1465"), ("1637", "6711", "6371")),
    "dorian": Mode((0, 2, 3, 5, 7, 9, 10), ("1414", "1174", "1134"), ("3741", "1374", "7341")),
    "phrygian": Mode((0, 1, 3, 5, 7, 8, 10), ("1121", "1172", "1212"), ("6721", "4321", "4621")),
    "lydian": Mode((0, 2, 4, 6, 7, 9, 11), ("1212", "1132", "1162"), ("6521", "1252", "5621")),
    "mixolydian": Mode((0, 2, 4, 5, 7, 9, 10), ("1174", "1714", "1154"), ("4171", "6741", "7411")),
}


def midi(name: str) -> int:
    """The MIDI number of a note such as `A4`, `F#5` or `Bb2`."""
    if name[:-1] not in KEYS or not name[-1].isdigit():
        raise ValueError(f"'{name}' is not a note. Write a letter, # or b if needed, and an octave, as in F#5.")
    return KEYS[name[:-1]] + 12 * (int(name[-1]) + 1)


def hertz(note: str | float) -> float:
    """The frequency of a note, given by name or by MIDI number."""
    return 440 * 2 ** (((midi(note) if isinstance(note, str) else note) - 69) / 12)
