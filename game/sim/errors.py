"""Failures that are the input's fault, worded for the person who supplied it."""


class GameError(Exception):
    """Shown as it stands, with no traceback."""


class LevelError(GameError):
    """A level or manifest cannot be loaded."""


class ReplayError(GameError):
    """A replay is damaged, past a limit, or false."""


class ForeignReplayError(ReplayError):
    """A replay may be true, but needs rules or a level that this game does not have."""


class MissingLevelError(ForeignReplayError):
    pass
