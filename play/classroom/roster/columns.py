"""Find each pupil's first name and surname in a table, and throw the rest away."""

from typing import NamedTuple

from play.classroom.roster.layout import Doubt
from play.classroom.roster.leaving_out import Reason
from play.classroom.roster.people import Person
from play.classroom.roster.reading import ClassList, Hints, read_class_list
from play.classroom.roster.table import Line, Table

__all__ = ["Found", "Person", "find_people"]


class Found(NamedTuple):
    people: list[Person]
    order_is_a_guess: bool
    left_out: list[str]  # without the headings

    @classmethod
    def of(cls, class_list: ClassList) -> "Found":
        others = [e for e in class_list.entries if e.reason not in (None, Reason.HEADING)]
        return cls(
            [entry.person for entry in class_list.pupils],
            bool(class_list.layout.doubts & {Doubt.ORDER, Doubt.ONE_PAIR}),
            [entry.text for entry in others if entry.line.worded],
        )


def find_people(table: Table, other_order: bool) -> Found:
    hints = Hints(order="other" if other_order else "")
    return Found.of(read_class_list([*map(Line.of, table.rows)], table.delimiter, hints))
