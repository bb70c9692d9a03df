"""Starts the bridge program in a board's memory, over MicroPython's raw REPL. No file is touched."""

import ast
import functools
from collections.abc import Iterator
from pathlib import Path

from devices.host import BoardFault
from devices.link import Wire

INTERRUPT, ENTER_RAW, LEAVE_RAW, END = b"\x03", b"\x01", b"\x02", b"\x04"
BANNER = b"raw REPL; CTRL-B to exit\r\n>"
# Ends the bridge and restarts the board, which then runs its own main.py again.
FAREWELL = b"\nq\n" + LEAVE_RAW + END
# A V1 keeps 63 bytes that it has not read yet, and drops the rest without a word.
ROOM = 63
KNOCKS = 8
KNOCK_SECONDS = 0.4
ANSWER_SECONDS = 3.0


class Garbled(Exception):
    """The board gave an error or no answer. The text is its error."""


def start_bridge(wire: Wire) -> int:
    """Returns the board's version, 1 or 2."""
    for _ in range(2):
        enter(wire)
        try:
            for statement in bridge_statements():
                run(wire, statement)
            version = 2 if run(wire, "print('speaker' in globals())").strip() == "True" else 1
            wire.write(b"serve()" + END)
        except Garbled:
            continue
        if wire.read_until(b"OK", ANSWER_SECONDS) is not None:
            return version
    raise BoardFault(
        f"The micro:bit on {wire.device} stopped answering.",
        "Close any other program that talks to it, press the reset button on its back, and try again.",
    )


def enter(wire: Wire) -> None:
    """Stops the board's own program, and restarts MicroPython without it, to free the memory it held."""
    for _ in range(KNOCKS):
        wire.write(b"\r" + INTERRUPT * 2)
        wire.read_until(b">>> ", KNOCK_SECONDS / 8)
        wire.write(ENTER_RAW)
        if wire.read_until(BANNER, KNOCK_SECONDS) is not None:
            wire.write(END)
            if wire.read_until(b"soft reboot\r\n" + BANNER, ANSWER_SECONDS) is not None:
                return
    raise BoardFault(
        f"The micro:bit on {wire.device} does not answer. It may hold a MakeCode program, not MicroPython.",
        "Put MicroPython on it with `hopworld flash reaction`, which replaces its program, and try again.",
    )


def run(wire: Wire, source: str) -> str:
    """Runs source of any length and returns what it prints. Each piece is answered before the next goes."""
    if len(source.encode()) < ROOM - 1:
        return _exchange(wire, source)
    _exchange(wire, "_=''")
    for piece in _pieces(source):
        _exchange(wire, f"_+={piece!a}")
    return _exchange(wire, "exec(_);_=0")


@functools.cache
def bridge_statements() -> list[str]:
    _docstring, *statements = ast.parse(Path(__file__).with_name("bridge.py").read_bytes()).body
    return [ast.unparse(statement).replace("    ", " ") for statement in statements]


def _pieces(source: str) -> Iterator[str]:
    piece = ""
    for character in source:
        if len(ascii(piece + character)) > ROOM - 5:
            yield piece
            piece = ""
        piece += character
    yield piece


def _exchange(wire: Wire, source: str) -> str:
    wire.write(source.encode() + END)
    reply = wire.read_until(END + b">", ANSWER_SECONDS)
    if reply is None:
        raise Garbled
    printed, _, error = reply.partition(b"OK")[2].decode(errors="replace").partition(END.decode())
    if error:
        raise Garbled(error)
    return printed
