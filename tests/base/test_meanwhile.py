import os

import numba
import pytest

from funfair.base.meanwhile import while_compiling

ERRANDS = """
import os, threading

def note_then_linger(path):
    print("what a game prints is no signal", flush=True)
    path.write_text(str(os.getpid()))
    yield
    threading.Event().wait(600)
"""


def test_the_needed_part_of_an_errand_is_waited_for_and_the_rest_is_cut_short(tmp_path, monkeypatch):
    (tmp_path / "errands.py").write_text(ERRANDS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    from errands import note_then_linger

    with while_compiling(note_then_linger, tmp_path / "pid"):
        numba.njit(lambda: 1)()
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)
