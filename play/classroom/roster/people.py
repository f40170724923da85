"""A pupil's first name and surname: found in cells, told apart, and shortened for the register."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import pairwise
from os.path import commonprefix
from typing import NamedTuple

from play.base.names import same_name_key
from play.classroom.roster.table import Line, has_letters
from play.classroom.roster.words import plain

_MIDDLE_INITIAL = re.compile(r" [A-Z]\.?$")
_FULL_STOP = re.compile(r"(?<=[^\W\d][^\W\dA-Z]{2})\.$")  # not the one after an initial or Jr
_SUFFIX = re.compile(r"(?:[JjSs][Nn]?[Rr]|II|III|IV|2nd|3rd)\.?")
_ENOUGH_TO_BE_THE_CLASS = 3


class Person(NamedTuple):
    first: str
    surname: str = ""


class Use(StrEnum):
    """What a column holds."""

    FIRST = "first"
    SURNAME = "surname"
    PREFERRED = "preferred"
    WHOLE = "whole"
    SURNAME_FIRST = "surname-first"
    GROUP = "group"
    IGNORE = "ignore"

    @property
    def is_a_name(self) -> bool:
        return self not in (Use.GROUP, Use.IGNORE)


Block = dict[Use, int]  # the columns that name one pupil


def is_suffix(cell: str) -> bool:
    return bool(_SUFFIX.fullmatch(cell))


def is_nothing(cell: str) -> bool:
    return cell.casefold() in ("", "-", "–", "—", "n/a", "#n/a", "null", "none")


def blocks_of(uses: Sequence[Use]) -> list[Block]:
    """A use that comes round again starts another pupil on the same line."""
    blocks: list[Block] = [{}]
    for column, use in enumerate(uses):
        if use in blocks[-1]:
            blocks.append({})
        if use.is_a_name:
            blocks[-1][use] = column
    return blocks


def name_cells(line: Line, block: Block) -> dict[Use, str]:
    cells = {use: line.cell(column) for use, column in block.items()}
    return {
        use: _FULL_STOP.sub("", cell)
        for use, cell in cells.items()
        if has_letters(cell) and not (use is Use.PREFERRED and is_nothing(cell))
    }


def person_in(cells: dict[Use, str], is_switched: bool = False) -> Person | None:
    """`is_switched` says that a whole name with a comma in it is not in the usual order."""
    surname, whole = cells.get(Use.SURNAME, ""), cells.get(Use.WHOLE, "")
    parted = _parted(whole, is_switched)
    if both := cells.get(Use.SURNAME_FIRST):
        whole, parted = both, _surname_first(both)
    if first := cells.get(Use.PREFERRED) or cells.get(Use.FIRST):
        last_word = _without_suffix(whole).removeprefix(first).strip().split(" ")[-1]
        return _tidied(first, surname or (parted.surname if parted else last_word))
    if parted:
        return _tidied(parted.first, surname or parted.surname)
    if whole and surname:
        return _tidied(whole, surname)
    if alone := whole or surname:
        return _parted(alone, is_switched) or Person(alone.strip(", "))
    return None


def pieces_of(name: str) -> list[str]:
    """Cut at its commas, without any Jr."""
    pieces = (piece.strip() for piece in name.split(","))
    return [piece for piece in pieces if has_letters(piece) and not is_suffix(piece)]


def surname_is_last(one: str, other: str) -> bool:
    """Registers put the surname first, unless only the second name is in capitals."""
    return other.isupper() and not one.isupper()


def _parted(whole: str, is_switched: bool) -> Person | None:
    pieces = pieces_of(whole)
    if len(pieces) < 2:
        return None
    one, other = pieces[:2]
    return Person(one, other) if surname_is_last(one, other) != is_switched else Person(other, one)


def _surname_first(name: str) -> Person | None:
    """The surname ends at a comma, or with the capitals, or else before the last word."""
    if len(pieces := pieces_of(name)) > 1:
        return Person(pieces[1], pieces[0])
    words = _MIDDLE_INITIAL.sub("", _without_suffix(name)).split()
    end = next((i for i, word in enumerate(words) if not word.isupper()), 0) or len(words) - 1
    return Person(" ".join(words[end:]), " ".join(words[:end])) if end else None


def _tidied(first: str, surname: str) -> Person:
    first = _without_suffix(first)
    if surname:
        first = _MIDDLE_INITIAL.sub("", first.removesuffix(f" {surname}"))
    return Person(first, surname.replace(",", ""))


def _without_suffix(name: str) -> str:
    before, _, last = name.rpartition(" ")
    return before.rstrip(", ") if has_letters(before) and is_suffix(last) else name


def first_names_of(pupils: Iterable[str]) -> frozenset[str]:
    """Both "isla" and "isla t" for Isla T, and "mary jane" for Mary Jane S."""
    names = [plain(name) for name in pupils]
    return frozenset(part for name in names for part in (name, name.rpartition(" ")[0]) if part)


def display_names(people: list[Person], known: Sequence[str], absent: list[Person]) -> list[str]:
    """Names that tell these people from each other, and from the `absent`, such as leavers.

    `known` are the names in the class already. A pupil who fits one of them keeps it.
    """
    surnames: dict[str, set[str]] = defaultdict(set)
    for person in (*people, *absent):
        surnames[same_name_key(person.first)].add(person.surname.lower())
    letters = {first: _letters_needed(group) for first, group in surnames.items()}
    keys = {same_name_key(name) for name in known}
    names = [
        _beside(keys, person, letters[same_name_key(person.first)][person.surname.lower()])
        for person in people
    ]
    matched = len(keys & {same_name_key(name) for name in names})
    if matched >= _ENOUGH_TO_BE_THE_CLASS or matched == len(keys) > 1:
        return names
    # These are more likely newcomers, and a new Isla Patel must not pass for the Isla here.
    return [
        _shortened(person, 1) if name == person.first and same_name_key(name) in keys else name
        for name, person in zip(names, people, strict=True)
    ]


def _beside(known: set[str], person: Person, letters: int) -> str:
    """With at least this many letters of the surname, and more if the class needs them."""
    first, whole = same_name_key(person.first), same_name_key(" ".join(person))
    namesakes = [name for name in known if name == first or name.startswith(f"{first} ")]
    shortest = len(same_name_key(_shortened(person, letters)))
    fitting = [name for name in namesakes if whole.startswith(name) and len(name) >= shortest]
    if fitting:
        return _shortened(person, max(0, max(map(len, fitting)) - len(first) - 1))
    return _shortened(person, max(letters, bool(namesakes)))


def _shortened(person: Person, letters: int) -> str:
    return f"{person.first} {person.surname[:letters]}".strip()


def _letters_needed(surnames: set[str]) -> dict[str, int]:
    # In alphabetical order, the surname most like another is next to it.
    needed = dict.fromkeys(surnames, 0)
    for neighbours in pairwise(sorted(surnames)):
        shared = len(commonprefix(neighbours))  # noqa: RUF071  (letters, not paths)
        for surname in neighbours:
            # A space or an apostrophe alone would not show the difference.
            end = next((i for i in range(shared, len(surname)) if surname[i].isalnum()), shared)
            needed[surname] = max(needed[surname], end + 1)
    return needed
