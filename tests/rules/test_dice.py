from collections import Counter
from itertools import pairwise

import pytest

from play.rules.codes import new_code, read_code, spell_code
from play.rules.dice import pair_at


@pytest.mark.parametrize(
    ("code", "stream", "pairs"),
    [
        ("K7QM3XPD", 0, [(6, 4), (6, 3), (4, 6), (2, 5), (6, 3), (6, 4)]),
        ("00000000", 0, [(3, 4), (2, 2), (5, 6), (4, 3), (6, 6), (1, 4)]),
        ("K7QM3XPD", 11, [(3, 4), (1, 1), (6, 6)]),
    ],
)
def test_known_codes_give_the_same_dice_for_ever(code, stream, pairs):
    assert [pair_at(code, stream, index) for index in range(len(pairs))] == pairs


def chi_squared(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_36_pairs_are_equally_likely_and_one_roll_says_nothing_of_the_next():
    pairs = [pair_at(f"{code:08}", 0, index) for code in range(12_000) for index in range(9)]
    # With 35 degrees of freedom, fair dice pass 66.6 one time in a thousand.
    assert chi_squared(pairs, 36) < 66.6
    assert chi_squared(((a[0], b[0]) for a, b in pairwise(pairs)), 36) < 66.6


@pytest.mark.parametrize("typed", ["10AB-CD01", "10abcd01", " io ab cd ol ", "1OAB–CDOI\u200b"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "10ABCD01"


@pytest.mark.parametrize("typed", ["", "1234567", "123456789", "1234567U", "1234567é", "<script>"])
def test_an_impossible_code_is_refused(typed):
    with pytest.raises(ValueError, match="8 letters"):
        read_code(typed)


def test_a_new_code_reads_back_as_it_is_spelt():
    code = new_code()
    assert read_code(spell_code(code)) == code
