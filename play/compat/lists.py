"""The class-list reader's functions in releases 1.0 and 1.1."""

from typing import NamedTuple

from play.classroom.lists.reader.class_list import ClassList, Hints, read_class_list
from play.classroom.lists.reader.layout import Doubt
from play.classroom.lists.reader.omissions import Omission
from play.classroom.lists.reader.people import Person, display_names
from play.classroom.lists.reader.splits import splits_of
from play.classroom.lists.reader.table import Line, has_letters, read_lines

__all__ = ["Found", "Person", "find_people"]


class Table(NamedTuple):
    rows: list[list[str]]
    delimiter: str


def read_table(text: str) -> Table:
    lines, delimiter = read_lines(text)
    return Table([line.cells for line in lines if line.worded], delimiter)


def classes_of(
    lines: list[Line], heading: Line | None, pupils: set[Line], name_columns: list[int]
) -> dict[Line, str]:
    splits = splits_of(lines, heading, pupils, name_columns)
    return next((split.values for split in splits if split.is_of_classes), {})


class Reading(NamedTuple):
    names: list[str]
    order_is_a_guess: bool  # nothing said which name is the surname
    left_out: list[str]  # lines that did not look like a pupil


def read_list(text: str, other_order: bool = False) -> Reading:
    hints = Hints(order="other" if other_order else "")
    people, order_is_a_guess, left_out = Found.of(read_class_list(*read_lines(text), hints))
    return Reading(display_names(people), order_is_a_guess, left_out)


def read_every_cell(text: str) -> Reading:
    """For a grid of names, such as table groups, which no guess can tell from a register."""
    cells = [cell for row in read_table(text).rows for cell in row if has_letters(cell)]
    return Reading(cells, order_is_a_guess=False, left_out=[])


class Found(NamedTuple):
    people: list[Person]
    order_is_a_guess: bool
    left_out: list[str]  # without the headings

    @classmethod
    def of(cls, class_list: ClassList) -> "Found":
        others = [e for e in class_list.entries if e.reason not in (None, Omission.HEADING)]
        return cls(
            [entry.person for entry in class_list.pupils],
            bool(class_list.layout.doubts & {Doubt.ORDER, Doubt.ONE_PAIR}),
            [entry.text for entry in others if entry.line.worded],
        )


def find_people(table: Table, other_order: bool) -> Found:
    hints = Hints(order="other" if other_order else "")
    return Found.of(read_class_list([*map(Line.of, table.rows)], table.delimiter, hints))
