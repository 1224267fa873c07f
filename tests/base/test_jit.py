import os
import subprocess
import sys

import pytest

HELPER = "from funfair.base.jit import inlined\n@inlined\ndef gain(x):\n    return {} * x\n"
KERNEL = "from funfair.base.jit import compiled\nfrom helper import gain\n@compiled\ndef step(x):\n    return gain(x)\n"
CHECKED = """
from funfair.base.jit import inlined
@inlined
def checked(x):
    if x < 0:
        raise ValueError("negative")
    print(x)
    return x
"""
NESTED = """
from numba.core import event
from funfair.base.jit import compiled, inlined
from helper import checked
@inlined
def next_one(x):
    return checked(x + 1)
@compiled
def step(x):
    return checked(x) + next_one(x) + x
with event.install_recorder("numba:run_pass") as recorder:
    print(step(3))
try:
    step(-1)
except ValueError as error:
    print(error)
passes = [note.data for _, note in recorder.buffer if note.is_end and note.data["module"] in ("helper", "kernel")]
print(*(one["qualname"] for one in passes if one["name"].startswith("native_lowering")))
"""
LOOK_ALIKES = """
import collections, importlib, pathlib
import helper, numba
from funfair.base.jit import inlined
def call(function, value):
    print(numba.njit(_nrt=False)(lambda x: function(x))(value))
def adding(more):
    return inlined(lambda x: x + more)
for fields in "left right", "right left":
    Pair = collections.namedtuple("Pair", fields)
    call(helper.left, Pair(1, 2))
call(adding(5), 0), call(adding(6), 0), call(helper.gain, 10)
for kept in pathlib.Path().rglob("*.helper"):
    kept.write_bytes(kept.read_bytes()[:99])
call(importlib.reload(helper).gain, 10)
source = pathlib.Path("helper.py")
source.write_text(source.read_text().replace("2", "3"))
call(importlib.reload(helper).gain, 10)
"""
OWN_KINDS = """
import enum, typing
from funfair.base.jit import compiled, inlined
from helper import gain, left
class Kind(enum.IntEnum):
    BIG = 4
class Pair(typing.NamedTuple):
    left: int
@inlined
def paired(x):
    return Pair(x)
@compiled
def step(x):
    return paired(gain(Kind.BIG) + left(Pair(x)))
@compiled
def other(x):
    return paired(x) if x else Pair(x)
print(step(1).left, other(3).left)
"""


def run(root, code):
    env = os.environ | {"NUMBA_CACHE_DIR": str(root / "kernels"), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        [sys.executable, "-c", code], cwd=root, env=env, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.split()


def test_a_kernel_comes_from_the_cache_until_a_file_that_it_imports_changes(tmp_path):
    (tmp_path / "kernel.py").write_text(KERNEL)
    answer_and_hits = "from kernel import step; print(step(10), len(step.stats.cache_hits))"
    (tmp_path / "helper.py").write_text(HELPER.format(2))
    assert run(tmp_path, answer_and_hits) == ["20", "0"]
    assert run(tmp_path, answer_and_hits) == ["20", "1"]

    (forgotten := tmp_path / "kernels" / "kernel" / "long-ago").mkdir()
    os.utime(forgotten, (0, 0))
    (tmp_path / "helper.py").write_text(HELPER.format(3))
    assert run(tmp_path, answer_and_hits) == ["30", "0"]
    assert not forgotten.exists()
    assert len(list(forgotten.parent.iterdir())) == 2


@pytest.mark.parametrize(
    "line",
    [
        "from . import near",
        "from .near import DEEP",
        "from pack import (\n    near,\n)",
        "import math, pack.near as near  # a remark",
    ],
)
def test_a_fingerprint_follows_imports_of_imports_and_nothing_else(tmp_path, line):
    pack = tmp_path / "pack"
    pack.mkdir()
    for name, text in {"__init__": "", "top": line, "near": "from .far import DEEP", "far": "DEEP = 1"}.items():
        (pack / f"{name}.py").write_text(text)
    (pack / "unrelated.py").write_text("")
    code = "import pack.top, pack.unrelated; from funfair.base.sources import *; print(fingerprint('pack.top'))"
    first = run(tmp_path, code)
    (pack / "unrelated.py").write_text("NEW = 1")
    assert run(tmp_path, code) == first
    (pack / "far.py").write_text("DEEP = 2")
    assert run(tmp_path, code) != first


def test_a_file_saved_after_it_was_imported_leaves_no_stale_kernel(tmp_path):
    (tmp_path / "helper.py").write_text(HELPER.format(2))
    (tmp_path / "kernel.py").write_text(KERNEL)
    ask = "from kernel import step; print(step(10))"
    assert run(tmp_path, f"import helper; open('helper.py', 'w').write({HELPER.format(3)!r}); {ask}") == ["20"]
    assert run(tmp_path, ask) == ["30"]


def test_a_helper_is_compiled_once_for_all_callers_and_runs_and_may_print_or_raise(tmp_path):
    (tmp_path / "helper.py").write_text(CHECKED)
    (tmp_path / "kernel.py").write_text(NESTED)
    assert run(tmp_path, "import kernel") == ["3", "4", "10", "negative", "checked", "next_one", "step"]
    (tmp_path / "kernel.py").write_text(NESTED.replace("x + 1", "x + 2"))
    assert run(tmp_path, "import kernel") == ["3", "5", "11", "negative", "next_one", "step"]


def test_a_script_with_classes_of_its_own_runs_again_and_after_an_edit(tmp_path):
    (tmp_path / "helper.py").write_text(HELPER.format(2) + "@inlined\ndef left(pair):\n    return pair.left\n")
    for script in (OWN_KINDS, OWN_KINDS, f"{OWN_KINDS}# edited", f"{OWN_KINDS}# edited"):
        (tmp_path / "script.py").write_text(script)
        assert run(tmp_path, "import runpy; runpy.run_path('script.py', run_name='__main__')") == ["9", "3"]


def test_a_kept_helper_is_not_used_for_other_fields_a_closure_or_a_reloaded_file_or_when_damaged(tmp_path):
    (tmp_path / "helper.py").write_text(HELPER.format(2) + "@inlined\ndef left(pair):\n    return pair.left\n")
    assert run(tmp_path, LOOK_ALIKES) == ["1", "2", "5", "6", "20", "20", "30"]
