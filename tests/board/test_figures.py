from fractions import Fraction

import pytest

from play.board.figures import per_cent, whole_per_cent


@pytest.mark.parametrize(
    ("chance", "whole", "exact"),
    [
        ("0", "0%", "0.00%"),
        ("1/1000000", "1%", "0.01%"),
        ("1/8", "13%", "12.50%"),
        ("999/1000", "99%", "99.90%"),
        ("999999/1000000", "99%", "99.99%"),
        ("1", "100%", "100.00%"),
    ],
)
def test_only_a_certainty_is_100_per_cent_and_only_an_impossibility_0(chance, whole, exact):
    assert (whole_per_cent(Fraction(chance)), per_cent(Fraction(chance))) == (whole, exact)
