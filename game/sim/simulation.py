"""What the loop, the recorder and the verifier need of a game."""

from typing import NamedTuple, Protocol

from game.sim.events import Event


class Result(NamedTuple):
    """Where a simulation stands; a true replay arrives at the same three values."""

    outcome: str
    score: int
    state: str  # digest of everything that the next tick depends on


class Simulation(Protocol):
    @property
    def tick(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def step(self, command: int) -> list[Event]:
        """Advance one tick. Any command from 0 to 2³¹ - 1 is safe."""

    def result(self) -> Result: ...
