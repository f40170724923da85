"""Find each pupil's first name and surname in a table, and throw the rest away."""

import re
from itertools import islice, zip_longest
from typing import NamedTuple

from play.classroom.roster.headings import Role, name_columns
from play.classroom.roster.table import Table, has_letters

_TITLE = re.compile(
    r"^#|^```|:$|\b20\d\d\b|^y\d\b|\b(?:year|page|grade) ?\d"
    r"|\b(?:class|register|report|list|reception|pupils|students|children)\b"
    r"|^(?:total|average|points|date|printed|teacher)\b",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"[\d@]|^(?:male|female|boy|girl|yes|no|true|false|n/a|null|none)$", re.I)
_MOST_COLUMNS_SEARCHED = 20
_NOTHING = ("", "-", "–", "—", "n/a", "#n/a", "null", "none")


class Person(NamedTuple):
    first: str
    surname: str = ""


class Found(NamedTuple):
    people: list[Person]
    order_is_a_guess: bool
    left_out: list[str]


def find_people(table: Table, other_order: bool) -> Found:
    if (start := _first_heading(table.rows)) is not None:
        rows, left_out = _under_headings(table, start)
    else:
        rows, left_out = _without_headings(table, other_order)
    people, is_a_guess = [], False
    for row in rows:
        if isinstance(row, Person):
            people.append(row)
        else:
            people.append(_guess_order(row, other_order))
            is_a_guess |= len(row) > 1
    return Found(people, is_a_guess or _is_one_pair(table), left_out)


def _first_heading(rows: list[list[str]]) -> int | None:
    is_top_row = True
    for index, row in enumerate(rows):
        if name_columns(row, is_top_row):
            return index
        is_top_row = is_top_row and _is_a_title(row)
    return None


def _is_a_title(row: list[str]) -> bool:
    first, *others = (cell for cell in row if has_letters(cell))
    return bool(_TITLE.search(first)) and not any(map(_could_be_a_name, others))


def _under_headings(table: Table, start: int) -> tuple[list[Person | list[str]], list[str]]:
    rows: list[Person | list[str]] = []
    left_out = [_line(row) for row in table.rows[:start]]
    heading: list[str] = []
    for row in table.rows[start:]:
        # The first heading, or another on a later page.
        if found := name_columns(row, is_top_row=not heading or row == heading):
            heading, columns = row, found
            continue
        if len(heading) == 1 and len(row) > 1:
            # Under a lone "Name", the row's commas and numbering are not columns.
            row = [", ".join(filter(has_letters, row))]
        cells = {role: row[index] for role, index in columns.items() if index < len(row)}
        person = _from_cells({r: c for r, c in cells.items() if c.casefold() not in _NOTHING})
        if person and not _is_a_title(row):
            rows.append(person)
        elif Role.SURNAME in cells and _could_be_a_name(cells[Role.SURNAME]) and not person:
            rows.append(Person(cells[Role.SURNAME]))
        else:
            left_out.append(_line(row))
    return rows, left_out


def _from_cells(cells: dict[Role, str]) -> Person | list[str] | None:
    surname = cells.get(Role.SURNAME, "")
    first = cells.get(Role.PREFERRED) or cells.get(Role.FIRST)
    whole = cells.get(Role.WHOLE) or cells.get(Role.SURNAME_THEN_FIRST, "")
    pieces = _pieces(whole)
    if first:
        from_whole = pieces[0] if pieces[1:] else whole.removeprefix(first).strip().split(" ")[-1]
        return Person(first, surname or from_whole)
    if Role.SURNAME_THEN_FIRST in cells and pieces[1:]:
        return Person(pieces[-1], pieces[0])
    return Person(whole, surname) if whole and surname else pieces or None


def _without_headings(
    table: Table, other_order: bool
) -> tuple[list[Person | list[str]], list[str]]:
    rows, left_out = [], []
    for row in table.rows:
        if _is_a_title(row):
            left_out.append(_line(row))
        else:
            rows.append(row)
    if _is_a_run_of_names(rows, table.delimiter) and not (other_order and _is_one_pair(table)):
        return [_pieces(name) for row in rows for name in _names_along(row)], left_out

    if _is_one_pair(table):  # switched: from two pupils to one
        surname, first = table.rows[0]
        return [Person(first, surname)], []

    wanted = _name_columns_by_content(rows)
    if wanted and all("," in "".join(row[wanted[0] : wanted[0] + 1]) for row in rows):
        wanted = wanted[:1]  # that column holds both names
    found: list[Person | list[str]] = []
    for row in rows:
        cells = [row[i] for i in wanted if i < len(row) and has_letters(row[i])]
        cells = cells or [cell for cell in row if has_letters(cell)][:1]
        found.append(cells[:2] if cells[1:] else _pieces(cells[0]))
    return found, left_out


def _name_columns_by_content(rows: list[list[str]]) -> list[int]:
    columns = islice(zip_longest(*rows, fillvalue=""), _MOST_COLUMNS_SEARCHED)
    return [index for index, column in enumerate(columns) if _holds_names(column)]


def _is_a_run_of_names(rows: list[list[str]], delimiter: str) -> bool:
    """Names typed along a line or a few lines, as opposed to a row for each pupil."""
    if len(rows) == 1:
        return bool(delimiter) and all(has_letters(c) and "@" not in c for c in rows[0] if c)
    width = len(_name_columns_by_content(rows))
    is_wide = width > 3 or width == 3 >= len(rows)
    return delimiter == "," and is_wide and all(_could_be_a_name(c) for r in rows for c in r if c)


def _names_along(row: list[str]) -> list[str]:
    names = (name for cell in row for name in re.split(r"(?:^| )(?:and|&) ", cell))
    return [name for name in names if has_letters(name)]


def _is_one_pair(table: Table) -> bool:
    row = table.rows[0] if len(table.rows) == 1 else []
    return len(row) == 2 and all(_could_be_a_name(c) and "," not in c for c in row)


def _holds_names(column: tuple[str, ...]) -> bool:
    cells = [cell for cell in column if cell]
    is_one_label = len(cells) > 3 and len(set(cells)) == 1  # such as the name of the class
    return 2 * sum(map(_could_be_a_name, cells)) > len(cells) and not is_one_label


def _could_be_a_name(cell: str) -> bool:
    is_a_code = len(cell) == 1 and cell.isascii()
    is_a_label = _NOT_A_NAME.search(cell) or _TITLE.search(cell)
    return has_letters(cell) and not is_a_code and not is_a_label


def _pieces(name: str) -> list[str]:
    pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
    return [pieces[0], pieces[-1]] if len(pieces) > 2 else pieces


def _guess_order(pieces: list[str], other_order: bool) -> Person:
    """Registers put the surname first, unless only the second name is in capitals."""
    if len(pieces) == 1:
        return Person(pieces[0])
    one, other = pieces
    surname_is_last = other.isupper() and not one.isupper()
    return Person(one, other) if surname_is_last != other_order else Person(other, one)


def _line(row: list[str]) -> str:
    return " ".join(filter(None, row))
