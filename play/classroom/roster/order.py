"""Evidence for which of two names is the first name."""

import re
from collections.abc import Collection, Iterable

from play.classroom.roster.cells import plain
from play.classroom.roster.people import Person
from play.classroom.roster.table import MOST_COLUMNS, Line

_SURE = 2  # against 1 for a hint that could be chance


def first_names_of(pupils: Iterable[str]) -> frozenset[str]:
    """Both "isla" and "isla t" for Isla T, and "mary jane" for Mary Jane S."""
    names = [plain(name) for name in pupils]
    return frozenset(part for name in names for part in (name, name.rpartition(" ")[0]) if part)


def support(person: Person, line: Line, first_names: Collection[str]) -> int:
    """How strongly the class and the rest of the line say that this is the right way round."""
    first, surname = plain(person.first), plain(person.surname)
    if not first or not surname:
        return 0
    others = [cell for cell in line.cells[:MOST_COLUMNS] if cell and cell not in person]
    in_the_line = max((_in_cell(first, surname, cell) for cell in others), default=0)
    return in_the_line + 2 * _SURE * (first in first_names)


def _in_cell(first: str, surname: str, cell: str) -> int:
    if " " in cell and "@" not in cell:
        return _in_a_full_name(first, surname, cell)
    login = "".join(filter(str.isalpha, plain(cell.partition("@")[0])))
    first, surname = first.split()[0], surname.replace(" ", "")
    if login.startswith(first) and surname in login[len(first) :]:
        return _SURE  # amara.okafor
    if login == first[0] + surname:
        return _SURE  # aokafor
    if "@" not in cell:
        return 0
    is_a_parents = login.endswith(surname) and login != surname and first not in login
    is_shortened = bool(re.match(rf"{re.escape(first)} {re.escape(surname[0])}\d* ", plain(cell)))
    return is_a_parents or is_shortened or login in (first, first[0] + surname[0])


def _in_a_full_name(first: str, surname: str, cell: str) -> int:
    """A parent's name ends in the surname, and so does the child's own."""
    if "," in cell:
        return plain(cell.partition(",")[0]) == surname and first not in plain(cell)
    return plain(cell).endswith(f" {surname}")
