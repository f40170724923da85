"""Which class each line is in, where a list holds several."""

import re
from collections import Counter
from collections.abc import Iterable

from play.classroom.lists.reader.cells import CLASS, PUPIL, any_of, plain
from play.classroom.lists.reader.headings import heading_words
from play.classroom.lists.reader.table import Line, width_of

_KINDS = (  # the likeliest first
    rf"{CLASS} reg(?:istration)?(?:\s(?:group|class|form))? form(?:\sgroup)? tutor\sgroup",
    r"section grupo unidad (?:class\s|homeroom\s)?teacher",
    r"curso grade(?:\slevel)? (?:nc\s)?year(?:\sgroup)? blwyddyn",
)
_HEADINGS = [
    re.compile(rf"(?:{PUPIL} (?:s )?|current )?{any_of(kind)}(?: name| s)?") for kind in _KINDS
]
_CLASS_TITLE = re.compile(rf"\b{CLASS}\b|^(?:year|grade|room|y) ?\d|^reception\b")
_CLASS_CODE = re.compile(r"(?:y|year |class )?[1-6r] ?[a-z]{1,3}|year \d|.+ class")
_MOST_CLASSES = 60


def classes_of(
    lines: list[Line], heading: Line | None, pupils: set[Line], name_columns: list[int]
) -> dict[Line, str]:
    """By a column, or by the titles that lines come under. Empty if there is only one."""
    rows = [line for line in lines if line in pupils]
    by_column = (
        {line: line.marked(column) for line in rows}
        for column in _columns(rows, heading)
        if column not in name_columns
    )
    for classes in (*by_column, _by_titles(lines, pupils)):
        if 1 < len(set(classes.values()) - {""}) <= _MOST_CLASSES:
            return classes
    return {}


def named_like(wanted: str, names: Iterable[str]) -> str | None:
    """The one class or sheet that has this name, give or take the word "class"."""

    def key(name: str) -> str:
        return re.sub(rf"\b{CLASS}\b| ", "", plain(name))

    found = [name for name in names if key(name) and key(name) == key(wanted)]
    return found[0] if len(found) == 1 else None


def _columns(rows: list[Line], heading: Line | None) -> list[int]:
    columns = range(width_of(rows))
    if heading:
        words = [heading_words(heading.cell(column)) for column in columns]
        return [c for kind in _HEADINGS for c in columns if kind.fullmatch(words[c])]

    def holds_classes(column: int) -> bool:
        sizes = Counter(plain(line.marked(column)) for line in rows)
        return all(map(_CLASS_CODE.fullmatch, sizes)) and 2 * len(sizes) <= len(rows)

    return [column for column in columns if holds_classes(column)]


def _by_titles(lines: list[Line], pupils: set[Line]) -> dict[Line, str]:
    classes, title = {}, ""
    for line in lines:
        if line in pupils:
            classes[line] = title
        elif len(line.worded) == 1 and _CLASS_TITLE.search(plain(str(line))):
            title = str(line).rstrip(":")
    return classes
