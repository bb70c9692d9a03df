import random
import sys

import numpy as np
import pytest

from world import *
from world.testing import play as play_function


def test_play_runs_up_to_the_first_wait(write):
    with play_function(write("print('one')\nfriend = Bunny(name='Pip')\nfriend.say(5)\nprint('two')")) as run:
        assert (run.time, run.output, run.done) == (0, "one\n", False)
        assert run["friend"] is run["Pip"] is run.things[0]
        (entry,) = run.log
        assert (entry.time, entry.thing, entry.action, entry.args["text"], entry.builtin) == (
            0,
            "Pip",
            "say",
            "5",
            True,
        )
        with pytest.raises(KeyError, match='Did you mean "friend"'):
            run["freind"]
        run.finish()
        assert (run.time, run.output, run.done) == (1, "one\ntwo\n", True)


def test_waiting_too_long_fails_the_test(script):
    run = script("while True: wait(1)")
    with pytest.raises(AssertionError, match="after 2 scene seconds"):
        run.until(lambda: False, timeout=2)
    with pytest.raises(AssertionError, match="still running"):
        run.finish(timeout=3)
    assert run.time == 5


def test_runs_share_nothing(write, play):
    write("calls = []", "helper.py")
    scene = write("""
        import helper, random
        camera.zoom = getattr(camera, "zoom", 0) + 1
        while True:
            helper.calls.append(random.random())
            camera.move(UP)
            print(len(helper.calls), helper.calls[-1], camera.zoom, camera.z, Box().name)
    """)
    outside = random.getstate()
    first, second = play(scene), play(scene)
    for run in (first, second, second, first):
        run.advance(1)
    assert first.output == second.output
    assert first.output.count("\n") == 2
    assert "helper" not in sys.modules
    assert random.getstate() == outside


def test_a_dataclass_works_in_a_script(script):
    run = script(
        "import dataclasses\n@dataclasses.dataclass\nclass Score:\n  points: 'int' = 3\nprint(Score())"
    )
    assert run.output == "Score(points=3)\n"


def test_a_frame_is_an_rgb_array(run):
    frame = run.frame(size=(100, 60))
    assert (frame.shape, frame.dtype, run.frame().shape) == ((60, 100, 3), np.uint8, (360, 640, 3))


def test_golden_pictures_through_pytest(command, write, tmp_path):
    write("Box(color='red')")
    write(
        "def test_it(play):\n    play('scene.py').assert_looks_like('golden.png')",
        "test_it.py",
        first_line="",
    )

    def pytest_says(*flags):
        return command.python("-m", "pytest", "-q", *flags).stdout

    assert "--update-pictures" in pytest_says()
    assert "1 passed" in pytest_says("--update-pictures")
    assert "1 passed" in pytest_says()
    write("Box(color='red', at=(0.1, 0))")
    assert "golden.difference.png" in pytest_says()
    assert (tmp_path / "golden.difference.png").is_file()
