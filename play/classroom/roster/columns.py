"""Which columns hold the names: a guess from their shape, for a list with no headings."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from play.classroom.roster.people import (
    Block,
    Use,
    blocks_of,
    is_suffix,
    pieces_of,
    surname_is_last,
)
from play.classroom.roster.table import Line, filled_cells, has_letters, mostly, width_of
from play.classroom.roster.words import AND, CLASS, GROUP, OPENING, OTHERS, TITLE, plain

_LINES_SAMPLED = 150


class Doubt(Enum):
    ONE_PAIR = auto()  # two names on one line: one pupil, or two
    ORDER = auto()  # nothing says which name is the surname
    THREE_WORDS = auto()  # nothing says where the surname ends
    HEADINGS = auto()  # the first row seems to be headings, but not ones that we know
    COLUMNS = auto()  # other columns hold names too
    SIDE_BY_SIDE = auto()  # each line seems to hold several pupils


@dataclass(frozen=True)
class ListLayout:
    uses: list[Use]
    doubts: frozenset[Doubt] = frozenset()
    is_switched: bool = False  # from the order that registers use

    @classmethod
    def of(
        cls, width: int, uses: dict[int, Use], *doubts: Doubt, switched: bool = False
    ) -> "ListLayout":
        return cls([uses.get(c, Use.IGNORE) for c in range(width)], frozenset(doubts), switched)

    @cached_property
    def blocks(self) -> list[Block]:
        return blocks_of(self.uses)

    @cached_property
    def name_columns(self) -> list[int]:
        return [column for column, use in enumerate(self.uses) if use.is_a_name]


def has_a_telling_word(cell: str) -> bool:
    """Such as "Mrs Price", "Total" or "Red table". Only ever a reason to ask."""
    words = plain(cell)
    return bool(OPENING.match(words)) or any(w.search(words) for w in (TITLE, CLASS, GROUP))


def ends_in_lower_case(cell: str) -> bool:
    """A phrase does, but even "Ana de la Cruz" does not."""
    return cell[:1].isupper() and cell.rpartition(" ")[2].islower()


def could_be_a_name(cell: str) -> bool:
    is_a_code = (len(cell) == 1 and cell.isascii()) or re.search(r"[\d@:/]", cell)
    return has_letters(cell) and not (is_a_code or is_suffix(cell) or ends_in_lower_case(cell))


def name_columns(rows: list[Line]) -> list[int]:
    """Not those that say the same few things, such as a role, or that lack the others' capitals."""
    found = {}
    for column in range(width_of(rows)):
        cells = filled_cells(rows[:_LINES_SAMPLED], column)
        if mostly(lambda cell: could_be_a_name(cell) and not has_a_telling_word(cell), cells):
            found[column] = cells
    capitals = {c: cells for c, cells in found.items() if not mostly(str.islower, cells)} or found
    varied = [c for c, cells in capitals.items() if 2 * len(set(cells)) > len(cells)]
    # Two columns of names may be two children called Ben, so the repeats must leave two behind.
    return varied if len(varied) > 1 or (varied and len(rows) > 4) else list(capitals)


def every_cell(rows: list[Line]) -> ListLayout:
    width = width_of(rows)
    worded = (c for c in range(width) if any(map(has_letters, filled_cells(rows, c))))
    return ListLayout.of(width, dict.fromkeys(worded, Use.WHOLE), Doubt.SIDE_BY_SIDE)


def guess_layout(
    lines: list[Line], delimiter: str, known: Collection[str], is_switched: bool | None
) -> ListLayout:
    """`known` are the class's first names, and `is_switched` is the teacher's word on the order."""
    width, worded = width_of(lines), [line for line in lines if line.worded]
    rows = [line for line in worded if not all(map(has_a_telling_word, line.worded))] or worded
    names = name_columns(rows)
    if len(names) < 2:
        worded_columns = (c for c in range(width) if mostly(has_letters, filled_cells(rows, c)))
        column = names[0] if names else next(worded_columns, 0)
        beside = set(filled_cells(rows, column + 1))
        if beside - set("MFBGYNXW") and all(re.fullmatch(r"[^\W\d]\.?", c) for c in beside):
            return ListLayout.of(width, {column: Use.FIRST, column + 1: Use.SURNAME})  # initials
        return ListLayout.of(
            width, {column: Use.WHOLE}, *[Doubt.COLUMNS] * (not names and width > 1)
        )

    def is_whole(column: int) -> bool:
        cells = filled_cells(rows, column)
        return mostly(lambda cell: pieces_of(cell)[1:], cells) or (
            delimiter != "," and all(" " in cell for cell in cells)
        )

    blocks = _blocks(rows, names)
    is_under_titles = len(worded[0].worded) > 1 and worded[0] not in rows
    if len(blocks) == 1 and (
        (is_under_titles and all(GROUP.search(plain(cell)) for cell in worded[0].worded))
        or (all(map(is_whole, names)) and not _are_one_family(rows, *names[:2]))
    ):
        blocks = [[column] for column in names]
    doubts = [Doubt.SIDE_BY_SIDE] if blocks[1:] else [Doubt.COLUMNS] if names[2:] else []
    if len(blocks[0]) == 1 or is_whole(names[0]):
        return ListLayout.of(width, {b[0]: Use.WHOLE for b in blocks}, *doubts or [Doubt.COLUMNS])

    one, other = blocks[0][:2]
    pairs = [(row.cell(one), row.cell(other), row) for row in rows[:_LINES_SAMPLED]]
    ahead = sum(_support(a, b, row, known) - _support(b, a, row, known) for a, b, row in pairs)
    if len(rows) == 1 and sum(map(bool, rows[0].cells)) == 2:
        if not (ahead < 0 if is_switched is None else is_switched):
            return ListLayout.of(width, {one: Use.WHOLE, other: Use.WHOLE}, Doubt.ONE_PAIR)
        return ListLayout.of(
            width, {one: Use.SURNAME, other: Use.FIRST}, Doubt.ONE_PAIR, switched=True
        )
    is_usually_last = is_whole(other) or mostly(lambda pair: surname_is_last(*pair[:2]), pairs)
    if is_switched is None:
        is_switched = ahead < 0 if is_usually_last else ahead > 0
    halves = [Use.FIRST, Use.SURNAME][:: 1 if is_usually_last != is_switched else -1]
    uses = {column: use for block in blocks for column, use in zip(block, halves, strict=False)}
    return ListLayout.of(width, uses, Doubt.ORDER, *doubts, switched=is_switched)


def _blocks(rows: list[Line], names: list[int]) -> list[list[int]]:
    """The name columns of each pupil, where numbers or an empty column part several on a line."""

    def starts_one(column: int) -> bool:
        before = filled_cells(rows, column - 1)
        is_marked = mostly(lambda row: row.marked(column) != row.cell(column), rows)
        return is_marked or all(re.fullmatch(r"\d{1,3}", cell) for cell in before)

    blocks = [names[:1]]
    for column in names[1:]:
        blocks += [[]] * starts_one(column)
        blocks[-1].append(column)
    return blocks if len({*map(len, blocks)}) == 1 else [names]


def _are_one_family(rows: list[Line], one: int, other: int) -> bool:
    return mostly(lambda row: {*row.cell(one).split()} & {*row.cell(other).split()}, rows)


def _support(first: str, surname: str, row: Line, known: Collection[str]) -> int:
    """How strongly the class, or an address on the line, says that this is the right way round."""
    first, surname = plain(first), plain(surname).replace(" ", "")
    starts = (first + surname[:1], first[:1] + surname) if first and surname else ()
    has_address = any("@" in c and plain(c).replace(" ", "").startswith(starts) for c in row.cells)
    return 2 * (first in known) + has_address


def with_suffixes_joined(lines: list[Line]) -> list[Line]:
    """The comma in "Patel, Jr." starts no column, unless other lines leave a gap for one."""
    columns = {i for line in lines for i, cell in enumerate(line.cells[:10]) if is_suffix(cell)}
    if not columns or any(not x.cell(i) and any(x.cells[i:]) for i in columns for x in lines):
        return lines
    joined = []
    for line in lines:
        cells: list[str] = []
        for cell in line.typed:
            is_joined = cells and has_letters(cells[-1]) and is_suffix(cell)
            cells.append(f"{cells.pop()}, {cell}" if is_joined else cell)
        joined.append(Line.of(cells, line.follows_gap))
    return joined


def one_to_a_line(lines: list[Line], delimiter: str) -> list[Line]:
    """Names typed along a line, as in "Red table: Amara, Ben and Dev", each on its own."""
    rows = [line for line in lines if not all(map(has_a_telling_word, line.worded))]
    is_a_run = _is_a_run(rows, delimiter) or (
        delimiter == "," and sum(_is_a_group(str(line)) for line in lines) == len(rows) > 1
    )
    has_labels = len({line.cell(0) for line in lines}) == len(lines)
    opened = []
    for line in lines:
        label, *rest = re.split(r"(?<=:) | [-–—] ", line.cells[0], maxsplit=1)
        cells = rest + line.cells[1:]
        if has_labels and _is_a_group(label) and cells and all(map(_could_be_a_pupil, cells)):
            opened += [Line.of([label], line.follows_gap), *_each_name(cells)]
        else:
            opened += _each_name(line.cells) if is_a_run and line in rows else [line]
    return opened


def _is_a_run(rows: list[Line], delimiter: str) -> bool:
    """Names along one line or a few uneven lines, as opposed to a row for each pupil."""
    cells = [cell for row in rows for cell in row.cells if cell]
    has_and = any(" and " in cell or " & " in cell for cell in cells)
    counts = sorted(len(row.worded) for row in rows)
    if len(rows) == 1:
        is_a_pair = 2 in (len(cells), sum(map(could_be_a_name, cells)))
        return all(has_letters(c) and "@" not in c for c in cells) and (has_and or not is_a_pair)
    if delimiter not in (",", ";") or not rows or not all(map(could_be_a_name, cells)):
        return False
    return (counts[0] < counts[-1] or has_and) and counts[-1] > (2 if len(rows) <= 3 else 3)


def _is_a_group(label: str) -> bool:
    return " " in label and bool(GROUP.search(plain(label)))


def _could_be_a_pupil(cell: str) -> bool:
    return could_be_a_name(cell) and not has_a_telling_word(cell) and not OTHERS.match(plain(cell))


def _each_name(cells: list[str]) -> list[Line]:
    """Another language's "and" parts only the last cell, since it also comes in surnames."""
    cells = cells[:-1] + AND.split(cells[-1], maxsplit=1) if cells[1:] else cells
    names = (name for cell in cells for name in re.split(r"(?:^| )(?:and|&) ", cell))
    return [Line.of([name]) for name in names if name]
