"""`hopworld ports`, `flash`, `export hex` and `--microbit`."""

import pytest
from typer.testing import CliRunner

from devices.microbit import drive
from devices.microbit.hexfile import build_hex
from world.cli import app


@pytest.fixture
def hopworld(tmp_path, monkeypatch, usb):
    """In this process, so that it sees only the test's own ports and drives."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(drive, "ROOT", tmp_path)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_ports_lists_boards_drives_and_strangers(hopworld, usb, mount):
    usb("COM1", None, None)
    assert hopworld("ports").stdout.startswith("No board is plugged in.")
    usb("COM3")
    usb("COM4", 0x1A86, 0x7523)
    place = mount("Volumes/MICROBIT")
    assert [" ".join(line.split()) for line in hopworld("ports").stdout.splitlines()] == [
        "COM3 micro:bit: hopworld run SCENE --microbit COM3",
        "COM4 perhaps an Arduino Uno clone: hopworld run SCENE --arduino COM4",
        f"{place} a micro:bit's drive: hopworld flash PROGRAM",
        "COM1 not a known board",
    ]


def test_flash_copies_what_export_writes(hopworld, mount, write, tmp_path):
    program = write("display.show(1)", "my game.py", "from microbit import *\n")
    missing = hopworld("flash", "my game")
    assert (missing.exit_code, missing.stderr.splitlines()[0]) == (1, "There is no MICROBIT drive.")
    place = mount("media/zoë/MICROBIT")
    assert hopworld("flash", "my game").exit_code == 0
    assert hopworld("export", "hex", program, "-o", "out.hex").exit_code == 0
    assert (
        (place / "program.hex").read_bytes()
        == (tmp_path / "out.hex").read_bytes()
        == build_hex(program).encode()
    )


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["fan", "-o", "out.hex"], 1, "is a 3D scene"),
        (["nothing.py", "-o", "out.hex"], 2, "There is no script"),
        (["reaction", "-o", "out.py"], 2, "must end in .hex"),
    ],
)
def test_a_failed_export_leaves_the_old_file(hopworld, tmp_path, arguments, status, message):
    (tmp_path / arguments[-1]).write_text("mine")
    result = hopworld("export", "hex", *arguments)
    assert (result.exit_code, (tmp_path / arguments[-1]).read_text()) == (status, "mine")
    assert message in result.stderr


def test_a_scene_with_no_board_plugged_in_says_what_to_do(hopworld):
    result = hopworld("run", "fan", "--headless", "--microbit", "auto")
    assert result.exit_code == 1
    assert "No micro:bit is plugged in" in result.stderr and "another cable" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_port_that_no_board_takes_is_pointed_out(hopworld, write):
    result = hopworld("run", write("Box()"), "--headless", "--microbit", "auto")
    assert "--microbit did nothing" in result.stderr
