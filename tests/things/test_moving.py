import math

import pytest
from pytest import approx

from world import *


@pytest.mark.parametrize(
    ("direction", "own", "scenes"),
    [
        (FORWARD, (0, -2, 0), (0, 2, 0)),
        (BACKWARD, (0, 2, 0), (0, -2, 0)),
        (LEFT, (2, 0, 0), (-2, 0, 0)),
        (RIGHT, (-2, 0, 0), (2, 0, 0)),
        (UP, (0, 0, 2), (0, 0, 2)),
        (DOWN, (0, 0, -2), (0, 0, -2)),
    ],
)
def test_directions_are_the_things_own_or_the_scenes(run, direction, own, scenes):
    box, turned = Box(), Box(heading=0.3)
    box.move(direction, 2)
    turned.move(direction, 2, as_seen_by=scene)
    assert (box.position, turned.position, run.time) == (own, scenes, 2)


@pytest.mark.parametrize(
    ("style", "quarters"),
    [
        (GENTLY, [0.1389, 0.4667, 0.8]),
        (BEGIN_GENTLY, [0.0626, 0.2503, 0.5631]),
        (END_GENTLY, [0.4369, 0.7497, 0.9374]),
        (ABRUPTLY, [0.25, 0.5, 0.75]),
    ],
)
def test_styles_follow_alices_curves(run, style, quarters):
    box = Box()
    meanwhile(lambda: box.move(UP, style=style))
    for expected in quarters:
        run.advance(0.25)
        assert box.z == approx(expected, abs=1e-4)


def test_turns_and_rolls_go_alices_way(run):
    left, bowed, rolled = Box(), Box(), Box()
    left.turn(LEFT)
    bowed.turn(FORWARD)
    rolled.roll(LEFT, degrees=90)
    assert (left.heading, left.forward, left.right) == (0.25, (1, 0, 0), (0, -1, 0))
    assert bowed.forward == (0, 0, -1)
    assert rolled.up == (1, 0, 0)
    left.turn(RIGHT, 0.5)
    assert left.heading == 0.75


def test_any_two_of_amount_speed_and_duration(run):
    box = Box()
    box.move(UP, 3, speed=2)
    assert (box.z, run.time) == (3, 1.5)
    box.move(UP, speed=4, duration=0.5)
    assert (box.z, run.time) == (5, 2)
    box.turn(LEFT, speed=0, duration=0.25)
    assert (box.heading, run.time) == (0, 2.25)
    with pytest.raises(ValueError, match="all three"):
        box.move(UP, 1, speed=1, duration=1)
    with pytest.raises(ValueError, match="never get there"):
        box.move(UP, 1, speed=0)


@pytest.mark.parametrize("count", [1, 30])
def test_a_move_with_a_turn_is_an_arc_that_closes(run, count):
    boxes = [Box() for _ in range(count)]

    def circle():
        with together():
            for box in boxes:
                box.move(FORWARD, math.tau, duration=2, style=ABRUPTLY)
                box.turn(LEFT, 1, duration=2, style=ABRUPTLY)

    meanwhile(circle)
    run.advance(1)
    assert boxes[-1].position == approx((2, 0, 0))
    run.advance(1)
    assert boxes[-1].position == (0, 0, 0)


def test_as_seen_by_orbits(run):
    sun, planet = Sphere(at=(1, 1, 0)), Box(at=(3, 1))
    planet.turn(LEFT, 0.25, as_seen_by=sun)
    assert (planet.position, planet.heading) == ((1, 3, 0), 0.25)


def test_a_hop_rises_and_lands(run):
    bunny = Bunny()
    meanwhile(bunny.hop, 2, 0.8)
    run.advance(0.5)
    assert (bunny.z, bunny.height) == (approx(0.8), 1)
    run.advance(0.5)
    assert bunny.position == (0, -2, 0)


def test_walking_swings_the_legs_and_leaves_them_at_rest(run):
    bug = Ladybug()
    meanwhile(bug.walk, 1)
    headings = set()
    for _ in range(10):
        run.advance(0.1)
        headings.add(round(bug.legs[0].heading, 3))
    assert len(headings) > 5
    assert (bug.position, bug.legs[0].heading) == ((0, -1, 0), 0)


def test_move_to_follows_a_moving_target(run):
    chaser, quarry = Box(), Box(at=(3, 0))
    with together():
        chaser.move_to(quarry)
        quarry.move(FORWARD, 2)
    assert chaser.position == quarry.position == (3, -2, 0)


def test_toward_and_away(run):
    box = Box()
    box.move_toward((3, 4), 2.5)
    assert (box.position, box.heading) == ((1.5, 2, 0), 0)
    box.move_away_from(Box(at=(3, 4)), 5)
    assert box.position == (-1.5, -2, 0)


def test_facing_pointing_and_standing_up(run):
    box, high = Box(), Box(at=(2, 0, 2))
    box.turn_to_face(high)
    assert box.forward == (1, 0, 0)
    box.point_at(high)
    assert box.forward == approx((0.5**0.5, 0, 0.5**0.5))
    other = Box(at=(5, 5))
    other.orient_to(box)
    assert (other.forward, other.position) == (approx(box.forward), (5, 5, 0))
    other.move_and_orient_to(high)
    assert (other.forward, other.position) == ((0, -1, 0), (2, 0, 2))
    box.stand_up()
    assert (box.up, box.heading) == ((0, 0, 1), 0.25)
    assert Box(at=(1, 1), facing=(1, 5)).heading == 0.5


@pytest.mark.parametrize(
    ("relation", "place"),
    [
        ("above", (1, 1, 2.5)),
        ("below", (1, 1, -1.5)),
        ("in front of", (1, -1, 0.25)),
        ("behind", (1, 3, 0.25)),
        ("left of", (3, 1, 0.25)),
        ("right of", (-1, 1, 0.25)),
    ],
)
def test_place_leaves_the_gap_that_the_questions_measure(run, relation, place):
    big, small = Box(2, 2, 2, at=(1, 1)), Box(at=(7, 8, 0.25))
    small.place(relation, big, gap=0.5)
    assert small.position == place
    assert getattr(small, f"distance_{relation.replace(' ', '_')}")(big) == 0.5
    assert not small.is_touching(big)
    small.place(relation, big)
    assert small.is_touching(big)


def test_resize(run):
    box = Box(1, 2, 3)
    box.resize(2)
    box.resize(0.5, only="height")
    assert (box.width, box.depth, box.height, box.size) == (2, 4, 3, 2)
    box.width = 1
    assert (box.width, box.depth, box.height) == (1, 2, 1.5)


def test_a_big_angle_warns_about_degrees(run, capsys):
    box = Box()
    box.turn(LEFT, 90, duration=1)
    box.turn(LEFT, 9)
    assert not capsys.readouterr().err
    box.turn(LEFT, 90)
    assert "degrees=90" in capsys.readouterr().err


def test_no_duration_is_instant(run):
    bunny = Bunny()
    bunny.hop(duration=0)
    bunny.turn_to_face((5, -1), duration=0)
    bunny.resize(2, duration=0)
    bunny.set_opacity(0.5, duration=0)
    bunny.say("quick", duration=0)
    assert (run.time, bunny.position, bunny.heading, bunny.height, bunny.opacity) == (
        0,
        (0, -1, 0),
        0.25,
        2,
        0.5,
    )
