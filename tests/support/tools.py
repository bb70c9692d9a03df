import os
import shutil
import time

import pytest


def require(*programs):
    """Skips the test if a program is missing, except in CI, where that is a failure."""
    for program in programs:
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def eventually(look, seconds=60):
    """Waits, in real time, for `look` to give something true."""
    end = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < end, "what the test waited for never happened"
        time.sleep(0.05)
    return found
