"""Read a class list, pasted from wherever it was. Needs no configured Django."""

from typing import NamedTuple

from play.classroom.roster.columns import Found
from play.classroom.roster.display import display_names
from play.classroom.roster.reading import Hints, read_class_list
from play.classroom.roster.table import has_letters, read_lines, read_table


class Reading(NamedTuple):
    names: list[str]
    order_is_a_guess: bool  # nothing said which name is the surname
    left_out: list[str]  # lines that did not look like a pupil


def read_list(text: str, other_order: bool = False) -> Reading:
    hints = Hints(order="other" if other_order else "")
    people, order_is_a_guess, left_out = Found.of(read_class_list(*read_lines(text), hints))
    return Reading(display_names(people), order_is_a_guess, left_out)


def read_every_cell(text: str) -> Reading:
    """For a grid of names, such as table groups, which no guess can tell from a register."""
    cells = [cell for row in read_table(text).rows for cell in row if has_letters(cell)]
    return Reading(cells, order_is_a_guess=False, left_out=[])


def read_names(text: str) -> list[str]:
    """The names as the preview first shows them."""
    return read_list(text).names
