"""The shortest names that tell pupils apart."""

from collections import defaultdict
from itertools import pairwise
from os.path import commonprefix

from play.classroom.roster.columns import Person
from play.web.names import same_name_key


def display_names(people: list[Person]) -> list[str]:
    surnames: dict[str, set[str]] = defaultdict(set)
    for person in people:
        surnames[same_name_key(person.first)].add(person.surname.lower())
    letters = {first: _letters_needed(group) for first, group in surnames.items()}
    return [
        f"{first} {surname[: letters[same_name_key(first)][surname.lower()]]}".strip()
        for first, surname in people
    ]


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
