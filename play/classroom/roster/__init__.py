"""Read a class list, pasted from wherever it was. Needs no configured Django."""

from play.classroom.roster.class_list import Hints, read_class_list


def read_names(text: str) -> list[str]:
    """The names as the preview first shows them."""
    return read_class_list(text, Hints()).names
