"""MicroPython's `Image`: a grid of brightnesses from 0 to 9."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from devices.microbit.firmware import FONT, PICTURES, as_bytes, as_float, as_int
from devices.microbit.pictures import Pictures

SIDE = 5
BRIGHTEST = 9
LONGEST_SIDE = 255


class _Sealed(type):
    """Every board and every run shares the class, so no program may change it."""

    def __setattr__(cls, name: str, value: object) -> None:
        raise AttributeError(f"Image.{name} cannot be set")

    def __delattr__(cls, name: str) -> None:
        raise AttributeError(f"Image.{name} cannot be deleted")


class Image(Pictures, metaclass=_Sealed):
    """A picture for the micro:bit's display: `Image.HEART`, `Image("09090:99999")` or `Image(5, 5)`."""

    __slots__ = ("_built_in", "_height", "_pixels", "_width")
    _pixels: bytearray

    def __init__(self, *description: Any) -> None:
        self._built_in = False
        match description:
            case ():
                self._clear(SIDE, SIDE)
            case (str(text),):
                self._parse(FONT.get(text, FONT["?"]) if len(text.encode()) == 1 else text)
            case (_,):
                raise TypeError("Image(s) takes a string")
            case (width, height):
                self._clear(as_int(width), as_int(height))
            case (width, height, data):
                self._clear(as_int(width), as_int(height))
                if len(as_bytes(data)) != len(self._pixels):
                    raise ValueError("image data is incorrect size")
                self._pixels = bytearray(min(value, BRIGHTEST) for value in as_bytes(data))
            case _:
                raise TypeError("Image() takes 0 to 3 arguments")

    def width(self) -> int:
        return self._width

    def height(self) -> int:
        return self._height

    def get_pixel(self, x: int, y: int) -> int:
        return self._pixels[self._index(x, y)]

    def set_pixel(self, x: int, y: int, value: int) -> None:
        self._check_changeable()
        self._pixels[self._index(x, y)] = as_brightness(value)

    def fill(self, value: int) -> None:
        self._check_changeable()
        self._pixels = bytearray([as_brightness(value)]) * len(self._pixels)

    def copy(self) -> Image:
        return self._mapped(int)

    def invert(self) -> Image:
        return self._mapped(lambda value: BRIGHTEST - value)

    def crop(self, x: int, y: int, w: int, h: int) -> Image:
        x, y, piece = as_int(x), as_int(y), Image(max(as_int(w), 0), max(as_int(h), 0))
        piece._pixels = bytearray(self._at(x + i, y + j) for j in range(h) for i in range(w))
        return piece

    def blit(self, src: Image, x: int, y: int, w: int, h: int, xdest: int = 0, ydest: int = 0) -> None:
        self._check_changeable()
        if not isinstance(src, Image):
            raise TypeError("expecting an image")
        x, y, w, h, xdest, ydest = map(as_int, (x, y, w, h, xdest, ydest))
        if w < 0 or h < 0:
            raise ValueError("size cannot be negative")
        src = src.copy()
        for j in range(max(ydest, 0), min(ydest + h, self._height)):
            for i in range(max(xdest, 0), min(xdest + w, self._width)):
                self._pixels[j * self._width + i] = src._at(x + i - xdest, y + j - ydest)

    def shift_left(self, n: int) -> Image:
        return self.crop(n, 0, self._width, self._height)

    def shift_right(self, n: int) -> Image:
        return self.shift_left(-as_int(n))

    def shift_up(self, n: int) -> Image:
        return self.crop(0, n, self._width, self._height)

    def shift_down(self, n: int) -> Image:
        return self.shift_up(-as_int(n))

    def __add__(self, other: Image) -> Image:
        return self._combined(other, operator.add) if isinstance(other, Image) else NotImplemented

    def __sub__(self, other: Image) -> Image:
        return self._combined(other, operator.sub) if isinstance(other, Image) else NotImplemented

    def __mul__(self, factor: float) -> Image:
        if (factor := as_float(factor)) < 0:
            raise ValueError("brightness multiplier must not be negative")
        # Halves round up. In this order `min` also turns 0 times infinity into 9, as the firmware does.
        return self._mapped(lambda value: int(min(BRIGHTEST, value * factor + 0.5)))

    def __truediv__(self, divisor: float) -> Image:
        return self * (1 / divisor if as_float(divisor) else math.inf)

    def __repr__(self) -> str:
        return f"Image('{''.join(self._rows())}')"

    def __str__(self) -> str:
        return "Image(\n    '" + "'\n    '".join(self._rows()) + "'\n)"

    def _clear(self, width: int, height: int) -> None:
        if not (0 <= width <= LONGEST_SIDE and 0 <= height <= LONGEST_SIDE):
            raise ValueError(f"an image's width and height must be from 0 to {LONGEST_SIDE}")
        self._width, self._height, self._pixels = width, height, bytearray(width * height)

    def _parse(self, text: str) -> None:
        if re.search(r"[^0-9 :\n]", text):
            raise ValueError("unexpected character in Image definition")
        rows = re.split(r"[:\n]", text.replace(" ", "0"))
        if not rows[-1]:
            rows.pop()
        self._clear(max(map(len, rows), default=0), len(rows))
        self._pixels = bytearray(int(digit) for row in rows for digit in row.ljust(self._width, "0"))

    def _rows(self) -> list[str]:
        return ["".join(str(self._at(x, y)) for x in range(self._width)) + ":" for y in range(self._height)]

    def _at(self, x: int, y: int) -> int:
        return self._pixels[y * self._width + x] if 0 <= x < self._width and 0 <= y < self._height else 0

    def _index(self, x: int, y: int) -> int:
        x, y = as_int(x), as_int(y)
        if x < 0 or y < 0:
            raise ValueError("index cannot be negative")
        if x >= self._width or y >= self._height:
            raise ValueError("index too large")
        return y * self._width + x

    def _mapped(self, change: Callable[[int], int]) -> Image:
        return Image(self._width, self._height, bytes(map(change, self._pixels)))

    def _combined(self, other: Image, combine: Callable[[int, int], int]) -> Image:
        if (self._width, self._height) != (other._width, other._height):
            raise ValueError("images must be the same size")
        values = map(combine, self._pixels, other._pixels)
        return Image(self._width, self._height, bytes(max(value, 0) for value in values))

    def _check_changeable(self) -> None:
        if self._built_in:
            raise TypeError("image cannot be modified (try copying first)")


def as_brightness(value: object) -> int:
    if not 0 <= (brightness := as_int(value)) <= BRIGHTEST:
        raise ValueError("brightness out of bounds")
    return brightness


def on_display(image: Image) -> bytes:
    """The 25 brightnesses that show, row by row."""
    fits = image._width == image._height == SIDE
    return bytes((image if fits else image.crop(0, 0, SIDE, SIDE))._pixels)


def _add_pictures() -> None:
    for name, rows in PICTURES.items():
        picture = Image(rows)
        picture._built_in = True
        setattr(Pictures, name, picture)
    Pictures.ALL_CLOCKS = tuple(getattr(Image, f"CLOCK{hour}") for hour in (12, *range(1, 12)))
    Pictures.ALL_ARROWS = tuple(getattr(Image, name) for name in PICTURES if name.startswith("ARROW_"))


_add_pictures()
