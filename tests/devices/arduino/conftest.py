import contextlib

import pytest

from devices.arduino.uno import Uno
from tests.devices.arduino.bench import Clock, DeskUno, need_toolchain


@pytest.fixture
def clock():
    with contextlib.closing(Clock()) as clock:
        yield clock


@pytest.fixture
def uno(clock):
    return Uno(clock)


@pytest.fixture
def desk(tmp_path):
    with contextlib.closing(DeskUno(tmp_path)) as desk:
        yield desk


@pytest.fixture
def save(tmp_path):
    """Saves a sketch, from the bodies of its setup and loop."""
    need_toolchain()

    def save(setup="", loop="", above="", name="sketch1.ino"):
        text = f"{above}\nvoid setup() {{ Serial.begin(115200); {setup} }}\nvoid loop() {{ {loop} }}\n"
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save
