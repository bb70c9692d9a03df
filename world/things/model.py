"""Things that come from glTF files."""

import os
from pathlib import Path
from typing import Unpack

from world.assets.meshes import Node
from world.basics import checks
from world.basics.files import find_file
from world.basics.mistakes import WrongValue
from world.space.algebra import Pose
from world.stage.figures import Figure
from world.stage.stage import current
from world.things.posing import find_part
from world.things.shapes import Made
from world.things.thing import Options, Thing


def model_in(path: Path) -> Node:
    # Scenes with no model never load Panda3D.
    from world.assets.models import load_model

    return load_model(path)


class Model(Made):
    """A .glb or .gltf file of your own. Its named nodes are its parts."""

    def __init__(
        self, file: str | os.PathLike[str], height: float | None = None, **options: Unpack[Options]
    ) -> None:
        path = find_file(file, current().folder)
        model = model_in(path)
        if height is not None:
            if not model.bounds.half[2]:
                raise WrongValue(f'"{path.name}" is flat, so it has no height to set.', "Use size instead.")
            factor = checks.positive(height, "height") / (2 * model.bounds.half[2])
            model = Node(model.name, Pose(scale=(factor,) * 3), model.meshes, model.children)
        super().__init__(Figure(model=model, kind=path.stem), options)

    def __getattr__(self, name: str) -> Thing:
        if name[0] != "_" and "_actor" in vars(self) and (found := find_part(self._actor, name)):
            return found.thing  # type: ignore[no-any-return]
        return object.__getattribute__(self, name)  # type: ignore[no-any-return]
