"""The `hopworld` command. Each of its commands has a file."""

import typer

from world.cli import export, flash, list_scenes, menu, ports, run

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(menu.menu)
app.command("run")(run.run)
app.command("list")(list_scenes.list_scenes)
app.command("ports")(ports.ports)
app.command("flash")(flash.flash)
app.add_typer(export.app, name="export")


def main() -> None:
    app(prog_name="hopworld")
