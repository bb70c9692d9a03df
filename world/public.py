"""Where each of `world`'s names comes from."""

from world.basics.directions import (
    BACKWARD as BACKWARD,
    DOWN as DOWN,
    FORWARD as FORWARD,
    LEFT as LEFT,
    RIGHT as RIGHT,
    UP as UP,
)
from world.basics.styles import (
    ABRUPTLY as ABRUPTLY,
    BEGIN_GENTLY as BEGIN_GENTLY,
    END_GENTLY as END_GENTLY,
    GENTLY as GENTLY,
)
from world.events.contacts import when_near as when_near, when_touching as when_touching
from world.events.groups import ANYTHING as ANYTHING
from world.events.keys import (
    ANY_KEY as ANY_KEY,
    is_key_down as is_key_down,
    let_arrow_keys_move as let_arrow_keys_move,
    when_key as when_key,
    when_key_released as when_key_released,
    while_key as while_key,
)
from world.events.mouse import let_mouse_move as let_mouse_move, mouse as mouse, when_clicked as when_clicked
from world.events.watching import (
    every as every,
    when as when,
    when_changed as when_changed,
    while_true as while_true,
)
from world.gallery.creatures import Bunny as Bunny, Frog as Frog, Ladybug as Ladybug, Surfer as Surfer
from world.gallery.machines import (
    BumperArena as BumperArena,
    BumperCar as BumperCar,
    Fan as Fan,
    Switch as Switch,
)
from world.gallery.scenery import Crystal as Crystal, Flower as Flower, Rock as Rock, Tree as Tree
from world.running.casual import casual_stage
from world.stage.flow import (
    action as action,
    in_order as in_order,
    meanwhile as meanwhile,
    together as together,
    wait as wait,
    wait_until as wait_until,
)
from world.stage.saved import saved as saved
from world.stage.scene import scene as scene
from world.stage.screen import Label as Label, ask as ask, ask_number as ask_number, ask_yes_no as ask_yes_no
from world.stage.sound import play_sound as play_sound, play_tone as play_tone
from world.stage.stage import Spotlight
from world.things.camera import camera as camera
from world.things.model import Model as Model
from world.things.shapes import (
    Billboard as Billboard,
    Box as Box,
    Cone as Cone,
    Cylinder as Cylinder,
    Disc as Disc,
    Light as Light,
    Marker as Marker,
    Sphere as Sphere,
    Text3D as Text3D,
    Torus as Torus,
)
from world.things.thing import Thing as Thing

Spotlight.fallback = casual_stage
