"""The files that `image` names."""

import json
import os
import unicodedata

import pytest

from lantern.loader.limits import MOST_BYTES_IN_A_PICTURE, MOST_BYTES_IN_PICTURES
from lantern.loader.loading import load
from lantern.loader.portable import from_json
from lantern.machine.events import Narration
from lantern.story.text import Span
from tests.kit import Play, codes, load_files, playable, whole
from tests.pictures import jpeg, png, webp


def story(*paths):
    entries = [{"image": path, "alt": "A map."} for path in paths]
    return whole(f"rules: none\nscenes: {{a: {{text: {json.dumps(entries)}, end: done}}}}\nendings: {{done: }}")


@pytest.fixture(params=["disk", "memory"])
def loaded(request, tmp_path):
    def load_with(text, files):
        if request.param == "memory":
            return load_files({"story.yaml": text, **files})
        for name, data in {"story.yaml": text.encode(), **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
        return load(tmp_path / "story.yaml")

    return load_with


def said(result):
    (found,) = result.diagnostics
    assert result.adventure is None
    return f"{found.code}: {found.message}; {found.help}"


@pytest.mark.parametrize(
    ("path", "stored", "data"),
    [
        ("map.png", "map.png", png()),
        ("./Art/old map.JPG", "Art/old map.JPG", jpeg()),
        ("art [1]/map [2].webp", "art [1]/map [2].webp", webp()),
        ("misnamed.png", "misnamed.png", jpeg()),
        ("été/café.png", unicodedata.normalize("NFD", "été/café.png"), png()),
    ],
    ids=["png", "jpeg", "webp", "misnamed", "accents"],
)
def test_a_picture_is_told_by_its_path_and_its_alt(loaded, path, stored, data):
    result = loaded(story(path), {stored: data})
    expected = Narration((Span("A map."),), image=path.removeprefix("./"))
    assert expected in Play(playable(result)).events
    assert expected in Play(from_json(result.to_json())).events


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("art/mop.png", 'no file "art/mop.png"; did you mean "art/map.png"?'),
        ("art/map.jpg", 'did you mean "art/map.png"?'),
        ("art/map", 'did you mean "art/map.png"?'),
        ("art/*.png", 'no file "art/*.png"'),
        ("art", 'no file "art"'),
        ("x" * 5000, "there is no file"),
        ("art/Map.PNG", 'capital letters differ from those of "art/map.png"'),
        ("Art/map.png", 'capital letters differ from those of "art/map.png"'),
        ("art\\map.png", 'backslash, which only Windows takes between folders; write "art/map.png"'),
        ("art/../art/map.png", "not a path inside"),
        ("..\\map.png", "not a path inside"),
        ("/art/map.png", "not a path inside"),
        ("C:\\art\\map.png", "not a path inside"),
        ("~/map.png", "not a path inside"),
        ("https://example.com/map.png", "an address"),
        ("data:image/png;base64,AAAA", "an address"),
        ("", "names no picture"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_path_is_explained(loaded, path, words):
    told = said(loaded(story(path), {"art/map.png": png()}))
    assert told.startswith("bad-picture")
    assert words in told


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"", "empty"),
        (b"GIF89a\1\0\1\0", "a GIF"),
        (b'<?xml version="1.0"?>\n<svg></svg>', "an SVG"),
        (b"\0\0\0\x18ftypheic", "a HEIC"),
        (b"<!DOCTYPE html>", "a web page"),
        (png().replace(b"\r\n", b"\n"), "a damaged PNG"),
        (b"RIFF\0\0\0\0WAVEfmt ", "not a picture"),
    ],
    ids=range(7),
)
def test_a_picture_is_judged_by_its_content(loaded, data, kind):
    assert f'bad-picture: "map.png" is {kind}' in said(loaded(story("map.png"), {"map.png": data}))


def test_a_path_in_an_included_file_starts_from_the_adventures_folder(loaded):
    main = "rules: none\ninclude: [acts/one.yaml]\nstart: a\nendings: {done: }"
    act = b"scenes: {a: {text: [{image: map.png, alt: A map.}], end: done}}"
    assert 'write "acts/map.png"' in said(loaded(whole(main), {"acts/one.yaml": act, "acts/map.png": png()}))


@pytest.mark.parametrize("path", ["out.png", "away/map.png", "away/missing.png", "in.png"])
def test_a_link_may_not_lead_outside(tmp_path, path):
    folder = tmp_path / "story"
    folder.mkdir()
    for place in (tmp_path, folder):
        (place / "map.png").write_bytes(png())
    for name, target in {"out.png": "../map.png", "away": "..", "in.png": "map.png"}.items():
        (folder / name).symlink_to(target)
    (folder / "story.yaml").write_text(story(path))
    messages = [found.message for found in load(folder / "story.yaml").diagnostics]
    assert messages == [f'"{path}" is a link that leads outside the adventure\'s folder'] * (path != "in.png")


def test_the_limits(tmp_path):
    def with_sizes(*sizes):
        for number, size in enumerate(sizes):
            (tmp_path / f"{number}.png").write_bytes(png())
            os.truncate(tmp_path / f"{number}.png", size)
        (tmp_path / "story.yaml").write_text(story(*(f"{number}.png" for number in range(len(sizes))), "0.png"))
        return load(tmp_path / "story.yaml")

    most = [MOST_BYTES_IN_A_PICTURE] * (MOST_BYTES_IN_PICTURES // MOST_BYTES_IN_A_PICTURE)
    assert with_sizes(*most).diagnostics == ()
    assert said(with_sizes(*most, 100, 100)).startswith("limit: with this one, the pictures come to more than 500 MB")
    too_large = with_sizes(100, MOST_BYTES_IN_A_PICTURE + 1)
    assert said(too_large).startswith('limit: "1.png" is larger than 20 MB')


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{image: map.png}", "this picture has no `alt`"),
        ("{image: map.png, alt: ' '}", "this picture has no `alt`"),
        ("{text: Hello., alt: A map.}", "this `alt` has no `image`"),
        ("{image: map.png, alt: A map., text: Hello.}", "a paragraph cannot have both `text` and `image`"),
    ],
)
def test_a_picture_and_its_alt_go_together(entry, message):
    text = whole(f"rules: none\nscenes: {{a: {{text: [{entry}], end: done}}}}\nendings: {{done: }}")
    assert [found.message for found in load_files({"story.yaml": text, "map.png": png()}).diagnostics] == [message]


def test_a_picture_in_an_ending_is_checked_too():
    text = "rules: none\nscenes: {a: {end: done}}\nendings: {done: {text: [{image: map.png, alt: A map.}]}}"
    assert codes(text) == ["bad-picture"]
