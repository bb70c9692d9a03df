"""Every way that glTF has of packing a shape gives the same shape."""

import random

import DracoPy
import numpy as np
import pytest

from tests.assets.making import *
from world import *

CUBE_TRIANGLES = upright(CUBE)[np.reshape(CUBE_CORNERS, (-1, 3))]
KEPT = {"at": (0, 0, 0)}


def interleaved(file):
    rows = np.hstack([np.ones((8, 2)), CUBE]).astype("f4")
    view = file.view(rows.tobytes(), byteStride=20)
    points = file.add("accessors", bufferView=view, byteOffset=8, componentType=5126, type="VEC3", count=8)
    return {"mesh": file.mesh(points)}


def sparse(file, has_base=True):
    places = [1, 6] if has_base else list(range(8))
    changes = {
        "count": len(places),
        "indices": {"bufferView": file.view(bytes(places)), "componentType": 5121},
        "values": {"bufferView": file.view(np.array(CUBE, "f4")[places].tobytes())},
    }
    points = file.accessor([(9, 9, 9) if n in places else CUBE[n] for n in range(8)], sparse=changes)
    if not has_base:
        del file.json["accessors"][points]["bufferView"]
    return {"mesh": file.mesh(points)}


def sparse_over_zeros(file):
    return sparse(file, has_base=False)


def quantised(file):
    points = file.accessor(np.where(np.array(CUBE) > 0, 127, -128), "int8", normalized=True)
    return {"mesh": file.mesh(points), "scale": [0.5] * 3}


def whole_numbers(file):
    points = file.accessor((np.array(CUBE) + 0.5) * 1000, "uint16")
    return {"mesh": file.mesh(points), "scale": [0.001] * 3, "translation": [-0.5] * 3}


def no_indices(file):
    return {"mesh": file.mesh(np.array(CUBE)[CUBE_CORNERS], None)}


def unused_points_and_broken_normals(file):
    return {"mesh": file.mesh([*CUBE, (0, -50, 0)], NORMAL=[(np.nan, 0, 0)] * 9)}


def draco(file):
    packed = DracoPy.encode(np.array(CUBE), np.reshape(CUBE_CORNERS, (-1, 3)), quantization_bits=16)
    points = file.add("accessors", componentType=5126, type="VEC3", count=8)
    extension = {"bufferView": file.view(packed), "attributes": {"POSITION": 0}}
    file.json["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    return {"mesh": file.mesh(points, None, extensions={"KHR_draco_mesh_compression": extension})}


def morphed_at_rest(file):
    mesh = file.mesh(np.array(CUBE) / 2, targets=[{"POSITION": file.accessor(CUBE)}])
    return {"mesh": mesh, "weights": [0.5]}


@pytest.mark.parametrize(
    "packing",
    [
        *(interleaved, sparse, sparse_over_zeros, quantised, whole_numbers, no_indices),
        *(unused_points_and_broken_normals, draco, morphed_at_rest),
    ],
)
def test_a_cube_is_a_cube(load, packing, capfd):
    file = File()
    file.node(**packing(file))
    state = random.getstate()
    model = load(file, **KEPT)
    assert (model.width, model.depth, model.height) == pytest.approx((1, 1, 1))
    assert_same_triangles(drawn(), CUBE_TRIANGLES)
    assert random.getstate() == state
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("mode", "corners"), [(4, SQUARE_CORNERS), (5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])])
def test_strips_and_fans_cover_the_square_and_face_the_camera(load, mode, corners):
    file = File()
    file.node(mesh=file.mesh(SQUARE, corners, mode=mode))
    load(file)
    assert facing(drawn()) == pytest.approx(np.array([(0, -0.5, 0)] * 2))
    assert drawn().mean(axis=(0, 1)) == pytest.approx((0, 0, 0.5))


@pytest.mark.parametrize(("mode", "metres"), [(0, 0), (1, 2), (2, 4), (3, 3)])
def test_points_and_lines_are_drawn_as_thin_solids(load, mode, metres):
    file = File()
    file.node(mesh=file.mesh(SQUARE, None, mode=mode))
    model = load(file)
    assert (model.width, model.height, model.depth) == pytest.approx((1, 1, 0), abs=0.04)
    triangles = drawn()
    is_long = np.ptp(triangles, axis=1).max(axis=1) > 0.9
    assert is_long.sum() == 6 * metres
    assert (facing(triangles) * triangles[:, 0]).sum() > 0, "its faces point outwards"


@pytest.mark.parametrize(
    "mirror",
    [{"scale": (-1, 1, 1)}, {"scale": (-1, -1, -1)}, {"matrix": np.diag([1, 1, -1, 1]).ravel().tolist()}],
)
def test_a_mirrored_node_is_not_inside_out(load, mirror):
    load(cube(**mirror), **KEPT)
    triangles = drawn()
    assert ((facing(triangles) * triangles.mean(axis=1)).sum(axis=1) > 0).all()


@pytest.mark.parametrize("offset", [(0, 0, 0), (0.5, 0.5, 0.5), (40, -7, 3), (4e6, 0, 4e6)])
def test_it_stands_where_it_is_put_and_turns_on_the_spot(load, offset):
    model = load(cube(translation=offset), at=(2, 1), height=2)
    assert (model.position, model.height, model.size) == ((2, 1, 0), 2, 1)
    model.turn(LEFT, 0.25)
    assert drawn_box() == [[1, 0, 0], [3, 2, 2]]
    model.resize(0.5)
    assert drawn_box() == [[1.5, 0.5, 0], [2.5, 1.5, 1]]


def test_three_numbers_place_the_files_own_origin(load):
    load(cube(translation=(0.5, 0, 0)), at=(1, 0, 2))
    assert drawn_box() == [[1, -0.5, 1.5], [2, 0.5, 2.5]]


def test_but_not_an_origin_far_outside_the_model(load):
    load(cube(translation=(30, 0, 0)), at=(1, 0, 2))
    assert drawn_box() == [[0.5, -0.5, 2], [1.5, 0.5, 3]]


def test_a_tiny_model_takes_its_height_exactly(load):
    load(cube(scale=[1.2345e-5] * 3), height=2)
    assert drawn_box() == [[-1, -1, 0], [1, 1, 2]]


def test_a_file_with_no_scene_shows_its_nodes(load):
    file = cube()
    del file.json["scenes"]
    assert load(file).height == 1


def test_names_of_parts(load):
    file = File()
    root, mesh = file.node("Scene"), file.mesh()
    names = [
        "wheel",
        "wheel",
        "wheel_2",
        "",
        None,
        "mixamorig:Left-Arm.001",
        "size",
        "_top\n\0",
        "❤",
        "Wheel",
    ]
    for x, name in enumerate(names):
        file.node(name, root, mesh=mesh, translation=(x, 0, 0))
    model = load(file, **KEPT)
    assert {part.name: part.x for part in model.parts} == {
        "wheel": 0,
        "wheel 3": 1,
        "wheel 2": 2,
        "mixamorig:Left-Arm.001": 5,
        "size": 6,
        "top": 7,
        "❤": 8,
        "Wheel": 9,
    }
    assert [model.part(part.name) for part in model.parts] == model.parts
    assert model.mixamorig_left_arm_001.x == 5
    assert "wheel_3" in dir(model)
    assert (model.size, model.width) == (1, 10)


def test_a_parts_directions_are_its_owners_however_the_file_turns_it(load):
    file = File()
    root = file.node(rotation=about((1, 2, 3), 70), scale=[0.01] * 3)
    file.node("arm", root, mesh=file.mesh(), rotation=about((1, 0, 0), 90), scale=(100, -100, 100))
    model = load(file, at=(0, 0, 0), heading=0.25)
    assert (model.arm.forward, model.arm.up, model.arm.size) == (model.forward, model.up, 1)
    before = drawn()
    model.arm.move(FORWARD, 2)
    assert_same_triangles(drawn(), before + np.array((2, 0, 0)))


def test_a_gltf_with_its_files_beside_it_as_windows_saves_them(run, tmp_path):
    folder = tmp_path / "mes modèles"
    (folder / "Textures").mkdir(parents=True)
    file = File()
    file.node(mesh=file.square(paint(texture=file.texture("Textures\\peau%20dor%C3%A9e.png"))))
    (folder / "Textures/peau dorée.png").write_bytes(png([[(255, 0, 0)]]))
    (folder / "données 1.dat").write_bytes(file.data)
    text = file.gltf("données%201.dat")
    (folder / "é.gltf").write_text(text, encoding="utf-8-sig", newline="\r\n")
    Model("mes modèles/é.gltf").remove()
    (folder / "Textures/peau dorée.png").write_bytes(png([[(0, 0, 255)]], times=3))
    Model("mes modèles/é.gltf")
    red, _, blue = run.frame()[180, 320]
    assert blue > 200 > 30 > red, "a texture that was saved again is read again"
