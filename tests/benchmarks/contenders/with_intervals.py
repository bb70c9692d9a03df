"""Panda3D's own way: a node and one C++ interval for each box."""

import work
from direct.interval.IntervalManager import ivalMgr
from direct.showbase.ShowBase import ShowBase
from panda3d import core

core.load_prc_file_data("", "win-size {} {}\naudio-library-name null\nsync-video false".format(*work.SIZE))
base = ShowBase(windowType="onscreen" if work.WORK == "frame" else "none")
clock = core.ClockObject.get_global_clock()
clock.set_mode(core.ClockObject.M_slave)
cube = base.loader.load_model("models/box")
cube.set_pos(-0.5, -0.5, -0.5)
cube.set_texture_off(1)
cube.set_color_off(1)
cube.flatten_strong()
for x, z in work.PLACES:
    box = cube.find("**/+GeomNode").copy_to(base.render)
    box.set_texture_off(1)
    box.set_pos(x, 0, z)
    box.posHprInterval(work.SECONDS, (x, 0, z + work.RISE), (360 * work.REVOLUTIONS, 0, 0)).start()
if base.win:
    base.disable_mouse()
    base.set_background_color(0, 0, 0)
    base.camera.set_y(-work.DISTANCE)
    base.camLens.set_min_fov(work.FIELD_OF_VIEW)


def step():
    clock.set_frame_time(clock.get_frame_time() + 1 / 60)
    ivalMgr.step()
    if base.win:
        base.graphicsEngine.render_frame()


def save_picture(path):
    base.graphicsEngine.render_frame()
    base.win.save_screenshot(path)


work.report(step, save_picture)
