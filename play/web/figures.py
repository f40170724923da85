"""Exact figures, rounded once, as they are printed."""

from decimal import Decimal
from fractions import Fraction
from math import floor


def rounded(value: Fraction | int) -> Decimal:
    """To two decimals, with a half going up as it does at school."""
    return Decimal(floor(value * 100 + Fraction(1, 2))).scaleb(-2)


def per_cent(chance: Fraction) -> str:
    return f"{rounded(chance * 100)}%"


def signed(value: Decimal) -> str:
    return f"\N{MINUS SIGN}{-value}" if value < 0 else f"+{value}"


def points(cost: Fraction) -> str:
    return f"{rounded(cost)} points" if rounded(cost) else "less than 0.01 points"
