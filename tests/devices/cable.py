"""A USB cable made of a pty: it can be pulled and put back, and can carry noise."""

import contextlib
import os
import select
import threading
import time

import pytest

tty = pytest.importorskip("tty", reason="needs a pty")


class Cable:
    """`port` is the computer's end. The far end is the port `board`, or else the test itself."""

    def __init__(self, folder, board=None):
        self.port = str(folder / "usb")
        self.received = b""
        self.damage = lambda data: data
        self._board = None if board is None else os.open(board, os.O_RDWR | os.O_NOCTTY)
        self._plugged = False
        self.plug()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.pull()
        if self._board is not None:
            os.close(self._board)

    def plug(self):
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        os.set_blocking(self._near, False)
        os.symlink(os.ttyname(self._far), self.port)  # noqa: PTH211
        self._plugged = True
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self._thread.start()

    def pull(self):
        if self._plugged:
            self._plugged = False
            self._thread.join()
            os.unlink(self.port)  # noqa: PTH108
            os.close(self._near)
            os.close(self._far)

    def send(self, data):
        """To the computer. As on a real line, what nobody reads is lost."""
        with contextlib.suppress(BlockingIOError):
            os.write(self._near, data)

    def _carry(self):
        ends = [end for end in (self._near, self._board) if end is not None]
        while self._plugged:
            for end in select.select(ends, [], [], 0.02)[0]:
                data = self.damage(os.read(end, 1024))
                if end == self._board:
                    self.send(data)
                else:
                    self.received += data
                    if self._board is not None:
                        os.write(self._board, data)


def eventually(condition, step=lambda: None, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        step()
        time.sleep(0.005)
    return result
