"""Animals and people. A family shares its parts and its gait, so one routine suits all its members."""

from world.gallery import gaits
from world.gallery.base import Built, numbered
from world.things.thing import part


class Hopper(Built):
    _gait = gaits.HOPPER
    head, mouth = part(), part()
    left_arm, right_arm = part(), part()
    left_leg, right_leg = part(), part()
    left_foot, right_foot = part(), part()


class Bunny(Hopper):
    left_ear, right_ear, tail = part(), part(), part()


class Frog(Hopper):
    pass


class TwoLegs(Built):
    _gait = gaits.TWO_LEGS
    upper_body, head, mouth = part(), part(), part()
    left_arm, right_arm = part(), part()
    left_forearm, right_forearm = part(), part()
    left_hand, right_hand = part(), part()
    left_leg, right_leg = part(), part()
    left_lower_leg, right_lower_leg = part(), part()
    left_foot, right_foot = part(), part()


class Surfer(TwoLegs):
    pass


class Insect(Built):
    head, left_wing, right_wing = part(), part(), part()


class Ladybug(Insect):
    _gait = gaits.CRAWLER
    legs = numbered()
