import pytest
from hypothesis import settings

from tests.kit import Play

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    """Tests of the machine and the rules run twice. The second time, `Play` saves and reloads after every step."""
    folders = metafunc.definition.path.relative_to(metafunc.config.rootpath).parts[1:-1]

    if {"machine", "rules"} & set(folders) and not metafunc.definition.get_closest_marker("once"):
        metafunc.parametrize("_reloading", [False, True], ids=["direct", "reloading"], indirect=True)


@pytest.fixture(autouse=True)
def _reloading(request, monkeypatch):
    monkeypatch.setattr(Play, "reloads", getattr(request, "param", False))


@pytest.fixture(autouse=True)
def _no_real_saves(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_SAVES", str(tmp_path / "default-saves"))
