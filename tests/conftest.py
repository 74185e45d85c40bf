import pytest
from hypothesis import settings

from tests.kit import Play

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--reloading", action="store_true", help="save and reload after every step of `Play`")


def pytest_configure(config):
    Play.reloads = config.getoption("--reloading")


@pytest.fixture(autouse=True)
def _no_real_saves(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_SAVES", str(tmp_path / "default-saves"))
