"""Tell a pupil's second row from a second pupil of the same name."""

import re
from collections import defaultdict

from play.base.names import same_name_key
from play.classroom.lists.reader.cells import PUPIL, any_of, is_a_way_to_get_in_touch, mostly, plain
from play.classroom.lists.reader.headings import heading_words, is_about_someone_else
from play.classroom.lists.reader.layout import holds_names
from play.classroom.lists.reader.people import Person
from play.classroom.lists.reader.table import Line, filled_cells, width_of

_NUMBER = any_of("id number no num code ref")
_IDENTITY = re.compile(
    rf"(?:{PUPIL}|sis|sis user|user|sourced|state|local|admission|adm|roll|unique pupil) ?{_NUMBER}"
    rf"|(?:{PUPIL} (?:s )?)?(?:id|upn|uln|adno|dob|date of birth|birth ?date|birthday|username"
    r"|animal|nia|ine|fecha de nacimiento|date de naissance|geburtsdatum|dyddiad geni)"
)
# A table with one of these has a row for each of them, not for each pupil.
_MANY_TO_A_PUPIL = re.compile(
    r"\b(?:fact|question|answer|outcome|subject|course|assignment|assessment|session|period)\b"
    r"|^(?:date|day|when|week)$"
)


def repeated_lines(
    people: list[tuple[Line, Person]], heading: Line | None, name_columns: list[int]
) -> set[Line]:
    """With nothing to show that two lines are one child, both stay."""
    namesakes: dict[tuple[str, ...], list[Line]] = defaultdict(list)
    for line, person in people:
        namesakes[tuple(map(same_name_key, person))].append(line)
    repeated = {name: lines for name, lines in namesakes.items() if len(lines) > 1}
    if not repeated:
        return set()
    lines = [line for line, _ in people]
    others = [c for c in range(width_of(lines)) if c not in name_columns and filled_cells(lines, c)]
    headings = {c: heading.cell(c) if heading else "" for c in others}
    identity = [c for c in others if _IDENTITY.fullmatch(heading_words(headings[c]))]
    contacts = [c for c in others if _is_of_contacts(headings[c], lines, c)]
    if not heading:
        identity = [c for c in others if _numbers_each_pupil(c, list(namesakes.values()))][:1]
    is_many_to_a_pupil = any(_MANY_TO_A_PUPIL.search(heading_words(h)) for h in headings.values())
    is_the_rule = bool(others) and len(repeated) > 1 and 3 * len(repeated) >= len(namesakes)

    def is_one_child(name: tuple[str, ...], earlier: Line, line: Line) -> bool:
        if known := [c for c in identity if earlier.cell(c) and line.cell(c)]:
            return all(earlier.marked(c) == line.marked(c) for c in known)
        has_a_surname = bool(name[1]) or " " in name[0]
        is_one_family = contacts and (has_a_surname or _share_a_word(earlier, line, contacts))
        is_one_family = is_one_family or (has_a_surname and _have_two_parents(earlier, line, name))
        return bool(is_many_to_a_pupil or is_the_rule or is_one_family)

    found = set()
    for name, same in repeated.items():
        children: list[Line] = []
        for line in same:
            if any(is_one_child(name, earlier, line) for earlier in children[-10:]):
                found.add(line)
            else:
                children.append(line)
    return found


def _is_of_contacts(heading: str, lines: list[Line], column: int) -> bool:
    cells = filled_cells(lines, column)
    is_varied = 2 * len(set(cells)) > len(cells)  # unlike a column that names the teacher
    names_adults = is_varied and holds_names(lines, column) and mostly(lambda c: " " in c, cells)
    is_headed_so = is_varied and is_about_someone_else(heading)
    return is_headed_so or names_adults or mostly(is_a_way_to_get_in_touch, cells)


def _numbers_each_pupil(column: int, namesakes: list[list[Line]]) -> bool:
    """Whether a column holds figures that some namesakes share, and no other pupil has."""
    values = [{line.marked(column) for line in lines} for lines in namesakes]
    every = [value for own in values for value in own]
    is_shared = any(len(own) < len(lines) for own, lines in zip(values, namesakes, strict=True))
    are_figures = all(re.search(r"[\d@]", value) for value in every)
    return is_shared and are_figures and len(set(every)) == len(every) and len(namesakes) > 1


def _have_two_parents(one: Line, other: Line, name: tuple[str, ...]) -> bool:
    """Two email addresses that differ by more than a number, and are not the child's."""
    logins = {
        "".join(filter(str.isalpha, plain(cell.partition("@")[0])))
        for cell in (*one.cells, *other.cells)
        if "@" in cell
    }
    first = plain(name[0]).partition(" ")[0]
    return len(logins) > 1 and not any(first in login for login in logins)


def _share_a_word(one: Line, other: Line, columns: list[int]) -> bool:
    def last_words(line: Line) -> set[str]:
        return {plain(line.cell(c)).rpartition(" ")[2] for c in columns if " " in line.cell(c)}

    return bool(last_words(one) & last_words(other))
