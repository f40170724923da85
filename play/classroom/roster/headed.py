"""Find a list's headings, and the columns that they point to."""

import re

from play.classroom.roster.cells import could_be_a_name, is_adult, mostly, plain
from play.classroom.roster.headings import (
    Role,
    heading_words,
    is_about_a_pupil,
    is_about_someone_else,
    name_columns,
    role_of,
    says_name,
)
from play.classroom.roster.layout import (
    Doubt,
    ListLayout,
    are_one_family,
    has_two_pieces,
    holds_names,
    is_a_title_line,
    uses_of,
)
from play.classroom.roster.people import Use
from play.classroom.roster.table import MOST_COLUMNS, Line, filled_cells, has_letters, width_of

_MOST_LINES_ABOVE = 30
_MOST_UNKNOWN_TITLES = 3
_USES = {
    Role.PREFERRED: Use.PREFERRED,
    Role.FIRST: Use.FIRST,
    Role.SURNAME: Use.SURNAME,
    Role.WHOLE: Use.WHOLE,
    Role.SURNAME_THEN_FIRST: Use.WHOLE,
}


def find_heading(lines: list[Line]) -> int | None:
    worded = (i for i, line in enumerate(lines) if line.worded)
    top = next((i for i in worded if _recognised(lines[i]) or not is_a_title_line(lines[i])), 0)
    found = [
        index
        for index, line in enumerate(lines[:_MOST_LINES_ABOVE])
        if (is_plainly_a_heading(line) and not _is_among_pupils(line, lines[:index]))
        or (index == top and _heads(line, lines[index + 1 :]))
    ]
    for index in found:
        # "Pupils", or "Pupil" and "Parent", may stand over the real headings.
        reach = index + (5 if len(lines[index].worded) == 1 else 1)
        if not any(
            index < later <= reach and _recognised(lines[later]) > _recognised(lines[index])
            for later in found
        ):
            return index
    return None


def is_plainly_a_heading(line: Line) -> bool:
    is_a_note = any(map(is_adult, line.cells[:3])) and _recognised(line) < 2  # "Name: Mrs Price"
    return bool(name_columns(line.cells[:MOST_COLUMNS])) and not is_a_note


def by_headings(heading: Line, above: Line | None, body: list[Line]) -> ListLayout | None:
    """None if the headings do not say where the names are."""
    uses = {
        column: _USES[role]
        for column, cell in enumerate(heading.cells[:MOST_COLUMNS])
        if (role := role_of(cell)) in _USES and role and _may_hold_names(body, column)
    }
    uses = _the_pupils_own(uses, heading, above, body)
    chosen = {use: column for column, use in reversed(uses.items())}
    width = width_of([heading, *body])
    is_over_two_columns = len(heading.worded) == 1 and any(
        holds_names(body, column) for column in range(width) if column not in uses
    )
    if not chosen or (is_over_two_columns and set(chosen) == {Use.WHOLE}):
        return None
    blocks = _side_by_side(chosen, uses, heading, body)
    columns = {c: use for block in blocks for use, c in _as_halves(block, body).items()}
    for column, use in columns.items():
        is_said = role_of(heading.cell(column)) is Role.SURNAME_THEN_FIRST
        if use is Use.WHOLE and is_said and not mostly(has_two_pieces, filled_cells(body, column)):
            columns[column] = Use.SURNAME_FIRST
    unused = [c for c, use in uses.items() if c not in columns and use is Use.WHOLE]
    rivals = [column for column in unused if _are_varied_names(body, column)]
    is_unsure = set(chosen) == {Use.SURNAME} or (rivals and set(chosen) == {Use.WHOLE})
    doubts = {Doubt.COLUMNS} if is_unsure and width > 1 else set()
    if blocks[1:] and len(set(heading.worded)) * len(blocks) != len(heading.worded):
        doubts.add(Doubt.SIDE_BY_SIDE)  # not every heading comes round, so it may be a parent
    return ListLayout(uses_of(width, columns), frozenset(doubts))


def _recognised(line: Line) -> int:
    return sum(role_of(cell) is not None for cell in line.cells[:MOST_COLUMNS] if cell)


def _heads(line: Line, body: list[Line]) -> bool:
    """Whether the top line is a heading, though no cell of it says "name"."""
    cells = {i: cell for i, cell in enumerate(line.cells[:MOST_COLUMNS]) if has_letters(cell)}
    rows = [other for other in body if other.cells != line.cells]
    if any(other.cell(column) == cell for other in rows for column, cell in cells.items()):
        return False  # such as "student" on every line
    roles = {column: role_of(cell) for column, cell in cells.items()}
    unknown = [column for column, role in roles.items() if role is None]
    stands_over_figures = (
        len(rows) > 1
        and not any(map(_has_figures, line.cells))
        and any(all(_has_figures(other.cell(column)) for other in rows) for column in cells)
    )
    if len(cells) > 1 and (stands_over_figures or not unknown):
        return True
    named = [cells[column] for column, role in roles.items() if role in _USES]
    # "Child, Amy" is a pupil, if Amy stands over other first names.
    is_a_pupil = all(map(could_be_a_name, named)) and any(
        could_be_a_name(cells[column]) and _are_varied_names(rows, column) for column in unknown
    )
    return bool(named) and not is_a_pupil


def _has_figures(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _is_among_pupils(line: Line, above: list[Line]) -> bool:
    """Such as a line with the note "new name" in the middle of a list."""
    rows = [other for other in above if other.worded and not is_a_title_line(other)]
    is_like_the_last = bool(rows) and len(rows[-1].worded) >= max(2, len(line.worded) - 1)
    return _recognised(line) < 2 and (len(rows) > _MOST_UNKNOWN_TITLES or is_like_the_last)


def _are_varied_names(body: list[Line], column: int) -> bool:
    cells = filled_cells(body, column)
    return holds_names(body, column) and 2 * len(set(cells)) > len(cells)


def _may_hold_names(body: list[Line], column: int) -> bool:
    """A column headed Student may hold numbers or addresses instead."""
    cells = filled_cells(body, column)
    return not mostly(_is_a_code, cells) or any(map(could_be_a_name, cells))


def _is_a_code(cell: str) -> bool:
    return not has_letters(cell) or (" " not in cell and bool(re.search(r"\d\d|@", cell)))


def _the_pupils_own(
    uses: dict[int, Use], heading: Line, above: Line | None, body: list[Line]
) -> dict[int, Use]:
    """Without the columns that name a parent."""
    if above and len(above.worded) > 1 and any(map(is_about_a_pupil, above.worded)):
        uses = {c: use for c, use in uses.items() if not is_about_someone_else(_over(above, c))}
    filled = {c: use for c, use in uses.items() if filled_cells(body, c) or use is Use.PREFERRED}
    uses = filled or uses
    theirs = {c: use for c, use in uses.items() if is_about_a_pupil(heading.cell(c))}
    given = [c for c, use in theirs.items() if use in (Use.FIRST, Use.WHOLE)]
    rivals = [c for c, use in uses.items() if c not in theirs and use in (Use.FIRST, Use.WHOLE)]
    if given and rivals and not any(_begin_alike(body, given[0], rival) for rival in rivals):
        # On a form for parents, a plain "Name" is their own.
        return theirs | {c: use for c, use in uses.items() if use is Use.PREFERRED}
    return uses


def _over(above: Line, column: int) -> str:
    """A heading that is merged over several columns is written in the first."""
    return next((cell for cell in reversed(above.cells[: column + 1]) if cell), "")


def _begin_alike(body: list[Line], one: int, other: int) -> bool:
    """Whether the shorter name in these two columns is mostly part of the longer."""

    def is_within(line: Line) -> bool:
        words = sorted((set(plain(line.cell(c)).split()) for c in (one, other)), key=len)
        return words[0] <= words[1]

    return mostly(is_within, body)


def _side_by_side(
    chosen: dict[Use, int], uses: dict[int, Use], heading: Line, body: list[Line]
) -> list[dict[Use, int]]:
    """A block for each time that the same headings come round, unless they name a parent."""

    def wording(column: int) -> str:
        return re.sub(r"[\d ]|boys?|girls?|\bs\b", "", heading_words(heading.cell(column)))

    repeats = [[c for c in uses if wording(c) == wording(column)] for column in chosen.values()]
    blocks = [dict(zip(chosen, columns, strict=True)) for columns in zip(*repeats, strict=False)]
    if len(blocks) == 1:
        return blocks
    is_a_parent = are_one_family(body, [*blocks[0].values()], [*blocks[1].values()])
    return blocks[:1] if is_a_parent else blocks


def _as_halves(block: dict[Use, int], body: list[Line]) -> dict[Use, int]:
    """A bare "Name" is the first name beside a surname, and the surname beside a Vorname."""
    halves = {Use.FIRST, Use.SURNAME}
    rest: dict[Use, int] = {use: column for use, column in block.items() if use is not Use.WHOLE}
    if Use.WHOLE not in block or not halves & set(block):
        return {Use.WHOLE: block[Use.SURNAME]} if set(block) == {Use.SURNAME} else block
    if halves <= set(block) and mostly(lambda line: line.cell(block[Use.SURNAME]), body):
        return rest
    present, missing = (Use.FIRST, Use.SURNAME) if Use.FIRST in block else (Use.SURNAME, Use.FIRST)
    if _begin_alike(body, block[Use.WHOLE], block[present]):
        return block
    return rest | {missing: block[Use.WHOLE]}


def in_one_order(heading: Line, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines, with any later table's columns put under the first's; and the later headings."""
    arranged, headings, sources = [], [], None
    wording = [plain(cell) for cell in heading.worded]
    for line in lines:
        is_the_same = [plain(cell) for cell in line.worded] == wording
        if is_the_same or _is_another_heading(line):
            sources = None if is_the_same else _sources(heading, line)
            headings.append(line)
        elif sources and len(line.worded) > 1:
            line = Line.of((line.marked(source) for source in sources), line.follows_gap)
        arranged.append(line)
    return arranged, headings


def _is_another_heading(line: Line) -> bool:
    is_mostly_headings = any(map(says_name, line.cells[:10])) and mostly(role_of, line.worded[:10])
    return is_mostly_headings and is_plainly_a_heading(line)


def _sources(heading: Line, later: Line) -> list[int] | None:
    """For each of the first table's columns, where the later table has it."""

    def kinds(line: Line) -> list[object]:
        cells = line.cells[:MOST_COLUMNS]
        return [role if (role := role_of(cell)) in _USES else plain(cell) for cell in cells]

    ours, theirs = kinds(heading), kinds(later)
    if not all(kind in theirs for kind in ours if isinstance(kind, Role)):
        return None
    return [theirs.index(kind) if kind in theirs else len(later.cells) for kind in ours]
