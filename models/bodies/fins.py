"""Fins, for swimmers and for things that fly."""

from models.kit import Mesh, Points, paddle, softened


def fin(corners: Points, thickness: float) -> Mesh:
    """An upright fin from anticlockwise (y, z) corners."""
    return paddle(softened(corners), thickness).facing((1, 0, 0))
