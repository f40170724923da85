"""Read a class list. Each line is a pupil, is left out by its shape, or is asked about."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from hashlib import sha256

from play.base.names import same_name_key
from play.classroom.roster import columns, headings
from play.classroom.roster.columns import Doubt, ListLayout
from play.classroom.roster.odd_lines import odd_lines, without_note
from play.classroom.roster.people import (
    Person,
    Use,
    display_names,
    first_names_of,
    is_nothing,
    name_cells,
    person_in,
    pieces_of,
)
from play.classroom.roster.table import Line, read_lines, width_of
from play.classroom.roster.words import CLASS, heading_of, plain

EVERY_ROW = "*"
TITLES = "titles"  # the key of the split that is not a column
_MOST_VALUES, _MOST_SPLITS, _LONGEST_VALUE = 60, 20, 100
_IS_SWITCHED = {"first": False, "other": True}


class Omission(Enum):
    ASKED = auto()  # until the teacher decides
    NOT_A_PUPIL = auto()  # as she decided
    NO_NAME = auto()
    TITLE = auto()
    HEADING = auto()
    REPEAT = auto()
    OTHER_CLASS = auto()
    NOT_KEPT = auto()


@dataclass(frozen=True)
class Hints:
    """What the class and its teacher add to the text."""

    class_name: str = ""
    pupils: Sequence[str] = ()
    order: str = ""  # "first" as registers have it, "other", or "cells" for a pupil in every cell
    uses: Sequence[Use] = ()  # the teacher's choice over each column...
    shape: str = ""  # ...of a list with this `ClassList.shape`
    kept: Mapping[str, Collection[str]] = field(default_factory=dict)  # values, by `Split.key`
    brought: Collection[str] = ()  # the keys of entries that she says are pupils
    dropped: Collection[str] = ()  # and of those that she says are not


@dataclass
class Entry:
    """A line, or one pupil's part of a line."""

    key: str  # stays the same when other lines are edited
    line: Line
    text: str
    person: Person
    reason: Omission | None  # why it is left out
    is_a_repeat: bool = False


@dataclass(frozen=True)
class Split:
    """A column that sorts the rows into groups, of which the teacher can keep some."""

    key: str  # the column's number, or TITLES
    heading: str
    values: dict[Line, str]
    is_of_classes: bool
    kept: tuple[str, ...] = ()  # nothing, until she chooses

    @property
    def sizes(self) -> list[tuple[str, int]]:
        return sorted(Counter(self.values.values()).items())


@dataclass(frozen=True)
class ClassList:
    heading: Line | None
    shape: str
    layout: ListLayout
    entries: list[Entry]
    splits: list[Split]
    hints: Hints

    def those(self, *reasons: Omission | None) -> list[Entry]:
        return [entry for entry in self.entries if entry.reason in reasons]

    @property
    def pupils(self) -> list[Entry]:
        return self.those(None)

    @property
    def absent(self) -> list[Person]:
        """People such as leavers, whose record a pupil of the same name must not take."""
        entries = self.those(Omission.ASKED, Omission.NOT_A_PUPIL, Omission.NOT_KEPT)
        people = (entry.person for entry in entries if not entry.is_a_repeat)
        return [person._replace(first=without_note(person.first)) for person in people]

    @property
    def names(self) -> list[str]:
        return display_names([e.person for e in self.pupils], self.hints.pupils, self.absent)

    @property
    def groups(self) -> dict[str, str]:
        """By each pupil's key, from the first column that she has called Group."""
        found = [column for column, use in enumerate(self.layout.uses) if use is Use.GROUP]
        return {entry.key: entry.line.marked(found[0]) for entry in self.pupils if found}

    @property
    def is_undecided(self) -> bool:
        """Whether a line that may be a child is waiting for the teacher's word."""
        return Doubt.HEADINGS in self.layout.doubts or bool(self.those(Omission.ASKED))


def read_class_list(text: str, hints: Hints) -> ClassList:
    lines, delimiter = read_lines(text)
    start = headings.find_heading(lines)
    is_a_guess = start is None and hints.order != "cells"
    start = headings.guess_heading(lines) if is_a_guess else start
    if is_a_guess and start is not None and _short_hash(f"1 {lines[start]}") in hints.brought:
        start = None  # she says that the first row is a pupil
    heading = None if start is None else lines[start]
    above, body = ([], lines) if start is None else (lines[:start], lines[start + 1 :])
    body, later = _mended(heading, body, delimiter)
    rows = [line for line in body if line not in later]

    layout = _guess(heading, above, rows, delimiter, hints)
    if is_a_guess and heading:
        layout = replace(layout, doubts=frozenset({Doubt.HEADINGS}))
    shape = _short_hash(f"{len(layout.uses)} {heading or ''}")
    if hints.shape != shape or len(hints.uses) not in (0, len(layout.uses)):
        hints = replace(hints, uses=(), kept={})  # she said these of another list
    layout = _with_order_in_cells(
        ListLayout([*hints.uses]) if hints.uses else layout, heading, rows, hints
    )

    top = [*above, *filter(None, [heading])]
    reasons = dict.fromkeys(odd_lines(rows, heading, layout), Omission.ASKED)
    reasons |= {
        line: Omission.NO_NAME for line in rows if not (line.worded and layout.name_columns)
    }
    reasons |= dict.fromkeys([*top, *later], Omission.HEADING)
    reasons |= {line: _why_above(line, hints.class_name) for line in above}
    entries = _entries([*top, *body], layout, reasons, reads_across=hints.order == "cells")
    if len(layout.blocks) == 1:
        _mark_repeats(entries, heading, layout)
    splits = [_with_her_choice(split, hints) for split in _splits(entries, heading, layout)]
    for entry in entries:
        entry.reason = _decided(entry, splits, hints)
    return ClassList(heading, shape, layout, entries, splits, hints)


def named_like(wanted: str, names: Iterable[str]) -> str | None:
    """The one class or sheet that has this name, give or take the word "class"."""

    def key(name: str) -> str:
        return CLASS.sub("", plain(name)).replace(" ", "")

    found = [name for name in names if key(name) and key(name) == key(wanted)]
    return found[0] if len(found) == 1 else None


def _mended(
    heading: Line | None, body: list[Line], delimiter: str
) -> tuple[list[Line], list[Line]]:
    """The body, a pupil or a row of pupils to a line; and the headings that come again in it."""
    body = columns.with_suffixes_joined(body)
    if not heading or len(heading.cells) == 1:
        body = columns.one_to_a_line(body, delimiter)
    if not heading:
        return body, []
    body = headings.with_commas_mended(heading, body) if delimiter == "," else body
    return headings.in_one_order(heading, body)


def _guess(
    heading: Line | None, above: list[Line], rows: list[Line], delimiter: str, hints: Hints
) -> ListLayout:
    if hints.order == "cells":
        return columns.every_cell(rows)
    # "Pupils" over several columns of names is only a title.
    is_a_title = heading and len(heading.worded) == 1 and columns.name_columns(rows)[1:]
    if heading and not is_a_title and (layout := headings.layout_under(heading, above, rows)):
        return layout
    known, is_switched = first_names_of(hints.pupils), _IS_SWITCHED.get(hints.order)
    layout = columns.guess_layout(rows, delimiter, known, is_switched)
    return replace(layout, doubts=layout.doubts | {Doubt.COLUMNS}) if heading else layout


def _with_order_in_cells(
    layout: ListLayout, heading: Line | None, rows: list[Line], hints: Hints
) -> ListLayout:
    """Settle whole names such as "Okafor, Amara", where no other column gives the first name."""
    block = layout.blocks[0]
    column = block.get(Use.SURNAME_FIRST, block.get(Use.WHOLE))
    if column is None or Use.FIRST in block or Doubt.ONE_PAIR in layout.doubts:
        return layout
    pieces = [pieces_of(row.cell(column)) for row in rows]
    if Use.SURNAME_FIRST in block:
        is_long = any(len(name) == 1 and name[0].count(" ") > 1 for name in pieces)
        return replace(layout, doubts=layout.doubts | {Doubt.THREE_WORDS}) if is_long else layout
    pairs, known = [name for name in pieces if name[1:]], first_names_of(hints.pupils)
    ahead = sum((plain(name[0]) in known) - (plain(name[1]) in known) for name in pairs)
    is_switched = _IS_SWITCHED.get(hints.order, ahead > 0)
    # Under a heading, "Okafor, Amara" is how registers write a name.
    is_sure = not pairs or (heading and not is_switched and not hints.order)
    return (
        layout if is_sure else ListLayout(layout.uses, layout.doubts | {Doubt.ORDER}, is_switched)
    )


def _why_above(line: Line, class_name: str) -> Omission:
    """A line above the headings is a title, unless it could be a child's name."""
    is_a_name = line.worded and columns.could_be_a_name(line.worded[0])
    is_a_title = any(map(columns.has_a_telling_word, line.worded))
    is_known = named_like(class_name, [str(line)]) or all(heading_of(c).kind for c in line.worded)
    return Omission.ASKED if is_a_name and not (is_a_title or is_known) else Omission.TITLE


def _entries(
    lines: list[Line], layout: ListLayout, reasons: dict[Line, Omission], reads_across: bool
) -> list[Entry]:
    """At least one for each line, and one for each of its blocks that has a name in it."""
    times: Counter[str] = Counter()
    placed = []
    for line in lines:
        times[str(line)] += 1
        key, reason = _short_hash(f"{times[str(line)]} {line}"), reasons.get(line)
        named = [(i, c) for i, block in enumerate(layout.blocks) if (c := name_cells(line, block))]
        for place, cells in (named if reason in (None, Omission.ASKED) else named[:1]) or [(0, {})]:
            person = person_in(cells, layout.is_switched) or Person((line.worded or [str(line)])[0])
            text = (
                " ".join(cells.values()) if named[1:] and reason != Omission.HEADING else str(line)
            )
            placed.append((place, Entry(f"{key}{place or ''}", line, text, person, reason)))
    # Blocks run down the page, unless the first line holds pupils 1 and 2.
    marks = ([plain(mark) for mark in line.marks if mark] for line in lines if line not in reasons)
    if not reads_across and next(marks, [])[:2] != ["1", "2"]:
        placed.sort(key=lambda item: item[0])
    return [entry for _, entry in placed]


def _mark_repeats(entries: list[Entry], heading: Line | None, layout: ListLayout) -> None:
    """The same name with the same id is one child. With no id to tell by, the teacher is asked."""
    kinds = [heading_of(cell).kind for cell in heading.cells] if heading else []
    earlier: dict[tuple[str, ...], list[Line]] = defaultdict(list)
    for entry in (entry for entry in entries if entry.reason is None):
        line, name = entry.line, tuple(map(same_name_key, entry.person))
        filled = [c for c, kind in enumerate(kinds) if kind in ("id", "birthday")]
        filled = [c for c in filled if not is_nothing(line.cell(c))] if earlier[name] else []
        alike = [
            o for o in earlier[name][-10:] if all(o.marked(c) == line.marked(c) for c in filled)
        ]
        has_details = len(layout.uses) > len(layout.name_columns) and " " in " ".join(name).strip()
        if alike and any(kinds[column] == "id" for column in filled):
            entry.reason = Omission.REPEAT
        elif alike and has_details:
            entry.reason, entry.is_a_repeat = Omission.ASKED, True
        earlier[name].append(line)


def _splits(entries: list[Entry], heading: Line | None, layout: ListLayout) -> list[Split]:
    """The columns with a few values in them. The first that holds classes is asked about."""
    rows = [*dict.fromkeys(e.line for e in entries if e.reason in (None, Omission.ASKED))]
    found = [Split(TITLES, "", dict(_under_class_titles(rows)), is_of_classes=True)]
    for column in sorted(set(range(width_of(rows))) - set(layout.name_columns)):
        title = heading.marked(column) if heading else ""
        spelt: dict[str, str] = {}  # "oak" is the class that an earlier row spells "Oak"
        cells = {row: row.marked(column)[:_LONGEST_VALUE].strip() for row in rows}
        values = {row: spelt.setdefault(cell.casefold(), cell) for row, cell in cells.items()}
        if is_of_classes := heading_of(title).kind == "class":
            values = {row: value for row, value in values.items() if value}  # the rest are asked
        if is_of_classes or len(set(values.values())) < len(rows) or len(rows) < 4:
            found.append(Split(str(column), title, values, is_of_classes))
    found = [split for split in found if 1 < len(split.sizes) <= _MOST_VALUES]
    found.sort(key=lambda split: not split.is_of_classes)
    return found[:1] + [replace(split, is_of_classes=False) for split in found[1:_MOST_SPLITS]]


def _under_class_titles(rows: list[Line]) -> Iterator[tuple[Line, str]]:
    title = ""
    for row in rows:
        if len(row.worded) == 1 and CLASS.search(plain(without_note(str(row)))):
            title = str(row).rstrip(":")[:_LONGEST_VALUE].strip()
        elif title:
            yield row, title


def _with_her_choice(split: Split, hints: Hints) -> Split:
    """Until she chooses, a class that has her class's name is chosen for her."""
    on_offer, chosen = dict(split.sizes), hints.kept.get(split.key, ())
    kept = [v for v in on_offer if v in chosen] or [EVERY_ROW] * (EVERY_ROW in chosen)
    if not kept and split.is_of_classes and (name := named_like(hints.class_name, on_offer)):
        kept = [name]
    return replace(split, kept=tuple(kept))


def _decided(entry: Entry, splits: list[Split], hints: Hints) -> Omission | None:
    """Why this is left out, once the teacher's ticks and answers are counted."""
    if entry.key in hints.brought:
        return None
    for split in splits:
        is_other = entry.line in split.values and split.values[entry.line] not in split.kept
        if is_other and split.kept not in ((), (EVERY_ROW,)):
            return Omission.OTHER_CLASS if split.is_of_classes else Omission.NOT_KEPT
    is_dropped = entry.reason is Omission.ASKED and entry.key in hints.dropped
    return Omission.NOT_A_PUPIL if is_dropped else entry.reason


def _short_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
