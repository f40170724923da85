"""Tell a pupil's second row from a second pupil of the same name."""

import re
from collections import defaultdict

from play.base.names import same_name_key
from play.classroom.roster.cells import PUPIL, any_of, is_a_way_to_get_in_touch, mostly, plain
from play.classroom.roster.headings import heading_words, is_about_someone_else
from play.classroom.roster.people import Person
from play.classroom.roster.table import Line, filled_cells, width_of

_NUMBER = any_of("id number no num code ref")
_IDENTITY = re.compile(
    rf"(?:{PUPIL}|sis|sis user|user|sourced|state|local|admission|adm|roll|unique pupil) ?{_NUMBER}"
    rf"|(?:{PUPIL} (?:s )?)?(?:id|upn|uln|adno|dob|date of birth|birth ?date|birthday|username"
    r"|animal|nia|ine|fecha de nacimiento|date de naissance|geburtsdatum|dyddiad geni)"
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
    has_contacts = any(_is_of_contacts(headings[c], filled_cells(lines, c)) for c in others)
    is_the_rule = bool(others) and len(repeated) > 1 and 3 * len(repeated) >= len(namesakes)

    def is_one_child(name: tuple[str, ...], earlier: Line, line: Line) -> bool:
        if known := [c for c in identity if earlier.cell(c) and line.cell(c)]:
            return all(earlier.marked(c) == line.marked(c) for c in known)
        is_one_family = has_contacts or _have_two_parents(earlier, line, name)
        return is_the_rule or (is_one_family and (bool(name[1]) or " " in name[0]))

    found = set()
    for name, same in repeated.items():
        children: list[Line] = []
        for line in same:
            if any(is_one_child(name, earlier, line) for earlier in children[-10:]):
                found.add(line)
            else:
                children.append(line)
    return found


def _is_of_contacts(heading: str, cells: list[str]) -> bool:
    is_varied = 2 * len(set(cells)) > len(cells)  # unlike a column that names the teacher
    return (is_varied and is_about_someone_else(heading)) or mostly(is_a_way_to_get_in_touch, cells)


def _have_two_parents(one: Line, other: Line, name: tuple[str, ...]) -> bool:
    """Two email addresses that differ by more than a number, and are not the child's."""
    addresses = [cell.partition("@")[0] for cell in (*one.cells, *other.cells) if "@" in cell]
    logins = {"".join(filter(str.isalpha, plain(address))) for address in addresses}
    first = plain(name[0]).partition(" ")[0]
    return len(logins) > 1 and not any(first in login for login in logins)
