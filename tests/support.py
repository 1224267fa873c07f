import os

import pytest


def unavailable(reason):
    """Skips on a user's machine. In CI nothing may be missing."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
