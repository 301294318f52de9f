"""What the player has chosen. One instance is shared, and changed in place."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from game.sim.schema import Flag, MapOf, Number, OneOf, Property, Record, Text

GAME_SPEEDS = (1.0, 0.75, 0.5)  # shares of the full tick rate


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    FIRE = "fire"
    PAUSE = "pause"
    RETRY = "retry"
    MUTE = "mute"
    FULLSCREEN = "fullscreen"
    CONFIRM = "confirm"
    BACK = "back"


class Motion(StrEnum):
    SYSTEM = "system"
    REDUCED = "reduced"
    FULL = "full"


# Keys go by physical position, under their W3C names: KeyW is the Z of an AZERTY keyboard.
DEFAULT_KEYS = {
    Action.UP: "KeyW",
    Action.DOWN: "KeyS",
    Action.LEFT: "KeyA",
    Action.RIGHT: "KeyD",
    Action.FIRE: "Space",
    Action.PAUSE: "KeyP",
    Action.RETRY: "KeyR",
    Action.MUTE: "KeyM",
    Action.FULLSCREEN: "KeyF",
}


@dataclass
class Settings:
    music_volume: float = 0.7
    effects_volume: float = 0.8
    mute: bool = False
    motion: Motion = Motion.SYSTEM
    high_contrast: bool = False
    game_speed: float = 1.0
    keys: dict[Action, str] = field(default_factory=DEFAULT_KEYS.copy)
    system_reduces_motion: bool = field(default=False, compare=False)  # the host's word; never saved

    @property
    def reduced_motion(self) -> bool:
        return self.system_reduces_motion if self.motion is Motion.SYSTEM else self.motion is Motion.REDUCED

    def bind(self, action: Action, key: str) -> None:
        """An action that had this key takes the one given up, so that none is left without."""
        given_up = self.keys[action]
        self.keys = {each: given_up if held == key else held for each, held in self.keys.items()}
        self.keys[action] = key

    def adopt(self, other: "Settings") -> None:
        """Take another's choices, as when a save is imported."""
        for each in fields(self):
            if each.compare:
                setattr(self, each.name, getattr(other, each.name))

    def document(self) -> dict[str, Any]:
        """The JSON that SETTINGS reads."""
        return {
            "musicVolume": self.music_volume,
            "effectsVolume": self.effects_volume,
            "mute": self.mute,
            "motion": self.motion,
            "highContrast": self.high_contrast,
            "gameSpeed": self.game_speed,
            "keys": dict(self.keys),
        }


def _settings(keys: dict[Action, str], game_speed: float, **choices: Any) -> Settings:
    offered = min(GAME_SPEEDS, key=lambda speed: abs(speed - game_speed))
    return Settings(keys=DEFAULT_KEYS | keys, game_speed=offered, **choices)


SETTINGS = Record(
    _settings,
    {
        "musicVolume": Property(Number(0, 1), default=Settings.music_volume),
        "effectsVolume": Property(Number(0, 1), default=Settings.effects_volume),
        "mute": Property(Flag(), default=Settings.mute),
        "motion": Property(OneOf(list(Motion)), default=Settings.motion),
        "highContrast": Property(Flag(), default=Settings.high_contrast),
        "gameSpeed": Property(Number(min(GAME_SPEEDS), 1), default=Settings.game_speed),
        "keys": Property(MapOf(OneOf(list(DEFAULT_KEYS)), Text(32), len(DEFAULT_KEYS)), default={}),
    },
)
