"""Read a class list from end to end: its parts, its layout, then each line."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from play.classroom.roster.entries import Entry, entries_of, short_hash, with_reason
from play.classroom.roster.headed import by_headings
from play.classroom.roster.headings import Role, role_of
from play.classroom.roster.layout import Doubt, ListLayout, has_two_pieces, is_a_title_line
from play.classroom.roster.omissions import Omission
from play.classroom.roster.parts import Parts
from play.classroom.roster.people import Use, display_names, first_names_of, person_in, support
from play.classroom.roster.repeats import repeated_lines
from play.classroom.roster.splits import Split, by_gaps, named_like, splits_of
from play.classroom.roster.table import Line
from play.classroom.roster.unheaded import Guesser

EVERY_CLASS = "*"  # or every value of any other split
Order = Literal["", "first", "other", "cells"]
_IS_SWITCHED = {"first": False, "other": True}


@dataclass(frozen=True)
class Hints:
    """What the class and its teacher add to the text."""

    class_name: str = ""
    pupils: Sequence[str] = ()
    order: Order = ""  # as registers have it, the other way, or a pupil in every cell
    uses: Sequence[Use] = ()  # the teacher's choice over each column...
    shape: str = ""  # ...of a list with this `ClassList.shape`
    only_class: str = ""
    brought_back: Collection[str] = ()  # keys of entries
    kept: Mapping[str, Collection[str]] = field(default_factory=dict)  # values, by `Split.key`


@dataclass(frozen=True)
class ClassList:
    heading: Line | None
    guess: ListLayout
    layout: ListLayout
    entries: list[Entry]
    classes: Sequence[tuple[str, int]] = ()  # with their sizes, if several
    only_class: str = ""
    known: Sequence[str] = ()
    splits: Sequence[Split] = ()

    @property
    def pupils(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_a_pupil]

    @property
    def names(self) -> list[str]:
        return display_names([entry.person for entry in self.pupils], self.known)

    @property
    def groups(self) -> dict[str, str]:
        """By each pupil's key, from the first column that she has called Group."""
        if Use.GROUP not in self.layout.uses:
            return {}
        column = self.layout.uses.index(Use.GROUP)
        return {entry.key: entry.line.marked(column) for entry in self.pupils}

    @property
    def shape(self) -> str:
        return _shape(self.heading, len(self.guess.uses))


def read_class_list(lines: list[Line], delimiter: str, hints: Hints) -> ClassList:
    parts = Parts.of(lines, delimiter, may_have_heading=hints.order != "cells")
    layout = guess = _guess(parts, delimiter, hints)
    if hints.shape != _shape(parts.heading, len(guess.uses)):
        hints = replace(hints, uses=(), kept={})  # she said these of another list
    if len(hints.uses) == len(guess.uses):
        layout = ListLayout(list(hints.uses), reads_across=guess.reads_across)
    layout = _with_order_in_cells(layout, parts, hints)
    entries = entries_of(parts, layout)

    splits = [_with_her_choice(split, hints) for split in _splits(parts, layout, entries)]
    for split in (split for split in splits if split.kept not in ((), (EVERY_CLASS,))):
        others = {line for line, value in split.values.items() if value not in split.kept}
        reason = Omission.OTHER_CLASS if split.is_of_classes else Omission.NOT_KEPT
        entries = with_reason(entries, others, reason)

    if len(layout.blocks) == 1:
        people = [(entry.line, entry.person) for entry in entries if entry.reason is None]
        repeats = repeated_lines(people, parts.heading, layout.name_columns)
        entries = with_reason(entries, repeats, Omission.REPEAT)
    entries = [replace(e, is_brought_back=e.key in hints.brought_back) for e in entries]
    found = ClassList(parts.heading, guess, layout, entries, known=hints.pupils, splits=splits)
    if splits and splits[0].is_of_classes:
        return replace(found, classes=splits[0].sizes, only_class="".join(splits[0].kept[:1]))
    return found


def _splits(parts: Parts, layout: ListLayout, entries: list[Entry]) -> list[Split]:
    rows = dict.fromkeys(entry.line for entry in entries if entry.reason is None)
    splits = splits_of(parts.lines, parts.heading, set(rows), layout.name_columns)
    optional = [column for column, use in enumerate(layout.uses) if use is Use.PREFERRED]
    return splits + by_gaps(list(rows), optional) if len(layout.blocks) == 1 else splits


def _with_her_choice(split: Split, hints: Hints) -> Split:
    """Until she chooses, a value that is her class's name is chosen for her."""
    on_offer, chosen = dict(split.sizes), hints.kept.get(split.key, ())
    if split.is_of_classes and hints.only_class:
        chosen = [hints.only_class]
    kept = [value for value in on_offer if value in chosen]
    if not kept and EVERY_CLASS in chosen:
        kept = [EVERY_CLASS]
    if not kept and split.is_asked and (name := named_like(hints.class_name, on_offer)):
        kept = [name]
    return replace(split, kept=tuple(kept))


def _shape(heading: Line | None, width: int) -> str:
    return short_hash(f"{width} {heading or ''}")


def _guess(parts: Parts, delimiter: str, hints: Hints) -> ListLayout:
    if parts.heading:
        rows = [line for line in parts.rows if not is_a_title_line(line)] or parts.rows
        if layout := by_headings(parts.heading, parts.above[-1] if parts.above else None, rows):
            return layout
    guesser = Guesser(
        parts.rows, delimiter, first_names_of(hints.pupils), _IS_SWITCHED.get(hints.order)
    )
    return guesser.every_cell() if hints.order == "cells" else guesser.layout()


def _with_order_in_cells(layout: ListLayout, parts: Parts, hints: Hints) -> ListLayout:
    """Settle whole names such as "Okafor, Amara", where no other column gives the first name."""
    block = layout.blocks[0]
    if Use.SURNAME_FIRST in block and Use.FIRST not in block:
        names = (line.cell(block[Use.SURNAME_FIRST]) for line in parts.rows)
        if any(name.count(" ") > 1 and not has_two_pieces(name) for name in names):
            return replace(layout, doubts=layout.doubts | {Doubt.THREE_WORDS})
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

    told = _IS_SWITCHED.get(hints.order)
    is_switched = evidence(True) > evidence(False) if told is None else told
    return replace(layout, doubts=layout.doubts | {Doubt.ORDER}, is_switched=is_switched)
