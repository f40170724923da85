"""Divide a class list into its titles, its heading and its rows."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from play.classroom.roster import mending
from play.classroom.roster.headed import find_heading, in_one_order
from play.classroom.roster.table import Line
from play.classroom.roster.unheaded import is_a_run_of_names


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
            body = mending.under_heading(heading, body) if delimiter == "," else body
            return cls(above, heading, *in_one_order(heading, body))
        body = mending.with_groups_opened(mending.with_suffixes_joined(body))
        if is_a_run_of_names(body, delimiter):
            body = mending.one_to_a_line(body)
        return cls(above, heading, *in_one_order(heading, body)) if heading else cls([], None, body)

    @property
    def lines(self) -> list[Line]:
        return [*self.above, *([self.heading] if self.heading else []), *self.body]

    @cached_property
    def rows(self) -> list[Line]:
        return [line for line in self.body if line not in self.later_headings]
