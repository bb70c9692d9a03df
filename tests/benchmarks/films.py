"""The peak memory of recording a short film and a long one."""

import os

from tests.benchmarks._rig import desk, script
from tests.support.processes import HOPWORLD

SCENE = """
    bunny = Bunny()
    while True:
        play_sound("boing", wait=False)
        bunny.hop()
        bunny.turn(LEFT, 0.5)
"""


def peak_megabytes(command, name, seconds):
    flags = ("--headless", "--size", "320x180", "--seconds", seconds, "--record", name)
    process = command.start(*HOPWORLD, "run", script(command, SCENE), *flags).process
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def measure():
    with desk(with_screen=False) as command:
        short, long = (peak_megabytes(command, "film.mp4", seconds) for seconds in (6, 60))
        figure = f"{long / short:.2f} times that of 6 s ({short:.0f} MB)"
        yield "Peak memory for 60 s of MP4", figure, "1.1", long < 1.1 * short
