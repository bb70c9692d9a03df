from itertools import pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given, strategies as st

from devices.host import BoardFault
from devices.link import LineSplitter, Link
from devices.ports import MICROBIT, open_port
from tests.devices.cable import Cable
from tests.support.tools import eventually


class Listener:
    """The little of a scene that a link needs, and all that the link tells it."""

    def __init__(self, port, **options):
        self.lines, self.changes, self.told = [], [], []
        self.tell = self.told.append
        self.keep_real_time = lambda: None
        self.at_close = lambda _: None
        self.link = Link(
            self, port, MICROBIT, on_line=self.lines.append, on_change=self.changes.append, **options
        )
        self.link.open()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.link.close()

    def each_step(self, function):
        self.until = lambda condition: eventually(lambda: function() or condition())
        return SimpleNamespace(stop=lambda: None)


@pytest.fixture
def cable(tmp_path):
    with Cable(tmp_path) as cable:
        yield cable


@given(
    st.lists(st.binary(max_size=40) | st.sampled_from([b"x" * 250, b"\nok 1\r\n", b"\n"])).map(b"".join),
    st.lists(st.integers(0, 600)),
)
def test_lines_are_the_same_wherever_the_bytes_are_cut(noise, cuts):
    data = noise + b"\nthe end\r\n"
    splitter = LineSplitter()
    pieces = [data[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    lines = [line for piece in pieces for line in splitter.feed(piece)]
    assert lines == LineSplitter().feed(data)
    assert lines[-1] == "the end"
    assert all(line.isascii() and line.isprintable() and len(line) <= 256 for line in lines)


def test_a_url_is_a_port():
    with Listener("loop://") as scene:
        scene.link.send(b"\xff\x00junk\nhello\r\n")
        assert scene.until(lambda: scene.lines) == ["hello"]


def test_a_pulled_cable_loses_the_half_line_and_comes_back(cable):
    greetings = []
    with Listener(cable.port, greet=greetings.append) as scene:
        cable.send(b"one\nha")
        scene.until(lambda: scene.lines)
        cable.pull()
        scene.until(lambda: not scene.link.connected)
        scene.link.send(b"stale")
        cable.plug()
        scene.until(lambda: scene.link.connected)
        cable.send(b"two\n")
        scene.link.send(b"fresh")
        scene.until(lambda: len(scene.lines) == 2 and cable.received)
    assert (scene.lines, scene.changes, cable.received) == (["one", "two"], [False, True], b"fresh")
    assert len(greetings) == 2
    assert scene.told == ["The micro:bit is gone. Check its cable.", "The micro:bit is back."]


def test_a_board_is_followed_to_its_new_port(cable, usb, tmp_path_factory):
    usb(cable.port, serial_number="9900")
    with Listener(cable.port) as scene, Cable(tmp_path_factory.mktemp("other")) as other:
        usb.unplug_all()
        usb(other.port, serial_number="9900")
        cable.pull()
        scene.until(lambda: scene.changes == [False, True])
        assert scene.link.device == other.port


def test_closing_sends_the_rest_and_frees_the_port(cable):
    with Listener(cable.port, farewell=b"bye") as scene:
        scene.link.send(b"last ")
    eventually(lambda: cable.received == b"last bye")
    with open_port(cable.port, MICROBIT) as port:
        assert port.is_open


def test_a_cable_pulled_during_the_handshake_is_a_fault(cable):
    def greet(wire):
        cable.pull()
        wire.read_until(b"hello", 30)

    with pytest.raises(BoardFault, match="went away while connecting"):
        Listener(cable.port, greet=greet)
