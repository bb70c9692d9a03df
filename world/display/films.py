"""Writing films a frame at a time, so that memory does not grow with their length."""

from fractions import Fraction
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageChops

from world.assets.sounds import RATE
from world.basics.mistakes import WrongUse

_UNCHANGED = 255


class Film(Protocol):
    frames_a_second: int

    def add(self, picture: Image.Image, sound: NDArray[np.float32]) -> None: ...

    def close(self) -> None: ...


def open_film(path: Path, size: tuple[int, int]) -> Film:
    return Gif(path) if path.suffix.lower() == ".gif" else Mp4(path, size)


def check_can_write(path: Path) -> None:
    if path.suffix.lower() == ".mp4":
        try:
            import av  # noqa: F401
        except ImportError:
            raise WrongUse(
                "Recording an MP4 needs PyAV, which is not installed.",
                "Run: pip install av, or record a .gif.",
            ) from None


class Gif:
    """Each frame holds only the pixels that changed, in colours chosen for them."""

    frames_a_second = 20

    def __init__(self, path: Path) -> None:
        self._file = path.open("wb")
        self._last: Image.Image | None = None

    def add(self, picture: Image.Image, sound: NDArray[np.float32]) -> None:
        facts: dict[str, Any] = {"duration": 1000 // self.frames_a_second, "disposal": 1}
        if self._last is None:
            patch, corner = picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=0), (0, 0)
            self._file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0, **facts})[0])
        else:
            change = ImageChops.difference(picture, self._last)
            box = change.getbbox() or (0, 0, 1, 1)
            area, is_changed = picture.crop(box), np.asarray(change.crop(box)).any(axis=2)
            samples = np.asarray(area)[is_changed if is_changed.any() else ~is_changed]
            colors = Image.fromarray(samples[None, :: len(samples) // 20_000 + 1]).quantize(_UNCHANGED)
            indices = np.asarray(area.quantize(palette=colors, dither=Image.Dither.NONE))
            patch, corner = (
                Image.fromarray(np.where(is_changed, indices, _UNCHANGED).astype(np.uint8)),
                box[:2],
            )
            patch.putpalette(bytes(colors.getpalette() or ()).ljust(768, b"\0"))
            facts["transparency"] = _UNCHANGED
        self._last = picture
        self._file.writelines(GifImagePlugin.getdata(patch, corner, include_color_table=True, **facts))

    def close(self) -> None:
        with self._file:
            self._file.write(b";")


class Mp4:
    frames_a_second = 30

    def __init__(self, path: Path, size: tuple[int, int]) -> None:
        import av

        self._output = path.open("wb")
        self._file = av.open(self._output, "w", format="mp4")
        self._video = self._file.add_stream(
            "libx264", self.frames_a_second, {"crf": "20", "preset": "veryfast"}
        )
        # H.264 takes only even sizes.
        self._video.width, self._video.height = (side - side % 2 for side in size)
        self._video.pix_fmt = "yuv420p"
        self._audio = self._file.add_stream("aac", RATE, layout="mono")
        self._frames = self._samples = 0

    def add(self, picture: Image.Image, sound: NDArray[np.float32]) -> None:
        import av

        pixels = np.asarray(picture.crop((0, 0, self._video.width, self._video.height)))
        frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
        frame.pts, frame.time_base = self._frames, Fraction(1, self.frames_a_second)
        samples = av.AudioFrame.from_ndarray(sound[None], "fltp", "mono")
        samples.sample_rate, samples.pts, samples.time_base = RATE, self._samples, Fraction(1, RATE)
        self._frames, self._samples = self._frames + 1, self._samples + len(sound)
        self._file.mux([*self._video.encode(frame), *self._audio.encode(samples)])

    def close(self) -> None:
        with self._output, self._file:
            self._file.mux([*self._video.encode(), *self._audio.encode()])
