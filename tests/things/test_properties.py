"""Laws that hold for any numbers."""

from hypothesis import given, strategies as st
from pytest import approx

from world import *

meters = st.floats(-20, 20)
points = st.tuples(meters, meters, meters)
turns = st.floats(-2, 2)
durations = st.one_of(st.just(0), st.floats(0.001, 1.5))
styles = st.sampled_from([GENTLY, ABRUPTLY, BEGIN_GENTLY, END_GENTLY])
deeds = st.one_of(
    st.tuples(st.just("move"), st.sampled_from([FORWARD, BACKWARD, LEFT, RIGHT, UP, DOWN]), meters),
    st.tuples(st.just("turn"), st.sampled_from([FORWARD, BACKWARD, LEFT, RIGHT]), turns),
    st.tuples(st.just("roll"), st.sampled_from([LEFT, RIGHT]), turns),
)
crowds = st.sampled_from([0, 25])


def state(thing):
    return (*thing.position, *thing.forward, *thing.up)


def tumbled(deeds, at=(0, 0, 0)):
    box = Box(at=at)
    for verb, direction, amount in deeds:
        getattr(box, verb)(direction, amount, duration=0)
    return box


def stir(crowd):
    """Enough moving things put the engine on its array path."""
    for _ in range(crowd):
        meanwhile(lambda box=Box(): box.turn(LEFT, 1, duration=100))  # noqa: B008


@given(st.lists(deeds, max_size=3), deeds, durations, styles, crowds)
def test_an_action_lands_where_the_instant_one_does(script, before, deed, duration, style, crowd):
    with script() as run:
        stir(crowd)
        wait(0.007)
        slow, (verb, direction, amount) = tumbled(before), deed
        getattr(slow, verb)(direction, amount, duration=duration, style=style)
        assert state(slow) == approx(state(tumbled([*before, deed])), abs=1e-9)
        assert run.time == approx(0.007 + duration, abs=1e-9)


@given(st.lists(deeds, max_size=3), points, durations, styles, crowds, st.booleans())
def test_move_to_lands_exactly(script, before, goal, duration, style, crowd, rides):
    with script():
        stir(crowd)
        box = Box()
        box.vehicle = tumbled(before) if rides else None
        box.move_to(goal, duration=duration, style=style)
        assert box.position == approx(goal, abs=1e-9)


@given(st.lists(deeds, max_size=3), deeds, durations, styles, crowds, st.booleans())
def test_opposite_actions_cancel(script, before, deed, duration, style, crowd, at_once):
    with script():
        stir(crowd)
        box, (verb, direction, amount) = tumbled(before), deed
        start = state(box)
        with together() if at_once else in_order():
            getattr(box, verb)(direction, amount, duration=duration, style=style)
            getattr(box, verb)(direction, -amount, duration=duration, style=style)
        assert state(box) == approx(start, abs=1e-9)


@given(
    points, st.lists(deeds, max_size=2), st.lists(deeds, min_size=1, max_size=4), st.floats(0, 1.2), crowds
)
def test_vehicles_keep_their_riders(script, seat, tilt, journey, moment, crowd):
    def as_the_car_sees_it():
        line = rider.position - car.position
        axes = (car.forward, car.right, car.up)
        return [
            sum(a * b for a, b in zip(vector, axis, strict=True))
            for vector in (line, rider.up)
            for axis in axes
        ]

    with script() as run:
        stir(crowd)
        car, trailer, rider = tumbled(tilt), Box(at=(1, 2)), tumbled(tilt[::-1], seat)
        start = state(rider)
        trailer.vehicle, rider.vehicle = car, trailer
        assert state(rider) == approx(start, abs=1e-9)
        seen = as_the_car_sees_it()
        for verb, direction, amount in journey:
            meanwhile(getattr(car, verb), direction, amount)
        run.advance(moment)
        assert as_the_car_sees_it() == approx(seen, abs=1e-8)


BUSY = """
    import random

    def wander(thing):
        while True:
            with together():
                thing.move(FORWARD, random.random(), duration=random.random())
                thing.turn(LEFT, random.random(), duration=random.random())
            thing.turn_to_face(random.choice([t for t in scene.things if t is not thing]), duration=0.21)
            thing.hop(duration=0.33)

    for n in range({count}):
        meanwhile(wander, (Box if n else Bunny)(at=(n / 4, 0)))
"""


@given(st.lists(st.integers(0, 2000), max_size=12), st.sampled_from([3, 30]), st.integers(0, 99))
def test_how_advance_is_sliced_and_looked_at_changes_nothing(script, cuts, count, seed):
    def outcome(cuts):
        with script(BUSY.format(count=count), seed) as run:
            done = 0
            for cut in [*sorted(cuts), 2000]:
                run.advance((cut - done) / 1000)
                done = cut
                places = [state(thing) for thing in run.things]
            return places, run.log

    assert outcome(cuts) == outcome([])


@given(points, points, turns, turns, st.floats(0.2, 10))
def test_touching_is_mutual_and_agrees_with_distance(script, here, there, heading, tilt, radius):
    with script():
        ball, other = Sphere(radius, at=here), Sphere(10, at=there)
        plank = tumbled([("turn", LEFT, heading), ("roll", LEFT, tilt)], there)
        plank.resize(30, only="width", duration=0)
        if abs(ball.distance_to(other) - radius - 10) > 1e-6:
            assert ball.is_touching(other) == (ball.distance_to(other) < radius + 10)
        assert ball.is_touching(plank) == plank.is_touching(ball)
        cube = Box(*[2 * radius] * 3, at=(here[0], here[1], here[2] - radius))
        assert cube.is_touching(plank) == plank.is_touching(cube)
        assert cube.is_touching(plank) or not ball.is_touching(plank)
