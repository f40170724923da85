"""Match the names in a class list with the pupils already in the class."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from play.base.names import same_name_key, without_accents

MOST_SUGGESTIONS = 3
_ALIKE = 0.8
_MOST_COMPARED = 5
_FEWEST_STRANGERS = 3


class Match(NamedTuple):
    existing: int | None  # the pupil who has exactly this name, if nothing speaks against it
    maybe: tuple[int, ...] = ()  # a few pupils whom nothing else matched, the most alike first


class _Spelling(NamedTuple):
    plain: str
    first: str
    letter_pairs: frozenset[tuple[str, str]]

    @classmethod
    def of(cls, name: str) -> "_Spelling":
        key = same_name_key(name)
        letters = without_accents(key)
        plain = "".join(letter if letter.isalnum() else " " for letter in letters).strip() or key
        return cls(plain, plain.partition(" ")[0], frozenset(pairwise(f" {plain} ")))


def exact_matches(names: Mapping[int, str], pupils: Mapping[int, str]) -> dict[int, int]:
    """For each name's place, a pupil of that very name. No pupil is given twice."""
    free, found = {pupil: same_name_key(name) for pupil, name in pupils.items()}, {}
    for place, key in zip(names, map(same_name_key, names.values()), strict=True):
        if pupil := next((pupil for pupil in free if free[pupil] == key), None):
            found[place] = pupil
            del free[pupil]
    return found


def match(
    names: Mapping[int, str], pupils: Mapping[int, str], absent: Iterable[str]
) -> dict[int, Match]:
    """`absent` are the names of those in the list who are not pupils, such as leavers."""
    exact = (
        {} if is_another_class(names.values(), pupils.values()) else exact_matches(names, pupils)
    )
    # A name is not enough where another row, or another pupil, could be the same child.
    rivals = [*absent, *(name for place, name in names.items() if place not in exact)]
    rivals += [name for pupil, name in pupils.items() if pupil not in exact.values()]
    spare, ours = [*map(_Spelling.of, rivals)], {i: _Spelling.of(name) for i, name in names.items()}
    sure = {i: p for i, p in exact.items() if not any(_is_one_name(ours[i], s) for s in spare)}
    free = {pupil: _Spelling.of(n) for pupil, n in pupils.items() if pupil not in sure.values()}
    return {
        i: Match(sure[i]) if i in sure else Match(None, _most_alike(ours[i], free)) for i in ours
    }


def is_another_class(names: Collection[str], pupils: Collection[str]) -> bool:
    """Whether the list and the class each have at least as many strangers as shared first names."""
    ours, theirs = ([_Spelling.of(name).first for name in each] for each in (names, pupils))
    shared = (Counter(ours) & Counter(theirs)).total()
    return min(len(ours), len(theirs)) - shared >= max(shared, _FEWEST_STRANGERS)


def obvious_pairs(
    names: Mapping[int, str], pupils: Mapping[int, str], absent: Iterable[str]
) -> dict[int, int]:
    """For each name, the pupil who has more or less of it, where neither has a rival."""
    theirs = {pupil: _Spelling.of(name) for pupil, name in pupils.items()}
    rivals = {-place: name for place, name in enumerate(absent, start=1)}
    ours = {place: _Spelling.of(name) for place, name in {**names, **rivals}.items()}
    pairs = [(a, b) for a in ours for b in theirs if _is_one_name(ours[a], theirs[b])]
    places, chosen = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    return {a: b for a, b in pairs if places[a] == chosen[b] == 1 and a in names}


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
