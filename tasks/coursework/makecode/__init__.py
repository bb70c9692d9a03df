"""The reaction game for MakeCode, and the way to MakeCode's own compiler."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

SOURCE = Path(__file__).with_name("reaction.ts")
HOW_TO_INSTALL = (
    "install Node.js, run `npm install --ignore-scripts --prefix TOOLS pxt-microbit@9.1.1` "
    "and set NODE_PATH to TOOLS/node_modules"
)

_PROJECT = {
    "name": "reaction",
    # The compiler ships a ready-made runtime for exactly these. Any other set needs a cloud service.
    "dependencies": {"core": "*", "radio": "*", "microphone": "*"},
    "files": ["main.blocks", "main.ts"],
    "preferredEditor": "blocksprj",
}


def is_installed() -> bool:
    node = shutil.which("node")
    if node is None:
        return False
    look = [node, "--eval", "require.resolve('pxt-microbit/package.json')"]
    return subprocess.run(look, cwd=SOURCE.parent, capture_output=True).returncode == 0


def compiled() -> bytes:
    """The game as one hex file for V1 and V2, with its source and blocks inside."""
    with TemporaryDirectory() as folder:
        project = Path(folder)
        (project / "pxt.json").write_text(json.dumps(_PROJECT), encoding="utf-8")
        shutil.copyfile(SOURCE, project / "main.ts")
        result = subprocess.run(
            ["node", SOURCE.with_name("compile.cjs")], cwd=project, capture_output=True, encoding="utf-8"
        )
        if result.returncode != 0:
            raise RuntimeError(f"MakeCode could not compile {SOURCE.name}:\n{result.stdout}{result.stderr}")
        return (project / "built" / "binary.hex").read_bytes()
