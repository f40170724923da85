"""Why a line of a class list is not a pupil."""

import re
from enum import Enum
from itertools import pairwise
from statistics import median_low

from play.classroom.roster.cells import (
    LEFT,
    PUPIL,
    RELATIVE,
    STAFF,
    any_of,
    could_be_a_name,
    could_name_a_group,
    is_adult,
    is_nothing,
    is_title,
    mostly,
    plain,
)
from play.classroom.roster.headings import heading_words, is_about_someone_else
from play.classroom.roster.table import Line, width_of
from play.classroom.roster.unheaded import is_a_row_of_groups


class Omission(Enum):
    ADULT = "An adult"
    LEAVER = "Has left"
    TEST = "A test account"
    NO_NAME = "No name found"
    TITLE = "A title or a note"
    HEADING = "Headings"
    REPEAT = "The same pupil again"
    OTHER_CLASS = "In another class"
    NOT_KEPT = "Not among the rows that you kept"


_STAFF_NOTE = re.compile(rf"^{STAFF}\b|\b{STAFF}$")
_ASSISTANT_NOTE = re.compile(r"^TAs?\s?[:–-]|\(TA\)|[–-] TA$")
_LEAVER_NOTE = re.compile(rf"(?:[(\[]|[-–—:] )\s*(?i:{LEFT})\b| (?:LEFT|LEAVER)\b")
_TRIAL = any_of("(?:zz)?test (?:zz)?demo sample example dummy preview prueba essai")
_ACCOUNT = any_of(f"{PUPIL} user account de")
_TEST_ACCOUNT = re.compile(
    rf"(?:{_TRIAL} ?(?:{_ACCOUNT}|{_TRIAL})|(?:{_ACCOUNT} )+{_TRIAL})(?: ?\d+)?|.*previewuser"
)
_IS_STAFF_HEADING = re.compile(rf"(?:is )?(?:a )?(?:{STAFF}|adult)(?: member)?")
_HAS_LEFT = re.compile(rf"{LEFT}(?: (?:on |in |at |for |to |\w*\d).*)?")
_ON_ROLL_HEADING = re.compile(r"(?:is |currently )?(?:active|enabled|enrolled|on roll|current)")
_LEAVING_HEADING = re.compile(rf"(?:is |date (?:of )?)?(?:{LEFT}|leaving|exit)(?: date| on)?")
_YES = ("yes", "y", "true", "1")
_NO = ("no", "n", "false", "0", "na")
_SECTION_OF_OTHERS = {Omission.ADULT: f"{STAFF}|adults", Omission.LEAVER: LEFT}


def reason_in_name(cells: list[str]) -> Omission | None:
    """`cells` are those of a line that should hold a pupil's name."""
    if not cells:
        return Omission.NO_NAME
    words = plain(" ".join(cells))
    if _TEST_ACCOUNT.fullmatch(words) or any(_TEST_ACCOUNT.fullmatch(plain(c)) for c in cells):
        return Omission.TEST
    is_a_phrase = " " in cells[0]  # unlike the surnames List and Table
    if is_title(cells[0]) and (is_a_phrase or not any(map(could_be_a_name, cells[1:]))):
        return Omission.LEAVER if _has_a_leavers_note(cells) else Omission.TITLE
    is_a_surname = len(cells) > 1 and "staff" in map(str.lower, cells)
    if (_STAFF_NOTE.search(words) and not is_a_surname) or any(
        is_adult(c) or _ASSISTANT_NOTE.search(c) for c in cells
    ):
        return Omission.ADULT
    return Omission.LEAVER if _has_a_leavers_note(cells) else None


def reasons_in_context(
    lines: list[Line], heading: Line | None, name_columns: list[int]
) -> dict[Line, Omission]:
    """What only the other lines and columns can show."""
    found = dict.fromkeys(_titles(lines), Omission.TITLE) | _sections_of_others(lines)
    found |= dict.fromkeys(_called_miss(lines, name_columns), Omission.ADULT)
    for column in range(width_of(lines)):
        if column not in name_columns:
            found |= _flagged_by(column, heading.cell(column) if heading else "", lines)
    return found


def _has_a_leavers_note(cells: list[str]) -> bool:
    return any(_LEAVER_NOTE.search(cell) for cell in cells)


def _flagged_by(column: int, heading: str, lines: list[Line]) -> dict[Line, Omission]:
    """Staff and leavers, by a column of roles, statuses or leaving dates."""
    lines = [line for line in lines if any(line.cells[:column] + line.cells[column + 1 :])]
    values = {line: plain(line.cell(column)) for line in lines if not is_nothing(line.cell(column))}
    words, kinds = heading_words(heading), set(values.values())
    if _IS_STAFF_HEADING.fullmatch(words) and kinds <= {*_YES, *_NO}:
        reasons = dict.fromkeys(_YES, Omission.ADULT)
    elif is_about_someone_else(heading) or "right" in kinds:
        return {}
    else:
        reasons = dict.fromkeys(_meaning_left(words, kinds), Omission.LEAVER)
        reasons |= dict.fromkeys(
            _meaning_adult(words, kinds, 2 * len(values) <= len(lines)), Omission.ADULT
        )
    flagged = {line: reasons[value] for line, value in values.items() if value in reasons}
    # What is true of every line, such as the year's last day, singles nobody out.
    return flagged if len(flagged) < sum(len(line.worded) > 0 for line in lines) else {}


def _meaning_adult(heading: str, values: set[str], is_mostly_blank: bool) -> list[str]:
    if any(re.fullmatch(PUPIL, value) for value in values):
        pattern = rf"\b(?:{STAFF}|{RELATIVE}|ta|observer|designer|relative)\b"
    elif heading in ("title", "salutation"):
        pattern = "^(?:mrs?|ms|mx|dr|miss)$" if is_mostly_blank else "^(?:mrs|ms|mx|dr)$"
    else:
        pattern = f"^{STAFF}$"
    return [value for value in values if re.search(pattern, value)]


def _meaning_left(heading: str, values: set[str]) -> list[str]:
    if _ON_ROLL_HEADING.fullmatch(heading):
        return [value for value in values if value in _NO or _HAS_LEFT.fullmatch(value)]
    if _LEAVING_HEADING.fullmatch(heading):
        return [value for value in values if value not in _NO]
    return [value for value in values if _HAS_LEFT.fullmatch(value)]


def _called_miss(lines: list[Line], name_columns: list[int]) -> list[Line]:
    """One Miss among children is their teacher. Where there is a Master too, they are pupils."""

    def called(title: str) -> list[Line]:
        pattern = re.compile(rf"(?:^|, ){title}\b", re.IGNORECASE)
        return [line for line in lines if any(pattern.search(line.cell(c)) for c in name_columns)]

    misses = called("miss")
    return misses if 2 * len(misses) <= len(lines) and not called("master") else []


def _sections_of_others(lines: list[Line]) -> dict[Line, Omission]:
    """Those under a title such as "Staff" or "Leavers", as far as the next gap or title."""
    found, reason, has_begun = {}, None, False
    for line in lines:
        words = plain(str(line))
        starts = [r for r, title in _SECTION_OF_OTHERS.items() if re.fullmatch(title, words)]
        is_a_title = len(line.worded) == 1 and is_title(line.worded[0])
        if starts:
            found[line], reason, has_begun = Omission.TITLE, starts[0], False
        elif is_a_title or (line.follows_gap and has_begun):
            reason = None
        elif reason:
            found[line], has_begun = reason, True
    return found if len(found) < len(lines) else {}


def _titles(lines: list[Line]) -> list[Line]:
    """Lines that would pass for a name, but for where they stand."""
    underlined = [
        line
        for line, below in pairwise(lines)
        if len(line.worded) == 1 and re.fullmatch("[-=_]{3,}", str(below))
    ]
    lines = [line for line in lines if line.worded]
    if len(lines) < 3:
        return []
    alone = [line for line in lines if sum(map(bool, line.cells)) == 1]
    groups = [line for line in alone if could_name_a_group(line.worded[0])]
    return [
        *(groups if len(groups) > 1 or lines[0] in groups else []),
        *filter(is_a_row_of_groups, lines),
        *(underlined if lines[0] in underlined and 2 * len(underlined) < len(lines) else []),
        *_in_capitals(lines, alone),
        *_over_bullets(lines),
        *_plural_leaders(lines),
        *_over_wide_rows(lines, set(alone)),
    ]


def _over_bullets(lines: list[Line]) -> list[Line]:
    """In a numbered or bulleted list, the plain lines where the numbering starts."""
    if not mostly(lambda line: line.marks[0], lines):
        return []
    return [
        line
        for line, below in pairwise(lines)
        if below.marks[0] and not line.marks[0] and re.sub(r"\D", "", below.marks[0]) in ("", "1")
    ]


def _in_capitals(lines: list[Line], alone: list[Line]) -> list[Line]:
    """From the top, each over two or more names that are not in capitals."""
    places = [i for i, line in enumerate(lines) if str(line).isupper() and len(str(line)) > 3]
    are_apart = all(end - start > 2 for start, end in pairwise([*places, len(lines)]))
    are_titles = len(places) > 1 and places[0] == 0 and are_apart
    return [lines[place] for place in places if are_titles and lines[place] in alone]


def _plural_leaders(lines: list[Line]) -> list[Line]:
    """Where gaps make groups, and each begins with a word such as Puffins."""
    starts = [index for index, line in enumerate(lines) if line.follows_gap or index == 0]
    are_groups = all(end - start > 2 for start, end in pairwise([*starts, len(lines)]))
    leaders = [lines[start] for start in starts]
    are_plural = all(re.fullmatch(r"(?:The )?\w+[^aiuos\W]s", str(line)) for line in leaders)
    return leaders if len(leaders) > 1 and are_groups and are_plural else []


def _over_wide_rows(lines: list[Line], alone: set[Line]) -> list[Line]:
    """A cell by itself, over rows that have three or more."""
    usual = median_low(sum(map(bool, line.cells)) for line in lines)
    last_row = max((index for index, line in enumerate(lines) if line not in alone), default=0)
    leading = [line for i, line in enumerate(lines[:last_row]) if i == 0 or line.follows_gap]
    return [line for line in leading if line in alone and line.cells[0] and usual > 2]
