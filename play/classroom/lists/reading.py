"""What the class list's page shows of how the list was read: doubts, columns and rows."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from play.classroom.lists.forms import digest_of_ticks
from play.classroom.lists.refusals import MOST_LINES
from play.classroom.models import LONGEST_NAME, MOST_PUPILS
from play.classroom.roster.class_list import TITLES, ClassList, Entry, Omission, Split
from play.classroom.roster.columns import Doubt, could_be_a_name, name_columns
from play.classroom.roster.people import Use
from play.classroom.roster.table import filled_cells, mostly

USE_NAMES = {
    Use.FIRST: gettext_lazy("First name"),
    Use.SURNAME: gettext_lazy("Surname"),
    Use.PREFERRED: gettext_lazy("Preferred name"),
    Use.WHOLE: gettext_lazy("Whole name"),
    Use.SURNAME_FIRST: gettext_lazy("Surname, then first name"),
    Use.GROUP: gettext_lazy("Group"),
    Use.IGNORE: gettext_lazy("Ignore"),
}
_DOUBTS = {  # each with its `data-doubt`
    Doubt.ONE_PAIR: (
        "order",
        gettext_lazy("Is this two pupils, or one pupil’s surname and first name? That is a guess."),
    ),
    Doubt.ORDER: (
        "order",
        gettext_lazy("Which is the first name and which the surname is a guess."),
    ),
    Doubt.THREE_WORDS: (
        "order",
        gettext_lazy("In a name of three words or more, where the surname ends is a guess."),
    ),
    Doubt.HEADINGS: (
        "columns",
        gettext_lazy(
            "“%(row)s” seems to be a row of headings. Which column has the pupils’ names?"
        ),
    ),
    Doubt.COLUMNS: (
        "columns",
        gettext_lazy("Which columns hold the pupils’ names is a guess. Check the table."),
    ),
    Doubt.SIDE_BY_SIDE: (
        "columns",
        gettext_lazy("Each line seems to hold more than one pupil. That is a guess."),
    ),
}
_OMISSIONS = {
    Omission.NOT_A_PUPIL: gettext_lazy("Not a pupil"),
    Omission.NO_NAME: gettext_lazy("No name found"),
    Omission.TITLE: gettext_lazy("A title or a note"),
    Omission.HEADING: gettext_lazy("Headings"),
    Omission.REPEAT: gettext_lazy("The same pupil again"),
    Omission.OTHER_CLASS: gettext_lazy("In another class"),
    Omission.NOT_KEPT: gettext_lazy("Not among the rows that you kept"),
}
_ROWS_IN_THE_TABLE = 4
_FEW_ENOUGH_TO_SHOW = 8


class Column(NamedTuple):
    heading: str
    use: Use


@dataclass(frozen=True)
class ReadingScreen:
    """How the list was read."""

    class_list: ClassList
    use_names = USE_NAMES

    @property
    def doubts(self) -> list[tuple[str, str]]:
        found, row = self.class_list.layout.doubts, {"row": str(self.class_list.heading)[:200]}
        return [(kind, words % row) for doubt, (kind, words) in _DOUBTS.items() if doubt in found]

    @cached_property
    def asked(self) -> list[Entry]:
        return self.class_list.those(Omission.ASKED)

    @property
    def unused_names(self) -> list[str]:
        """Cells that would be children, if the guess at the columns or the order is wrong."""
        pupils = self.class_list.pupils[:MOST_PUPILS]
        lines = list(dict.fromkeys(entry.line for entry in pupils))
        cells = (cell for c in name_columns(lines) for cell in filled_cells(lines, c))
        shown = {entry.person.first for entry in pupils}
        return [c[:LONGEST_NAME] for c in cells if could_be_a_name(c) and c not in shown][
            :MOST_PUPILS
        ]

    @property
    def picks(self) -> list[tuple[str, list[str]]]:
        """For each column that may hold the names, the uses that say so, and its first cells."""
        layout, lines = self.class_list.layout, [entry.line for entry in self.class_list.pupils]
        if not layout.doubts & {Doubt.HEADINGS, Doubt.COLUMNS, Doubt.SIDE_BY_SIDE}:
            return []
        halves = [c for c, use in enumerate(layout.uses) if use in (Use.FIRST, Use.SURNAME)]
        picks = []
        for column in name_columns(lines)[:_FEW_ENOUGH_TO_SHOW]:
            uses = [Use.IGNORE] * len(layout.uses)
            for other in [c for c in (column + 1, column - 1) if c in halves][:1]:
                uses[other] = Use.SURNAME
            uses[column] = Use.WHOLE
            picks.append((",".join(uses), [*dict.fromkeys(filled_cells(lines, column))][:3]))
        return picks

    @property
    def first_row_key(self) -> str:
        """The key that makes a pupil of a row that was only guessed to be headings."""
        is_a_guess = Doubt.HEADINGS in self.class_list.layout.doubts
        return self.class_list.those(Omission.HEADING)[0].key if is_a_guess else ""

    @property
    def splits(self) -> list[tuple[Split, str]]:
        """Those that she can tick the values of, each with its name."""
        return [(split, _name_of(split)) for split in self.class_list.splits]

    @property
    def shows_the_ticks(self) -> bool:
        """Where no button shows what she has chosen."""
        return any(len(split.kept) > split.is_of_classes for split, _ in self.splits)

    @property
    def ticks(self) -> str:
        return digest_of_ticks({split.key: split.kept for split in self.class_list.splits})

    @property
    def switch_to(self) -> str:
        """The order that the teacher could try instead, if that is in doubt."""
        layout = self.class_list.layout
        if not layout.doubts & {Doubt.ORDER, Doubt.ONE_PAIR}:
            return ""
        return "first" if layout.is_switched else "other"

    @property
    def could_be_a_grid(self) -> bool:
        is_a_guess = Doubt.ORDER in self.class_list.layout.doubts and not self.class_list.heading
        return is_a_guess and len(self.columns) > 1

    @property
    def columns(self) -> list[Column]:
        heading, uses = self.class_list.heading, self.class_list.layout.uses
        return [Column(heading.marked(i) if heading else "", use) for i, use in enumerate(uses)]

    @property
    def shows_the_table(self) -> bool:
        """One column needs it only where each name could begin with the surname."""
        lines = [entry.line for entry in self.class_list.pupils]
        has_spaces = mostly(lambda line: re.fullmatch(r"[^\d, ]+ [^\d,]+", line.cell(0)), lines)
        return has_spaces or self.class_list.layout.uses != [Use.WHOLE]

    @property
    def first_rows(self) -> list[list[tuple[str, Use]]]:
        uses, entries = self.class_list.layout.uses, self.class_list.pupils
        entries = entries or self.class_list.those(Omission.ASKED, Omission.NO_NAME)
        lines = list(dict.fromkeys(entry.line for entry in entries))[:_ROWS_IN_THE_TABLE]
        return [[(line.marked(i), use) for i, use in enumerate(uses)] for line in lines]

    @cached_property
    def left_out(self) -> list[Entry]:
        return self.class_list.those(*_OMISSIONS)[:MOST_LINES]

    @property
    def left_out_by_reason(self) -> list[tuple[str, list[Entry]]]:
        in_order = sorted(self.left_out, key=lambda entry: [*Omission, None].index(entry.reason))
        grouped = groupby(in_order, key=lambda entry: entry.reason)
        return [(str(_OMISSIONS[reason]), list(entries)) for reason, entries in grouped if reason]

    @property
    def leaves_out_more_than_headings(self) -> bool:
        return any(entry.reason is not Omission.HEADING for entry in self.left_out)

    @property
    def shows_left_out(self) -> bool:
        return self.leaves_out_more_than_headings and len(self.left_out) <= _FEW_ENOUGH_TO_SHOW


def _name_of(split: Split) -> str:
    if split.key == TITLES:
        return gettext("Titles")
    return split.heading or gettext("Column %(number)s") % {"number": int(split.key) + 1}
