"""Cutting triangles along the edge of a region, so that two colours can meet crisply."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from models.kit.space import Field, Floats, Indices

SNAP = 0.25
"""A vertex this near the cut, as a share of its edge, moves onto it. Cutting there would leave a sliver."""


def cut(
    vertices: Floats, faces: Indices, region: Field
) -> tuple[Floats, Indices, Indices, NDArray[np.bool_]]:
    """Return new vertices and faces, the face that each came from, and whether it is inside.

    A vertex is a row that starts with its position. The rest of the row is interpolated.
    """
    vertices, sides = _snapped(vertices, faces, region)
    edges = _crossing_edges(faces, sides)
    crossings, _ = _crossings(vertices, edges, region)
    added = {frozenset(edge): len(vertices) + i for i, edge in enumerate(edges.tolist())}
    vertices = np.vstack([vertices, crossings])

    rows = []
    for source, face in enumerate(faces.tolist()):
        if not sides[face].any():
            rows.append([*face, source, int(region(vertices[face, :3].mean(axis=0)[None])[0] < 0)])
            continue
        for side in {*sides[face]} - {0}:
            corners = []
            for a, b in zip(face, face[1:] + face[:1], strict=True):
                if sides[a] != -side:
                    corners.append(a)
                if sides[a] * sides[b] < 0:
                    corners.append(added[frozenset((a, b))])
            fan = pairwise(corners[1:])
            rows += [[corners[0], b, c, source, int(side < 0)] for b, c in fan]
    table = np.array(rows, np.int64)
    return vertices, table[:, :3], table[:, 3], table[:, 4] == 1


def _snapped(vertices: Floats, faces: Indices, region: Field) -> tuple[Floats, Indices]:
    """Return the vertices, and the side of each: -1 inside, 1 outside, 0 on the cut."""
    sides = np.sign(region(vertices[:, :3]).round(9)).astype(np.int64)
    edges = _crossing_edges(faces, sides)
    crossings, shares = _crossings(vertices, edges, region)
    # Creases and seams hold two copies of a vertex, which would tear apart if they moved.
    _, place, copies = np.unique(vertices[:, :3].round(7), axis=0, return_inverse=True, return_counts=True)
    moved = vertices.copy()
    nearness = np.minimum(shares, 1 - shares)
    for i in np.argsort(nearness):
        end = edges[i, round(shares[i])]
        if nearness[i] < SNAP and sides[edges[i]].all() and copies[place[end]] == 1:
            moved[end], sides[end] = crossings[i], 0
    return moved, sides


def _crossing_edges(faces: Indices, sides: Indices) -> Indices:
    edges = np.unique(np.sort(faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)), axis=0)
    return np.array(edges[sides[edges].prod(axis=1) < 0], np.int64)


def _crossings(vertices: Floats, edges: Indices, region: Field) -> tuple[Floats, Floats]:
    """Bisect each edge for the vertex where it crosses, and the share of the way along."""
    start, end = vertices[edges.T]
    starts_inside = region(start[:, :3]) < 0
    shares = np.full(len(edges), 0.5)
    for step in 0.5 ** np.arange(2, 18):
        inside = region((start + (end - start) * shares[:, None])[:, :3]) < 0
        shares += np.where(inside == starts_inside, step, -step)
    return start + (end - start) * shares[:, None], shares
