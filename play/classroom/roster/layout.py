"""How a class list is laid out: a guess, until the teacher says."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from play.classroom.roster.cells import could_be_a_name, is_adult, is_title, mostly, plain
from play.classroom.roster.people import Block, Use, blocks_of, pieces_of
from play.classroom.roster.table import Line, filled_cells


class Doubt(Enum):
    ORDER = auto()  # nothing says which name is the surname
    COLUMNS = auto()  # other columns hold names too
    SIDE_BY_SIDE = auto()  # each line seems to hold several pupils
    ONE_PAIR = auto()  # two names on one line: one pupil, or two
    THREE_WORDS = auto()  # nothing says where the surname ends


@dataclass(frozen=True)
class ListLayout:
    uses: list[Use]
    doubts: frozenset[Doubt] = field(default_factory=frozenset)
    is_switched: bool = False  # from the order that registers use
    reads_across: bool = False  # with several pupils on a line; otherwise down

    @cached_property
    def blocks(self) -> list[Block]:
        return blocks_of(self.uses)

    @property
    def name_columns(self) -> list[int]:
        return [column for column, use in enumerate(self.uses) if use.is_a_name]


def uses_of(width: int, columns: dict[int, Use]) -> list[Use]:
    return [columns.get(column, Use.IGNORE) for column in range(width)]


def is_a_title_line(line: Line) -> bool:
    first, *others = line.worded or [""]
    return (is_title(first) or is_adult(first)) and not any(map(could_be_a_name, others))


def holds_names(lines: list[Line], column: int) -> bool:
    return mostly(could_be_a_name, filled_cells(lines, column))


def are_one_family(lines: list[Line], columns: list[int], others: list[int]) -> bool:
    """Whether the names in these two sets of columns mostly share a word, as a parent's would."""

    def words(line: Line, among: list[int]) -> set[str]:
        return {word for c in among for word in plain(line.cell(c)).split() if len(word) > 1}

    both = [line for line in lines if words(line, columns) and words(line, others)]
    shared = sum(bool(words(line, columns) & words(line, others)) for line in both)
    return 2 * shared >= len(both) > 0


def has_two_pieces(cell: str) -> bool:
    return len(pieces_of(cell)) > 1
