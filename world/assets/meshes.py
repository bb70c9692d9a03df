"""Triangles as arrays, and the trees of them that make a model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from world.space.algebra import Pose, Vector, to_scene
from world.space.boxes import POINT, Bounds

if TYPE_CHECKING:
    from PIL.Image import Image

Floats = NDArray[np.float32]

# The columns of `Mesh.finishes`. MAIN is how bright a new colour shows there, and 0 keeps the old one.
MAIN, ROUGHNESS, GLOW = range(3)


@dataclass(frozen=True, eq=False)
class Mesh:
    """A row for each vertex. Colours are sRGB with alpha, from 0 to 1, and multiply the texture.

    A mesh never changes, so renderers keep their copy for as long as it lives.
    """

    points: Floats
    normals: Floats
    faces: NDArray[np.uint32]
    colors: Floats
    finishes: Floats
    uvs: Floats
    texture: Image | None = None

    @classmethod
    def of(
        cls,
        points: ArrayLike,
        normals: ArrayLike,
        faces: ArrayLike,
        colors: ArrayLike = (1, 1, 1, 1),
        finishes: ArrayLike = (1, 0.5, 0),
        uvs: ArrayLike = (0, 0),
        texture: Image | None = None,
    ) -> Mesh:
        """Any of the columns may be one row that all vertices share. v = 0 is the texture's bottom."""
        rows = np.asarray(points, np.float32).reshape(-1, 3)

        def filled(values: ArrayLike, width: int) -> Floats:
            return np.ascontiguousarray(np.broadcast_to(values, (len(rows), width)), np.float32)

        triangles = np.asarray(faces, np.uint32).reshape(-1, 3)
        columns = (filled(colors, 4), filled(finishes, 3), filled(uvs, 2))
        return cls(rows, filled(normals, 3), triangles, *columns, texture)

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of(self.points)

    @cached_property
    def casts_shadow(self) -> bool:
        """What glows casts none, so a cave with its light painted in does not darken what is inside."""
        return bool(self.finishes[:, GLOW].mean() < 0.5)

    @cached_property
    def is_see_through(self) -> bool:
        alphas: Any = self.texture.getextrema() if self.texture else [(255, 255)]
        return bool(self.colors[:, 3].min() < 1 or alphas[-1][0] < 255)


def joined(meshes: Sequence[Mesh]) -> Mesh:
    """One mesh from several that share a texture."""
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)])
    faces = np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)])
    columns = {
        name: np.concatenate([getattr(mesh, name) for mesh in meshes])
        for name in ("points", "normals", "colors", "finishes", "uvs")
    }
    return Mesh.of(faces=faces, texture=meshes[0].texture, **columns)


def bounds_of(points: NDArray[Any]) -> Bounds:
    if not len(points):
        return POINT
    # Rounding drops the noise of single precision, so that a 1.7 m model measures 1.7.
    low, high = (edge.astype(float).round(5).tolist() for edge in (points.min(axis=0), points.max(axis=0)))
    return Bounds.spanning(low, high)


@dataclass(frozen=True, eq=False)
class Node:
    """A model, or one part of it, at rest in its parent's frame. With no meshes it is a marker."""

    name: str
    pose: Pose = field(default_factory=Pose)
    meshes: Sequence[Mesh] = ()
    children: Sequence[Node] = ()

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of(self._points())

    def _points(self) -> NDArray[Any]:
        clouds: list[NDArray[Any]] = [np.zeros((0, 3)), *(mesh.points for mesh in self.meshes)]
        for child in self.children:
            placed: Vector = to_scene(child.pose, tuple(child._points().T))
            clouds.append(np.transpose(placed))
        return np.concatenate(clouds)
