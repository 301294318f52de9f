import json
import random

import pytest

from game.sim.document import CutShortError, NotJsonError, parse
from game.sim.errors import LevelError
from game.sim.levels.format import document_text, read_document, write_document
from game.sim.levels.loader import build_level
from game.sim.schema import FieldError, Flag, Integer, ListOf, MapOf, OneOf, Property, Record, Text
from tests.sim.builders import BUSY, EMPTY
from tests.sim.mutation import mutated

LIMIT = 64 * 1024
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def fault(data):
    with pytest.raises(FieldError) as caught:
        parse(data, LIMIT)
    return caught.value


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_nesting_is_measured_on_the_text_and_not_its_bytes(encoding):
    # In UTF-16 one byte of the first character is a quote, and the bytes of the second are brackets.
    assert "nests deeper" in str(fault(('["\u2200", ' + "[" * 5000).encode(encoding)))
    assert parse(('["' + "\u5b5b" * 50 + '"]').encode(encoding), LIMIT) == ["\u5b5b" * 50]


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n" + b"[" * 99,
        b"\xff\xd8" + b"{" * 2 * LIMIT,
        b"BM6\0\0\0" + b"[" * 99,
        b"<svg/>",
        b"Hi",
        b"",
    ],
    ids=["png", "large jpeg", "bmp", "svg", "prose", "empty"],
)
def test_a_picture_or_prose_is_not_json_at_all(data):
    assert type(fault(data)) is NotJsonError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_document_cut_anywhere_is_cut_short(encoding):
    data = '{"a": [true, false, null, -1.5e+3], "é𝄞": "\\u00e9\\n\\"", "b": {}}'.encode(encoding)
    assert {type(fault(data[:end])) for end in range(4, len(data))} == {CutShortError}


@pytest.mark.parametrize(
    "data", [b'{"a": 1,}', b'{"a": [1}', b'{"a": tru}', b'{"a": 1} x', b'{"a": "\xe9!"}']
)
def test_other_slips_are_neither(data):
    assert type(fault(data)) is FieldError


def test_a_record_of_dicts_writes_what_it_read_less_the_defaults():
    spec = Record(
        dict,
        {
            "bestScores": Property(MapOf(Text(8), ListOf(Integer(0, 9), 3), 4)),
            "side": Property(OneOf(["left", "right"]), default="left"),
            "muted": Property(Flag(), default=False),
        },
    )
    value = {"bestScores": {"a": [1, 2]}, "muted": True}
    assert spec.write(spec.read({**value, "side": "left"}, "")) == value


def test_any_level_is_written_and_read_without_loss():
    stream, built = random.Random(21), 0
    retired = {**BUSY, "name": 'Étoile "1"\n', "asteroids": {"swirl": [1], "deflection": 0}}
    for _ in range(800):
        try:
            level = build_level(read_document(mutated(stream.choice([BUSY, retired]), stream), "a.json"))
        except LevelError:
            continue
        built += 1
        for written in (write_document(level.document), document_text(level.document).encode()):
            again = read_document(written, "b.json")
            assert again == level.document
            assert hash(again) == hash(level.document)
        assert build_level(again) == level
    assert built > 100


def test_the_text_is_tidy_and_leaves_out_defaults():
    holes = [
        {"solarMasses": 8.0, "x": 0.25, "y": 0.5},
        {"solarMasses": 1, "orbit": {"apoapsis": 0.3, "host": 0}},
    ]
    value = {**EMPTY, "name": "Étoile", "sail": 30, "blackHoles": holes, "asteroids": {"speed": 1}}
    assert document_text(read_document(json.dumps(value).encode(), "pair.json")).splitlines() == [
        "{",
        '  "id": "pair",',
        '  "name": "Étoile",',
        '  "spawn": {"x": 0.125, "y": 0.5},',
        '  "gate": {"x": 1, "y": 0.5, "width": 0.05, "height": 0.25},',
        '  "blackHoles": [',
        '    {"x": 0.25, "solarMasses": 8},',
        '    {"solarMasses": 1, "orbit": {"apoapsis": 0.3}}',
        "  ]",
        "}",
    ]


def test_a_files_odd_name_becomes_an_id_that_reads_back():
    document = read_document(EMPTY, "a\x01\udcffb.json")
    assert read_document(write_document(document), "").id == "ab"
