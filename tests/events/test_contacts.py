import itertools
import random

import pytest
from hypothesis import given, strategies as st

from world import *


def test_touching_fires_once_a_contact(run):
    box, wall, met = Box(), Box(at=(0, -2)), []
    when_touching(box, wall, lambda other: met.append((other, scene.time)))
    for direction in (FORWARD, BACKWARD, FORWARD):
        box.move(direction, 2, style=ABRUPTLY)
    assert met == [(wall, 0.5), (wall, 2.5)]


@pytest.mark.parametrize("kind", [Box, Sphere])
def test_a_fast_thing_is_caught_but_an_instant_move_jumps_over(run, kind):
    bullet, met = kind(size=0.1, at=(0, 50.3)), []
    when_touching(bullet, Box(1, 0.02, 1), met.append)
    when_near(bullet, Marker(), 0.5, met.append)
    wait(0.1)
    bullet.y = -50
    wait(0.1)
    bullet.move(BACKWARD, 100.3, duration=0)
    wait(0.1)
    assert met == []
    bullet.move(FORWARD, 100, duration=0.1)
    wait(0.1)
    assert [thing.name for thing in met] == ["box" if kind is Sphere else "box 2", "marker"]


def test_a_rider_jumps_with_its_vehicle(run):
    car, rider, met = Marker(at=(0, 9)), Box(at=(0, 9)), []
    rider.vehicle = car
    when_touching(rider, Box(), met.append)
    wait(0.1)
    car.y = -9
    wait(0.1)
    assert met == []
    car.move(BACKWARD, 18, duration=0.05)
    wait(0.1)
    assert len(met) == 1


def test_the_list_may_change_and_the_invisible_touch_nothing(run):
    box, coins, met = Box(), [], []
    when_touching(box, coins, lambda coin: (met.append(coin), coins.remove(coin), coin.remove()))
    coins += [Sphere(), Sphere(), Sphere(visible=False), Sphere(at=(5, 0))]
    first, second, unseen, _ = coins
    wait(0.1)
    assert met == [first, second]
    unseen.visible = True
    wait(0.1)
    assert met == [first, second, unseen]


def test_near_is_from_origin_to_origin(run):
    box, times = Box(5, 5, 5), []
    when_near(box, Box(at=(0, -4)), 2, lambda: times.append(scene.time))
    box.move(FORWARD, 4, speed=1)
    assert times == [pytest.approx(2 + 1 / 60)]


@given(st.integers(0, 1000), st.sampled_from([5, 60]))
def test_a_crowd_meets_just_as_each_pair_would(script, seed, count):
    chance = random.Random(seed)
    with script():
        crowd = [
            chance.choice([Box, Sphere])(
                at=[chance.uniform(-4, 4) for _ in range(3)],
                size=chance.choice([0.3, 1, 1, 1, 6]),
                heading=chance.random(),
            )
            for _ in range(count)
        ]
        met = []
        for thing in crowd:
            when_touching(thing, crowd, lambda a, b: met.append((a, b)), thing)
        wait(0.05)
        assert met == [(a, b) for a, b in itertools.product(crowd, crowd) if a.is_touching(b)]
