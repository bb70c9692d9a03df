"""A serial connection to a board that outlives a pulled cable and never holds up the scene.

A thread of its own does all the reading, writing and reconnecting. What it hears is handed over at the
scene's next step, so every callback but `greet` runs in the scene, and must not wait.
"""

import contextlib
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable

import serial

from devices.host import BoardFault, Host
from devices.ports import BAUD_RATE, WRITE_SECONDS, BoardKind, choose_port, find_ports, open_port

LONGEST_LINE = 256
RETRY_SECONDS = 0.25
# A scene that is paused hears nothing. Past this many reads, the oldest are dropped.
BACKLOG = 10_000

if sys.platform == "win32":
    UNPLUGGED: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    UNPLUGGED = (OSError, termios.error)


class LineSplitter:
    """Turns bytes, cut anywhere, into lines. A line that is blank, too long or not plain ASCII is noise."""

    def __init__(self) -> None:
        self._unfinished = b""

    def feed(self, data: bytes) -> list[str]:
        *whole, rest = (self._unfinished + data).split(b"\n")
        self._unfinished = rest[: LONGEST_LINE + 1]
        lines = (line.decode().strip() for line in whole if len(line) <= LONGEST_LINE and line.isascii())
        return [line for line in lines if line and line.isprintable()]


class Wire:
    """The open port, as a handshake sees it. Its calls wait."""

    def __init__(self, port: serial.Serial, device: str, closing: threading.Event) -> None:
        self.device = device
        self._port = port
        self._closing = closing
        self._unread = b""

    def write(self, data: bytes) -> None:
        self._port.write(data)

    def read(self) -> bytes:
        """Whatever has arrived, after a few milliseconds at most."""
        data, self._unread = self._unread, b""
        return data or self._port.read(self._port.in_waiting or 1)

    def read_until(self, marker: bytes, seconds: float) -> bytes | None:
        """All that comes before the marker, or None if the marker does not come in time."""
        deadline = time.monotonic() + seconds
        heard = self.read()
        while marker not in heard:
            if self._closing.is_set():
                raise ConnectionAbortedError
            if time.monotonic() > deadline:
                self._unread = heard[-LONGEST_LINE:]
                return None
            heard += self.read()
        before, _, self._unread = heard.partition(marker)
        return before


def _ignore(_: object) -> None:
    pass


class Link:
    """`greet` is the handshake. It runs on every connection, and raises `BoardFault` to refuse one.

    `on_line` gets clean lines, `on_bytes` all that arrives, and `on_change` the new value of `connected`
    when the cable is pulled or comes back. `farewell` is written just before the port is closed.
    """

    def __init__(
        self,
        host: Host,
        port: str,
        kind: BoardKind,
        *,
        greet: Callable[[Wire], None] = _ignore,
        on_line: Callable[[str], None] = _ignore,
        on_bytes: Callable[[bytes], None] = _ignore,
        on_change: Callable[[bool], None] = _ignore,
        farewell: bytes = b"",
        baud_rate: int = BAUD_RATE,
    ) -> None:
        self.connected = False
        self.device = port
        self._host = host
        self._wanted = port
        self._kind = kind
        self._greet = greet
        self._on_line = on_line
        self._on_bytes = on_bytes
        self._on_change = on_change
        self._farewell = farewell
        self._baud_rate = baud_rate
        self._serial_number: str | None = None
        self._lines = LineSplitter()
        self._heard: deque[bytes | bool | BoardFault] = deque(maxlen=BACKLOG)
        self._to_send: deque[bytes] = deque()
        self._closing = threading.Event()
        self._greet_again = threading.Event()
        self._thread: threading.Thread | None = None

    def open(self) -> None:
        """Connects for the first time, or raises `BoardFault`. It takes as long as the handshake."""
        self.device = choose_port(self._wanted, self._kind)
        self._serial_number = next(
            (port.serial_number for port in find_ports() if port.device == self.device), None
        )
        port, wire = self._connect()
        self.connected = True
        self._thread = threading.Thread(target=self._serve, args=(port, wire), name=self.device, daemon=True)
        self._thread.start()
        self._host.keep_real_time()
        self._host.at_close(self.close)
        self._stepping = self._host.each_step(self._deliver)

    def send(self, data: bytes) -> None:
        """Returns at once. With the cable out, the data is dropped."""
        if self.connected:
            self._to_send.append(data)

    def reconnect(self) -> None:
        """Starts over as if the cable had been pulled: for a board that was reset, or fell silent."""
        self._greet_again.set()

    def close(self) -> None:
        """Writes what is still to be sent, and frees the port."""
        if self._thread is not None:
            self._closing.set()
            self._stepping.stop()
            self._thread.join(2 * WRITE_SECONDS)
            self._thread = None
            self.connected = False

    def _deliver(self) -> None:
        for _ in range(len(self._heard)):
            news = self._heard.popleft()
            if isinstance(news, bytes):
                self._on_bytes(news)
                for line in self._lines.feed(news):
                    self._on_line(line)
            elif isinstance(news, BoardFault):
                self._host.tell(str(news))
            else:
                self.connected = news
                self._lines = LineSplitter()
                name = self._kind.name
                self._host.tell(f"The {name} is back." if news else f"The {name} is gone. Check its cable.")
                self._on_change(news)

    def _connect(self) -> tuple[serial.Serial, Wire]:
        with contextlib.ExitStack() as on_failure:
            port = open_port(self.device, self._kind, self._baud_rate)
            on_failure.callback(_close_quietly, port)
            wire = Wire(port, self.device, self._closing)
            try:
                self._greet(wire)
            except UNPLUGGED:
                raise BoardFault(
                    f"The {self._kind.name} on {self.device} went away while connecting.",
                    "Push its cable in at both ends, and try again.",
                ) from None
            on_failure.pop_all()
        return port, wire

    def _serve(self, port: serial.Serial, wire: Wire) -> None:
        while True:
            with contextlib.suppress(*UNPLUGGED):
                self._pump(wire)
            _close_quietly(port)
            self._heard.append(False)
            connection = self._wait_for_return()
            if connection is None:
                return
            port, wire = connection
            self._to_send.clear()
            self._greet_again.clear()
            self._heard.append(True)

    def _pump(self, wire: Wire) -> None:
        while not self._greet_again.is_set():
            closing = self._closing.is_set()
            while self._to_send:
                wire.write(self._to_send.popleft())
            if closing:
                wire.write(self._farewell)
                return
            if data := wire.read():
                self._heard.append(data)

    def _wait_for_return(self) -> tuple[serial.Serial, Wire] | None:
        faults: Counter[str] = Counter()
        while not self._closing.wait(RETRY_SECONDS):
            try:
                self.device = self._find_again()
                return self._connect()
            except BoardFault as fault:
                # A port that has just appeared often refuses once or twice. Tell only of a fault that stays.
                faults[fault.problem] += self._is_listed()
                if faults[fault.problem] == 3:
                    faults[fault.problem] += 1
                    self._heard.append(fault)
        return None

    def _is_listed(self) -> bool:
        return any(port.device == self.device for port in find_ports())

    def _find_again(self) -> str:
        """A board can come back under another port's name."""
        for port in find_ports():
            if self._serial_number and port.serial_number == self._serial_number and port.kind is self._kind:
                return port.device
        return choose_port(self._wanted, self._kind)


def _close_quietly(port: serial.Serial) -> None:
    with contextlib.suppress(*UNPLUGGED):
        port.close()
