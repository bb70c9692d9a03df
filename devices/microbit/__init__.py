"""The micro:bit: MicroPython's board functions on a virtual or a real board, and hex files."""
