"""What a child is working on, in a parent's words, and a game to play with it at home."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from play.base.text import Text
from play.learning.facts import Step
from play.practice.tasks.plans import Plan, Task


class HomeGame(NamedTuple):
    aim: Text
    name: Text
    how: Text


HOME_GAMES = {
    Step.COUNTING: HomeGame(
        _("Counting up to ten things, and seeing small numbers at a glance."),
        _("Roll and fetch"),
        _(
            "Roll a die. How many dots? Fetch that many spoons or socks, and count them together. "
            "When that is easy, cover the die after one quick look."
        ),
    ),
    Step.WITHIN_5: HomeGame(
        _("Adding and taking away with numbers up to 5."),
        _("Under the cup"),
        _(
            "Count out up to five buttons together. Hide some under a cup. How many are hiding? "
            "Lift the cup to check, then swap over."
        ),
    ),
    Step.ONE_MORE: HomeGame(
        _("Adding and taking away 1, and knowing that adding 0 changes nothing."),
        _("One more, one less"),
        _(
            "Roll a die. Say the number that is one more, then the number that is one less. "
            "Take turns, and now and then ask for “none more”."
        ),
    ),
    Step.BONDS_TO_10: HomeGame(
        _("The pairs of numbers that make 10, such as 3 and 7."),
        _("Ten fingers"),
        _(
            "Hold up some of your fingers. How many more make ten? Count the folded ones to check. "
            "When that is easy, play with your hands behind your back."
        ),
    ),
    Step.TWO_MORE: HomeGame(
        _("Adding and taking away 2."),
        _("Two in the pot"),
        _(
            "Count up to seven coins into a pot, and cover it. Drop in two more. How many now? "
            "Tip them out to check. Then try taking two out."
        ),
    ),
    Step.WITHIN_10: HomeGame(
        _("The last few facts below 10, such as 3 + 4 and 4 + 5."),
        _("Two handfuls"),
        _(
            "Each take three, four or five pieces of pasta, and open your hands together. "
            "How many in all? Close one hand. How many are hiding?"
        ),
    ),
    Step.TEN_AND_MORE: HomeGame(
        _("Seeing the teen numbers as ten and some more, such as 10 + 4 = 14."),
        _("Ten pence and pennies"),
        _(
            "Put down a 10p coin and a few pennies. How much is there? "
            "Take away the pennies, or the 10p. How much is left?"
        ),
    ),
    Step.TEENS: HomeGame(
        _("Using 4 + 3 to work out 14 + 3."),
        _("Keep the ten"),
        _(
            "Put ten coins in a purse, and four beside it: that is 14. Add three more beside it. "
            "How many now? The ten in the purse never needs counting."
        ),
    ),
    Step.DOUBLES: HomeGame(
        _("Doubles, such as 6 + 6, and their neighbours, such as 6 + 7."),
        _("Copy my tower"),
        _(
            "Build a tower of five to nine bricks, and let your child build its twin. How many "
            "bricks in all? Add one brick to one tower. How many now?"
        ),
    ),
    Step.ACROSS_TEN: HomeGame(
        _("Sums that go past 10, such as 8 + 5, by making ten first."),
        _("Fill the egg box"),
        _(
            "Cut an egg box down to ten holes, and put a button in seven, eight or nine of them. "
            "Take a few more buttons. Fill the box first, then add what is left over."
        ),
    ),
    Step.BONDS_TO_20: HomeGame(
        _("The pairs of numbers that make 20, such as 13 and 7."),
        _("Change from 20p"),
        _(
            "Play shops, with prices up to 20p. Pay with a 20p coin, and let your child work out "
            "your change. Then swap over."
        ),
    ),
    Step.TENS: HomeGame(
        _("Using 3 + 4 to work out 30 + 40."),
        _("Towers of ten"),
        _(
            "Build nine towers of ten bricks. Each take a few, and count them in tens. "
            "How many bricks in all? Hide some towers. How many bricks are left?"
        ),
    ),
    Step.TENS_TO_100: HomeGame(
        _("The pairs of tens that make 100, such as 30 and 70."),
        _("Ten fingers"),
        _("Pretend that each finger is worth ten. Hold some up. How many more make 100?"),
    ),
}

_HIDE_ONE = _("Roll two dice, and hide one under a cup. Say the total. How many dots are hiding?")
_ADD_TEN = _("Roll a die, and add ten to it. How many more would make twenty?")
_IN_TENS = _("Each dot is worth ten. Roll a die. What is it worth? How many more would make 100?")
_TO_FIVE = _("Roll a die, and roll again if it is a 6. How many more would make five?")
WITH_REAL_DICE = {
    Step.COUNTING: HOME_GAMES[Step.COUNTING].how,
    Step.WITHIN_5: _TO_FIVE,
    Step.ONE_MORE: HOME_GAMES[Step.ONE_MORE].how,
    Step.BONDS_TO_10: _("Roll a die. How many more would make ten? Check on your fingers."),
    Step.TWO_MORE: _("Roll a die, and say the number that is two more. Take turns."),
    Step.WITHIN_10: _HIDE_ONE,
    Step.TEN_AND_MORE: _ADD_TEN,
    Step.DOUBLES: _("Roll a die, and add four. What is double that number?"),
    Step.ACROSS_TEN: _("Start at 8 or 9. Roll a die, and add it on by making ten first."),
    Step.TEENS: _("Roll two dice. Add ten to the first, and then add the second."),
    Step.BONDS_TO_20: _ADD_TEN,
    Step.TENS: _IN_TENS,
    Step.TENS_TO_100: _IN_TENS,
}

_MAKING_TOTALS = HomeGame(
    _("Finding numbers that add up to the total on two dice."),
    _("Shut the box"),
    _(
        "Write 1 to 9 on paper, and roll two dice. Cross out numbers that add up to the dice. "
        "Keep going until you are stuck. Can you cross them all out?"
    ),
)


def home_game(plan: Plan, step: Step) -> HomeGame:
    """The home game for a task, or for `step` if the task has no game of its own."""
    if plan.task is Task.GAME:
        return _MAKING_TOTALS
    if plan.task is not Task.MAKE:
        return HOME_GAMES[step]
    total = {"total": plan.size}
    how = ngettext(
        "Count out %(total)d button together. Hide some under a cup. How many are hiding? "
        "Lift the cup to check, then swap over.",
        "Count out %(total)d buttons together. Hide some under a cup. How many are hiding? "
        "Lift the cup to check, then swap over.",
        plan.size,
    )
    return HomeGame(
        _("The pairs of numbers that make %(total)d.") % total, _("Under the cup"), how % total
    )
