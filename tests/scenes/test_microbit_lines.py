"""The marked block in which each scene takes a micro:bit."""

import pytest

from world import Image


def shows(bit, text):
    glyph = Image(str(text))
    return bit.pixels == [[glyph.get_pixel(x, y) for x in range(5)] for y in range(5)]


def tap(run, button):
    run["bit"].simulate(**{button: True})
    run.advance(0.1)
    run["bit"].simulate(**{button: False})
    run.advance(0.1)


@pytest.mark.parametrize(("name", "walker", "sides"), [("bunny_square", "bunny", 4), ("bug_crawl", "bug", 5)])
def test_a_goes_round_again_and_the_display_counts_the_sides(play, name, walker, sides):
    run = play(name)
    home = run[walker].position
    for side in range(1, sides + 1):
        tap(run, "a")  # Part of the way round, it does nothing.
        run.until(lambda side=side: shows(run["bit"], side), 5)
    run.finish()
    tap(run, "a")
    run.advance(1)
    assert shows(run["bit"], 0) and run[walker].distance_to(home) > 0.5
    run.finish()
    assert shows(run["bit"], sides) and run[walker].distance_to(home) < 1e-6


def test_tilt_moves_the_ladybug_and_keeps_her_in_view(play):
    run = play("frog_chase")
    ladybug = run["ladybug"]
    start = ladybug.position
    run["bit"].simulate(tilt=(100, -100))
    run.advance(1)
    assert ladybug.position == start
    run["bit"].simulate(tilt=(600, -600))
    run.advance(3)
    assert ladybug.x > start.x + 1 and ladybug.y > start.y + 1 and ladybug.is_in_view()


def test_a_flips_the_switch(play):
    run = play("bumper_cars")
    tap(run, "a")
    assert not run["switch"].is_on


def test_a_and_b_change_the_fan_s_speed_within_its_range(play):
    run = play("fan")
    for button, speed in zip("bbbbaaaa", [1, 2, 3, 3, 2, 1, 0, 0], strict=True):
        tap(run, button)
        assert run["fan"].speed == speed and shows(run["bit"], speed)


@pytest.mark.parametrize(
    ("inputs", "side"),
    [({"a": True}, -1), ({"b": True}, 1), ({"tilt": (-500, 0)}, -1), ({"tilt": (500, 0)}, 1)],
)
def test_tilt_or_a_button_steers_the_surfer(play, inputs, side):
    run = play("cave_surfing")
    run["bit"].simulate(**inputs)
    run.advance(0.5)
    assert run["surfer"].x * side > 2


def test_the_score_scrolls_after_a_crash_until_a_shake_plays_again(play):
    run = play("cave_surfing", seed=1)
    bit = run["bit"]
    run.finish()
    run.until(lambda: any(map(any, bit.pixels)), 1)
    assert run["game"].over and run.done
    bit.simulate(gesture="shake")
    run.advance(1)
    assert not run["game"].over and not any(map(any, bit.pixels))
