import json
import re
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from lantern.bundled import bundled
from lantern.cli import main
from lantern.loader.assembly.scope import NAME
from lantern.loader.locating import bundled_adventures, heading
from lantern.loader.schema.editors import editor_schema
from lantern.rules import SYSTEMS
from tests.kit import DATA, whole

KEYWORDS = {*Draft202012Validator.VALIDATORS, "$schema", "$defs", "title", "description", "examples", "then", "else"}


def subschemas(schema):
    if isinstance(schema, dict):
        yield schema
        inner = [schema.get(key) for key in ("items", "additionalProperties", "propertyNames", "if", "then", "else")]
        for part in [
            *inner,
            *schema.get("properties", {}).values(),
            *schema.get("$defs", {}).values(),
            *schema.get("allOf", ()),
        ]:
            yield from subschemas(part)


@pytest.mark.parametrize("path", sorted(bundled("schemas").glob("*.json")), ids=lambda path: path.name)
@pytest.mark.slow
def test_a_published_schema_is_sound_and_self_contained(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    for part in subschemas(schema):
        # jsonschema ignores a misspelt keyword, and fetches a reference that is not local.
        assert {key for key in part if not key.startswith("x-")} <= KEYWORDS | {"default"}
        assert "$ref" not in part or part["$ref"].removeprefix("#/$defs/") in schema["$defs"]


def test_every_key_has_a_description():
    keys = [(key, about) for part in subschemas(editor_schema()) for key, about in part.get("properties", {}).items()]
    assert len(keys) > 500
    assert {key for key, about in keys if not about.get("description")} == set()


@pytest.mark.parametrize("path", bundled_adventures().values(), ids=bundled_adventures())
@pytest.mark.slow
def test_editors_accept_the_bundled_adventures(path):
    validator = Draft202012Validator(editor_schema(heading(path).rules))
    for file in path.glob("*.yaml"):
        assert [
            error.json_path for error in validator.iter_errors(yaml.load(file.read_bytes(), yaml.CSafeLoader))
        ] == []


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("scenes: {12: {text: 1.5, goto: 12, test: {skill: recon, success: , failure: }}}", True),
        ("rules: Wanderer\nscenes: {a: {life: {}}}", True),
        ("scenes: {a: {credits: '-1,000', choices: {x: {label: X, once: 'yes'}}}}", True),
        ("scenes: {a: {choices: {x: {label: X, once: often}}}}", False),
        ("scenes: {a: {life: {}}}", False),
        ("scenes: {a: {txet: Hello}}", False),
        ("scenes: {a: {texts: Hello}}", False),
        ('scenes: {a: {"text\\n": Hello}}', False),
        ("scenes: {a: {steps: [{title: Hello}]}}", False),
        ("scenes: {a: {choices: {x: {goto: a}}}}", False),
        ("scenes: {a: {credits: [many]}}", False),
        ("scenes: {a-b: {}}", False),
        ("format: 2\nscenes: {a: {}}", False),
    ],
)
def test_the_schema_follows_a_files_own_rules(text, is_valid):
    assert Draft202012Validator(editor_schema()).is_valid(yaml.safe_load(whole(text))) is is_valid


def test_a_blocks_keys_are_written_once_for_each_rule_system():
    assert sum("goto" in part.get("properties", ()) for part in subschemas(editor_schema())) == len(SYSTEMS)


def test_a_main_file_needs_its_whole_header():
    validator = Draft202012Validator(editor_schema())
    assert validator.is_valid({"scenes": {}})
    assert not validator.is_valid({"format": 1, "id": "a", "title": "A", "scenes": {}})


@pytest.mark.slow
def test_check_jsonschema_can_use_it(tmp_path, capsys):
    assert main(["schema"]) == 0
    (tmp_path / "schema.json").write_text(capsys.readouterr().out)
    (tmp_path / "bad.yaml").write_text(whole("scenes: {a: {txet: Hello}}"))
    files = [DATA / "night_shift.yaml", tmp_path / "bad.yaml"]
    command = [sys.executable, "-m", "check_jsonschema", "-o", "json", "--schemafile", tmp_path / "schema.json", *files]
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    assert [error["filename"] for error in report["errors"]] == [str(files[1])]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_one_systems_schema_holds_no_other(rules):
    assert {name.partition(".")[0] for name in editor_schema(rules)["$defs"]} == {rules}


def test_a_condition_takes_the_letters_that_an_id_may_have():
    pattern = json.loads((bundled("schemas") / "parts/story.json").read_text())["$defs"]["new_id"]["pattern"]
    in_id, in_condition = re.compile(pattern).fullmatch, re.compile(NAME).fullmatch
    names = ["a" + chr(code) for code in range(0x10100)]
    assert list(filter(in_condition, names)) == list(filter(in_id, names))
