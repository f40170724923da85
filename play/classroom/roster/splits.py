"""The ways in which a list's rows fall into groups, so that the teacher can keep only some."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from play.classroom.roster.cells import CLASS, is_group_title, plain
from play.classroom.roster.headings import heading_words, is_a_trait, says_name
from play.classroom.roster.table import Line, width_of

TITLES, GAPS = "titles", "gaps"  # the keys of the splits that are not columns
FULL, SHORT = "full", "short"  # the values of GAPS

_CLASS_HEADING = re.compile(rf"\b(?:{CLASS}|reg(?:istration)?|form|section)\b")
_YEAR_HEADING = re.compile(r"\b(?:grade|year)(?: level| group)?$")
_CLASS_TITLE = re.compile(rf"\b{CLASS}\b|^(?:year|grade|room|y) ?\d|^reception\b")
_MOST_VALUES = 60
_MOST_SPLITS = 20
_LONGEST_VALUE = 100


@dataclass(frozen=True)
class Split:
    key: str  # a column's number, TITLES or GAPS
    values: dict[Line, str]
    heading: str = ""
    is_of_classes: bool = False
    is_asked: bool = False  # it looks as if only some of these rows are her pupils
    kept: tuple[str, ...] = ()  # nothing, until she chooses

    @property
    def sizes(self) -> list[tuple[str, int]]:
        return sorted(Counter(self.values.values()).items())


def splits_of(
    lines: list[Line], heading: Line | None, pupils: set[Line], name_columns: list[int]
) -> list[Split]:
    """The likeliest first. One split into classes is asked about, and one of any other kind."""
    rows = [line for line in lines if line in pupils]
    found = [_by_column(rows, heading, c) for c in range(width_of(rows)) if c not in name_columns]
    found.append(Split(TITLES, _by_titles(lines, pupils), is_of_classes=True))
    found = [split for split in found if _is_worth_offering(split)]
    found.sort(key=_likelihood, reverse=True)
    asked = [split for split in found[:1] if split.is_of_classes]
    others = (s for s in found if not s.is_of_classes and _looks_like_a_split(s))
    asked += [s for s in others if not asked or _cuts_across(s, asked[0])][:1]
    rest = [replace(split, is_of_classes=False) for split in found if split not in asked]
    return [*(replace(split, is_asked=True) for split in asked), *rest][:_MOST_SPLITS]


def by_gaps(rows: list[Line], ignored: Iterable[int]) -> list[Split]:
    """A split, if a few rows lack two things that the others have, or a third of them."""
    columns = set(range(width_of(rows))) - set(ignored)
    lacking = [[line for line in rows if not line.cell(column)] for column in columns]
    usual = [lines for lines in lacking if len(lines) <= max(3, len(rows) // 5)]
    usual = [lines for lines in usual if 2 * len(lines) < len(rows)]
    gaps = Counter(line for lines in usual for line in lines)
    short = {line for line, count in gaps.items() if count > 1 or 3 * count >= len(usual)}
    values = {line: SHORT if line in short else FULL for line in rows}
    return [Split(GAPS, values, is_asked=True)] if 0 < 2 * len(short) < len(rows) else []


def named_like(wanted: str, names: Iterable[str]) -> str | None:
    """The one class or sheet that has this name, give or take the word "class"."""

    def key(name: str) -> str:
        return re.sub(rf"\b{CLASS}\b| ", "", plain(name))

    found = [name for name in names if key(name) and key(name) == key(wanted)]
    return found[0] if len(found) == 1 else None


def _by_column(rows: list[Line], heading: Line | None, column: int) -> Split:
    values = {line: line.marked(column)[:_LONGEST_VALUE].strip() for line in rows}
    title = heading.marked(column) if heading else ""
    words, kinds = heading_words(title), set(values.values()) - {""}
    are_codes = 2 * len(kinds) <= len(rows) and all(re.fullmatch(r"\d ?[^\W\d]+", k) for k in kinds)
    is_of_classes = are_codes or _CLASS_HEADING.search(words) or _YEAR_HEADING.search(words)
    return Split(str(column), values, title, bool(is_of_classes) and len(kinds) > 1)


def _by_titles(lines: list[Line], pupils: set[Line]) -> dict[Line, str]:
    classes, title = {}, ""
    for line in lines:
        if line in pupils:
            classes[line] = title
        elif len(line.worded) == 1 and _CLASS_TITLE.search(plain(str(line))):
            title = str(line).rstrip(":")[:_LONGEST_VALUE].strip()
    return classes if len(set(classes.values()) - {""}) > 1 else {}


def _is_worth_offering(split: Split) -> bool:
    """Not a column with something different for everyone, such as an address."""
    kinds, rows = len(split.sizes), len(split.values)
    return 1 < kinds <= _MOST_VALUES and (kinds < rows or rows < 4)


def _likelihood(split: Split) -> tuple[bool, bool, int]:
    """A class before a year. Then the more rows that agree, the likelier a role or a status."""
    is_a_class = split.is_of_classes and not _YEAR_HEADING.search(heading_words(split.heading))
    agreeing = max(size for value, size in split.sizes)
    return split.is_of_classes, is_a_class, 0 if split.is_of_classes else agreeing


def _looks_like_a_split(split: Split) -> bool:
    """A few different words, one flag that nearly all rows share, or a date that few have."""
    sizes, rows = Counter(split.values.values()), len(split.values)
    [(usual, agreeing)], filled = sizes.most_common(1), set(sizes) - {""}
    is_personal = is_a_trait(split.heading) or (not usual and says_name(split.heading))
    if is_personal or agreeing == 1 or all(map(is_a_trait, filled)):
        return False
    if not usual and all(re.search(r"\d[-/.]\d", value) for value in filled):
        return True
    if all(re.search(r"[^\W\d]{2}", value) and not is_group_title(value) for value in filled):
        return len(sizes) <= max(3, rows // 5) and bool(usual or len(filled) == 1)
    return len(sizes) == 2 and 5 * agreeing >= 4 * rows and filled != {"M", "F"}


def _cuts_across(split: Split, classes: Split) -> bool:
    """Unlike a column that names each class's teacher."""
    return len({(classes.values[line], v) for line, v in split.values.items()}) > len(classes.sizes)
