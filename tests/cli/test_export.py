"""`lantern export`, with a few bytes in place of the runtime. The tests in `tests/export/` use the real one."""

import gzip
import hashlib
import io
import json
import re
import zipfile
from base64 import b64decode, b64encode
from html.parser import HTMLParser
from uuid import UUID

import pytest

from tests.pictures import jpeg, png
from tests.ui.web.translated import FERRY, FRENCH, written

STORY = "rules: none\nscenes: {a: {choices: {go: {label: Go, end: e}}}}\nendings: {e: }\n"
NASTY = "</title></script></style><!--<script>\"'><img src=x>&amp;"


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, data):
        if self.elements and not self.elements[-1]["text"]:
            self.elements[-1]["text"] = data

    def all(self, **wanted):
        return [element for element in self.elements if element.items() >= wanted.items()]

    def one(self, **wanted):
        (element,) = self.all(**wanted)
        return element

    def part(self, name):
        return gzip.decompress(b64decode(self.one(id=f"data-{name}")["text"]))


@pytest.fixture(autouse=True)
def _runtime(monkeypatch):
    zipfile.ZipFile(empty := io.BytesIO(), "w").close()
    parts = {"wasm": b"1", "notices": b"MIT", "babel": empty.getvalue(), "babel-notices": b" Unicode"}
    monkeypatch.setattr(
        "lantern.cli.export_page.runtime", lambda tell: {k: gzip.compress(it) for k, it in parts.items()}
    )


def test_the_page_says_what_it_is(lantern, story, tmp_path):
    keys = "title: Été\nauthor: Ann\nsummary: A day.\nlanguage: fr\nifid: 448e73df-2d2f-47e7-a494-a46b40d4cfb3"
    result = lantern("export", story(STORY + keys), "--output", "site/index.html")
    assert (result.status, result.err) == (0, "")
    page = Parsed(tmp_path / "site/index.html")
    assert (page.one(tag="title")["text"], page.one(tag="h1")["text"], page.one(tag="html")["lang"]) == (
        "Été",
        "Été",
        "fr",
    )
    assert page.one(name="description")["content"] == "A day."
    assert page.one(property="ifiction:ifid")["content"] == "448E73DF-2D2F-47E7-A494-A46B40D4CFB3"


def test_the_title_comes_before_all_that_is_large_and_only_our_script_may_run(lantern, story, tmp_path):
    lantern("export", story(STORY))
    page = Parsed(tmp_path / "sample.html")
    scripts = page.all(tag="script")
    assert page.elements.index(page.one(id="progress")) < page.elements.index(scripts[0])
    (code,) = (script["text"] for script in scripts if "type" not in script)
    policy = page.one(**{"http-equiv": "Content-Security-Policy"})["content"]
    assert policy.startswith("default-src 'none';")
    assert f"'sha256-{b64encode(hashlib.sha256(code.encode()).digest()).decode()}'" in policy


def test_a_story_with_no_ifid_gets_the_same_one_each_time_and_is_told_the_line(lantern, story, tmp_path):
    told = [lantern("export", story(STORY.replace("Go", label))).err for label in ("Go", "Leave")]
    ifid = Parsed(tmp_path / "sample.html").one(property="ifiction:ifid")["content"]
    assert told[0] == told[1]
    assert f"ifid: {str(UUID(ifid)).upper()}" in told[0]


def test_each_new_story_has_its_own_ifid(lantern, tmp_path):
    for folder in ("one/tale", "two/tale"):
        lantern("new", folder, "--starter", "choice")
        assert lantern("export", folder, "--no-prove", "-o", f"{folder}.html").err == ""
    ifids = {Parsed(path).one(property="ifiction:ifid")["content"] for path in tmp_path.glob("*/tale.html")}
    assert len(set(map(UUID, ifids))) == 2


def test_an_authors_text_makes_no_element(lantern, story, tmp_path):
    def page_with(text):
        quoted = "'" + text.replace("'", "''") + "'"
        keys = "".join(f"{key}: {quoted}\n" for key in ("title", "author", "summary"))
        folder = story(f"{STORY}{keys}cover: {{image: c.png, alt: {quoted}}}\nstylesheet: s.css")
        (tmp_path / folder / "c.png").write_bytes(png())
        (tmp_path / folder / "s.css").write_text('a { content: "' + text.replace('"', "") + '" }')
        assert lantern("export", folder).status == 0
        return Parsed(tmp_path / "sample.html")

    tame, wild = page_with("Tame"), page_with(NASTY)
    assert [it.keys() | {it["tag"]} for it in wild.elements] == [it.keys() | {it["tag"]} for it in tame.elements]
    assert wild.one(tag="h1")["text"] == wild.one(tag="img")["alt"] == NASTY


def test_pictures_are_inside_once_and_the_authors_paths_and_comments_are_not(lantern, story, tmp_path):
    pictures = "{image: a.png, alt: A}, {image: b.png, alt: B}, {image: b.png, alt: B again}"
    folder = tmp_path / story(STORY.replace("{a: {", f"{{a: {{text: [{pictures}], ") + "cover: a.png  # my secret")
    (folder / "a.png").write_bytes(png())
    (folder / "b.png").write_bytes(jpeg())
    lantern("export", folder)
    text = (tmp_path / "sample.html").read_text(encoding="utf-8")
    assert re.findall(r"data:image/(png|jpeg);base64", text) == ["png", "jpeg"]
    text += Parsed(tmp_path / "sample.html").part("adventures").decode()
    assert ("my secret" in text, tmp_path.name in text, "B again" in text) == (False, False, True)


def test_an_english_page_has_nothing_of_other_languages(lantern, story, tmp_path):
    lantern("export", story(STORY + "language: en-GB"), "--no-prove")
    page = Parsed(tmp_path / "sample.html")
    assert page.all(id="data-babel") + page.all(id="data-catalogues") == []
    assert (page.one(id="data-notices")["text"], page.one(tag="html")["lang"]) == ("MIT", "en-GB")


def test_a_page_has_its_own_languages_and_no_more_of_their_files_than_their_words(lantern, tmp_path):
    lines = FRENCH | {("scenes.cut.text", "A cut scene."): "Une scène coupée."}
    assert lantern("export", written(tmp_path / "ferry", fr=lines), "--no-prove").status == 0
    page = Parsed(tmp_path / "sample.html")
    packed = page.part("adventures").decode()
    assert [it in packed for it in ("Le Bac", "coupée", "fr.po", tmp_path.name)] == [True, False, False, False]
    assert list(json.loads(page.part("catalogues"))) == ["fr"]
    data = zipfile.ZipFile(io.BytesIO(page.part("babel"))).namelist()
    assert data == ["babel/global.dat", "babel/locale-data/root.dat", "babel/locale-data/fr.dat"]
    assert page.one(id="data-notices")["text"] == "MIT Unicode"


def test_the_title_card_is_in_the_storys_language_before_any_script_runs(lantern, tmp_path):
    lines = {("lantern", "By {author}"): "מאת {author}", ("lantern", "Lighting the lantern…"): "רגע…"}
    lantern("export", written(tmp_path / "ferry", FERRY + "    language: he\n", he=lines), "--no-prove")
    page = Parsed(tmp_path / "sample.html")
    assert [(it["lang"], it["dir"]) for it in (page.one(tag="html"), page.one(tag="article"))] == [("he", "rtl")] * 2
    assert (page.one(**{"class": "byline"})["text"], page.one(id="progress")["text"]) == ("מאת Ann", "רגע…")


def test_a_translation_with_errors_is_refused(lantern, tmp_path):
    folder = written(tmp_path / "ferry", fr={("scenes.quay.text", "The boat is waiting."): "{bateau} attend."})
    result = lantern("export", folder, "--no-prove")
    assert (result.status, "fr.po" in result.err, (tmp_path / "sample.html").exists()) == (1, True, False)


def test_a_zip_holds_the_same_page_as_its_index(lantern, story, tmp_path):
    for output in ("page.html", "page.ZIP"):
        lantern("export", story(STORY), "-o", output)
    with zipfile.ZipFile(tmp_path / "page.ZIP") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            "index.html": (tmp_path / "page.html").read_bytes()
        }


@pytest.mark.parametrize(("mistake", "code"), [("end: nowhere", "unknown-ending"), ("once: true", "soft-lock")])
def test_an_adventure_with_errors_is_refused_and_the_old_page_stays(lantern, story, tmp_path, mistake, code):
    (tmp_path / "sample.html").write_text("old")
    result = lantern("export", story(STORY.replace("end: e", mistake)))
    assert (result.status, code in result.err, (tmp_path / "sample.html").read_text()) == (1, True, "old")


@pytest.mark.parametrize("words", [("-o", "story/adventure.yaml"), ("-o", "story"), ("story",), ("nowhere",)])
def test_a_wrong_call_writes_nothing(lantern, story, tmp_path, words):
    text = (tmp_path / story(STORY) / "adventure.yaml").read_text()
    assert lantern("export", "story", *words).status == 2
    assert ([it.name for it in tmp_path.iterdir()], (tmp_path / "story/adventure.yaml").read_text()) == (
        ["story"],
        text,
    )
