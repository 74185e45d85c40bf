"""The keys for the exported page: its language, IFID, cover and stylesheet."""

from base64 import b64encode

import pytest

from lantern.loader.loading import load
from lantern.story.model import Edition
from tests.kit import load_files, whole
from tests.pictures import png

STORY = "rules: none\nscenes: {a: {end: e}}\nendings: {e: }\n"
PICTURE = f'url("data:image/png;base64,{b64encode(png()).decode()}")'


def loaded_with(keys, **files):
    named = {name.replace("__", "/").replace("_", "."): content for name, content in files.items()}
    return load_files({"adventure.yaml": whole(STORY + keys), "art/sky.png": png(), **named})


def styled(css):
    return loaded_with(
        "stylesheet: look/style.css", look__style_css=css, look__body_woff2=b"wOF2..", notes_txt="Secret"
    )


def test_the_keys_are_read_as_people_type_them():
    keys = "language: pt_BR\nifid: 448e73df-2d2f\ncover: {image: ./art/sky.png, alt: Sky}"
    assert loaded_with(keys).adventure.edition == Edition("pt-BR", "448E73DF-2D2F", "art/sky.png", "Sky", "")
    assert loaded_with("language: no\ncover: art/sky.png").adventure.edition == Edition("no", "", "art/sky.png", "", "")
    assert loaded_with("").adventure.edition == Edition("en", "", "", "", "")


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("language: French", "wrong-type"),
        ("ifid: 12", "wrong-type"),
        ("cover: art/sea.png", "bad-picture"),
        ("cover: {alt: Sky}", "missing-key"),
        ("stylesheet: ../style.css", "bad-stylesheet"),
        ("stylesheet: art/sky.png", "bad-stylesheet"),
    ],
)
def test_a_mistake_in_one_is_located(keys, code):
    assert [(it.code, it.at.line) for it in loaded_with(keys).diagnostics] == [(code, 4)]


@pytest.mark.parametrize(
    "value", ["url(../art/sky.png)", 'URL( "../art/sky.png?v=2" )', "url(../art/sk%79.png)", r"u\72l(../art/sky.png)"]
)
def test_a_picture_is_put_into_the_stylesheet(value):
    assert PICTURE[3:].strip("()") in styled(f"@media screen {{ main {{ background: {value} }} }}").style


def test_so_is_a_font_and_what_fetches_nothing_is_left_alone():
    css = 'a { fill: url("#x"); content: "http://a.example"; --b: url("data:,") }'
    assert styled(css).style == css
    assert "data:font/woff2;base64," in styled("@font-face { src: url(body.woff2) format('woff2') }").style


@pytest.mark.parametrize(
    "rule",
    [
        "@import 'more.css';",
        r"@\69mport 'more.css';",
        "a { background: url(https://a.example/x.png) }",
        "a { background: url(//a.example/x.png) }",
        "a { --x: image-set('http://a.example/x.png' 1x) }",
        "a { background: url(../../outside.png) }",
        "a { background: url(/etc/hostname) }",
        "a { background: url(../notes.txt) }",
        "a { background: url() }",
        "a { background: url('/\t/[') }",
        "a { content: 'open }",
        "}",
        ":root { --a: 1; b { c: d }",
        "<style> a {} </style>",
        "@import url('https://fonts.example/css?family=A');",
    ],
)
def test_a_stylesheet_can_fetch_nothing(rule):
    (fault,) = styled(f"/* One. */\n{rule}\n").diagnostics
    assert (fault.code, fault.at.file, fault.at.line) == ("bad-stylesheet", "look/style.css", 2)


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("art/sky.png", '"../art/sky.png"'),
        (r"..\art\sky.png", "with /"),
        ('"C:\\me\\a.png"', "with /"),
        ("a (1).png", "quotes"),
    ],
)
def test_a_wrong_path_gets_the_right_one(address, advice):
    assert advice in styled(f"a {{ background: url({address}) }}").diagnostics[0].help


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_is_read_as_an_editor_saves_it(encoding):
    assert styled('a { content: "é" }\r\n'.encode(encoding)).style == 'a { content: "é" }'


@pytest.mark.parametrize("css", ["(" * 100_000, " " * 1_000_001], ids=["deep", "large"])
def test_past_a_limit_it_is_refused(css):
    assert [fault.code for fault in styled(css).diagnostics] == ["limit"]


def test_a_picture_in_another_folder_is_suggested():
    assert '"art/sky.png"' in loaded_with("cover: sky.png").diagnostics[0].help


def test_a_link_cannot_bring_in_a_file_from_outside(story, tmp_path):
    (tmp_path / "secret.png").write_bytes(png())
    folder = tmp_path / story(STORY + "stylesheet: style.css")
    (folder / "style.css").write_text("a { background: url(link.png) }")
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    assert "leads outside" in load(folder).diagnostics[0].message


def test_an_escape_for_half_a_character_can_still_be_written_out():
    assert styled(r'a { content: "\d800" }').style == 'a { content: "?" }'


def test_restyling_is_no_edit_of_the_story():
    assert styled("a {}").adventure.digest == styled("b {}").adventure.digest
