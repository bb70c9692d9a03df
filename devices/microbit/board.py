"""A micro:bit. It is the same object with virtual hardware behind it or real."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from devices.host import Host
from devices.microbit.accelerometer import Accelerometer, Tilt
from devices.microbit.buttons import Button
from devices.microbit.display import DARK, Display
from devices.microbit.hardware import Hardware
from devices.microbit.library import Time
from devices.microbit.music import LOUDEST, Music, Speaker
from devices.microbit.pins import make_pins
from devices.microbit.radio import Radio
from devices.microbit.real import RealHardware
from devices.microbit.sensors import Compass, Logo, Microphone
from devices.transcript import Transcript


def _ignore(*_: Any) -> None:
    pass


@dataclass
class Watcher:
    """Whoever draws the board and fires its events. None of these may wait."""

    pixels: Callable[[bytes], None] = _ignore
    button: Callable[[str, bool], None] = _ignore
    tilt: Callable[[Tilt], None] = _ignore
    gesture: Callable[[str], None] = _ignore


class Board:
    """Students hold its parts, so what is not MicroPython's has a leading underscore there."""

    def __init__(self, host: Host, air: list[Radio], watcher: Watcher, port: str | None = None) -> None:
        self.host = host
        self.watcher = watcher
        self.pixels = DARK
        self.serial = Transcript()
        self.hardware = hardware = Hardware() if port is None else RealHardware(host, port, self)
        self.time = Time(host)
        self.display = Display(host, hardware, self._lit)
        self.buttons = {
            "a": Button(lambda down: watcher.button("a", down)),
            "b": Button(lambda down: watcher.button("b", down)),
        }
        self.accelerometer = Accelerometer(host, hardware, watcher.gesture)
        self.pins = make_pins(hardware, self.display, self.buttons["a"], self.buttons["b"])
        self.logo = Logo("pin_logo", hardware)
        self.compass = Compass(hardware)
        self.microphone = Microphone(hardware)
        self.speaker = Speaker(host, hardware)
        self.music = Music(host, self.speaker, self.write)
        self.radio = Radio(air, self.time.ticks_us)

    def hold(self, button: str, down: bool) -> None:
        self.buttons[button]._set(down)

    def tilt(self, tilt: Tilt, *, can_shake: bool = True) -> None:
        self.accelerometer._move(tilt, can_shake=can_shake)
        self.watcher.tilt(tilt)

    def gesture(self, name: str) -> None:
        self.accelerometer._happen(name)

    def wire(self, pin: int, level: int | None) -> None:
        """Puts a voltage from 0 to 1023 on a virtual pin, or takes it off."""
        self.pins[pin]._level = level

    def set_volume(self, volume: int) -> None:
        self.speaker._set_volume(volume)

    def write(self, text: str) -> None:
        self.serial.add(text)
        sys.stdout.write(text)

    def reset(self) -> None:
        """As the button on the back does. The world outside stays as it is."""
        for part in (self.time, self.display, self.accelerometer, self.microphone):
            part._reset()
        for button in self.buttons.values():
            button._reset()
        for pin in self.pins.values():
            pin._reset()
        self.music.stop()
        self.music.reset()
        self.speaker.on()
        self.set_volume(LOUDEST)
        self.radio.off()
        self.radio.reset()

    def _lit(self, pixels: bytes) -> None:
        if pixels != self.pixels:
            self.pixels = pixels
            self.watcher.pixels(pixels)
