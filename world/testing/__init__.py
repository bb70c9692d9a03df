"""Playing a scene inside a test, with no window.

with play("frog_chase", seed=1) as run:
    run.drag(run["ladybug"], to=(0, -1))
    run.until(lambda: run.done, timeout=30)
"""

from typing import TYPE_CHECKING

__all__ = ["play"]

# The environment variable that `pytest --update-pictures` sets.
_UPDATE_PICTURES = "HOPWORLD_UPDATE_PICTURES"

if TYPE_CHECKING:
    from world.testing.playing import play
else:

    def __getattr__(name):
        # The pytest plugin lives in this package, and must load nothing heavy.
        if name != "play":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from world.testing.playing import play

        return play
