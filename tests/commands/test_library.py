import json
import random

import jsonschema
import pytest

from game.library import ROOT, Library
from game.sim.errors import LevelError
from game.sim.schema import FieldError
from game.sim.voyage.level_format import LEVEL, level_json_schema
from tests.sim.builders import BUSY, EMPTY
from tests.sim.mutation import mutated


@pytest.fixture
def library(tmp_path):
    folder = tmp_path / "levels"
    folder.mkdir()
    (folder / "manifest.json").write_text('{"order": ["second", "first"]}')
    for name in ("first", "second", "draft"):
        (folder / f"{name}.json").write_text(json.dumps({**BUSY, "name": name, "backdrop": "art/sky.png"}))
    return Library(folder)


def test_the_manifest_sets_the_order_and_a_files_name_its_id(library):
    assert library.ids == ["second", "first", "draft"]
    assert [library.level(name).id for name in library.ids] == library.ids


def test_a_wrong_id_suggests_the_right_one(library):
    with pytest.raises(LevelError, match='did you mean "second"'):
        library.level("secnod")


def test_a_strangers_id_is_never_a_path(library):
    assert library.versions("../levels/first") == []
    with pytest.raises(LevelError, match="there is no level"):
        library.by_id("../levels/first")


def test_a_file_is_read_afresh_and_remembered_for_its_replays(library, tmp_path):
    path = tmp_path / "first.json"
    for seed in (1, 2):
        path.write_text(json.dumps({**EMPTY, "seed": seed}))
        assert library.level(str(path)).seed == seed
    assert [level.seed for level in library.versions("first")] == [77, 2]


def test_a_missing_backdrop_is_a_black_sky_and_a_warning(library):
    level = library.level("first")
    assert level.backdrop == ""
    assert "art/sky.png" in level.warnings[0]


def test_a_backdrop_is_found_beside_the_levels_folder(library, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/sky.png").touch()
    assert library.level("first").backdrop == str(tmp_path / "art/sky.png")


def test_the_shipped_schema_is_the_loaders():
    shipped = json.loads((ROOT / "levels/level.schema.json").read_bytes())
    assert shipped == level_json_schema(), "run: ./dev level schema > levels/level.schema.json"
    jsonschema.Draft202012Validator.check_schema(shipped)


def test_the_schema_and_the_reader_accept_the_same_documents():
    validator, stream = jsonschema.Draft202012Validator(level_json_schema()), random.Random(5)
    verdicts = set()
    for _ in range(300):
        document = mutated(BUSY, stream)
        if "NaN" in json.dumps(document):  # not JSON, so a schema has no say
            continue
        try:
            accepted = bool(LEVEL.read(document, ""))
        except FieldError:
            accepted = False
        assert validator.is_valid(document) == accepted, document
        verdicts.add(accepted)
    assert verdicts == {True, False}
