import hashlib
import json
import zipfile

import pytest


@pytest.fixture(scope="module")
def built(build, tmp_path_factory):
    out = tmp_path_factory.mktemp("answers") / "réponses modèles"
    result = build(out, NODE_PATH="")
    assert result.returncode == 0, result.stderr
    return out, result.stdout


def test_without_makecode_a_line_says_how_to_get_it(built):
    out, said = built
    assert not (out / "reaction_makecode.hex").exists()
    [line] = [line for line in said.splitlines() if "reaction_makecode.hex" in line]
    assert "npm install" in line


def test_an_unknown_name_lists_the_known_ones(build, tmp_path):
    result = build(tmp_path / "out", "cave.sb3")
    assert result.returncode == 2
    assert "cave_surfing.sb3" in result.stderr
    assert not (tmp_path / "out").exists()


def test_the_scratch_project_holds_all_that_its_blocks_name(built):
    with zipfile.ZipFile(built[0] / "cave_surfing.sb3") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    targets = json.loads(files.pop("project.json"))["targets"]
    used = {asset["md5ext"] for target in targets for asset in target["costumes"] + target["sounds"]}
    assert used == {f"{hashlib.md5(data).hexdigest()}{name[-4:]}" for name, data in files.items()}

    seen = set()
    for target in targets:
        choices = {
            "COSTUME": target["costumes"],
            "SOUND_MENU": target["sounds"],
            "CLONE_OPTION": targets,
            "TOUCHINGOBJECTMENU": targets,
        }
        for block in target["blocks"].values():
            for menu in choices.keys() & block["fields"].keys():
                assert block["fields"][menu][0] in [choice["name"] for choice in choices[menu]]
                seen.add(menu)
    assert seen == set(choices)
