"""How far a post has got, and what the player is told of it, on the post screen or in a notice."""

from enum import Enum, auto
from typing import NamedTuple


class Delivery(Enum):
    SENDING = auto()
    WAITING = auto()  # for the service to come back
    REFUSED = auto()
    STORED = auto()
    REPEATED = auto()  # this account had posted this very run, under another name
    TAKEN = auto()  # another account posted this very run first


class Status(NamedTuple):
    delivery: Delivery
    problem: str = ""
    saved: bool = False  # on the device, so that the post outlasts the game
    name: str = ""  # that a repeated run stands under

    @property
    def on_board(self) -> bool:
        return self.delivery in (Delivery.STORED, Delivery.REPEATED, Delivery.TAKEN)

    @property
    def words(self) -> str:
        if self.delivery is Delivery.REPEATED:
            return f'You have already posted this run as "{self.name}", and that cannot be changed.'
        saved, unsaved = _WORDS[self.delivery]
        return (saved if self.saved else unsaved).format(problem=self.problem)


_ARRIVED = "Your score has reached the leaderboard, which shows each player's best."
_TAKEN = "Another account has already posted this very run."
_WORDS = {  # for a post that is saved on the device, and for one that is not
    Delivery.SENDING: (
        "You can leave this screen; your score will go on its own.",
        "Keep the game open until your score has gone: there is no room to save it here.",
    ),
    Delivery.WAITING: (
        "{problem} Your score is kept, and will be sent when it can be.",
        "{problem} There is no room to save your score here, so it can be sent only while the game is open.",
    ),
    Delivery.REFUSED: (
        "{problem} Your score was not posted. It will be tried again when the game next starts.",
        "{problem} Your score was not posted, and there is no room to save it for another try.",
    ),
    Delivery.STORED: (_ARRIVED, _ARRIVED),
    Delivery.TAKEN: (_TAKEN, _TAKEN),
}
