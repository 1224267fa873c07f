import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from funfair.systems.narration import FADE_FIELDS, NARRATION_FIELDS, fade, narrate, open_page, reading_times

TIMES = reading_times(["Short.", "A good deal longer than the first line was.", "Last."])


def opened():
    page = np.zeros(1, [*NARRATION_FIELDS, *FADE_FIELDS])[0]
    open_page(page, 3)
    return page


def test_left_alone_each_line_gets_its_time_and_then_the_page_waits():
    page, lines = opened(), []
    for _ in range(200):
        assert not narrate(page, TIMES, False, 0.1)
        lines.append(page["line"])
    assert lines.count(1) > 2 * lines.count(0) > 0 and page["waiting"]
    assert narrate(page, TIMES, True, 0.1)


@given(st.lists(st.booleans(), max_size=80))
def test_no_pressing_dismisses_a_page_before_all_of_it_is_up(presses):
    page = opened()
    for tick, pressed in enumerate(presses):
        if narrate(page, TIMES, pressed, 0.1):
            assert pressed and tick >= 18 and (page["line"], page["line_alpha"]) == (2, 1)


def test_a_scene_changes_once_and_only_in_the_dark():
    screen = opened()
    screen["leaving"] = True
    assert [screen["fade"] for _ in range(30) if fade(screen, 1.0, 0.1)] == [1]
    assert screen["fade"] == 0
