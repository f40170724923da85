from datetime import date, timedelta

import pytest

from play.analysis.par import par_box
from play.analysis.review import review
from play.rules import Rules
from play.rules.dice import pair_at
from tests.helpers.game_strategies import EVERY_RULE_SET


@pytest.mark.parametrize("rules", [rules for rules in EVERY_RULE_SET if rules.tiles == 9])
def test_par_makes_no_mistake_on_the_dice_of_its_code(rules):
    for code in ("A", "B", "C"):
        box = par_box(rules, code)
        assert box.is_finished
        assert review(box, rules).mistakes == ()
        for index, throw in enumerate(box.throws):
            assert throw.dice == pair_at(code, 0, index)[: len(throw.dice)]


@pytest.mark.parametrize(
    ("day", "roll", "shut"), [("2027-07-20", 5, (1, 4, 5)), ("2029-10-17", 6, (1, 5))]
)
def test_a_tie_goes_to_the_highest_tiles(day, roll, shut):
    decision = review(par_box(Rules(), f"day:{day}"), Rules()).rolls[roll - 1].closure
    assert decision.chosen in decision.equal_options
    assert decision.chosen.action.tiles == shut


def test_par_has_no_foresight_so_it_averages_what_best_play_does():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(1000)]
    scores = [sum(par_box(Rules(), f"day:{day}").open_tiles) for day in days]
    assert sum(scores) / len(scores) == pytest.approx(11.01, abs=0.75)  # three standard errors
