"""Scenery and props."""

from world.gallery.base import Built


class Tree(Built):
    pass


class Rock(Built):
    pass


class Flower(Built):
    pass


class Crystal(Built):
    pass
