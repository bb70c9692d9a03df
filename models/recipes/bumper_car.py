"""A fairground dodgem, with an open cockpit that shows its rider."""

from models.kit import (
    FRONT,
    UP,
    Clay,
    Mesh,
    Model,
    Part,
    Vector,
    ball,
    below,
    blob,
    box,
    dome,
    floats,
    gloss,
    glow,
    hoop,
    in_space,
    join,
    lathe,
    limb,
    line,
    matte,
    oval,
    plastic,
    rounded,
    sheet,
    slab,
    spot,
    star,
    tube,
)
from models.kit.palette import CREAM, ORANGE, RED, SILVER, SLATE, WHITE, YELLOW

FLOOR = 0.29


def build() -> Model:
    shell = blob((0.47, 0.66, 0.3), (0, 0, 0.22)).blend(
        blob((0.36, 0.33, 0.25), (0, -0.3, 0.29)), blob((0.38, 0.22, 0.33), (0, 0.41, 0.31)), soft=0.06
    )
    well = limb((0, 0.06, 0.3), (0, 0.06, 1), 0.29).scaled((1.02, 1.12, 1))
    path = in_space(oval(0.3, 0.33, 24)) + floats((0, 0.067, 0))
    rim = shell.hit(path, UP)
    tub = shell.carve(below(0.08)).mesh(1300).without(below(0.14)).split(well)[1]
    lining = sheet(floats([rim, path + floats((0, 0, FLOOR))]), wrap=True) + slab(path).at(0, 0, FLOOR)
    stripe = spot(shell, (0, -0.47, 0.5), star(0.11, 0.05), (0, -0.5, 1), 0.005)
    pieces = [
        tub,
        lining.painted(matte(SLATE)),
        tube([*rim, *rim[:2]], 0.034, 6, caps=False).painted(plastic(CREAM)),
        box((0.42, 0.1, 0.4), 0.048, 2).turned(x=-8).at(0, 0.41, 0.53).painted(plastic(CREAM)),
        stripe.painted(plastic(WHITE)),
        bumper(),
        lamp(shell, (0.22, -0.56, 0.36), 0.075, "#fff6b8").paired(),
        lamp(shell, (0.24, 0.6, 0.36), 0.045, ORANGE).paired(),
        line(shell, [(-0.11, 0.32), (0, 0.285), (0.11, 0.32)], 0.017).painted(gloss(WHITE)),
        wheel(),
        pole(),
    ]
    return Model(join(pieces), [Part("seat", (0, 0.08, FLOOR))], color=RED, roughness=0.25, occlusion=0.05)


def bumper() -> Mesh:
    profile = rounded([(0, 0), (0.55, 0), (0.55, 0.19), (0.4, 0.19)], 0.08, 3)
    rubber = lathe(profile, 32).painted(plastic(SLATE))
    chrome = hoop(0.475, 0.022, 32, 5).at(0, 0, 0.198).painted(gloss(SILVER))
    return (rubber + chrome).scaled((1, 0.75 / 0.55, 1))


def lamp(shell: Clay, near: Vector, radius: float, color: str) -> Mesh:
    place = shell.nearest(floats([near]))
    lens = dome((radius, radius, radius * 0.6), 12).painted(glow(color))
    mesh = lens + hoop(radius, radius * 0.22, 12, 5).painted(gloss(SILVER))
    return mesh.facing(shell.slope(place)[0]).at(*place[0])


def wheel() -> Mesh:
    spokes = tube([(0, 0, -0.01), (0, -0.12, 0)], 0.012, 5, caps=False).around(3)
    column = tube([(0, 0, -0.2), (0, 0, -0.01)], 0.02, 6, caps=False)
    mesh = hoop(0.125, 0.021, 18).painted(plastic(SLATE)) + (spokes + column).painted(gloss(SILVER))
    return (mesh + ball(0.036, 8).painted(plastic(YELLOW))).facing((0, 1, 0.9)).at(0, -0.215, 0.64)


def pole() -> Mesh:
    mast = tube([(0, 0.53, 0.5), (0, 0.53, 1.45)], 0.016, 6).painted(gloss(SILVER))
    pennant = slab([(0, -0.1), (0.3, 0), (0, 0.1)], 0.008).facing(FRONT).turned(z=35).at(0, 0.53, 1.31)
    return mast + pennant.painted(matte(YELLOW)) + ball(0.04, 8).at(0, 0.53, 1.47).painted(glow("#a8f0ff"))
