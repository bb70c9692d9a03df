"""The Scratch blocks that the game uses, each under the words printed on it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum


class Kind(IntEnum):
    """Scratch's codes for what can be typed or chosen in a block's slot."""

    NUMBER = 4
    SECONDS = 5
    ANGLE = 8
    TEXT = 10
    MESSAGE = 11


@dataclass(frozen=True)
class Variable:
    name: str
    value: float | str = 0


@dataclass(frozen=True)
class Slot:
    """A round slot: it holds a plain value, or a reporter dropped on top of one."""

    kind: Kind
    value: Value


@dataclass(frozen=True)
class Block:
    """An input is a round slot, a condition or a menu (both blocks), or the list inside a C shape."""

    opcode: str
    inputs: dict[str, Slot | Block | list[Block]] = field(default_factory=dict)
    fields: dict[str, str | Variable] = field(default_factory=dict)
    is_menu: bool = False
    mutation: dict[str, str] | None = None


Value = float | str | Variable | Block


def _numbers(opcode: str, **values: Value) -> Block:
    return Block(opcode, {name: Slot(Kind.NUMBER, value) for name, value in values.items()})


def _with_menu(opcode: str, menu: str, name: str, choice: str) -> Block:
    return Block(opcode, {name: Block(menu, fields={name: choice}, is_menu=True)})


def _comparison(opcode: str, left: Value, right: Value) -> Block:
    return Block(opcode, {"OPERAND1": Slot(Kind.TEXT, left), "OPERAND2": Slot(Kind.TEXT, right)})


# Events

when_flag_clicked = Block("event_whenflagclicked")


def when_key_pressed(key: str) -> Block:
    return Block("event_whenkeypressed", fields={"KEY_OPTION": key})


def when_i_receive(message: str) -> Block:
    return Block("event_whenbroadcastreceived", fields={"BROADCAST_OPTION": message})


def broadcast(message: str) -> Block:
    return Block("event_broadcast", {"BROADCAST_INPUT": Slot(Kind.MESSAGE, message)})


# Control

when_i_start_as_a_clone = Block("control_start_as_clone")
delete_this_clone = Block("control_delete_this_clone")
stop_other_scripts = Block(
    "control_stop", fields={"STOP_OPTION": "other scripts in sprite"}, mutation={"hasnext": "true"}
)


def create_clone_of(sprite: str) -> Block:
    return _with_menu("control_create_clone_of", "control_create_clone_of_menu", "CLONE_OPTION", sprite)


def forever(*body: Block) -> Block:
    return Block("control_forever", {"SUBSTACK": list(body)})


def repeat_until(condition: Block, *body: Block) -> Block:
    return Block("control_repeat_until", {"CONDITION": condition, "SUBSTACK": list(body)})


def if_(condition: Block, *body: Block) -> Block:
    return Block("control_if", {"CONDITION": condition, "SUBSTACK": list(body)})


def wait(seconds: Value) -> Block:
    return Block("control_wait", {"DURATION": Slot(Kind.SECONDS, seconds)})


def wait_until(condition: Block) -> Block:
    return Block("control_wait_until", {"CONDITION": condition})


# Motion

x_position = Block("motion_xposition")
y_position = Block("motion_yposition")


def go_to(x: Value, y: Value) -> Block:
    return _numbers("motion_gotoxy", X=x, Y=y)


def change_x_by(steps: Value) -> Block:
    return _numbers("motion_changexby", DX=steps)


def change_y_by(steps: Value) -> Block:
    return _numbers("motion_changeyby", DY=steps)


def point_in_direction(degrees: Value) -> Block:
    return Block("motion_pointindirection", {"DIRECTION": Slot(Kind.ANGLE, degrees)})


def turn_right(degrees: Value) -> Block:
    return _numbers("motion_turnright", DEGREES=degrees)


# Looks and sound

show = Block("looks_show")
hide = Block("looks_hide")


def switch_costume_to(costume: str) -> Block:
    return _with_menu("looks_switchcostumeto", "looks_costume", "COSTUME", costume)


def start_sound(sound: str) -> Block:
    return _with_menu("sound_play", "sound_sounds_menu", "SOUND_MENU", sound)


# Sensing

timer = Block("sensing_timer")
reset_timer = Block("sensing_resettimer")


def key_pressed(key: str) -> Block:
    return _with_menu("sensing_keypressed", "sensing_keyoptions", "KEY_OPTION", key)


def touching(sprite: str) -> Block:
    return _with_menu("sensing_touchingobject", "sensing_touchingobjectmenu", "TOUCHINGOBJECTMENU", sprite)


# Operators


def plus(left: Value, right: Value) -> Block:
    return _numbers("operator_add", NUM1=left, NUM2=right)


def minus(left: Value, right: Value) -> Block:
    return _numbers("operator_subtract", NUM1=left, NUM2=right)


def times(left: Value, right: Value) -> Block:
    return _numbers("operator_multiply", NUM1=left, NUM2=right)


def divided(left: Value, right: Value) -> Block:
    return _numbers("operator_divide", NUM1=left, NUM2=right)


def pick_random(low: Value, high: Value) -> Block:
    return _numbers("operator_random", FROM=low, TO=high)


def greater(left: Value, right: Value) -> Block:
    return _comparison("operator_gt", left, right)


def less(left: Value, right: Value) -> Block:
    return _comparison("operator_lt", left, right)


def equal(left: Value, right: Value) -> Block:
    return _comparison("operator_equals", left, right)


def both(left: Block, right: Block) -> Block:
    return Block("operator_and", {"OPERAND1": left, "OPERAND2": right})


# Variables


def set_to(variable: Variable, value: Value) -> Block:
    return Block("data_setvariableto", {"VALUE": Slot(Kind.TEXT, value)}, {"VARIABLE": variable})


def change_by(variable: Variable, amount: Value) -> Block:
    return Block("data_changevariableby", {"VALUE": Slot(Kind.NUMBER, amount)}, {"VARIABLE": variable})
