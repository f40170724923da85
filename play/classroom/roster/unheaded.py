"""Guess where the names are from what the columns hold."""

import re
from collections.abc import Collection
from itertools import permutations

from play.classroom.roster.cells import could_be_a_name, could_name_a_group, mostly
from play.classroom.roster.layout import (
    Doubt,
    ListLayout,
    are_one_family,
    has_two_pieces,
    holds_names,
    is_a_title_line,
    uses_of,
)
from play.classroom.roster.people import Person, Use, support, surname_is_last
from play.classroom.roster.table import Line, filled_cells, has_letters, width_of

_LINES_SAMPLED = 150


class Guesser:
    """`is_switched` is the teacher's word on the order of names, or None to go by the evidence."""

    def __init__(
        self,
        lines: list[Line],
        delimiter: str,
        first_names: Collection[str],
        is_switched: bool | None,
    ) -> None:
        self.delimiter, self.first_names, self.is_switched = delimiter, first_names, is_switched
        self.width = width_of(lines)
        self.group_row = next(filter(is_a_row_of_groups, lines[:5]), None)
        self.lines = [
            line
            for line in lines[:_LINES_SAMPLED]
            if line.worded and not is_a_title_line(line) and line is not self.group_row
        ]
        self.names = self._name_columns()

    def layout(self) -> ListLayout:
        if not self.names:
            worded = (c for c in range(self.width) if mostly(has_letters, self._cells(c)))
            return self._whole([next(worded, 0)], {Doubt.COLUMNS} if self.width > 1 else set())
        if len(self.names) == 1:
            return self._one_column(self.names[0])
        if len(self.lines) == 1 and sum(map(bool, self.lines[0].cells)) == 2:
            return self._one_pair()
        if len(blocks := self._blocks()) > 1:
            return self._side_by_side(blocks)
        if self._is_whole(self.names[0]) and not self._is_evidently_a_pair():
            return self._whole(self.names[:1], {Doubt.COLUMNS})
        return self._halves([self.names])

    def every_cell(self) -> ListLayout:
        worded = [c for c in range(self.width) if any(map(has_letters, self._cells(c)))]
        uses = uses_of(self.width, dict.fromkeys(worded, Use.WHOLE))
        return ListLayout(uses, frozenset({Doubt.SIDE_BY_SIDE}), reads_across=True)

    def _cells(self, column: int) -> list[str]:
        return filled_cells(self.lines, column)

    def _name_columns(self) -> list[int]:
        """Not those that say the same few things, such as a class or a house."""
        found = [c for c in range(self.width) if holds_names(self.lines, c)]
        variety = {column: len(set(self._cells(column))) for column in found}
        most = max(variety.values(), default=0)
        for repeats, fewest_left in ((4, 1), (2, 2)):
            sizes = {column: len(self._cells(column)) for column in found}
            varied = [
                c for c in found if sizes[c] < 4 or repeats * variety[c] > min(most, sizes[c])
            ]
            found = varied if len(varied) >= fewest_left else found
        return found

    def _one_column(self, column: int) -> ListLayout:
        beside = self._cells(column + 1)
        are_initials = all(re.fullmatch(r"[^\W\d]\.?", cell) for cell in beside)
        if are_initials and not {cell.upper() for cell in beside} <= set("MFBGYNXW"):
            return ListLayout(uses_of(self.width, {column: Use.FIRST, column + 1: Use.SURNAME}))
        has_rivals = any(holds_names(self.lines, c) for c in range(self.width) if c != column)
        return self._whole([column], {Doubt.COLUMNS} if has_rivals else set())

    def _one_pair(self) -> ListLayout:
        """Two pupils, unless just one of the names is known in the class."""
        pair = self._halves([self.names])
        one, other = (self._support(*columns) for columns in permutations(self.names))
        is_one_pupil = other > 0 == one if self.is_switched is None else self.is_switched
        if any(map(has_two_pieces, self.lines[0].worded)):
            return self._whole(self.names, set())
        if not is_one_pupil:
            return self._whole(self.names, {Doubt.ONE_PAIR})
        surname, first = self.names
        uses = uses_of(len(pair.uses), {first: Use.FIRST, surname: Use.SURNAME})
        return ListLayout(uses, frozenset({Doubt.ONE_PAIR}), is_switched=True)

    def _blocks(self) -> list[list[int]]:
        """The name columns of each pupil, where a line holds several."""
        each_alone = [[column] for column in self.names]
        if self.group_row:
            titled = [c for c in range(self.width) if self.group_row.cell(c)]
            blocks = self._cut_before(titled)
            return blocks if len({*map(len, blocks)}) == 1 else each_alone
        numbered = [c for c in self.names if self._is_numbered(c)]
        if len(numbered) > 1 and numbered[0] == self.names[0]:
            return self._cut_before(numbered)
        if are_one_family(self.lines, self.names[:1], self.names[1:]):
            return [self.names]
        spaced = self._cut_before([c for c in self.names if not self._cells(c - 1)])
        if len(spaced) > 1 and len({*map(len, spaced)}) == 1 and spaced[0][1:]:
            return spaced
        return each_alone if self._is_a_grid() else [self.names]

    def _cut_before(self, starts: list[int]) -> list[list[int]]:
        blocks: list[list[int]] = []
        for column in self.names:
            if column in starts or not blocks:
                blocks.append([])
            blocks[-1].append(column)
        return blocks

    def _is_numbered(self, column: int) -> bool:
        def has_a_number(line: Line) -> bool:
            before = line.marked(column - 1) if column else ""
            return bool(line.marks[column] or re.fullmatch(r"\d{1,3}[.)]?", before.strip()))

        return mostly(has_a_number, [line for line in self.lines if line.cell(column)])

    def _is_a_grid(self) -> bool:
        """Nothing but pupils' names, as in a seating plan."""
        others = [self._cells(c) for c in range(self.width) if c not in self.names]
        if not any(others):
            return all(map(self._is_whole, self.names)) and (
                self.delimiter != "," or len(self.names) > 2
            )
        is_a_row_each = len(set(others[0])) == len(self.lines) and not any(others[1:])
        return is_a_row_each and all(map(could_name_a_group, others[0]))

    def _is_whole(self, column: int) -> bool:
        cells = self._cells(column)
        return mostly(has_two_pieces, cells) or all(" " in cell for cell in cells)

    def _is_evidently_a_pair(self) -> bool:
        """Such as "Okafor Gil, Amara", where the first column has spaces but is no whole name."""
        one, other = self.names[:2]
        is_cut = mostly(has_two_pieces, self._cells(one))
        return not is_cut and (self.delimiter == "," or not self._is_whole(other))

    def _side_by_side(self, blocks: list[list[int]]) -> ListLayout:
        doubts = set() if self.group_row else {Doubt.SIDE_BY_SIDE}
        if all(len(block) > 1 and not self._is_whole(block[0]) for block in blocks):
            return self._halves(blocks)
        is_plain = not self.group_row and not self._is_numbered(self.names[0])
        reads_across = is_plain and (len(blocks) > 2 or self.names[0] > 0)
        return self._whole([block[0] for block in blocks], doubts, reads_across)

    def _whole(
        self, columns: list[int], doubts: set[Doubt], reads_across: bool = False
    ) -> ListLayout:
        uses = uses_of(self.width, dict.fromkeys(columns, Use.WHOLE))
        return ListLayout(uses, frozenset(doubts), reads_across=reads_across)

    def _halves(self, blocks: list[list[int]]) -> ListLayout:
        """A first name and a surname in each block, in the order that the first block shows."""
        block = blocks[0]
        usual = self._usual_order(*block[:2])
        if self.is_switched is None:
            halves = [c for c in block[:4] if not self._is_whole(c)]
            pairs = [usual, usual[::-1], *permutations(halves, 2)]
            first, surname = max(pairs, key=lambda pair: self._support(*pair))
        else:
            first, surname = usual[::-1] if self.is_switched else usual
        places = {block.index(first): Use.FIRST, block.index(surname): Use.SURNAME}
        columns = {b[i]: use for b in blocks for i, use in places.items() if i < len(b)}
        doubts = {Doubt.ORDER}
        doubts |= {Doubt.COLUMNS} if len(block) > 2 else set()
        doubts |= {Doubt.SIDE_BY_SIDE} if len(blocks) > 1 else set()
        is_switched = (first < surname) != (usual[0] < usual[1])
        return ListLayout(uses_of(self.width, columns), frozenset(doubts), is_switched)

    def _usual_order(self, one: int, other: int) -> tuple[int, int]:
        """The columns of the first name and the surname, with no evidence but their look."""
        both = [line for line in self.lines if line.cell(one) and line.cell(other)]
        is_last = mostly(lambda line: surname_is_last(line.cell(one), line.cell(other)), both)
        # Beside a single word, two words are a double surname or a parent.
        is_beside_two = len(both) > 2 and self._is_whole(other) and not self._is_whole(one)
        return (
            (one, other) if is_last or (is_beside_two and self.delimiter != ",") else (other, one)
        )

    def _support(self, first: int, surname: int) -> int:
        people = ((Person(line.cell(first), line.cell(surname)), line) for line in self.lines)
        return sum(support(person, line, self.first_names) for person, line in people)


def is_a_row_of_groups(line: Line) -> bool:
    """Such as "Red table" and "Blue table", each over its own pupils."""
    cells = line.worded
    return len(set(cells)) > 1 and all(map(could_name_a_group, cells))


def is_a_run_of_names(lines: list[Line], delimiter: str) -> bool:
    """Names typed along a line or a few uneven lines, as opposed to a row for each pupil."""
    rows = [line for line in lines if line.worded and not is_a_title_line(line)]
    cells = [cell for line in rows for cell in line.cells if cell]
    if len(rows) == 1:
        names = [cell for cell in cells if could_be_a_name(cell)]  # not the F in "Patel, Isla, F"
        is_a_pair = 2 in (len(cells), len(names)) and not re.search(" (?:and|&) ", cells[-1])
        is_along = bool(delimiter) or " and " in cells[0]
        return is_along and not is_a_pair and all(has_letters(c) and "@" not in c for c in cells)
    counts = sorted(len(line.worded) for line in rows)
    if delimiter not in (",", ";") or not rows or not all(map(could_be_a_name, cells)):
        return False
    is_uneven = counts[0] < counts[-1] or any(" and " in cell for cell in cells)
    groups = sum(could_name_a_group(str(line)) for line in lines)
    if groups == len(rows) and counts[-1] > 1:  # a line of names under each title
        return True
    return is_uneven and (counts[-1] > 3 or (counts[-1] == 3 and (len(rows) <= 3 or groups > 1)))
