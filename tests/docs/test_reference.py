"""The reference pages are true and complete."""

import json
import re

import pytest

from lantern.analysis.validation import validate
from lantern.bundled import bundled
from lantern.cli import main
from lantern.rules import SYSTEMS
from tests.kit import whole

DOCS = bundled("docs")
PAGES = [
    bundled("README.md"),
    DOCS / "format.md",
    DOCS / "validation.md",
    DOCS / "languages.md",
    *sorted(DOCS.glob("rules/*.md")),
]
EXAMPLES = [
    pytest.param(example, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL))
    if "scenes:" in example
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_proved_and_plays(tmp_path, capsys, example):
    path = tmp_path / "story.yaml"
    path.write_text(whole(example), encoding="utf-8")
    validation = validate(path)
    assert (validation.diagnostics, validation.proof) == ((), "proved")
    assert main(["simulate", str(path), "--runs", "10", "--seed", "1", "--jobs", "1", "--format", "json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["endings"].values()) == 10


def test_the_readmes_example_works_as_pasted(lantern, tmp_path):
    (example,) = re.findall(r"```yaml\n(.*?)```", bundled("README.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "vault.yaml").write_text(example, encoding="utf-8")
    assert lantern("validate", "--strict", "vault.yaml").status == 0
    (tmp_path / "vault.yaml").write_text(re.sub(r".*leave:.*\n", "", example), encoding="utf-8")
    assert "soft-lock" in lantern("validate", "vault.yaml").out


def test_the_french_example_reads_as_the_manual_says(lantern, tmp_path):
    page = (DOCS / "languages.md").read_text(encoding="utf-8")
    example, reading = re.search(r"```yaml\n(.*?)```\n\nThat reads: (.*?)\n", page, re.DOTALL).groups()
    (tmp_path / "phare.yaml").write_text(example, encoding="utf-8")
    assert reading in " ".join(lantern("play", "phare.yaml").out.split())


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        for inner in schema.values():
            yield from keys_of(inner)


@pytest.mark.parametrize("part", ["story", *SYSTEMS])
def test_every_key_is_in_the_manual(part):
    pages = [DOCS / "format.md", *DOCS.glob(f"rules/{part}*.md")]
    words = set(re.findall(r"\w+", "".join(page.read_text(encoding="utf-8") for page in pages).lower()))
    assert set(keys_of(json.loads((bundled("schemas") / "parts" / f"{part}.json").read_bytes()))) - words == set()


@pytest.mark.parametrize("page", [bundled("README.md"), *sorted(DOCS.rglob("*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^):#]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
