import json
import random
import shutil

import jsonschema
import pytest

from cli.main import main
from game.library import ROOT, Library
from game.sim.errors import LevelError
from game.sim.levels.format import LEVEL, level_json_schema, read_document
from game.sim.schema import FieldError
from tests.sim.builders import BUSY, EMPTY
from tests.sim.mutation import mutated
from web.contents import game_files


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
    assert library.find("../levels/first", library.by_id("first").hash) is None
    with pytest.raises(LevelError, match="there is no level"):
        library.by_id("../levels/first")


def test_a_file_is_read_afresh_and_remembered_for_its_replays(library, tmp_path):
    path = tmp_path / "first.json"
    hashes = [library.by_id("first").hash]
    for seed in (1, 2):
        path.write_text(json.dumps({**EMPTY, "seed": seed}))
        hashes.append(library.level(str(path)).hash)
    assert [library.find("first", each).seed for each in hashes] == [77, 1, 2]


def test_versions_of_one_id_coexist_and_are_found_by_hash(library):
    current = library.by_id("first")
    visitors = [library.visit(current.document._replace(seed=seed)) for seed in (1, 2)]
    for version in (current, *visitors):
        assert library.find("first", version.hash) is version
    assert [library.shipped("first", version.hash) for version in (current, *visitors)] == [
        True,
        False,
        False,
    ]
    assert library.find("first", "0" * 16) is None
    assert library.find("second", visitors[0].hash) is None


def test_a_draft_is_found_but_not_shipped(library):
    draft = library.by_id("draft")
    assert library.find("draft", draft.hash) is draft
    assert not library.shipped("draft", draft.hash)


def test_a_level_that_came_with_no_file_has_no_backdrop_from_the_disk(library):
    data = json.dumps({**EMPTY, "backdrop": "assets/sky.jpg"}).encode()
    assert library.visit(read_document(data, "linked")).backdrop == ""
    assert library.add(data, "dropped.json").backdrop == str(ROOT / "assets/sky.jpg")


def test_a_kept_version_outlives_an_edit(library):
    (library.folder / "art").mkdir()
    shutil.copy(ROOT / "favicon.png", library.folder / "art/sky.png")
    old = library.by_id("first")
    assert library.keep(old) == library.folder / f"earlier/first.{old.hash}.json"
    (library.folder / "first.json").write_text(json.dumps(EMPTY))
    later = Library(library.folder)
    assert later.by_id("first").hash != old.hash
    assert later.find("first", old.hash)._replace(document=old.document) == old
    assert later.shipped("first", old.hash)
    assert later.ids == library.ids


def test_a_kept_version_that_was_edited_is_refused(library):
    old = library.by_id("first")
    library.keep(old).write_text(json.dumps(EMPTY))
    (library.folder / "first.json").write_text(json.dumps(EMPTY))
    with pytest.raises(LevelError, match="has been edited"):
        Library(library.folder).find("first", old.hash)


def test_a_level_whose_id_is_a_path_is_not_kept(library):
    with pytest.raises(LevelError, match="no folder"):
        library.keep(library.visit(read_document({**EMPTY, "id": "../first"}, "")))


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


def test_earlier_versions_are_packed_into_the_site(library, tmp_path):
    kept = library.keep(library.by_id("draft"))
    assert kept in game_files(tmp_path)
    assert library.folder / "draft.json" not in game_files(tmp_path)


def test_level_keep_copies_the_current_version(library, monkeypatch, capsys):
    monkeypatch.setattr("cli.commands.level.Library", lambda: library)
    monkeypatch.setattr("sys.argv", ["dev", "level", "keep", "first"])
    assert main() == 0
    (kept,) = (library.folder / "earlier").iterdir()
    assert capsys.readouterr().out == f"kept {kept}\n"
    assert Library(library.folder).level(str(kept)).hash == library.by_id("first").hash
