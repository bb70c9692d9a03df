"""How the user asked for a scene to be run."""

from dataclasses import dataclass
from pathlib import Path

USUAL_SIZE = (1280, 720)
LONGEST_HEADLESS_SECONDS = 600


@dataclass(frozen=True)
class Options:
    headless: bool = False
    seconds: float | None = None
    seed: int | None = None
    speed: float = 1
    size: tuple[int, int] = USUAL_SIZE
    fullscreen: bool = False
    renderer: str = "auto"
    screenshot: Path | None = None
    microbit: str | None = None
    arduino: str | None = None
