"""All that a recipe needs. Metres, z up; a model faces -y, so its own left is +x."""

from models.kit import palette
from models.kit.clay import Clay, above, below, blob, limb
from models.kit.curves import arc, creased, in_space, oval, rounded, spline, star
from models.kit.details import cheeks, eye, eyes, line, mouth, on_front, spot
from models.kit.mesh import Mesh, join
from models.kit.model import Model, Part
from models.kit.palette import MAIN, Paint, gloss, glow, linear, matte, plastic
from models.kit.solids import ball, box, dome, drum, hoop, hull, lathe, pebble, sheet, slab, tube
from models.kit.space import FRONT, UP, Floats, Vector, floats, length, ramp, unit

__all__ = [
    "FRONT",
    "MAIN",
    "UP",
    "Clay",
    "Floats",
    "Mesh",
    "Model",
    "Paint",
    "Part",
    "Vector",
    "above",
    "arc",
    "ball",
    "below",
    "blob",
    "box",
    "cheeks",
    "creased",
    "dome",
    "drum",
    "eye",
    "eyes",
    "floats",
    "gloss",
    "glow",
    "hoop",
    "hull",
    "in_space",
    "join",
    "lathe",
    "length",
    "limb",
    "line",
    "linear",
    "matte",
    "mouth",
    "on_front",
    "oval",
    "palette",
    "pebble",
    "plastic",
    "ramp",
    "rounded",
    "sheet",
    "slab",
    "spline",
    "spot",
    "star",
    "tube",
    "unit",
]
