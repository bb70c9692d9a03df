"""The rules of the bunny, bug, frog and fan scenes."""

import itertools
import math

import pytest
from pytest import approx


def test_the_bunny_hops_its_square_and_ends_as_it_began(play):
    run = play("bunny_square")
    bunny = run["bunny"]
    start, corners = (bunny.position, bunny.heading, bunny.left_ear.up), []
    for side in range(1, 5):
        run.until(lambda side=side: sum(e.action == "turn" and e.thing == "bunny" for e in run.log) == side)
        corners.append(bunny.position)
    run.finish()
    assert (bunny.position, bunny.heading, bunny.left_ear.up) == start
    assert [math.dist(a, b) for a, b in itertools.pairwise([start[0], *corners])] == approx([3] * 4)
    assert math.dist(corners[0], corners[2]) == approx(3 * 2**0.5)
    deeds = [e for e in run.log if e.thing == "bunny" and e.action in ("hop", "turn")]
    assert [(e.action, e.builtin) for e in deeds] == ([("hop", False)] * 3 + [("turn", True)]) * 4
    assert {(e.args["direction"], e.args["revolutions"]) for e in deeds if e.builtin} == {("left", 0.25)}


def test_the_bunnys_own_hop_is_one_bounce(play):
    run, heights = play("bunny_square"), []
    for _ in range(14):
        run.advance(0.05)
        heights.append(run["bunny"].z)
    assert heights[:7] == sorted(heights[:7])
    assert heights[6:] == sorted(heights[6:], reverse=True)
    assert (heights[6], heights[-1]) == (0.5, 0)


@pytest.mark.parametrize("scene", ["bunny_square", "bumper_cars", "cave_surfing"])
def test_the_same_seed_gives_the_same_log_and_picture_drawn_or_not(play, scene):
    def outcome(is_drawn):
        with play(scene, seed=7) as run:
            for _ in range(6):
                run.advance(0.713)
                if is_drawn:
                    run.frame((64, 36))
            return run.log, run.frame().tobytes()

    assert outcome(True) == outcome(False)


def test_the_bug_crawls_a_closed_star_with_moving_legs(play):
    run = play("bug_crawl")
    bug = run["bug"]
    start, points, swings = (bug.position, bug.heading), [], set()
    for _ in range(20):
        run.advance(0.05)
        swings.add(round(bug.legs[2].heading - bug.heading, 2))
    for side in range(1, 6):
        run.until(lambda side=side: sum(e.action == "turn" and e.thing == bug.name for e in run.log) == side)
        points.append(bug.position)
    run.finish()
    assert (bug.position, bug.heading) == (approx(start[0]), approx(start[1]))
    assert len(swings) > 4
    # In a star, the point two along is nearer than the next one.
    assert all(
        math.dist(points[n], points[n - 2]) < 0.7 * math.dist(points[n], points[n - 1]) for n in range(5)
    )


def test_an_idle_player_has_ten_seconds_and_then_the_frog_ribbits(play):
    run = play("frog_chase")
    frog, ladybug = run["frog"], run["ladybug"]
    run.until(lambda: frog.distance_to(ladybug) < 2)
    assert run.time >= 10
    run.finish()
    assert [e.args["text"] for e in run.log if e.action == "say"] == ["ribbit"]
    towards_camera = run["camera"].position - frog.position
    assert math.atan2(frog.forward.y, frog.forward.x) == approx(
        math.atan2(towards_camera.y, towards_camera.x)
    )
    where = ladybug.position
    run.drag(ladybug, to=(0, -2))
    assert ladybug.position == where


def test_the_frog_follows_one_hop_at_a_time(play):
    run = play("frog_chase")
    run.drag(run["ladybug"], to=(-3, -1.5))
    run.finish()
    assert run["ladybug"].position == approx((-3, -1.5, 0))
    assert 1 < run["frog"].distance_to(run["ladybug"]) < 2
    actions = [e.action for e in run.log if e.thing == "frog"]
    assert actions == ["turn_to_face", "hop"] * actions.count("hop") + ["turn_to_face", "say"]


def test_the_frog_starts_no_hop_at_a_ladybug_that_came_close_while_it_turned(play):
    run = play("frog_chase")
    run.drag(run["ladybug"], to=(-3.6, 2.8), seconds=0.2)
    run.finish()
    assert "hop" not in [e.action for e in run.log]


@pytest.mark.parametrize(("button", "speed"), [("off", 0), ("low", 1), ("medium", 2), ("high", 3)])
def test_each_of_the_fans_buttons_shows_its_speed_within_a_fifth_of_a_second(play, button, speed):
    run = play("fan")
    fan = run["fan"]
    assert fan.speed == 0
    run.click(fan.low_button if speed == 3 else fan.high_button)
    run.advance(0.512)
    clicked = run.time
    run.click(getattr(fan, f"{button}_button"))
    run.advance(clicked + 0.2 - run.time)
    before = fan.blades.up
    run.advance(0.05)
    turned = 2 * math.asin(math.dist(before, fan.blades.up) / 2) / math.tau
    assert (fan.speed, turned / 0.05, run.done) == (speed, approx(speed), False)


@pytest.mark.parametrize(
    ("scene", "seconds"),
    [
        ("bunny_square", 9),
        ("bug_crawl", 15),
        ("frog_chase", 3.6),
        ("bumper_cars", 2),
        ("fan", 1),
        ("cave_surfing", 6.2),
    ],
)
def test_its_picture(play, scene, seconds):
    run = play(scene, seed=1)
    run.advance(seconds)
    run.assert_looks_like(f"pictures/{scene}.png")
