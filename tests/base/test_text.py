import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.base.text import minutes_text, printable


@given(st.text(st.characters()), st.integers(0, 20))
def test_any_text_becomes_one_short_printable_line(text, longest):
    line = printable(text, longest)
    assert line.isprintable() and line == line.strip() and len(line) <= longest
    assert printable(text).startswith(line)


def test_words_stay_apart_and_accents_join_their_letters():
    assert printable(" Rene\u0301e\tde\r\nVries\x1b") == "Ren\u00e9e de Vries"


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (59.9, "0:59"), (67, "1:07"), (3600, "60:00")])
def test_minutes_text(seconds, text):
    assert minutes_text(seconds) == text
