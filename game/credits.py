"""Whom the cabinet owes, for the credits screen and the site's licence file."""

from typing import NamedTuple


class Original(NamedTuple):
    title: str
    author: str
    address: str


ORIGINALS = (
    Original("Singularity", "Tom Wesley", "github.com/TomWesley/Singularity-Arcade-Game"),
    Original("VoidRock", "szuck12", "github.com/szuck12/voidrock"),
)
DEBT = "Their rules and numbers live on here. The code, levels, art and music are new."
