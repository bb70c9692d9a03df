import pytest
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo


@pytest.fixture
def usb(monkeypatch):
    """Replaces the computer's list of ports. `usb(device, vendor, product)` plugs something in."""
    plugged = []
    monkeypatch.setattr(list_ports, "comports", lambda: list(plugged))

    def plug(device, vendor=0x0D28, product=0x0204, serial_number=None):
        port = ListPortInfo(device, skip_link_detection=True)
        port.vid, port.pid, port.serial_number = vendor, product, serial_number
        plugged.append(port)

    plug.unplug_all = plugged.clear
    return plug
