"""Read a class list from end to end, accounting for every line."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from play.classroom.roster import mending
from play.classroom.roster.classes import classes_of, named_like
from play.classroom.roster.display import display_names
from play.classroom.roster.headed import by_headings, find_heading, in_one_order
from play.classroom.roster.headings import Role, role_of
from play.classroom.roster.layout import Doubt, Layout, has_two_pieces, is_a_title_line
from play.classroom.roster.leaving_out import Reason, reason_in_name, reasons_in_context
from play.classroom.roster.order import first_names_of, support
from play.classroom.roster.people import Block, Person, Use, blocks_of, name_cells, person_in
from play.classroom.roster.repeats import repeated_lines
from play.classroom.roster.table import Line
from play.classroom.roster.unheaded import Guesser, is_a_run_of_names

EVERY_CLASS = "*"
Order = Literal["", "first", "other", "cells"]


@dataclass(frozen=True)
class Hints:
    """What the class and its teacher add to the text."""

    class_name: str = ""
    pupils: Sequence[str] = ()
    order: Order = ""  # as registers have it, the other way, or a pupil in every cell
    uses: Sequence[Use] = ()  # her choice over each column...
    shape: str = ""  # ...of a list with this `ClassList.shape`
    only_class: str = ""
    brought_back: Collection[str] = ()  # keys of entries


@dataclass(frozen=True)
class Entry:
    """A line, or one pupil's part of a line."""

    key: str  # stays the same when other lines are edited
    line: Line
    text: str
    person: Person
    reason: Reason | None  # why it is left out
    is_brought_back: bool = False

    @property
    def is_a_pupil(self) -> bool:
        return self.reason is None or self.is_brought_back


@dataclass(frozen=True)
class ClassList:
    heading: Line | None
    guess: Layout
    layout: Layout
    entries: list[Entry]
    classes: Sequence[tuple[str, int]] = ()  # with their sizes, if several
    only_class: str = ""
    known: Sequence[str] = ()

    @property
    def pupils(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_a_pupil]

    @property
    def names(self) -> list[str]:
        return display_names([entry.person for entry in self.pupils], self.known)

    @property
    def shape(self) -> str:
        return _shape(self.heading, len(self.guess.uses))


def read_class_list(lines: list[Line], delimiter: str, hints: Hints) -> ClassList:
    parts = _Parts.of(lines, delimiter, hints)
    guess = _guess(parts, delimiter, hints)
    layout = guess
    if hints.shape == _shape(parts.heading, len(guess.uses)) and len(hints.uses) == len(guess.uses):
        layout = Layout(list(hints.uses), reads_across=guess.reads_across)
    layout = _with_order_in_cells(layout, parts, hints)
    is_a_guess = parts.heading is None and layout.uses == guess.uses
    entries = _entries(parts, layout, is_a_guess)

    columns = [column for column, use in enumerate(layout.uses) if use is not Use.IGNORE]
    pupil_lines = {entry.line for entry in entries if entry.reason is None}
    classes = classes_of(parts.lines, parts.heading, pupil_lines, columns)

    def in_class(name: str) -> list[Entry]:
        others = {line for line, its in classes.items() if name and its != name}
        kept = _leaving_out(entries, others, Reason.OTHER_CLASS)
        if len(blocks_of(layout.uses)) > 1:
            return kept
        people = [(entry.line, entry.person) for entry in kept if entry.reason is None]
        return _leaving_out(kept, repeated_lines(people, parts.heading, columns), Reason.REPEAT)

    sizes = Counter(name for name, _ in {(classes.get(e.line), e.person) for e in entries} if name)
    wanted = hints.only_class if hints.only_class in (*sizes, EVERY_CLASS) else None
    only_class = wanted or named_like(hints.class_name, sizes) or ""
    entries = [
        replace(entry, is_brought_back=True) if entry.key in hints.brought_back else entry
        for entry in in_class("" if only_class == EVERY_CLASS else only_class)
    ]
    in_order = sorted(sizes.items())
    return ClassList(parts.heading, guess, layout, entries, in_order, only_class, hints.pupils)


@dataclass(frozen=True)
class _Parts:
    above: list[Line]
    heading: Line | None
    body: list[Line]
    later_headings: Collection[Line] = ()

    @classmethod
    def of(cls, lines: list[Line], delimiter: str, hints: Hints) -> "_Parts":
        start = None if hints.order == "cells" else find_heading(lines)
        heading = None if start is None else lines[start]
        above, body = ([], lines) if start is None else (lines[:start], lines[start + 1 :])
        if heading and len(heading.worded) > 1:
            body = mending.under_heading(heading, body) if delimiter == "," else body
            return cls(above, heading, *in_one_order(heading, body))
        if delimiter == ",":
            body = [mending.with_suffixes_joined(line) for line in body]
        body = mending.with_groups_opened(body)
        if is_a_run_of_names(body, delimiter):
            body = mending.one_to_a_line(body)
        return cls(above, heading, *in_one_order(heading, body)) if heading else cls([], None, body)

    @property
    def lines(self) -> list[Line]:
        return [*self.above, *([self.heading] if self.heading else []), *self.body]

    @property
    def rows(self) -> list[Line]:
        return [line for line in self.body if line not in self.later_headings]


def _shape(heading: Line | None, width: int) -> str:
    return _short_hash(f"{width} {heading or ''}")


def _short_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def _is_switched(hints: Hints) -> bool | None:
    return {"first": False, "other": True}.get(hints.order)


def _guess(parts: _Parts, delimiter: str, hints: Hints) -> Layout:
    if parts.heading:
        rows = [line for line in parts.rows if not is_a_title_line(line)] or parts.rows
        if layout := by_headings(parts.heading, parts.above[-1] if parts.above else None, rows):
            return layout
    guesser = Guesser(parts.rows, delimiter, first_names_of(hints.pupils), _is_switched(hints))
    return guesser.every_cell() if hints.order == "cells" else guesser.layout()


def _with_order_in_cells(layout: Layout, parts: _Parts, hints: Hints) -> Layout:
    """Settle whole names such as "Okafor, Amara", where no other column gives the first name."""
    block = blocks_of(layout.uses)[0]
    if Use.WHOLE not in block or Use.FIRST in block or Doubt.ONE_PAIR in layout.doubts:
        return layout
    column = block[Use.WHOLE]
    rows = [line for line in parts.rows if has_two_pieces(line.cell(column))]
    is_said = parts.heading and role_of(parts.heading.cell(column)) is Role.SURNAME_THEN_FIRST
    if is_said or not rows:
        return layout
    first_names = first_names_of(hints.pupils)

    def evidence(is_switched: bool) -> int:
        people = ((person_in({Use.WHOLE: line.cell(column)}, is_switched), line) for line in rows)
        return sum(support(person, line, first_names) for person, line in people if person)

    told = _is_switched(hints)
    is_switched = evidence(True) > evidence(False) if told is None else told
    return replace(layout, doubts=layout.doubts | {Doubt.ORDER}, is_switched=is_switched)


def _entries(parts: _Parts, layout: Layout, is_a_guess: bool) -> list[Entry]:
    blocks = blocks_of(layout.uses)
    columns = [column for block in blocks for column in block.values()]
    reasons = reasons_in_context(parts.rows, parts.heading, columns)
    reasons |= dict.fromkeys(parts.above, Reason.TITLE)
    reasons |= {line: Reason.HEADING for line in (parts.heading, *parts.later_headings) if line}
    times: Counter[str] = Counter()
    placed: list[tuple[int, Entry]] = []
    for line in parts.lines:
        times[str(line)] += 1
        key = _short_hash(f"{times[str(line)]} {line}")
        named = [(place, cells) for place, b in enumerate(blocks) if (cells := name_cells(line, b))]
        if (
            not named
            and is_a_guess
            and len(blocks) == 1
            and len(line.cells) == len(line.worded) == 1
        ):
            named = [(0, {Use.WHOLE: line.cells[0]})]  # a name added below a numbered table
        if line in reasons or not named:
            named = named[:1] or [(0, {})]
        for place, cells in named:
            reason = reasons.get(line) or reason_in_name(list(cells.values()))
            if reason is Reason.NO_NAME and is_a_title_line(line):
                reason = Reason.TITLE
            person = person_in(cells, layout.is_switched) or Person((line.worded or [str(line)])[0])
            text = " ".join(cells.values()) if len(named) > 1 else str(line)
            placed.append((place, Entry(f"{key}{place or ''}", line, text, person, reason)))
    if not layout.reads_across and not _is_numbered_across(parts.rows, blocks):
        placed.sort(key=lambda item: item[0])
    entries = [entry for _, entry in placed]
    noted = {e.key for e in entries if e.reason is Reason.TITLE and re.search(" [-–—] ", e.text)}
    if len(noted) > 1 and 2 * len(noted) > len(entries):  # as in "Amara - red table"
        return [replace(entry, reason=None) if entry.key in noted else entry for entry in entries]
    return entries


def _is_numbered_across(rows: list[Line], blocks: list[Block]) -> bool:
    """Whether the first line holds pupils 1 and 2, and not 1 and 16."""
    numbers = (re.findall(r"\d+", str(line)) for line in rows if not is_a_title_line(line))
    return len(blocks) > 1 and next(numbers, [])[:2] == ["1", "2"]


def _leaving_out(entries: list[Entry], lines: set[Line], reason: Reason) -> list[Entry]:
    return [replace(e, reason=reason) if e.line in lines and not e.reason else e for e in entries]
