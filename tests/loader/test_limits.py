"""Adventures come from strangers."""

import pytest

from lantern.loader import limits
from lantern.loader.loading import load
from tests.kit import Play, codes, load_bytes, playable, whole

MAIN = "include: %s\nstart: a\n"
PART = "scenes: {a: {text: Hello, end: done}}\nendings: {done: }\n"


def folder(tmp_path, include, **files):
    root = tmp_path / "story"
    for name, text in {"adventure": whole(MAIN % include), **files}.items():
        path = root / f"{name.replace('__', '/')}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return root


def found(path):
    return [diagnostic.code for diagnostic in load(path).diagnostics]


@pytest.mark.parametrize(
    "include", ["acts/one.yaml", "[acts/*.yaml, ./acts/one.yaml]", "'**/*.yaml'", "acts\\one.yaml"]
)
def test_included_files_are_read_once(tmp_path, include):
    root = folder(tmp_path, include, acts__one=PART, walkthroughs__first="steps: []", **{"acts/._one": "\0"})
    assert Play(playable(load(root))).narration == "Hello"


def test_a_glob_takes_story_from_a_folder_of_plans_and_leaves_the_plans(tmp_path):
    root = folder(tmp_path, "'**/*.yaml'", plans__one=PART, plans__careful="rules: [{choose: wait}]")
    assert Play(playable(load(root))).narration == "Hello"


def test_an_id_in_two_files_names_both(tmp_path):
    (diagnostic,) = load(folder(tmp_path, "'*.yaml'", one=PART, two="\nendings: {done: }")).diagnostics
    assert diagnostic.code == "duplicate-key"
    assert "one.yaml:2" in diagnostic.message
    assert "two.yaml:2" in diagnostic.message


def test_an_included_file_holds_only_sections(tmp_path):
    assert found(folder(tmp_path, "one.yaml", one=PART + "include: two.yaml")) == ["unknown-key"]


@pytest.mark.parametrize(
    "include", ["../secret.yaml", "../*.yaml", "link.yaml", "'l*.yaml'", "out/secret.yaml", "out/*.yaml", "ABSOLUTE"]
)
def test_an_include_cannot_leave_the_folder(tmp_path, include):
    secret = tmp_path / "secret.yaml"
    secret.write_text(PART)
    root = folder(tmp_path, include.replace("ABSOLUTE", str(secret)))
    (root / "link.yaml").symlink_to(secret)
    (root / "out").symlink_to(tmp_path)
    loaded = load(root)
    assert [diagnostic.code for diagnostic in loaded.diagnostics] == ["bad-include"]
    assert loaded.sources.files == [root / "adventure.yaml"]


def test_the_main_file_cannot_be_a_link_out_of_the_folder(tmp_path):
    (tmp_path / "secret").write_text("password: swordfish")
    (tmp_path / "story").mkdir()
    (tmp_path / "story" / "adventure.yaml").symlink_to(tmp_path / "secret")
    for path in (tmp_path / "story", tmp_path / "story" / "adventure.yaml"):
        assert found(path) == ["bad-include"]


@pytest.mark.parametrize("include", ["onee.yaml", "acts", "'.'", "'a**b'", "x" * 5000, "loop.yaml", "''"])
def test_an_include_that_matches_nothing(tmp_path, include):
    root = folder(tmp_path, include, one=PART, acts__two="")
    (root / "loop.yaml").symlink_to(root / "loop.yaml")
    assert found(root) == ["bad-include"]


def test_too_many_files(tmp_path):
    assert found(folder(tmp_path, "'*.yaml'", **{f"f{i}": "" for i in range(limits.MOST_FILES)})) == ["limit"]


def test_too_many_bytes_over_all_files(tmp_path):
    half = "#" * (limits.MOST_BYTES // 2) + "\nitems:"
    assert found(folder(tmp_path, "'*.yaml'", one=half, two=half, three=half)) == ["limit"]


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)),
        "a0: &a0 {x: x}\n" + "".join(f"a{i + 1}: &a{i + 1} {{<<: [*a{i}, *a{i}]}}\n" for i in range(40)),
        "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(201)),
        f"a: &a {'x' * 1_000_000}\nb: [{'*a,' * 101}]",
        "a: &a [*a]",
        "[" * 201 + "]" * 201,
        "[" * 100_000,
        "- " * 100_000,
        "[" + "x," * limits.MOST_VALUES + "]",
    ],
    ids=["aliases", "merges", "deep aliases", "long aliases", "cycle", "deep", "very deep", "deep block", "values"],
)
def test_past_a_limit(text):
    assert [diagnostic.code for diagnostic in load_bytes(text.encode()).diagnostics] == ["limit"]


def test_the_deepest_nesting_allowed_plays():
    levels = (limits.DEEPEST_NESTING - 3) // 2
    block = "{steps: [" * levels + "{text: Bottom, end: crew_lost}" + "]}" * levels
    assert Play(f"scenes: {{a: {block}}}").narration.startswith("Bottom")


@pytest.mark.parametrize(
    ("dice", "expected"),
    [("99D", []), ("3d6", []), ("100D", ["limit"]), ("3D8", ["wrong-type"]), ("0D", ["wrong-type"])],
)
def test_dice(dice, expected):
    assert codes(f"scenes: {{a: {{hazard: {{damage: {dice}}}, end: crew_lost}}}}") == expected
