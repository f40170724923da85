"""Find the lines that look unlike the pupils round them. The teacher decides what they are."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from play.classroom.roster.columns import ListLayout, ends_in_lower_case, has_a_telling_word
from play.classroom.roster.people import Use, is_nothing, name_cells, pieces_of
from play.classroom.roster.table import Line, filled_cells, has_figures, has_letters, width_of
from play.classroom.roster.words import OPENING, OTHERS, heading_of, plain

_NOTE = re.compile(r" ?[(\[]| [-–—] ")


def without_note(name: str) -> str:
    """The name in "Amara (red table)" or "Ivy - moved away"."""
    return _NOTE.split(name)[0] or name


def odd_lines(lines: list[Line], heading: Line | None, layout: ListLayout) -> set[Line]:
    rows = [line for line in lines if line.worded]
    names = {row: [c for i in layout.name_columns if has_letters(c := row.cell(i))] for row in rows}

    def few(test: Callable[[Line], object]) -> set[Line]:
        """What most lines do is not odd."""
        found = set(filter(test, rows))
        return found if 2 * len(found) <= len(rows) else set()

    def few_names(test: Callable[[str], object]) -> set[Line]:
        return few(lambda row: any(test(without_note(name)) for name in names[row]))

    odd = {row for row in rows if not names[row] or _says_so(names[row])}
    odd |= few_names(lambda name: re.search(r"[\d@:#]", name) and "," not in name)
    odd |= few_names(ends_in_lower_case)
    odd |= few(lambda row: not any(row.marks) and len(row.worded) == 1) & _over_bullets(rows)
    odd |= {line for line, below in pairwise(lines) if re.fullmatch("[-=_]{3,}", str(below))}
    capitals = few(lambda row: len(row.cells) == 1 and str(row).isupper() and len(str(row)) > 3)
    odd |= capitals if capitals & set(rows[:1]) and len(capitals) > 1 else set()
    odd |= {*_under_a_title_for_others(rows), *_short(rows, heading, layout)}
    for column in set(range(width_of(rows))) - set(layout.name_columns):
        odd |= _singled_out(rows, column, heading_of(heading.cell(column)).kind if heading else "")
    return odd


def _says_so(cells: list[str]) -> bool:
    """A word that is a whole first name or surname, as in "Page, Amy", says nothing."""
    pieces = [piece for cell in cells for piece in pieces_of(without_note(cell))]
    phrases = [piece for piece in pieces if " " in plain(piece)]
    words = plain(" ".join(cells))
    return (
        any(has_a_telling_word(phrase) for phrase in phrases)
        or any(OTHERS.search(plain(cell)) and re.search("[ (]", cell) for cell in cells)
        or bool(re.search(r"\b(?:test|demo|zzdemo) student|student (?:test|demo|zzdemo)\b", words))
        or all(has_a_telling_word(piece) for piece in pieces)
    )


def _over_bullets(rows: list[Line]) -> set[Line]:
    return {row for row, below in pairwise(rows) if below.marks[0]}


def _under_a_title_for_others(rows: list[Line]) -> Iterator[Line]:
    """A title such as "Leavers", and the lines under it as far as the next gap or title."""
    is_under = False
    for row in rows:
        words = plain(str(row))
        is_title = len(words) > 3 and bool(OTHERS.fullmatch(words))
        is_under = is_title or (is_under and not row.follows_gap and not has_a_telling_word(words))
        if is_under:
            yield row


def _short(rows: list[Line], heading: Line | None, layout: ListLayout) -> Iterator[Line]:
    """Rows that lack a first name, or a surname and more; and a top row of instructions."""
    usual = [c for c in range(width_of(rows)) if 2 * len(filled_cells(rows, c)) > len(rows)]
    needed = [
        c for c in usual if c in layout.blocks[0].values() and layout.uses[c] is not Use.PREFERRED
    ]
    for row in rows if len(layout.blocks) == 1 else ():
        lacking = [column for column in usual if not row.cell(column)]
        is_alone = sum(map(bool, row.cells)) == 1 and not heading
        is_a_surname = heading and set(name_cells(row, layout.blocks[0])) == {Use.SURNAME}
        if is_a_surname or (len(lacking) > 1 and (is_alone or set(lacking) & set(needed))):
            yield row
    if heading and len(rows) > 2 and not any(map(has_figures, rows[0].cells)):
        figures = (c for c in usual if all(has_figures(row.cell(c)) for row in rows[1:]))
        if any(has_letters(cell := rows[0].cell(c)) and not is_nothing(cell) for c in figures):
            yield rows[0]


def _singled_out(rows: list[Line], column: int, kind: str) -> set[Line]:
    """Rows with an unusual role or status, a word such as "teacher" or "left", or no class."""
    values = {row: plain(row.cell(column)) for row in rows}
    [(usual, times)] = Counter(values.values()).most_common(1) or [("", 0)]
    if kind == "class":
        return {row for row in rows if not values[row]} if any(values.values()) else set()
    if kind not in ("", "status") or times == len(rows):
        return set()
    said = {row for row, value in values.items() if OTHERS.match(value)}
    if kind and 2 * times > len(rows) and not (OTHERS.match(usual) or OPENING.match(usual)):
        return said | {row for row in rows if values[row] != usual}
    return said
