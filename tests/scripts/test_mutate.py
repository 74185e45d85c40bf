from importlib import import_module


def test_every_area_names_files_and_tests_that_exist(monkeypatch, pytestconfig):
    monkeypatch.syspath_prepend(pytestconfig.rootpath / "scripts")
    mutate = import_module("mutate")
    patterns, tests = (" ".join(column).split() for column in zip(*mutate.AREAS.values(), strict=True))
    assert [pattern for pattern in patterns if not any(mutate.SOURCE.glob(pattern))] == []
    assert [path for path in tests if not (mutate.ROOT / "tests" / path).exists()] == []
