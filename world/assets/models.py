"""Reading glTF files into trees of meshes."""

from __future__ import annotations

import contextlib
import io
from functools import lru_cache
from pathlib import Path

import gltf
import numpy as np
from panda3d import core

from world.assets import panda
from world.assets.meshes import Mesh, Node, joined
from world.basics.files import version_of
from world.basics.mistakes import WrongValue
from world.space.algebra import Pose


def load_model(path: Path) -> Node:
    return _load(path, *version_of(path))


@lru_cache(maxsize=256)
def _load(path: Path, *_version: int) -> Node:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            root = core.NodePath(gltf.load_model(str(path)))
    except Exception as error:
        raise WrongValue(
            f'"{path.name}" is not a glTF model that can be read.', "Download or export it again, as .glb."
        ) from error
    top = _node(root)
    return top.children[0] if len(top.children) == 1 and top.children[0].pose == Pose() else top


def _node(path: core.NodePath[core.PandaNode]) -> Node:
    holders = [child.node() for child in path.children if isinstance(child.node(), core.GeomNode)]
    meshes = [
        _mesh(geom, state)
        for holder in holders
        if isinstance(holder, core.GeomNode)
        for geom, state in zip(holder.get_geoms(), holder.get_geom_states(), strict=True)
    ]
    children = [_node(child) for child in path.children if child.node() not in holders]
    position = tuple(round(along, 6) + 0.0 for along in path.get_pos())
    pose = Pose(position, tuple(path.get_quat()), tuple(path.get_scale()))
    return Node(path.name, pose, [joined(meshes)] if meshes else [], children)


def _mesh(geom: core.Geom, state: core.RenderState) -> Mesh:
    points, normals, shades, faces = panda.arrays_of(geom)
    attribute = state.get_attrib(core.MaterialAttrib)
    material = attribute.get_material() if isinstance(attribute, core.MaterialAttrib) else core.Material()
    colors = shades * np.array(material.base_color)
    colors[:, :3] **= 1 / 2.2
    main = shades[:, :3].mean(axis=1) ** (1 / 2.2) * material.name.startswith("main")
    finishes = np.column_stack(
        np.broadcast_arrays(main, material.roughness, max(material.get_emission().xyz))
    )
    return Mesh.of(points, normals, faces, colors, finishes)
