import math
import os

import pytest

# HOPWORLD_SEEDS=100 runs the full trial.
SEEDS = range(int(os.environ.get("HOPWORLD_SEEDS", "3")))


@pytest.mark.parametrize("seed", SEEDS)
def test_in_five_minutes_the_cars_never_escape_overlap_or_jam(play, seed):
    run = play("bumper_cars", seed)
    arena, (first, second) = run["arena"], run["cars"]
    corner = math.hypot(first.width, first.depth) / 2
    last, moved_at = {}, {first: 0, second: 0}
    for _ in range(6000):
        run.advance(0.05)
        assert not first.is_touching(second)
        for car in (first, second):
            assert car.distance_to(arena) + corner < arena.radius
            if math.dist(last.setdefault(car, car.position), car.position) > 1:
                last[car], moved_at[car] = car.position, run.time
            assert run.time - moved_at[car] < 10
    deeds = {
        (e.action, e.args["direction"], e.args.get("revolutions"))
        for e in run.log
        if e.action in ("move", "turn")
    }
    assert deeds == {("move", "forward", None), ("turn", "right", 0.25)}


def test_it_starts_on_at_random_places(play):
    runs = [play("bumper_cars", seed) for seed in (1, 2)]
    assert all(run["switch"].is_on for run in runs)
    assert runs[0]["cars"][0].position != runs[1]["cars"][0].position


def test_the_switch_moves_its_lever_and_stops_and_starts_the_ride(play):
    run = play("bumper_cars")
    switch = run["switch"]

    def cars_move():
        run.advance(0.5)
        before = [car.position for car in run["cars"]]
        run.advance(2)
        return [car.position != place for car, place in zip(run["cars"], before, strict=True)]

    assert (cars_move(), switch.lever.up.x > 0) == ([True, True], True)
    run.click(switch)
    assert (cars_move(), switch.lever.up.x > 0) == ([False, False], False)
    run.click(switch.lever)
    assert (cars_move(), switch.lever.up.x > 0) == ([True, True], True)
