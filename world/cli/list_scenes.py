"""`hopworld list`"""

import ast

import typer

from world.running import source
from world.running.programs import SCENES, built_in


def list_scenes() -> None:
    """List the built-in scenes."""
    for name in SCENES:
        about = ast.get_docstring(source.parse(built_in(name).path)) or ""
        typer.echo(f"{name:<16}{about.partition(chr(10))[0]}")
    typer.echo(f"\nTo play one: hopworld run {SCENES[0]}")
