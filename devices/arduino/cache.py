"""Where compiled sketches and the emulator are kept between runs."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from devices.host import BoardFault


def cache_folder() -> Path:
    return (
        Path(os.environ.get("HOPWORLD_CACHE") or platformdirs.user_cache_path("hopworld", appauthor=False))
        / "arduino"
    )


@contextlib.contextmanager
def workshop() -> Iterator[Path]:
    """A scratch folder on the cache's own disk, so that `publish` is one rename."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(prefix="work", dir=cache_folder(), ignore_cleanup_errors=True)
    except OSError as error:
        raise BoardFault(
            f"Nothing can be saved in {cache_folder()}: {error.strerror}.",
            "Set HOPWORLD_CACHE to a folder of your own.",
        ) from None
    with scratch as folder:
        yield Path(folder).resolve()


def publish(made: Path, target: Path) -> None:
    """Moves a file or folder into the cache whole. Another run may have got there first."""
    try:
        made.rename(target)
    except OSError:
        if not target.exists():
            raise
