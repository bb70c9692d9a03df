"""Marks the frog exercise, by dragging the ladybug about. 4 points."""

import math

from world import Frog, Ladybug, camera


def find(run, kind):
    things = [thing for thing in run.things if isinstance(thing, kind)]
    assert things, f"There is no {kind.__name__.lower()} in the scene."
    return things[0]


def faces(thing, other):
    way = other.position - thing.position
    miss = math.atan2(way.y, way.x) - math.atan2(thing.forward.y, thing.forward.x)
    return math.cos(miss) > 0.95


def has_croaked(run):
    return any(entry.action == "say" and "ribbit" in entry.args["text"].lower() for entry in run.log)


def let_it_set_off(run, frog):
    start = frog.position
    run.until(lambda: not frog.is_within(0.05, start) or run.done or run.time > 30)


def chase(run, frog):
    """Plays until the frog says ribbit. Gives its height at each moment."""
    heights = [frog.z]
    while not has_croaked(run) and not run.done and run.time < 90:
        run.advance(0.1)
        heights.append(frog.z)
    return heights


def test_catches_up(submission):
    """The frog hops until it is within 2 m of the ladybug, and stops short of her."""
    frog, ladybug = find(submission, Frog), find(submission, Ladybug)
    assert not frog.is_within(2, ladybug), "They start within 2 m of each other, so there is no chase."
    heights = chase(submission, frog)
    gap = frog.distance_to(ladybug)
    assert gap <= 2.01, f"The frog ends {gap:.1f} m from the ladybug."
    assert gap > 0.9, f"The frog goes on until it is only {gap:.1f} m from the ladybug."
    assert max(heights) > min(heights) + 0.05, "The frog slides along, and never hops."


def test_mouse_moves_ladybug(submission):
    """The mouse can drag the ladybug."""
    frog, ladybug = find(submission, Frog), find(submission, Ladybug)
    let_it_set_off(submission, frog)
    spot = (ladybug.x, ladybug.y + 2)
    submission.drag(ladybug, to=spot, seconds=0.1)
    assert ladybug.is_within(0.3, spot), "The ladybug stays behind when she is dragged."


def test_follows_ladybug(submission):
    """The frog follows when the ladybug moves."""
    frog, ladybug = find(submission, Frog), find(submission, Ladybug)
    let_it_set_off(submission, frog)
    # Put her off to one side, where a frog that aims only once will never find her.
    ladybug.position = (frog.x + 5 * frog.right.x, frog.y + 5 * frog.right.y, ladybug.z)
    chase(submission, frog)
    gap = frog.distance_to(ladybug)
    assert gap <= 2.01, f"The ladybug moved away, and the frog ended {gap:.1f} m from her."


def test_says_ribbit(submission):
    """The frog looks at the camera and says "ribbit", and the animation ends."""
    frog = find(submission, Frog)
    chase(submission, frog)
    assert has_croaked(submission), 'The frog never says "ribbit".'
    submission.advance(20)
    assert faces(frog, camera), "The frog does not look at the camera."
    assert submission.done, 'The animation goes on after "ribbit".'
