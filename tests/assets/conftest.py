import itertools

import pytest

from world import Model


@pytest.fixture
def load(run, tmp_path):
    """Saves a `File`, or bytes, beside the script and makes a Model of it."""
    numbers = itertools.count()

    def make(file, saved_as=None, **options):
        name = saved_as or f"model{next(numbers)}.glb"
        (tmp_path / name).write_bytes(file if isinstance(file, bytes) else file.glb())
        return Model(name, **options)

    return make
