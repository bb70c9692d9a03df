"""`hopworld export`: files to hand in."""

from pathlib import Path
from typing import Annotated

import typer

from world.basics.mistakes import WrongValue
from world.cli import shared
from world.running.endings import FAILED
from world.running.programs import find_program

app = typer.Typer(help="Make a file to hand in.", no_args_is_help=True, rich_markup_mode=None)


@app.command("hex")
def export_hex(
    scripts: Annotated[
        list[str],
        typer.Argument(metavar="SCRIPT...", help="A MicroPython program, then any more modules for it."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="F.hex", help="The file to write.")],
) -> None:
    """One hex file for both a micro:bit V1 and a V2."""
    from devices.microbit.hexfile import build_hex

    shared.output_file(output, "-o", ".hex")
    with shared.plainly():
        program, *others = (find_program(script).path for script in scripts)
    with shared.plainly(FAILED):
        try:
            hex_text = build_hex(program, others)
            output.write_text(hex_text, encoding="ascii", newline="\n")
        except OSError as error:
            raise WrongValue(
                f"{error.filename or output}: {error.strerror}.", "Try another folder."
            ) from None
    typer.echo(f"Wrote {output}. Copy it to the MICROBIT drive to run {program.name}.")
