"""Marking a class of bunny scripts with `hopworld grade`, on every core."""

import contextlib
import itertools
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.processes import HOPWORLD
from tests.teaching.answers import RIGHT, WRONG
from tests.teaching.classroom import fill, read_marks
from world.running.programs import built_in

EXERCISE = "bunny_square"


def mark(students):
    """Gives real seconds, processor seconds and peak megabytes, for all its processes together."""
    answers = [(text, 4) for text in (built_in(EXERCISE).path.read_bytes(), *RIGHT[EXERCISE])]
    answers += [(text, 4 - len(failed)) for text, failed in WRONG[EXERCISE].values()]
    chosen = list(itertools.islice(itertools.cycle(answers), students))
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), {f"class/student {number}.py": text for number, (text, _) in enumerate(chosen)})
        start, processor, memory = time.perf_counter(), 0, 0
        arguments = [*HOPWORLD, "grade", EXERCISE, "class", "-o", "marks"]
        with psutil.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL) as grader:
            while grader.poll() is None:
                with contextlib.suppress(psutil.Error):  # One ended while it was being read.
                    family = [grader, *grader.children(recursive=True)]
                    # A parent's times include those of its children that have ended.
                    processor = max(processor, sum(sum(each.cpu_times()[:4]) for each in family))
                    memory = max(memory, sum(map(share_of_memory, family)))
                time.sleep(0.2)
        real = time.perf_counter() - start
        totals = [int(row["total"]) for row in read_marks(Path(folder, "marks")).values()]
    assert totals == [total for _, total in chosen]
    return real, processor, memory / 1e6


def share_of_memory(process):
    """Pages that processes share are counted once, where the system can tell."""
    memory = process.memory_full_info()
    return getattr(memory, "pss", memory.rss)


def measure():
    real, processor, memory = mark(30)
    figure = f"{real:.1f} s ({processor:.1f} s of processor time), {memory:.0f} MB"
    yield "Marking 30 bunny scripts", figure, "30 s on two cores", real <= 30
    long_real, long_processor, long_memory = mark(300)
    figure = f"{long_real:.0f} s ({long_processor:.0f} s of processor time)"
    yield "Marking 300", figure, "about 10 times as long", long_processor <= 12 * processor
    yield "Memory, marking 300", f"{long_memory:.0f} MB", "as for 30", long_memory <= 1.15 * memory
