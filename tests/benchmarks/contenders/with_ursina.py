"""Ursina's faster way: an `update` for each entity."""

import os

import ursina
import work
from panda3d.core import Filename

app = ursina.Ursina(
    size=work.SIZE, development_mode=False, fullscreen=False, vsync=False, editor_ui_enabled=False
)
ursina.window.color = ursina.color.black


class Mover(ursina.Entity):
    def update(self):
        self.y += work.RISE / work.SECONDS / 60
        self.rotation_y -= 360 * work.REVOLUTIONS / work.SECONDS / 60


boxes = [Mover(model="cube", position=(x, z, 0)) for x, z in work.PLACES]
ursina.camera.position = (0, 0, -work.DISTANCE)
app.camLens.set_min_fov(work.FIELD_OF_VIEW)
ursina.camera.perspective_lens.set_min_fov(work.FIELD_OF_VIEW)
if work.WORK == "start":
    app.step()
    app.graphicsEngine.flip_frame()
    os._exit(0)
app.win.set_active(work.WORK == "frame")


def save_picture(path):
    app.graphicsEngine.render_frame()
    assert app.win.save_screenshot(Filename.from_os_specific(path))


work.report(app.step, save_picture)
