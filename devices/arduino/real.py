"""A real Uno: its pins through the bridge sketch, or the serial text of a student's sketch."""

import re
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from devices.arduino.pins import A0, ADC_TOP, PIN_COUNT, PWM_TOP, Mode, Signal
from devices.arduino.uploading import upload
from devices.host import BoardFault, Host
from devices.link import Link, Wire
from devices.ports import UNO

HELLO, GREETING, FAREWELL = b"\n?\n", b"HOPWORLD 1\n", b"Q\n"
# Opening the port resets an Uno, and some bootloaders then hear nothing for two seconds.
DEAF_SECONDS = 2.2
HELLO_SECONDS, HELLO_TRIES = 0.25, 16
RESEND_SECONDS = 0.5
SILENCE_SECONDS = 2.0
POLL_SECONDS = 1 / 60
BOARD_BUFFER = 63
BITS_A_BYTE = 10
MOST_SONARS = 4
MOST_SERVOS = 12

ANSWER = re.compile(r"(?:OK|NO) (\d+)")
REPORT = re.compile(r"R ([0-9A-F]{1,5})((?: \d{1,4}){6})")
ECHO = re.compile(r"E (\d{1,2}) (\d{1,5})")


class Outbox:
    """Numbers the commands, repeats those that get no answer, and never overfills the board's buffer."""

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self.waiting: deque[str] = deque()
        self.unanswered: deque[tuple[int, bytes]] = deque()
        self._write = write
        self._number = 0
        self._last_progress = 0.0

    def add(self, command: str) -> None:
        self.waiting.append(command)
        self._send_what_fits()

    def answered(self, number: int) -> None:
        if self.unanswered and self.unanswered[0][0] == number:
            self.unanswered.popleft()
            self._last_progress = time.monotonic()
            self._send_what_fits()

    def repeat_if_late(self) -> None:
        if self.unanswered and time.monotonic() - self._last_progress > RESEND_SECONDS:
            self._write(b"\n" + b"".join(line for _, line in self.unanswered))
            self._last_progress = time.monotonic()

    def _send_what_fits(self) -> None:
        while self.waiting:
            line = f"{self.waiting[0]} {self._number}\n".encode()
            if len(line) + sum(len(sent) for _, sent in self.unanswered) >= BOARD_BUFFER - len(FAREWELL):
                return
            if not self.unanswered:
                self._last_progress = time.monotonic()
            self.waiting.popleft()
            self.unanswered.append((self._number, line))
            self._number = (self._number + 1) % 100
            self._write(line)


class RealUno:
    """The bridge streams its inputs, so a reading is always at hand and never makes a script wait."""

    def __init__(self, host: Host, port: str) -> None:
        self.has_bridge = False
        self._host = host
        self._uploaded = False
        self._commands: dict[int, str] = {}  # the last for each pin, to set a returning board up again
        self._levels = 0
        self._coming_levels: deque[int] = deque(maxlen=16)
        self._readings = [0] * (PIN_COUNT - A0)
        self._echoes: dict[int, int] = {}
        self._reports = 0
        self._unsent = b""
        self._link = Link(
            host, port, UNO, greet=self._greet, on_line=self._hear, on_change=self._resume, farewell=FAREWELL
        )
        self._outbox = Outbox(self._link.send)
        self._link.open()
        self._last_heard = time.monotonic()
        self._watching = host.each_step(self._watch)
        self.await_report()

    @property
    def connected(self) -> bool:
        return self._link.connected

    def level(self, pin: int) -> bool:
        self.check_bridge()
        return bool(self._levels >> pin & 1)

    def reading(self, pin: int) -> int:
        self.check_bridge()
        return self._readings[pin - A0]

    def echo_us(self, pin: int) -> int:
        """0 when there is no echo."""
        self.check_bridge()
        return self._echoes.get(pin, 0)

    def drive(self, pin: int, signal: Signal) -> None:
        if signal.pulse_us:
            self._check_room("S", pin, MOST_SERVOS, "servos")
            self._command(pin, f"S {pin} {round(signal.pulse_us)}")
        elif signal.hz:
            self._command(pin, f"T {pin} {round(signal.hz)}")
        elif signal.mode is Mode.OUTPUT:
            self._command(pin, f"W {pin} {round(signal.level * PWM_TOP)}")
        else:
            self._coming_levels.clear()
            self._levels = self._levels & ~(1 << pin) | (signal.mode is Mode.PULL_UP) << pin
            self._command(pin, f"I {pin} {int(signal.mode is Mode.PULL_UP)}")

    def keep_pinging(self, trigger: int, echo: int) -> None:
        self._check_room("U", trigger, MOST_SONARS, "ultrasonic sensors")
        self._command(trigger, f"U {trigger} {echo}")
        self._wait_for(lambda: echo in self._echoes)

    def keep_pace(self) -> None:
        self._wait_for(lambda: not self._outbox.waiting)

    def await_report(self) -> None:
        """Waits for readings that were taken after every command so far."""
        self._wait_for(lambda: not self._outbox.unanswered)
        before = self._reports
        self._wait_for(lambda: self._reports > before)

    def check_bridge(self) -> None:
        if self._uploaded:
            raise BoardFault(
                "The real Uno is running a sketch, so Python cannot see its pins.",
                "Print what you need in the sketch, and read it from uno.serial_output.",
            )
        if not self.has_bridge:
            raise self._no_bridge(self._link.device)

    def upload(self, firmware: Path, baud_rate: int, on_bytes: Callable[[bytes], None]) -> None:
        """Replaces the board's sketch, and from then on only listens to it."""
        self.close()
        self.has_bridge, self._uploaded = False, True
        upload(firmware, self._link.device, self._host.sleep)
        self._link = Link(self._host, self._link.device, UNO, on_bytes=on_bytes, baud_rate=baud_rate)
        self._link.open()
        self._watching = self._host.start(lambda: self._feed(baud_rate))

    def close(self) -> None:
        self._watching.stop()
        self._link.close()

    def send(self, data: bytes) -> None:
        self._unsent += data

    def _feed(self, baud_rate: int) -> None:
        """Passes text to a sketch once its bootloader has had its turn, no faster than the line can take."""
        share = max(int(baud_rate / BITS_A_BYTE * POLL_SECONDS), 1)
        deaf_until = time.monotonic() + DEAF_SECONDS
        while True:
            if not self.connected:
                deaf_until = time.monotonic() + DEAF_SECONDS
            elif self._unsent and time.monotonic() > deaf_until:
                self._link.send(self._unsent[:share])
                self._unsent = self._unsent[share:]
            self._host.sleep(POLL_SECONDS)

    def _greet(self, wire: Wire) -> None:
        for _ in range(HELLO_TRIES):
            wire.write(HELLO)
            if wire.read_until(GREETING, HELLO_SECONDS) is not None:
                self.has_bridge = True
                return
        # At the start this is no fault yet: the script may be about to upload a sketch.
        if self.has_bridge:
            raise self._no_bridge(wire.device)

    def _no_bridge(self, device: str) -> BoardFault:
        return BoardFault(
            f"The Uno on {device} does not have Hopworld's bridge sketch, which lets Python use its pins.",
            f"Run `hopworld flash bridge --port {device}` once. It replaces the sketch on the board.",
        )

    def _command(self, pin: int, command: str) -> None:
        self.check_bridge()
        if self._commands.get(pin) != command:
            self._commands[pin] = command
            if self.connected:
                self._outbox.add(command)

    def _check_room(self, letter: str, pin: int, most: int, what: str) -> None:
        if sum(command[0] == letter for other, command in self._commands.items() if other != pin) >= most:
            raise BoardFault(f"From Python, a real Uno can work {most} {what} at most.", "Take one out.")

    def _wait_for(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 2 * SILENCE_SECONDS
        while self._host.can_wait and self.has_bridge and self.connected:
            if condition() or time.monotonic() > deadline:
                return
            self._host.sleep(POLL_SECONDS)

    def _hear(self, line: str) -> None:
        if answer := ANSWER.fullmatch(line):
            self._outbox.answered(int(answer[1]))
        elif echo := ECHO.fullmatch(line):
            self._echoes[int(echo[1])] = int(echo[2])
        elif report := REPORT.fullmatch(line):
            self._last_heard = time.monotonic()
            readings = [int(reading) for reading in report[2].split()]
            # A button's pin floats until its pull-up is on, and would seem pressed.
            settling = any(line.startswith(b"I") for _, line in self._outbox.unanswered)
            settling = settling or any(command[0] == "I" for command in self._outbox.waiting)
            if max(readings) <= ADC_TOP and not settling:
                self._readings = readings
                self._reports += 1
                self._queue_levels(int(report[1], 16))

    def _queue_levels(self, levels: int) -> None:
        """A slow frame can bring a whole press at once. Each change is then given a step of its own."""
        inputs = sum(1 << pin for pin, command in self._commands.items() if command[0] == "I")
        if self._coming_levels and not (self._coming_levels[-1] ^ levels) & inputs:
            self._coming_levels.pop()
        self._coming_levels.append(levels)

    def _resume(self, connected: bool) -> None:
        self._outbox = Outbox(self._link.send)
        self._last_heard = time.monotonic()
        self._echoes.clear()
        self._coming_levels.clear()
        # With the cable out no button is held, and a knob stays where it was.
        self._levels = sum(1 << pin for pin, command in self._commands.items() if command == f"I {pin} 1")
        if connected:
            for command in self._commands.values():
                self._outbox.add(command)

    def _watch(self) -> None:
        if self._coming_levels:
            self._levels = self._coming_levels.popleft()
        if self.has_bridge and self.connected:
            self._outbox.repeat_if_late()
            if time.monotonic() - self._last_heard > SILENCE_SECONDS:  # as after its reset button
                self._last_heard = time.monotonic()
                self._link.reconnect()
