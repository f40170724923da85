"""Find a list's row of headings, and the columns that it says hold the names."""

from play.classroom.roster.columns import Doubt, ListLayout, could_be_a_name, name_columns
from play.classroom.roster.people import Use, pieces_of
from play.classroom.roster.table import (
    MOST_COLUMNS,
    Line,
    filled_cells,
    has_figures,
    mostly,
    width_of,
)
from play.classroom.roster.words import heading_of, is_also_a_surname, plain

_MOST_LINES_ABOVE = 30
_USES = {"pupil": Use.WHOLE} | {use.value: use for use in Use if use.is_a_name}


def find_heading(lines: list[Line]) -> int | None:
    """The first line with a heading for names, or a fuller one just below it."""
    found = [i for i in range(min(len(lines), _MOST_LINES_ABOVE)) if _is_a_heading(lines, i)]
    near = [i for i in found if i <= found[0] + (2 if lines[found[0]].worded[1:] else 6)]
    return max(near, key=lambda i: (len(uses_under(lines[i])), len(lines[i].worded)), default=None)


def guess_heading(lines: list[Line]) -> int | None:
    """The first full line, if it names no column of names but is unlike the rows below it."""
    start = next((i for i, line in enumerate(lines) if len(line.worded) > 1), len(lines))
    if start + 1 >= len(lines) or start > 3 or not name_columns(lines[start + 1 :]):
        return None
    line, rows = lines[start], lines[start + 1 :]
    kinds = {heading_of(cell).kind for cell in line.worded if len(cell) > 3}  # Nia is also an id
    is_known = kinds & {"class", "birthday", "id"}
    return start if _is_over_figures(line, rows) or is_known else None


def uses_under(heading: Line) -> dict[int, Use]:
    kinds = (heading_of(cell).kind for cell in heading.cells[:MOST_COLUMNS])
    return {column: _USES[kind] for column, kind in enumerate(kinds) if kind in _USES}


def layout_under(heading: Line, above: list[Line], rows: list[Line]) -> ListLayout | None:
    """None if the headings do not say where the first names are."""
    uses = {
        column: use
        for column, use in uses_under(heading).items()
        if use is Use.PREFERRED or _holds_words(rows, column)
    }
    uses = _without_parents(uses, heading, rows)
    if not set(uses.values()) - {Use.SURNAME}:
        return None
    width, firsts = width_of([heading, *rows]), {use: c for c, use in reversed(uses.items())}
    if Use.FIRST in firsts and Use.WHOLE in firsts:  # "Nom" beside "Prénom" is the surname
        is_whole = _is_within(rows, firsts[Use.FIRST], firsts[Use.WHOLE])
        if Use.SURNAME in firsts or not is_whole:
            meaning = Use.IGNORE if Use.SURNAME in firsts else Use.SURNAME
            uses = {c: meaning if use is Use.WHOLE else use for c, use in uses.items()}
    layout = ListLayout.of(width, uses)
    if len(layout.blocks) == 1:
        return layout
    # Headings that come round again are over more pupils, or over their parents.
    wording = [plain(cell) for cell in heading.worded]
    if len(set(wording)) * len(layout.blocks) == len(wording):
        has_titles = bool(above) and len(above[-1].worded) > 1
        return ListLayout.of(width, uses, *[Doubt.SIDE_BY_SIDE] * has_titles)
    return ListLayout.of(width, {c: uses[c] for c in firsts.values()}, Doubt.COLUMNS)


def in_one_order(heading: Line, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines, with any later table's columns put under the first's; and the later headings."""
    ours = [heading_of(cell).kind or plain(cell) for cell in heading.cells[:MOST_COLUMNS]]
    names = list(uses_under(heading))
    arranged, headings, sources = [], [], None
    for line in lines:
        theirs = [heading_of(cell).kind or plain(cell) for cell in line.cells[: len(ours)]]
        if theirs == ours or (len(names) > 1 and all(ours[c] in theirs for c in names)):
            sources = [theirs.index(kind) if kind in theirs else len(line.cells) for kind in ours]
            sources = None if theirs == ours else sources
            headings.append(line)
        elif sources and len(line.worded) > 1:
            line = Line.of(map(line.marked, sources), line.follows_gap)
        arranged.append(line)
    return arranged, headings


def _is_a_heading(lines: list[Line], index: int) -> bool:
    line, uses = lines[index], uses_under(lines[index])
    alike = (
        o for o in lines for c in uses if o.cell(c) == line.cell(c) and o.worded != line.worded
    )
    if not uses or (len(uses) == 1 and any(len(uses_under(other)) == 1 for other in alike)):
        return False  # such as "student" on every line
    if index and len(line.worded) == 1 and (any(line.marks) or index == len(lines) - 1):
        return False  # such as "28 pupils" at the foot
    if len(uses) > 1 or not any(is_also_a_surname(line.cell(column)) for column in uses):
        return True
    has_a_name = any(could_be_a_name(c) and not heading_of(c).kind for c in line.worded)
    return _is_over_figures(line, lines[index + 1 :]) or (index == 0 and not has_a_name)


def _is_over_figures(line: Line, rows: list[Line]) -> bool:
    """Whether this line has only words, and one of them is over numbers, dates or addresses."""
    return not any(map(has_figures, line.typed)) and any(
        mostly(has_figures, [row.marked(column) for row in rows])
        for column, cell in enumerate(line.cells[:MOST_COLUMNS])
        if cell
    )


def _holds_words(rows: list[Line], column: int) -> bool:
    """A column headed Student may hold numbers instead, or nothing."""
    cells = filled_cells(rows, column)
    are_codes = mostly(lambda cell: has_figures(cell) and " " not in cell, cells)
    return bool(cells or not rows) and not are_codes


def _without_parents(uses: dict[int, Use], heading: Line, rows: list[Line]) -> dict[int, Use]:
    """On a form for parents, "Name" beside "Child's name" is the parent's."""
    own = {c: use for c, use in uses.items() if heading_of(heading.cell(c)).is_own}
    given = [c for c, use in uses.items() if use not in (Use.SURNAME, Use.PREFERRED)]
    pupils, rivals = [c for c in given if c in own], [c for c in given if c not in own]
    if pupils and rivals and not any(_is_within(rows, rival, pupils[0]) for rival in rivals):
        is_a_half = uses[rivals[0]] is Use.FIRST and Use.SURNAME not in uses.values()
        if not (is_a_half and uses[pupils[0]] is Use.WHOLE):  # as "Nom élève" is beside "Prénom"
            return {c: use for c, use in uses.items() if c in own or use is Use.PREFERRED}
    return uses


def _is_within(rows: list[Line], column: int, other: int) -> bool:
    """Whether this column's first word is mostly in the other column too."""
    return mostly(
        lambda row: set(plain(row.cell(column)).split()[:1]) <= set(plain(row.cell(other)).split()),
        rows,
    )


def with_commas_mended(heading: Line, rows: list[Line]) -> list[Line]:
    """A row with one cell more than its heading has a comma in its name, and no quotes round it."""
    uses = uses_under(heading)
    if [*uses.values()] not in ([Use.WHOLE], [Use.SURNAME_FIRST]):
        return rows
    [at], mended = uses, []
    for row in rows:
        cells = row.typed
        if len(cells) == len(heading.cells) + 1 and pieces_of(", ".join(cells[at : at + 2]))[1:]:
            cells[at : at + 2] = [", ".join(cells[at : at + 2])]
        mended.append(Line.of(cells, row.follows_gap))
    return mended
