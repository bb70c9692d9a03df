"""Marks the bunny exercise, by watching where the bunny goes. 4 points."""

from itertools import pairwise

from world import Bunny


def watch(run):
    """Plays the scene to its end. Gives the bunny, and its position and heading 30 times a second."""
    bunny, path = None, []
    while run.time < 180:
        bunny = bunny or next((thing for thing in run.things if isinstance(thing, Bunny)), None)
        if bunny:
            path.append((bunny.position, bunny.heading))
        if run.done:
            break
        run.advance(1 / 30)
    assert bunny, "There is no bunny in the scene."
    return bunny, path


def tops_of_hops(path):
    """The bunny's heading each time it stops rising and starts to fall."""
    tops, rising = [], False
    for (before, heading), (after, _) in pairwise(path):
        climb = after.z - before.z
        if rising and climb < -0.001:
            tops.append(heading)
        if abs(climb) > 0.001:
            rising = climb > 0
    return tops


def turned(before, after):
    """In revolutions, from -0.5 to 0.5. Left is positive."""
    return (after - before + 0.5) % 1 - 0.5


def told(turn):
    return f"turn {abs(turn):.2f} {'left' if turn > 0 else 'right'}" if abs(turn) > 0.01 else "go straight on"


def test_ends_as_it_began(submission):
    """It goes round, and ends where and as it began."""
    bunny, path = watch(submission)
    start, heading = path[0]
    assert any(abs(spot.x - start.x) + abs(spot.y - start.y) > 0.3 for spot, _ in path), "It goes nowhere."
    away = bunny.distance_to(start)
    assert away < 0.05, f"The bunny ends {away:.1f} m from where it began."
    assert abs(turned(heading, bunny.heading)) < 0.01, "The bunny ends facing a different way."


def test_twelve_hops(submission):
    """It hops 12 times."""
    _, path = watch(submission)
    hops = len(tops_of_hops(path))
    assert hops == 12, f"The bunny hops {hops} times, and not 12."


def test_turns_left(submission):
    """It turns a quarter to the left after every third hop."""
    _, path = watch(submission)
    headings = tops_of_hops(path)
    assert len(headings) > 3, "The bunny never hops past the first corner."
    for hop, (before, after) in enumerate(pairwise(headings), start=1):
        turn, wanted = turned(before, after), 1 / 4 if hop % 3 == 0 else 0
        assert abs(turn - wanted) < 0.01, f"After hop {hop} it should {told(wanted)}, not {told(turn)}."


def test_own_hop(submission):
    """The hop is a method of the student's own, built from move."""
    bunny, path = watch(submission)
    ready_made = [entry for entry in submission.log if entry.action == "hop" and entry.builtin]
    assert not ready_made, "The bunny uses the ready-made hop."
    has_method = type(bunny) is not Bunny and any(map(callable, vars(type(bunny)).values()))
    assert has_method, "The bunny has no method of its own. Write one in a subclass of Bunny."
    assert tops_of_hops(path), "The bunny never leaves the ground."
