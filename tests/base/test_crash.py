import pytest

from funfair import __version__
from funfair.art.colour import srgb
from funfair.base.crash import note_action, report_crash


def test_the_log_holds_versions_the_last_actions_and_the_error(home):
    for number in range(100):
        note_action(f"pressed button {number}.")
    message = report_crash(KeyError("wheel"))
    (log,) = (home / "logs").iterdir()
    assert str(log) in message
    text = log.read_text()
    assert all(part in text for part in (f"funfair {__version__}", "panda3d", "button 99.", "KeyError: 'wheel'"))
    assert "button 1." not in text


def test_the_message_is_one_line():
    assert "\n" not in report_crash(RuntimeError("first\nsecond"))


def test_with_nowhere_to_write_the_details_are_in_the_message(home):
    (home / "logs").touch()
    message = report_crash(KeyError("wheel"))
    assert "Cannot write" in message
    assert "KeyError: 'wheel'" in message


def test_the_message_names_the_authors_last_line_and_not_the_kits():
    with pytest.raises(ValueError, match="white") as raised:
        srgb("white")
    assert f"crashed at {__file__}:{raised.tb.tb_lineno} (" in report_crash(raised.value)
    assert "crashed (" in report_crash(raised.value.with_traceback(raised.tb.tb_next))
