"""How fast `alarm.ino` runs on the bench, and how soon it starts."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from devices.arduino.avr8js import find_emulator
from tests.support.processes import HOPWORLD
from world.basics.files import shipped
from world.testing import play

SCENE_SECONDS = 10


def times_real_time(centimetres):
    with play("alarm.ino") as run:
        run["sonar"].simulate(centimetres)
        began = time.perf_counter()
        run.advance(SCENE_SECONDS)
        return SCENE_SECONDS / (time.perf_counter() - began)


def seconds_to_first_line(sketch):
    """From starting the command to the sketch's first line of serial text."""
    began = time.perf_counter()
    command = [*HOPWORLD, "run", sketch, "--headless", "--seconds", "0.1"]
    # An installed copy has its bytecode ready, whatever this shell says.
    ready = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(sketch.parent)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=ready) as child:
        assert child.stdout.readline().strip() == b"Ready"
        return time.perf_counter() - began


def measure():
    find_emulator()
    for what, centimetres in [("watching", None), ("in alarm", 4)]:
        speed = statistics.median(times_real_time(centimetres) for _ in range(3))
        yield f"alarm.ino on the bench, {what}", f"{speed:.1f} x real time", "1.5 x or more", speed >= 1.5
    with tempfile.TemporaryDirectory() as folder:
        sketch = Path(folder) / "edited.ino"
        text = (shipped("tasks") / "alarm.ino").read_text()
        sketch.write_text(text)
        seconds_to_first_line(sketch)
        sketch.write_text(f"{text}// {os.urandom(8).hex()}\n")
        yield "Starting a sketch after an edit", f"{seconds_to_first_line(sketch):.2f} s", "", True
        rerun = statistics.median(seconds_to_first_line(sketch) for _ in range(5))
    yield "Starting a sketch with a cached build", f"{rerun:.2f} s", "under 1 s", rerun < 1
