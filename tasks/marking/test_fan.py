"""Marks the fan exercise, by clicking its buttons and timing its blades. 4 points."""

import math

import pytest

from world import Fan


@pytest.fixture
def fan(submission):
    submission.advance(5)  # The script may start with a greeting.
    fans = [thing for thing in submission.things if isinstance(thing, Fan)]
    assert fans, "There is no fan in the scene."
    return fans[0]


def speed(run, fan):
    """How fast the blades turn, in revolutions a second, once they have had time to settle."""
    run.advance(2)
    turned = 0
    for _ in range(4 * 60):
        before = fan.blades.up
        run.advance(1 / 60)
        turned += 2 * math.asin(min(math.dist(before, fan.blades.up) / 2, 1)) / math.tau
    return turned / 4


def speed_after(run, fan, button):
    run.click(button)
    return speed(run, fan)


def test_starts_and_keeps_going(submission, fan):
    """The blades are still until a button is clicked, and then keep turning."""
    assert speed(submission, fan) < 0.01, "The blades turn before any button is clicked."
    assert speed_after(submission, fan, fan.low_button) > 0.01, "The low button does not start the blades."
    submission.advance(120)
    assert speed(submission, fan) > 0.01, "The blades stop by themselves."


def test_three_speeds(submission, fan):
    """Medium is twice as fast as low, and high is three times."""
    low = speed_after(submission, fan, fan.low_button)
    assert low > 0.01, "The low button does not start the blades."
    for name, button, wanted in [("Medium", fan.medium_button, 2), ("High", fan.high_button, 3)]:
        times = speed_after(submission, fan, button) / low
        assert abs(times - wanted) < 0.3, f"{name} is {times:.1f} times as fast as low, and not {wanted}."


def test_slows_down(submission, fan):
    """Going from high to low slows the blades."""
    high = speed_after(submission, fan, fan.high_button)
    low = speed_after(submission, fan, fan.low_button)
    assert high > 0.01, "The high button does not start the blades."
    assert low > 0.01, "After high, the low button stops the blades."
    assert low < 0.9 * high, "After high, the low button does not slow the blades."


def test_turns_off(submission, fan):
    """The off button stops the blades, and they can be started again."""
    assert speed_after(submission, fan, fan.high_button) > 0.01, "The high button does not start the blades."
    assert speed_after(submission, fan, fan.off_button) < 0.01, "The off button does not stop the blades."
    assert speed_after(submission, fan, fan.high_button) > 0.01, "After off, the blades never start again."
