"""Recognise the headings that school systems and spreadsheets put over names."""

import re
from enum import Enum, auto


class Role(Enum):
    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    WHOLE = auto()
    SURNAME_THEN_FIRST = auto()
    OTHER = auto()


_WHOSE = r"(?:(?:pupil|student|child|learner)(?:ren)?s?)"
_FIRST = r"(?:(?:first|given)(?:names?)?|(?:fore|christian|1st)names?|vorname|prénom)"
_SURNAME = r"(?:(?:last|family)(?:names?)?|(?:sur|second)names?|nachname|nom)"
_PATTERNS = {
    Role.PREFERRED: rf"(?:preferred|chosen|usual)(?:names?|{_FIRST})|preferred"
    r"|knownas(?:name)?|nickname|goesby",
    Role.FIRST: rf"(?:legal)?{_FIRST}",
    Role.SURNAME: rf"(?:legal|preferred)?{_SURNAME}",
    Role.SURNAME_THEN_FIRST: rf"(?:name)?{_SURNAME}{_FIRST}",
    Role.WHOLE: rf"(?:legal|full|display)*names?(?:of{_WHOSE})?|{_WHOSE}"
    rf"|(?:name)?{_FIRST}{_SURNAME}",
    Role.OTHER: r"id|no|number|upn|dob|dateofbirth|gender|sex|e?mail(?:address)?|class|year|group",
}
_HEADINGS = {role: re.compile(rf"{_WHOSE}?(?:{pattern})") for role, pattern in _PATTERNS.items()}


def role_of(cell: str) -> Role | None:
    for text in (cell, cell.partition("(")[0]):
        words = "".join(filter(str.isalnum, text.casefold()))
        for role, heading in _HEADINGS.items():
            if heading.fullmatch(words):
                return role
    return None


def name_columns(row: list[str], is_top_row: bool = False) -> dict[Role, int]:
    """Where the names are, if this row is a heading; otherwise nothing.

    Child, Last and Given are also surnames, so one such word alone is a heading only at the top.
    """
    roles = {index: role for index, cell in enumerate(row) if (role := role_of(cell))}
    is_plainly_a_heading = len(roles) > 1 or any("name" in row[i].casefold() for i in roles)
    if not (is_plainly_a_heading or is_top_row):
        return {}
    return {role: index for index, role in reversed(roles.items()) if role is not Role.OTHER}
