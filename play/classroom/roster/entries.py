"""Account for every line: a pupil, or left out with the reason."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from play.classroom.roster.layout import ListLayout, is_a_title_line
from play.classroom.roster.omissions import Omission, reason_in_name, reasons_in_context
from play.classroom.roster.parts import Parts
from play.classroom.roster.people import Person, name_cells, person_in
from play.classroom.roster.table import Line


@dataclass(frozen=True)
class Entry:
    """A line, or one pupil's part of a line."""

    key: str  # stays the same when other lines are edited
    line: Line
    text: str
    person: Person
    reason: Omission | None  # why it is left out
    is_brought_back: bool = False

    @property
    def is_a_pupil(self) -> bool:
        return self.reason is None or self.is_brought_back


def entries_of(parts: Parts, layout: ListLayout) -> list[Entry]:
    reasons = reasons_in_context(parts.rows, parts.heading, layout.name_columns)
    reasons |= dict.fromkeys(parts.above, Omission.TITLE)
    reasons |= {line: Omission.HEADING for line in (parts.heading, *parts.later_headings) if line}
    times: Counter[str] = Counter()
    placed: list[tuple[int, Entry]] = []
    for line in parts.lines:
        times[str(line)] += 1
        key = short_hash(f"{times[str(line)]} {line}")
        placed += _along(line, key, layout, reasons.get(line))
    if not layout.reads_across and not _is_numbered_across(parts.rows):
        placed.sort(key=lambda item: item[0])
    return _with_noted_names_kept([entry for _, entry in placed])


def with_reason(entries: list[Entry], lines: set[Line], reason: Omission) -> list[Entry]:
    return [replace(e, reason=reason) if e.line in lines and not e.reason else e for e in entries]


def short_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def _along(
    line: Line, key: str, layout: ListLayout, line_reason: Omission | None
) -> Iterator[tuple[int, Entry]]:
    """At least one entry, and one for each block with a name in it, with that block's place."""
    blocks = enumerate(name_cells(line, block) for block in layout.blocks)
    named = [(place, cells) for place, cells in blocks if cells]
    if line_reason or not named:
        named = named[:1] or [(0, {})]
    for place, cells in named:
        reason = line_reason or reason_in_name(list(cells.values()))
        if reason is Omission.NO_NAME and is_a_title_line(line):
            reason = Omission.TITLE
        person = person_in(cells, layout.is_switched) or Person((line.worded or [str(line)])[0])
        text = " ".join(cells.values()) if len(named) > 1 else str(line)
        yield place, Entry(f"{key}{place or ''}", line, text, person, reason)


def _is_numbered_across(rows: list[Line]) -> bool:
    """Whether the first line holds pupils 1 and 2, and not 1 and 16."""
    numbers = (re.findall(r"\d+", str(line)) for line in rows if not is_a_title_line(line))
    return next(numbers, [])[:2] == ["1", "2"]


def _with_noted_names_kept(entries: list[Entry]) -> list[Entry]:
    """Where most lines are like "Amara - red table", they are not titles after all."""
    noted = {e.key for e in entries if e.reason is Omission.TITLE and re.search(" [-–—] ", e.text)}
    if len(noted) < 2 or 2 * len(noted) <= len(entries):
        return entries
    return [replace(entry, reason=None) if entry.key in noted else entry for entry in entries]
