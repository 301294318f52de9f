"""No edit is lost to a closed tab, a second tab or an import."""

import random

import pytest

from game.games import RULEBOOK
from game.sim.errors import GameError
from game.store import kept_levels
from game.store.kept_levels import Draft, KeptLevel, Shelf, Shelves
from game.store.profile import Profile
from tests.editor.edits import COURSE
from tests.store.builders import Memory, exported, take_in


class Device:
    def __init__(self, storage=None):
        self.storage = storage or Memory()
        self.profile = Profile(self.storage, RULEBOOK)
        self.shelves = Shelves(self.profile.database)

    def names(self, shelf=Shelf.MINE):
        return sorted(kept.document.name for kept in self.shelves.levels(shelf))

    def open(self, name=None):
        found = (kept for kept in self.shelves.levels(Shelf.MINE) if kept.document.name == name)
        return Draft(self.shelves, next(found) if name else KeptLevel(named("")))

    def take(self, other):
        return take_in(self.profile, exported(other.profile))


def named(name):
    return COURSE.blank._replace(id="my-level", name=name)


def test_every_edit_is_there_for_the_next_tab():
    device = Device()
    draft = device.open()
    assert device.names() == []
    for name in "abc":
        assert not draft.save(named(name))
        assert Device(device.storage).names() == [name]


def test_two_tabs_that_edit_one_level_keep_both_versions():
    device = Device()
    device.open().save(named("a"))
    one, other = device.open("a"), Device(device.storage).open("a")
    forks = [one.save(named("ab")), other.save(named("ax")), one.save(named("abc")), other.save(named("axy"))]
    assert forks == [False, True, False, False]
    assert device.names() == ["abc", "axy"]


def test_an_edit_outlives_a_deletion_in_another_tab():
    device = Device()
    draft = device.open()
    draft.save(named("a"))
    Device(device.storage).shelves.discard(draft.kept)
    draft.save(named("ab"))
    assert device.names() == ["ab"]


def test_an_import_brings_later_versions_and_rivals_but_not_earlier_ones():
    phone, laptop, backup = Device(), Device(), Device()
    phone.open().save(named("a"))
    laptop.take(phone)
    backup.take(phone)
    laptop.open("a").save(named("ab"))
    phone.take(laptop)
    assert "nothing new" in phone.take(backup)
    assert phone.names() == ["ab"]
    phone.open("ab").save(named("abc"))
    laptop.open("ab").save(named("abx"))
    assert "both versions" in phone.take(laptop)
    assert "nothing new" in phone.take(laptop)
    assert phone.names() == ["abc", "abx"]


@pytest.mark.parametrize("seed", range(6))
def test_after_any_edits_and_imports_each_device_has_just_the_latest_of_every_line(seed):
    """A name is its own history: each edit adds a word."""
    dice, devices, drafts, made = random.Random(seed), [Device(), Device(), Device()], [], set()
    for turn in range(50):
        device, move = dice.choice(devices), dice.random()
        if move < 0.25 or not drafts:
            drafts.append(device.open(dice.choice([None, *device.names()])))
        elif move < 0.75:
            draft = dice.choice(drafts)
            made.add(name := f"{draft.kept.document.name}{turn} ")
            draft.save(named(name))
        else:
            device.take(dice.choice(devices))
    for device, other in (0, 1), (0, 2), (1, 0), (2, 0):
        devices[device].take(devices[other])
    latest = {name for name in made if not any(later != name and later.startswith(name) for later in made)}
    for device in devices:
        assert latest <= set(device.names()) <= made
        assert len(set(device.names())) == len(device.names())


def test_a_level_received_twice_or_on_two_devices_is_kept_once_and_ones_own_is_not_received():
    phone, laptop = Device(), Device()
    phone.open().save(named("mine"))
    for device, name in (phone, "a"), (phone, "a"), (laptop, "a"), (laptop, "b"), (phone, "mine"):
        device.shelves.receive(named(name), None)
    phone.take(laptop)
    assert phone.names(Shelf.RECEIVED) == ["a", "b"]


def test_a_full_shelf_refuses_more_and_drops_nothing(monkeypatch):
    monkeypatch.setattr(kept_levels, "MAX_ON_A_SHELF", 2)
    device = Device()
    for name in "aba":
        device.shelves.receive(named(name), None)
    with pytest.raises(GameError, match="holds 2 levels"):
        device.shelves.receive(named("c"), None)
    assert device.names(Shelf.RECEIVED) == ["a", "b"]
