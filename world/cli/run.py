"""`hopworld run`"""

from pathlib import Path
from typing import Annotated

import typer

from world.basics.limits import LARGEST_NUMBER
from world.cli import shared
from world.running.launch import launch
from world.running.options import Options
from world.running.programs import find_program

_SLOWEST, _FASTEST = 0.01, 100


def run(
    scene: Annotated[str, typer.Argument(metavar="SCENE", help="A script, or the name of a built-in scene.")],
    headless: Annotated[bool, typer.Option("--headless", help="No window, and as fast as possible.")] = False,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="End after this much scene time.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same run.")] = None,
    speed: Annotated[float, typer.Option(metavar="X", help="2 plays a window twice as fast.")] = 1,
    size: shared.SizeOption = "1280x720",
    fullscreen: shared.FullscreenOption = False,
    renderer: shared.RendererOption = shared.Renderer.AUTO,
    screenshot: Annotated[Path | None, typer.Option(metavar="F.png", help="Save the last picture.")] = None,
    microbit: Annotated[
        str | None, typer.Option(metavar="PORT", help="A real micro:bit's port, or auto.")
    ] = None,
    arduino: Annotated[str | None, typer.Option(metavar="PORT", help="A real Uno's port, or auto.")] = None,
) -> None:
    """Play a scene."""
    if seconds is not None and not 0 <= seconds <= LARGEST_NUMBER:
        raise typer.BadParameter("give a number of seconds, from 0 up.", param_hint="--seconds")
    if not _SLOWEST <= speed <= _FASTEST:
        raise typer.BadParameter(f"give a number from {_SLOWEST} to {_FASTEST}.", param_hint="--speed")
    options = Options(
        headless=headless,
        seconds=seconds,
        seed=seed,
        speed=speed,
        size=shared.parse_size(size),
        fullscreen=fullscreen,
        renderer=renderer.value,
        screenshot=shared.output_file(screenshot, "--screenshot", ".png", ".jpg", ".jpeg"),
        microbit=microbit,
        arduino=arduino,
    )
    with shared.plainly():
        program = find_program(scene)
    raise typer.Exit(launch(program, options))
