"""Divide a class list into its titles, its heading and its rows, mending lines that commas cut."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from play.classroom.roster.cells import could_be_a_name, could_name_a_group, is_suffix, plain
from play.classroom.roster.headed import find_heading, in_one_order
from play.classroom.roster.headings import Role, role_of
from play.classroom.roster.layout import is_a_title_line
from play.classroom.roster.table import MOST_COLUMNS, Line, has_letters
from play.classroom.roster.unheaded import is_a_run_of_names

_AND = re.compile(r"(?:^| )(?:and|&) ")


@dataclass(frozen=True)
class Parts:
    above: list[Line]
    heading: Line | None
    body: list[Line]
    later_headings: Collection[Line] = ()

    @classmethod
    def of(cls, lines: list[Line], delimiter: str, may_have_heading: bool = True) -> "Parts":
        start = find_heading(lines) if may_have_heading else None
        heading = None if start is None else lines[start]
        above, body = ([], lines) if start is None else (lines[:start], lines[start + 1 :])
        if heading and len(heading.worded) > 1:
            body = under_heading(heading, body) if delimiter == "," else body
            return cls(above, heading, *in_one_order(heading, body))
        body = with_groups_opened(with_suffixes_joined(body))
        if is_a_run_of_names(body, delimiter):
            body = one_to_a_line(body)
        return cls(above, heading, *in_one_order(heading, body)) if heading else cls([], None, body)

    @property
    def lines(self) -> list[Line]:
        return [*self.above, *([self.heading] if self.heading else []), *self.body]

    @cached_property
    def rows(self) -> list[Line]:
        return [line for line in self.body if line not in self.later_headings]


def with_suffixes_joined(lines: list[Line]) -> list[Line]:
    """The comma in "Patel, Jr." starts no column, unless other lines leave a gap for one."""
    columns = {i for line in lines for i, cell in enumerate(line.cells[:10]) if is_suffix(cell)}
    if any(not line.cell(i) and any(line.cells[i:]) for i in columns for line in lines):
        return lines
    return [_suffixes_joined(line) for line in lines]


def under_heading(heading: Line, lines: list[Line]) -> list[Line]:
    """A line with more cells than its heading has a comma in a name, and no quotes round it."""
    roles = [role_of(cell) for cell in heading.cells[:MOST_COLUMNS]]
    whole = [i for i, role in enumerate(roles) if role in (Role.WHOLE, Role.SURNAME_THEN_FIRST)]
    has_one_name = len(whole) == 1 and not {Role.FIRST, Role.SURNAME} & set(roles)
    mended = []
    for line in lines:
        if len(line.cells) > len(heading.cells):
            line = _suffixes_joined(line)
        if has_one_name and len(line.cells) - 1 == len(heading.cells) > 1:
            line = _joined_at(line, whole[0])
        mended.append(line)
    return mended


def with_groups_opened(lines: list[Line]) -> list[Line]:
    """Give "Red table: Amara, Ben" a line for its title and one for each name."""
    opened = []
    for line in lines:
        label, first = [*re.split(r": | [-–—] ", line.cells[0], maxsplit=1), ""][:2]
        is_named = plain(label) not in ("group", "table", "team")  # not "Group: Oak"
        if is_named and could_be_a_name(first) and could_name_a_group(label):
            opened.append(Line.of([f"{label}:"], line.follows_gap))
            opened += _each_name([first, *line.cells[1:]])
        else:
            opened.append(line)
    return opened


def one_to_a_line(lines: list[Line]) -> list[Line]:
    return [
        one
        for line in lines
        for one in (
            _each_name(line.cells)
            if line.worded and not is_a_title_line(line)
            else [Line.of([str(line)], line.follows_gap)]
        )
    ]


def _each_name(cells: list[str]) -> list[Line]:
    names = [name for cell in cells for name in _AND.split(cell) if name]
    return [Line.of([name]) for name in names]


def _joined_at(line: Line, column: int) -> Line:
    typed = line.typed
    if has_letters(typed[column + 1]):
        typed[column : column + 2] = [", ".join(typed[column : column + 2])]
    return Line.of(typed, line.follows_gap)


def _suffixes_joined(line: Line) -> Line:
    if not any(map(is_suffix, line.cells[1:])):
        return line
    typed: list[str] = []
    for cell in line.typed:
        if typed and has_letters(typed[-1]) and is_suffix(cell):
            typed[-1] += f", {cell}"
        else:
            typed.append(cell)
    return Line.of(typed, line.follows_gap)
