"""The time from a button's report on a micro:bit's port to its `when_pressed` handler."""

import random
import statistics
import tempfile
import threading
import time
from pathlib import Path

from tests.devices.cable import ScriptedMicrobit
from world import Microbit, when_pressed
from world.testing import play

PRESSES = 200
TWO_STEPS_MS = 2000 / 60


def measure():
    sent, handled = [], []
    with tempfile.TemporaryDirectory() as folder, ScriptedMicrobit(Path(folder)) as board, play("fan") as run:
        when_pressed(Microbit(port=board.port).button_a, lambda: handled.append(time.perf_counter()))

        def press():
            pauses = random.Random(0)
            for change in range(1, 2 * PRESSES + 1):
                time.sleep(pauses.uniform(0.05, 0.1))
                if change % 2:
                    sent.append(time.perf_counter())
                board.report((round(time.monotonic() * 1000) % 10**9, change, 0))

        finger = threading.Thread(target=press)
        finger.start()
        run.until(lambda: len(handled) == PRESSES, timeout=PRESSES)
        finger.join()
    delays = [1000 * (end - start) for start, end in zip(sent, handled, strict=True)]
    median = statistics.median(delays)
    what = "micro:bit, from a byte on the port to its handler"
    yield f"{what}: median", f"{median:.1f} ms", f"under {TWO_STEPS_MS:.1f} ms", median < TWO_STEPS_MS
    yield f"{what}: worst of {PRESSES}", f"{max(delays):.1f} ms", "none", True
