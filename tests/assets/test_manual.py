import re
from pathlib import Path

import pytest

from tests.assets.making import about, worm

PAGE = (Path(__file__).parents[2] / "docs/own-models.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", PAGE, re.S), ids=lambda code: len(code))
def test_an_example_runs(script, tmp_path, code):
    file = worm()
    for name in ("Survey", "Walk", "Run"):
        file.clip(name, (1, "rotation", [0, 1], [about((1, 0, 0), 0), about((1, 0, 0), 30)]))
    (tmp_path / "fox.glb").write_bytes(file.glb())
    run = script(code)
    run.finish()
    assert "play_animation" in [entry.action for entry in run.log]
