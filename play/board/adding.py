"""Gentle help after a wrong sum, for practice and for a player who does their own adding."""

from play.board.pictures import UNKNOWN, Picture, Scene, numerals, sentence, ten_frames
from play.board.words import plus

COMPARE, ONE_PART, WHOLE_ANSWER = 1, 2, 3  # the steps of help; later slips stay on the last
NO_NUMBER = "Press a number first."
_MOST_DOTS_TO_COMPARE = 30


def sum_question(headline: str, numbers: tuple[int, ...]) -> Scene:
    """Ask for a total, to be given on the number pad."""
    return Scene(headline, f"What is {plus(numbers)}?", (sentence(numbers, UNKNOWN),))


def sum_help(numbers: tuple[int, ...], step: int, said: int | None = None) -> Scene:
    """After a wrong total on the number pad. Only the last step tells the total."""
    parts, total = tuple(sorted(numbers, reverse=True)), sum(numbers)
    if step >= WHOLE_ANSWER:
        answer = f"{plus(parts)} makes {total}." if parts[1:] else f"It is {total}."
        return Scene(answer, f"Now press {total}.", (sentence(parts, total),))
    dots = ten_frames(parts, caption=plus(parts) if len(parts) <= 5 else "")
    if step == COMPARE:
        return Scene("Not quite." if said is None else f"Not {said}.", "Count the dots.", (dots,))
    if not parts[1:]:
        return Scene("Only one tile is open.", "What number is on it?", (dots,))
    return _count_on(parts, dots)


def tiles_help(dice: tuple[int, ...], picked: tuple[int, ...], step: int) -> Scene:
    """After tiles that do not make the dice. It never names a tile: the move is the player's."""
    parts, total = tuple(sorted(dice, reverse=True)), sum(dice)
    dots = ten_frames(parts, caption="The dice" if parts[1:] else "The die")
    if step >= WHOLE_ANSWER:
        return Scene(
            f"You rolled {total}.", f"Find tiles that make {total}.", (numerals(total), dots)
        )
    if step == ONE_PART and parts[1:]:
        return _count_on(parts, dots)
    verdict = "That is too many." if sum(picked) > total else "That is not enough."
    return Scene(verdict, "Count the dots.", (what_they_made(picked, "Your tiles"), dots))


def what_they_made(parts: tuple[int, ...], caption: str) -> Picture:
    if sum(parts) > _MOST_DOTS_TO_COMPARE:
        return numerals("Too many")
    return ten_frames(parts, caption=caption)


def _count_on(parts: tuple[int, ...], dots: Picture) -> Scene:
    rest = ", then ".join(map(str, parts[1:]))
    return Scene(f"Start at {parts[0]}.", f"Count on {rest}.", (dots,))
