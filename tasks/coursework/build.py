"""Writes the model answers that the three assignments ask for: `python tasks/coursework/build.py OUT`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import makecode
import typer
from scratch import cave

ANSWERS: dict[str, Callable[[], bytes]] = {
    "cave_surfing.sb3": cave.project,
    "reaction_makecode.ts": makecode.SOURCE.read_bytes,
    "reaction_makecode.hex": makecode.compiled,
}


def build(
    out: Annotated[Path, typer.Argument(help="The folder to write into.", file_okay=False)],
    names: Annotated[list[str] | None, typer.Argument(help="Write only these files.")] = None,
) -> None:
    """Write the model answers."""
    for name in names or []:
        if name not in ANSWERS:
            raise typer.BadParameter(f"{name} is not one of {', '.join(ANSWERS)}.")
    out.mkdir(parents=True, exist_ok=True)
    for name in names or ANSWERS:
        if name == "reaction_makecode.hex" and not makecode.is_installed():
            print(f"Left out {name}. To get MakeCode's compiler, {makecode.HOW_TO_INSTALL}.")
            continue
        (out / name).write_bytes(ANSWERS[name]())
        print(f"Wrote {out / name}")


if __name__ == "__main__":
    typer.run(build)
