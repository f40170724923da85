"""The shortest names that tell pupils apart."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from os.path import commonprefix

from play.classroom.roster.people import Person
from play.web.names import same_name_key

_ENOUGH_TO_BE_THE_CLASS = 3


def display_names(people: list[Person], known: Sequence[str] = ()) -> list[str]:
    """`known` are the names in the class already. A pupil who fits one of them keeps it."""
    surnames: dict[str, set[str]] = defaultdict(set)
    for person in people:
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
