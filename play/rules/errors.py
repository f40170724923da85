"""Why the rules refuse an action. A malformed value raises ValueError instead."""

from enum import Enum, auto


class Reason(Enum):
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    ALREADY_ROLLED = auto()
    NOT_ROLLED = auto()
    ONE_DIE_LOCKED = auto()
    NO_TILES = auto()
    UNKNOWN_TILE = auto()
    REPEATED_TILE = auto()
    TILE_SHUT = auto()
    WRONG_SUM = auto()
    TOO_MANY_TILES = auto()
    NOTHING_TO_TAKE_BACK = auto()
    NO_RESTART_IN_MATCH = auto()
    NO_NEXT_ROUND = auto()
    FACES_MISSING = auto()
    FACES_NOT_WANTED = auto()
    NO_RETRY_ON_REAL_DICE = auto()


class IllegalAction(Exception):
    """A well-formed action that is not allowed now. `tiles` are the tiles at fault, if any."""

    def __init__(self, reason: Reason, tiles: tuple[int, ...] = (), total: int = 0) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.tiles = tiles
        self.total = total
