"""Hopworld: Alice's way of teaching programming, in real Python.

from world import *

bunny = Bunny()
bunny.hop()
bunny.say("Hello!")
"""

import sys as _sys
import typing as _typing

from world.running.handover import Package as _Package

# The names are loaded on first use, since pytest imports this package in every project.
if _typing.TYPE_CHECKING:
    from world.public import *

__all__ = [
    "ABRUPTLY",
    "ANYTHING",
    "ANY_KEY",
    "BACKWARD",
    "BEGIN_GENTLY",
    "DOWN",
    "END_GENTLY",
    "FORWARD",
    "GENTLY",
    "LEFT",
    "RIGHT",
    "UP",
    "Billboard",
    "Box",
    "BumperArena",
    "BumperCar",
    "Bunny",
    "Cone",
    "Crystal",
    "Cylinder",
    "Disc",
    "Fan",
    "Flower",
    "Frog",
    "Label",
    "Ladybug",
    "Light",
    "Marker",
    "Model",
    "Rock",
    "Sphere",
    "Surfer",
    "Switch",
    "Text3D",
    "Thing",
    "Torus",
    "Tree",
    "action",
    "ask",
    "ask_number",
    "ask_yes_no",
    "camera",
    "every",
    "in_order",
    "is_key_down",
    "let_arrow_keys_move",
    "let_mouse_move",
    "meanwhile",
    "mouse",
    "play_sound",
    "play_tone",
    "saved",
    "scene",
    "together",
    "wait",
    "wait_until",
    "when",
    "when_changed",
    "when_clicked",
    "when_key",
    "when_key_released",
    "when_near",
    "when_touching",
    "while_key",
    "while_true",
]

_sys.modules[__name__].__class__ = _Package
