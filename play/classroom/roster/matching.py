"""Match pasted names with the pupils already in a class."""

from collections import Counter
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from play.web.names import same_name_key, without_accents

_ALIKE = 0.8


class Match(NamedTuple):
    name: str
    existing: int | None  # the pupil who has exactly this name
    maybe: tuple[int, ...]  # pupils whom nothing else matched, and whose name is like it
    is_repeated: bool


def match(names: list[str], pupils: Mapping[int, str]) -> list[Match]:
    unmatched = {pupil: same_name_key(name) for pupil, name in pupils.items()}
    keys = [same_name_key(name) for name in names]
    exact = []
    for key in keys:
        pupil = next((pupil for pupil, name in unmatched.items() if name == key), None)
        exact.append(pupil)
        if pupil is not None:
            del unmatched[pupil]

    plain, times = {pupil: _plain(name) for pupil, name in unmatched.items()}, Counter(keys)
    matches = []
    for name, key, pupil in zip(names, keys, exact, strict=True):
        candidates, wanted = (plain if pupil is None else {}), _plain(key)
        maybe = tuple(other for other, theirs in candidates.items() if _alike(wanted, theirs))
        matches.append(Match(name, pupil, maybe, pupil is None and times[key] > 1))
    return matches


def _plain(name: str) -> str:
    letters = without_accents(name)
    return "".join(letter if letter.isalnum() else " " for letter in letters).strip() or name


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one.partition(" ")[0], other.partition(" ")[0]), key=len)
    if shorter == longer or (len(shorter) > 1 and longer.startswith(shorter)):
        return True
    likeness = SequenceMatcher(None, one, other)
    return likeness.quick_ratio() >= _ALIKE and likeness.ratio() >= _ALIKE
