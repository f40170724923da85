"""What is agreed before the first roll."""

from dataclasses import dataclass, field
from enum import StrEnum

from play.rules.house_rules import Rules, Scoring

MOST_PLAYERS = 12
MATCH_TARGET = 100


class DiceMode(StrEnum):
    SAME = "same"
    OWN = "own"


class Length(StrEnum):
    SINGLE = "1"
    THREE = "3"
    FIVE = "5"
    TO_100 = "to100"


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    players: tuple[str, ...] = ("Player 1",)
    dice: DiceMode = DiceMode.SAME
    length: Length = Length.SINGLE
    borrowed_seat: int = 0  # a lone player may try the dice that any seat had on own dice

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MOST_PLAYERS:
            raise ValueError(f"A game has 1 to {MOST_PLAYERS} players.")
        if self.borrowed_seat not in range(MOST_PLAYERS if self.is_solo else 1):
            raise ValueError("Only a lone player can have the dice of another seat.")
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

    def stream(self, seat: int) -> int:
        if self.is_solo:
            return self.borrowed_seat
        return 0 if self.shares_dice else seat


def can_play_to(length: Length, scoring: Scoring) -> bool:
    return length is not Length.TO_100 or scoring is Scoring.SUM
