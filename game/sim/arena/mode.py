"""The two games that are played in the arena."""

from enum import StrEnum


class Mode(StrEnum):
    VOIDROCK = "voidrock"
    ACCRETION = "accretion"
