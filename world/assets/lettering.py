"""Solid letters, for Text3D."""

import unicodedata
from functools import cache, lru_cache

from panda3d import core

from world.assets import panda
from world.assets.fonts import font_file
from world.assets.meshes import Mesh, joined
from world.assets.shapes import painted

_SCALE = (1.0, 0.2, 1.0)


@cache
def _font() -> core.DynamicTextFont:
    font = core.DynamicTextFont(panda.filename(font_file("Bold")))
    font.set_render_mode(core.TextFont.RM_solid)
    return font


@lru_cache(maxsize=64)
def lettering(text: str) -> Mesh | None:
    """Letters that stand on z = 0, centred and facing -y. Blank text has no mesh."""
    font = _font()
    writer = core.TextNode("lettering")
    writer.set_font(font)
    writer.set_align(core.TextNode.A_center)
    writer.set_wtext("".join(_drawable(letter) for letter in unicodedata.normalize("NFC", text)))
    root = core.NodePath(writer.generate())
    root.flatten_strong()
    pieces = []
    for holder in root.find_all_matches("**/+GeomNode"):
        node = holder.node()
        assert isinstance(node, core.GeomNode)
        for geom in node.get_geoms():
            points, normals, _, faces = panda.arrays_of(geom)
            pieces.append(Mesh.of(points * _SCALE, normals, faces))
    if not any(len(piece.faces) for piece in pieces):
        return None
    mesh = joined(pieces)
    (x, y, z), (_, _, half_height), _ = mesh.bounds
    return painted(Mesh.of(mesh.points - (x, y, z - half_height), mesh.normals, mesh.faces), "#fff6dc")


def _drawable(letter: str) -> str:
    if letter == "\n":
        return letter
    if not letter.isprintable():
        return " "
    return (
        letter
        if ord(letter) < 0x10000 and _font().get_glyph(ord(letter)).character
        else "?"
    )
