"""Match the names in a class list with the pupils already in the class."""

from collections import Counter
from collections.abc import Mapping
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from play.base.names import same_name_key, without_accents

MOST_SUGGESTIONS = 3
_ALIKE = 0.8
_MOST_COMPARED = 5


class Match(NamedTuple):
    name: str
    existing: int | None  # the pupil who has exactly this name
    maybe: tuple[int, ...]  # a few pupils whom nothing else matched, the most alike first
    is_repeated: bool


class _Spelling(NamedTuple):
    plain: str
    first: str
    letter_pairs: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, key: str) -> "_Spelling":
        letters = without_accents(key)
        plain = "".join(letter if letter.isalnum() else " " for letter in letters).strip() or key
        return cls(plain, plain.partition(" ")[0], frozenset(pairwise(f" {plain} ")))


def match(names: list[str], pupils: Mapping[int, str]) -> list[Match]:
    unmatched = {pupil: same_name_key(name) for pupil, name in pupils.items()}
    keys = [same_name_key(name) for name in names]
    exact = []
    for key in keys:
        pupil = next((pupil for pupil, name in unmatched.items() if name == key), None)
        exact.append(pupil)
        if pupil is not None:
            del unmatched[pupil]

    # A name is not enough where a row that matched nobody could be the same child.
    spare = [_Spelling.of(key) for key, pupil in zip(keys, exact, strict=True) if pupil is None]
    for place, (key, pupil) in enumerate(zip(keys, exact, strict=True)):
        spelling = _Spelling.of(key)
        if pupil is not None and any(_is_one_name(spelling, other) for other in spare):
            exact[place], unmatched[pupil] = None, key

    spellings = {pupil: _Spelling.of(key) for pupil, key in unmatched.items()}
    times = Counter(keys)
    return [
        Match(name, None, _most_alike(_Spelling.of(key), spellings), times[key] > 1)
        if pupil is None
        else Match(name, pupil, (), is_repeated=False)
        for name, key, pupil in zip(names, keys, exact, strict=True)
    ]


def obvious_pairs(names: Mapping[int, str], pupils: Mapping[int, str]) -> dict[int, int]:
    """For each name, the pupil who has more or less of it, where neither has a rival."""
    theirs = {pupil: _Spelling.of(same_name_key(name)) for pupil, name in pupils.items()}
    ours = {place: _Spelling.of(same_name_key(name)) for place, name in names.items()}
    pairs = [(a, b) for a in ours for b in theirs if _is_one_name(ours[a], theirs[b])]
    places, chosen = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    return {place: pupil for place, pupil in pairs if places[place] == chosen[pupil] == 1}


def _is_one_name(one: _Spelling, other: _Spelling) -> bool:
    """Such as Oliver, Oliver S and Oliver Singh, but not Oliver T, nor Pupil 1 and Pupil 12."""
    shorter, longer = sorted((one.plain, other.plain), key=len)
    rest = longer[len(shorter) :]
    return one.first == other.first and longer.startswith(shorter) and not rest[:1].isdigit()


def _most_alike(wanted: _Spelling, pupils: dict[int, _Spelling]) -> tuple[int, ...]:
    def closeness(pupil: int) -> tuple[bool, float]:
        ours, theirs = wanted.letter_pairs, pupils[pupil].letter_pairs
        return _begin_alike(wanted, pupils[pupil]), len(ours & theirs) / (len(ours) + len(theirs))

    # Comparing spellings is slow: every pair of 120 names would take more than a second.
    nearest = nlargest(_MOST_COMPARED, pupils, key=closeness)
    return tuple(pupil for pupil in nearest if _alike(wanted, pupils[pupil]))[:MOST_SUGGESTIONS]


def _begin_alike(one: _Spelling, other: _Spelling) -> bool:
    shorter, longer = sorted((one.first, other.first), key=len)
    return shorter == longer or (len(shorter) > 1 and longer.startswith(shorter))


def _alike(one: _Spelling, other: _Spelling) -> bool:
    if _begin_alike(one, other):
        return True
    return SequenceMatcher(None, one.plain, other.plain).ratio() >= _ALIKE
