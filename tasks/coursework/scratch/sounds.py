"""The game's two sounds, synthesised as WAV files."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

RATE = 22050


def fanfare() -> bytes:
    notes = [(523.25, 0.11), (659.26, 0.11), (783.99, 0.11), (1046.5, 0.5)]  # C, E, G, C
    return _wav(np.concatenate([_note(hz, seconds) for hz, seconds in notes]))


def crash() -> bytes:
    time = _times(0.7)
    noise = np.random.default_rng(0).uniform(-1, 1, time.size)
    splash = np.convolve(noise, np.ones(6) / 6, "same") * np.exp(-8 * time)
    thud = np.sin(2 * np.pi * (220 * time - 120 * time**2)) * np.exp(-6 * time)
    return _wav(_faded(splash + 0.6 * thud))


def _times(seconds: float) -> NDArray[np.float64]:
    return np.arange(round(seconds * RATE)) / RATE


def _note(hz: float, seconds: float) -> NDArray[np.float64]:
    time = _times(seconds)
    brass = sum(np.sin(2 * np.pi * hz * harmonic * time) / harmonic for harmonic in range(1, 5))
    return _faded(brass * np.exp(-4 * time))


def _faded(samples: NDArray[np.float64]) -> NDArray[np.float64]:
    """Eases the first and last 5 ms, which would otherwise click."""
    ramp = np.minimum(np.arange(samples.size) / (0.005 * RATE), 1)
    return samples * ramp * ramp[::-1]


def _wav(samples: NDArray[np.float64]) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, samples.size, "NONE", ""))
        sound.writeframes((samples / np.abs(samples).max() * 20000).astype(np.int16).tobytes())
    return file.getvalue()
