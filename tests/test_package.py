"""What a build holds. .ci/check-packages installs one, and plays it."""

import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
from support import uv

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")
def test_the_wheel_and_the_sdist_lack_no_tracked_file(tmp_path):
    uv("build", "--out-dir", tmp_path, ROOT)  # it makes the wheel from the sdist
    listed = subprocess.run(["git", "ls-files", "-z", "src"], cwd=ROOT, capture_output=True, text=True, check=True)
    tracked = {name for name in listed.stdout.split("\0") if (ROOT / name).is_file()}
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel, tarfile.open(next(tmp_path.glob("*.gz"))) as sdist:
        assert len(tracked) > 500
        assert tracked - {f"src/{name}" for name in wheel.namelist()} == set()
        assert tracked - {name.partition("/")[2] for name in sdist.getnames()} == set()
        assert not [name for name in wheel.namelist() if "__pycache__" in name]
