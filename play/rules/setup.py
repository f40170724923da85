"""What is agreed before the first roll."""

from dataclasses import dataclass, field
from enum import StrEnum

from play.rules.house_rules import Rules, Scoring
from play.rules.tiles import Tiles

MOST_PLAYERS = 12
MATCH_TARGET = 100
HEAD_STARTS = range(4)  # how many of a player's highest tiles begin shut


class DiceMode(StrEnum):
    SAME = "same"
    OWN = "own"


class Length(StrEnum):
    SINGLE = "1"
    THREE = "3"
    FIVE = "5"
    TO_100 = "to100"


class Character(StrEnum):
    """Who the computer is, when it takes a seat."""

    GENTLE = "gentle"
    MIDDLING = "middling"
    SHARP = "sharp"


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    players: tuple[str, ...] = ("Player 1",)
    dice: DiceMode = DiceMode.SAME
    length: Length = Length.SINGLE
    borrowed_seat: int = 0  # a game may try the dice that any seat had on own dice
    head_starts: tuple[int, ...] = ()  # for each seat, or empty when nobody has one
    computer: Character | None = None  # it is the last of the players
    real_dice: bool = False  # the players roll their own, and say what fell

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MOST_PLAYERS:
            raise ValueError(f"A game has 1 to {MOST_PLAYERS} players.")
        if self.borrowed_seat not in range(MOST_PLAYERS):
            raise ValueError("No game has that seat to borrow dice from.")
        if len(self.head_starts) not in (0, len(self.players)):
            raise ValueError("Give a head start for every seat, or for none.")
        if any(tiles not in HEAD_STARTS for tiles in self.head_starts):
            raise ValueError("A head start is three tiles at most.")
        if self.computer and self.is_solo:
            raise ValueError("The computer needs somebody to play.")
        if self.computer and self.real_dice:
            raise ValueError("The computer cannot roll real dice.")
        if not can_play_to(self.length, self.rules.scoring):
            raise ValueError("A match to 100 needs the score that adds up the open tiles.")

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def is_match(self) -> bool:
        return self.length is not Length.SINGLE

    @property
    def shares_dice(self) -> bool:
        return self.dice is DiceMode.SAME

    @property
    def computer_seat(self) -> int | None:
        return len(self.players) - 1 if self.computer else None

    def stream(self, seat: int) -> int:
        return (self.borrowed_seat + (0 if self.shares_dice else seat)) % MOST_PLAYERS

    def head_start(self, seat: int) -> int:
        return self.head_starts[seat] if self.head_starts else 0

    def starting_tiles(self, seat: int) -> Tiles:
        return frozenset(range(1, self.rules.tiles - self.head_start(seat) + 1))


def can_play_to(length: Length, scoring: Scoring) -> bool:
    return length is not Length.TO_100 or scoring is Scoring.SUM
