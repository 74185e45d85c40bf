"""Follows the tutorial and the workbench page as a reader would."""

import re
import shlex
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def _boxes(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def _pieces(text, indent):
    """The text cut before each key at that depth."""
    return {piece.strip().partition(":")[0]: piece for piece in re.split(rf"^(?= {{{indent}}}\w)", text, flags=re.M)}


def _edited(text, box):
    """Entries replace those with the same id, and anything new goes at the end of its section or of the file."""
    sections = _pieces(text, 0)
    for name, section in _pieces(box, 0).items():
        if name in sections:
            section = "".join((_pieces(sections[name].rstrip() + "\n", 2) | _pieces(section, 2)).values())
        sections[name] = section
    return "".join(f"{section.rstrip()}\n\n" if section.count("\n") > 1 else section for section in sections.values())


def _check_commands(lantern, box):
    for command, shown in re.findall(r"^\$ lantern (.*)\n((?:(?!\$ ).*\n)*)", box, re.MULTILINE):
        status, out, err = lantern(*shlex.split(command))
        pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + r"\n" for line in shown.splitlines())
        assert re.fullmatch(pattern, f"{out}{err}".rstrip("\n") + "\n" * bool(out or err)), f"{command}\n{out}{err}"
        assert status == ("error[" in shown), command


def test_the_tutorial(lantern):
    story, walkthrough = Path("bell/adventure.yaml"), Path("bell/walkthroughs/first.yaml")
    for language, box in _boxes("tutorial.md"):
        if language == "console":
            _check_commands(lantern, box)
        elif box.startswith(("format:", "description:")):
            path = story if box.startswith("format:") else walkthrough
            path.write_text(path.read_text().splitlines(keepends=True)[0] + box)
        else:
            assert language == "yaml"
            story.write_text(_edited(story.read_text(), box))
    assert "The Bell Tower" in Path("bell.html").read_text(encoding="utf-8")


def test_the_workbench_page(lantern):
    for language, box in _boxes("workbench.md"):
        if language == "console":
            _check_commands(lantern, box)
        else:
            assert language == "yaml"
            path = Path(box.splitlines()[0].removeprefix("# "))
            path.parent.mkdir(exist_ok=True)
            path.write_text(box)
    assert Path("lighthouse.html").exists()
