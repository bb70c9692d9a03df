import sys

import pytest

from devices.microbit import drive


@pytest.fixture
def mount(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("Windows has drive letters, not folders")
    monkeypatch.setattr(drive, "ROOT", tmp_path)

    def mount(place, number="9900aa"):
        (tmp_path / place).mkdir(parents=True)
        (tmp_path / place / "DETAILS.TXT").write_text(f"# DAPLink Firmware\r\nUnique ID: {number}\r\n")
        (tmp_path / place / "MICROBIT.HTM").write_text("<html>")
        return tmp_path / place

    return mount
