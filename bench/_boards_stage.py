"""Times the checking of a page of wins, natively or in the browser."""

from dataclasses import replace
from time import process_time

from game.games.boards.voyage import VOYAGE_BOARDS, current_board
from game.library import Library
from game.online.inspection import Inspection, Verdict, next_to_advance
from game.online.scores import PostedScore, path_of
from game.sim.replay import from_text
from game.sim.steps import finish

TURN = 200  # slices that one way takes before the other does, so that both meet the same noise


def seconds_to_check(packed_wins: list[str]) -> list[float]:
    """As one fleet; and each alone, which is timed on the first win and scaled by ticks."""
    library = Library()
    together = finish(current_board(VOYAGE_BOARDS, library))
    alone = replace(together, format=replace(VOYAGE_BOARDS, rules=replace(VOYAGE_BOARDS.rules, fleets={})))
    fleet = [Inspection(_score(packed), packed, together, library) for packed in packed_wins]
    single = [Inspection(fleet[0].score, packed_wins[0], alone, library)]
    seconds = [0.0, 0.0]
    while next_to_advance(fleet + single):
        for way, company in enumerate((fleet, single)):
            started = process_time()
            for _ in range(TURN):
                if inspection := next_to_advance(company):
                    inspection.advance(company)
            seconds[way] += process_time() - started
    if wrong := [each.reason for each in fleet + single if each.verdict is not Verdict.TRUE]:
        raise AssertionError(wrong)
    return [seconds[0], seconds[1] * sum(each.ticks for each in fleet) / single[0].ticks]


def _score(packed: str) -> PostedScore:
    win = from_text(packed)
    path, claim = path_of(win, VOYAGE_BOARDS), VOYAGE_BOARDS.claim(win)
    return PostedScore(path=path, uid=win.owner, name=win.owner, created="", claim=claim)
