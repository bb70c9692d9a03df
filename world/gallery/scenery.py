"""Scenery and props."""

from world.gallery.base import Built
from world.things.thing import part


class Tree(Built):
    pass


class Rock(Built):
    pass


class Flower(Built):
    pass


class Crystal(Built):
    pass


class House(Built):
    door = part()


class Fence(Built):
    gate = part()


class Island(Built):
    pass


class Table(Built):
    pass


class Snowman(Built):
    pass


class Hand(Built):
    pass


class Held(Built):
    """Its origin is its grip."""

    _stands_on_box = True


class Sword(Held):
    pass


class Cookie(Held):
    pass


class Carrot(Held):
    pass
