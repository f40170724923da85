"""Where the board waits for a tap before it shows the game as it now stands.

A pause is presentation. It is no step of the game, and any move may be posted during one.
"""

from dataclasses import replace
from typing import NamedTuple

from play.web.sitting import Sitting


class Pause(NamedTuple):
    number: int  # its place among the pauses after one action
    seats: tuple[int, ...]  # who has just got stuck, or shut the box
    asks_for_score: bool


def current(sitting: Sitting) -> Pause | None:
    """First each stuck player who adds says their score. Then the table sees who has finished."""
    game = sitting.game
    finished = game.just_finished
    adders = (seat for seat in finished if seat in sitting.adders)
    asked = [seat for seat in adders if game.round.boxes[seat].is_stuck]
    pauses = [Pause(number, (seat,), True) for number, seat in enumerate(asked)]
    if finished and not game.setup.is_solo:
        pauses.append(Pause(len(pauses), finished, False))
    return next((pause for pause in pauses if pause.number >= sitting.pauses_seen), None)


def past(pause: Pause, sitting: Sitting) -> Sitting:
    return replace(sitting, pauses_seen=pause.number + 1)
