import pytest

from scripts.generate import generated


@pytest.mark.parametrize("path", generated(), ids=lambda path: path.name)
def test_generated_files_are_current(path):
    is_current = path.read_text(encoding="utf-8") == generated()[path]
    assert is_current, "run scripts/generate.py"
