"""Exact figures as they are printed.

Only expected scores are rounded. Costs are differences and sums of those, so that a reader who
checks the arithmetic on a page finds it right.
"""

from decimal import Decimal
from fractions import Fraction
from math import floor

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from play.analysis.review import Decision, Review, ReviewedRoll


def rounded(value: Fraction | int) -> Decimal:
    """Round to two decimals, with a half going up as it does at school."""
    return Decimal(floor(value * 100 + Fraction(1, 2))).scaleb(-2)


def per_cent(chance: Fraction) -> str:
    return _per_cent(rounded(_short_of_certain(chance, Fraction(1, 10_000)) * 100))


def whole_per_cent(share: Fraction) -> str:
    return _per_cent(floor(_short_of_certain(share, Fraction(1, 100)) * 100 + Fraction(1, 2)))


def _short_of_certain(chance: Fraction, margin: Fraction) -> Fraction:
    """Keep a chance from rounding to 0% unless it is impossible, or to 100% unless certain."""
    return min(max(chance, margin), 1 - margin) if 0 < chance < 1 else chance


def _per_cent(number: Decimal | int) -> str:
    return _("%(number)s%%") % {"number": number_format(number)}


def signed(value: Decimal) -> str:
    return ("\N{MINUS SIGN}" if value < 0 else "+") + number_format(abs(value))


def points(cost: Fraction | Decimal) -> str:
    if printed := rounded(Fraction(cost)):
        return _("%(number)s points") % {"number": number_format(printed)}
    return _("less than 0.01 points")


def cost_of(decision: Decision) -> Decimal:
    return rounded(decision.chosen.expected_score) - rounded(decision.best.expected_score)


def cost_of_choices(reviewed: Review) -> Decimal:
    return sum(map(cost_of, reviewed.decisions), rounded(0))


def luck(reviewed: Review) -> Decimal:
    return reviewed.score - rounded(reviewed.best_average) - cost_of_choices(reviewed)


def costliest_first(reviewed: Review) -> list[tuple[ReviewedRoll, Decision]]:
    return sorted(reviewed.mistakes, key=lambda m: (cost_of(m[1]), m[1].cost), reverse=True)
