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


class Kangaroo(Hopper):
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


class Person(TwoLegs):
    pass


class Surfer(TwoLegs):
    pass


class Knight(TwoLegs):
    pass


class Princess(TwoLegs):
    pass


class Wizard(TwoLegs):
    pass


class Robot(TwoLegs):
    pass


class Alien(TwoLegs):
    pass


class FourLegs(Built):
    _gait = gaits.FOUR_LEGS
    head, mouth, tail = part(), part(), part()
    front_left_leg, front_right_leg = part(), part()
    back_left_leg, back_right_leg = part(), part()


class Cat(FourLegs):
    pass


class Dog(FourLegs):
    pass


class Horse(FourLegs):
    pass


class Cow(FourLegs):
    pass


class Tortoise(FourLegs):
    pass


class Dragon(FourLegs):
    left_wing, right_wing = part(), part()


class Bird(Built):
    _gait = gaits.BIRD
    head, mouth = part(), part()
    left_wing, right_wing = part(), part()
    left_leg, right_leg = part(), part()


class Penguin(Bird):
    pass


class Chicken(Bird):
    pass


class Insect(Built):
    head, left_wing, right_wing = part(), part(), part()


class Ladybug(Insect):
    _gait = gaits.CRAWLER
    legs = numbered()


class Butterfly(Insect):
    _gait = gaits.FLYER
    _stands_on_box = True


class Swimmer(Built):
    _gait = gaits.SWIMMER
    _stands_on_box = True
    mouth, tail = part(), part()
    left_fin, right_fin = part(), part()


class Fish(Swimmer):
    pass


class Shark(Swimmer):
    pass
