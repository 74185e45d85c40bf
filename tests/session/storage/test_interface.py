"""What every storage promises."""

import pytest

from lantern.session.storage.disk import DiskStorage
from lantern.session.storage.memory import MemoryStorage


@pytest.fixture(params=[DiskStorage, MemoryStorage])
def storage(request):
    return request.param()


def test_a_file_is_written_whole_or_added_to(storage, tmp_path):
    path = tmp_path / "history/game.jsonl"
    assert [storage.append(path, part) for part in (b"one", b"two")] == [3, 6]
    assert (storage.read(path), storage.stat(path).size) == (b"onetwo", 6)
    storage.write(path, b"new")
    assert storage.read(path) == b"new"


def test_a_missing_file_is_told_from_an_empty_one(storage, tmp_path):
    storage.write(tmp_path / "empty", b"")
    found = [(storage.exists(tmp_path / name), storage.read_if_there(tmp_path / name)) for name in ("empty", "none")]
    assert found == [(True, b""), (False, None)]
    with pytest.raises(FileNotFoundError):
        storage.read(tmp_path / "none")


def test_a_folder_lists_only_its_own_files_of_a_kind(storage, tmp_path):
    for name in ("b.json", "a.json", "a.bak", "crews/c.json"):
        storage.append(tmp_path / name, b"{}")
    assert storage.files(tmp_path, ".json") == [tmp_path / "a.json", tmp_path / "b.json"]
    assert storage.files(tmp_path / "none", ".json") == []


def test_creating_replaces_nothing(storage, tmp_path):
    paths = [storage.create(tmp_path / "story.md", text) for text in ("one", "two")]
    assert [(path.name, storage.read(path)) for path in paths] == [("story.md", b"one"), ("story-1.md", b"two")]
