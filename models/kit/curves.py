"""Runs of points, for profiles, outlines and paths."""

import numpy as np
from scipy.interpolate import CubicSpline

from models.kit.space import Floats, Points, floats, length, unit


def arc(radius: float, start: float, end: float, count: int) -> Floats:
    """Flat points on a circle, from one angle to another in degrees, both included."""
    angles = np.radians(np.linspace(start, end, count))
    return floats(radius * np.column_stack([np.cos(angles), np.sin(angles)]))


def oval(x_radius: float, y_radius: float, count: int = 16) -> Floats:
    return arc(1, 0, 360, count + 1)[:-1] * floats((x_radius, y_radius))


def star(outer: float, inner: float, tips: int = 5) -> Floats:
    """An outline with one tip straight up."""
    return floats(arc(1, 90, 450, 2 * tips + 1)[:-1] * np.tile([outer, inner], tips)[:, None])


def teardrop(half_width: float, reach: float, count: int = 12) -> Floats:
    """An outline that runs from a narrow root at the origin to a round end up y."""
    x, y = arc(1, -90, 270, count + 1)[:-1].T
    return np.column_stack([half_width * x * (1 + 0.35 * y), reach * (1 + y) / 2])


def spline(points: Points, count: int) -> Floats:
    """A smooth curve through the points."""
    through = floats(points)
    knots = np.cumsum([0, *np.sqrt(length(np.diff(through, axis=0)))])
    return floats(CubicSpline(knots, through)(np.linspace(0, knots[-1], count)))


def softened(corners: Points, passes: int = 2) -> Floats:
    """A closed outline with its corners cut off. Each pass doubles its points."""
    points = floats(corners)
    for _ in range(passes):
        step = np.roll(points, -1, axis=0) - points
        points = np.stack([points + step / 4, points + step * 3 / 4], axis=1).reshape(-1, points.shape[1])
    return points


def rounded(points: Points, radius: float, steps: int = 2) -> Floats:
    """Straight lines through the points, with each corner rounded off."""
    corners = floats(points)
    t = np.linspace(0, 1, steps + 1)[:, None]
    runs = [corners[:1]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        start, end = (
            corner + unit(other - corner) * min(radius, 0.45 * float(length(other - corner)))
            for other in (before, after)
        )
        runs.append((1 - t) ** 2 * start + 2 * t * (1 - t) * corner + t**2 * end)
    return np.vstack([*runs, corners[-1:]])


def creased(points: Points) -> Floats:
    """Repeat each inner point, which is how a profile asks `lathe` for a sharp edge."""
    return np.repeat(floats(points), 2, axis=0)[1:-1]


def in_space(points: Points) -> Floats:
    """Lay flat points in the plane z = 0. Points that already have a z are unchanged."""
    array = floats(points)
    return np.pad(array, ((0, 0), (0, 3 - array.shape[1])))
