"""Vectors, and the ways to place anything that can be transformed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Vector = Sequence[float] | Floats
Points = Sequence[Vector] | Floats
Field = Callable[[Floats], Floats]
"""Gives a number for each of an array of points. As a region, it is negative inside."""

ORIGIN = (0.0, 0.0, 0.0)
FRONT = (0.0, -1.0, 0.0)
UP = (0.0, 0.0, 1.0)


def floats(values: float | Vector | Points | Sequence[Points]) -> Floats:
    return np.asarray(values, dtype=np.float64)


def length(vectors: Floats) -> Floats:
    return floats(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def unit(vectors: Vector | Points) -> Floats:
    array = floats(vectors)
    return array / np.maximum(length(array), 1e-12)[..., None]


def ramp(values: Floats, start: float, end: float) -> Floats:
    """Ease from 0 at `start` to 1 at `end`."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return floats(t * t * (3 - 2 * t))


def frame(direction: Vector) -> Floats:
    """The rotation that takes z to `direction`, and keeps y as nearly upright as it can."""
    z = unit(direction)
    x = unit(np.cross(UP, z)) if abs(z[2]) < 0.9999 else floats((1, 0, 0))
    return np.column_stack([x, np.cross(z, x), z])


class Placeable(ABC):
    """Each method returns a copy, and works about the origin."""

    @abstractmethod
    def transformed(self, matrix: Floats, offset: Floats) -> Self: ...

    def at(self, x: float, y: float, z: float) -> Self:
        return self.transformed(np.eye(3), floats((x, y, z)))

    def scaled(self, factor: float | Vector) -> Self:
        return self.transformed(np.eye(3) * floats(factor), np.zeros(3))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Self:
        """Turn by degrees about x, then y, then z."""
        return self.transformed(Rotation.from_euler("xyz", (x, y, z), degrees=True).as_matrix(), np.zeros(3))

    def facing(self, direction: Vector) -> Self:
        """Point the z axis along `direction`. Facing `FRONT`, a drawing in x and y reads upright."""
        return self.transformed(frame(direction), np.zeros(3))

    def mirrored(self) -> Self:
        return self.scaled((-1, 1, 1))
