"""The work that every contender does, and how it is timed. Run one as: python NAME.py WORK COUNT [PICTURE]

A wall of boxes rises and turns steadily, on black, before the same camera. WORK is "step" (not drawn),
"frame" (drawn in a 1280x720 window) or "start" (one picture, and out).
"""

import json
import math
import os
import resource
import statistics
import sys
import time

WORK, COUNT = sys.argv[1], int(sys.argv[2])
SIZE, FIELD_OF_VIEW = (1280, 720), 40
SECONDS, RISE, REVOLUTIONS = 10, 5, 1
STEPS = 31 if WORK == "step" else 9

_ROWS = math.ceil(math.sqrt(COUNT / 1.7))
_COLUMNS = math.ceil(COUNT / _ROWS)
# Across and up, of each box's middle.
PLACES = [(2 * (n % _COLUMNS) - _COLUMNS, 2 * (n // _COLUMNS) - _ROWS) for n in range(COUNT)]
DISTANCE = 3 * _ROWS + 5


def report(step, save_picture):
    """`step` advances a sixtieth of a second, and draws unless the work is "step"."""
    clock, times = time.process_time if WORK == "step" else time.perf_counter, []
    for _ in range(STEPS):
        began = clock()
        step()
        times.append(clock() - began)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    if len(sys.argv) > 3:
        save_picture(sys.argv[3])
    print(json.dumps({"seconds": statistics.median(times), "megabytes": peak}), flush=True)
    os._exit(0)
