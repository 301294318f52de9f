"""Dilation as a player meets it, and carrying on after a game over."""

from game.audio.speaker import Sound
from game.input.events import Phase
from game.library import Library
from game.scenes.voyage.practice import Practice
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.medals import DARING
from game.store.format import GhostChoice, Rival
from tests.cabinet.legibility import faults

LIBRARY = Library()


def test_the_daring_route_is_heard_and_earns_gold_on_the_card_and_the_map(start_real, monkeypatch):
    commands = LIBRARY.proof("level1", DARING).legs[0].commands
    monkeypatch.setattr(Practice, "command", lambda scene: commands[scene.flight.tick])
    game, sung = start_real(), []
    monkeypatch.setattr(game.app.audio, "sing", lambda *note: sung.append(note))
    game.app.profile.ghost = GhostChoice(Rival.NONE)
    game.choose("Practice", "level1")
    assert game["craftId"] == ROSTER[0].id
    while game["scene"] != "clear":
        game.send(seconds=0.25)
    pitches = [pitch for sound, _, pitch in sung if sound is Sound.CHIRP]
    assert min(pitches) < 0.8 * max(pitches)
    par = LIBRARY.pars["level1"].dilation
    assert (game["dilation"], game["medal"], game["verdict"]) == (par, "gold", "A new medal: gold.")
    assert faults(game) == []
    game.choose("Quit")
    game.wait(0.2)
    assert [game["medals"][id_] for id_ in ("level1", "level2")] == ["gold", "none"]
    assert game["text"] == f"First Light: your clock lost {par} ms"
    assert faults(game) == []


def test_menus_read_the_dilation_of_a_flight_that_was_stored_without_it(start_real):
    game = start_real()
    flights = game.app.profile.best_flights["voyage"]
    flights.add(LIBRARY.proof("level1", DARING))
    game.choose("Settings")
    for _ in range(5000):
        if flights.summaries()[0].dilation is None:
            game.app._upkeep.update()
    assert flights.summaries()[0].dilation == LIBRARY.pars["level1"].dilation


def test_one_press_after_game_over_carries_on_from_that_level_unranked(start):
    game = start(order=["one", "pit"])
    game.choose("Play", "superbug")
    game.point(Phase.MOVE, 1279, 360)
    game.until("clear")
    game.choose("Next level")
    game.point(Phase.MOVE, 448, 360)
    game.until("game_over")
    assert faults(game) == []
    game.settle()
    game.key("Enter")
    assert (game["scene"], game["level"], game["lives"]) == ("playing", "pit", 3)
    game.until("game_over")
    assert game["text"].startswith("Unranked")
    assert len(game.app.profile.scores["voyage"].summaries()) == 1
