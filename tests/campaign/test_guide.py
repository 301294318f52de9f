"""docs/levels.md is followed to the letter."""

import re

from audits.fairness import judge
from game.library import ROOT, Library
from game.sim.levels.format import level_json_schema

GUIDE = (ROOT / "docs/levels.md").read_text(encoding="utf-8")


def failed_claims(text):
    library = Library()
    verdict = judge(library.add(text.encode(), "causeway.json"), library)
    return [check.claim for check in verdict.checks if not check.passed]


def keys_of(schema):
    for part in (*schema.get("anyOf", ()), *filter(None, map(schema.get, ("items", "then", "else")))):
        yield from keys_of(part)
    for name, part in schema.get("properties", {}).items():
        yield name
        yield from keys_of(part)


def test_the_draft_fails_only_the_blind_check_and_the_finished_level_passes():
    draft, finished = re.findall(r"```json\n(.*?)```", GUIDE, re.DOTALL)
    assert failed_claims(draft) == ["at most 2% of blind pilots survive"]
    assert failed_claims(finished) == []


def test_every_key_is_documented():
    keys = set(keys_of(level_json_schema()))
    assert "periapsis" in keys
    assert {key for key in keys if f"`{key}`" not in GUIDE} == set()
