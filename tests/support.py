import os
import shutil
import subprocess

import pytest


def unavailable(reason):
    """Skips on a user's machine. In CI nothing may be missing."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def uv(*arguments):
    if not shutil.which("uv"):
        unavailable("needs uv")
    ran = subprocess.run(["uv", *map(str, arguments)], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
