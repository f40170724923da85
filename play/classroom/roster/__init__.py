"""Read a class list, pasted from wherever it was. Needs no configured Django."""

from play.classroom.roster.class_list import Hints, read_class_list
from play.classroom.roster.table import read_lines


def read_names(text: str) -> list[str]:
    """The names as the preview first shows them."""
    return list(read_class_list(*read_lines(text), Hints()).names)
