"""Each strategy's name, and two sentences that explain it to a parent. Show them with `gettext`."""

from play.learning.strategies import Strategy
from play.rules.marks import gettext_noop

NAMES = {
    Strategy.ZERO: gettext_noop("Zero"),
    Strategy.DOUBLE: gettext_noop("A double"),
    Strategy.HALF: gettext_noop("A half"),
    Strategy.BOND: gettext_noop("A bond to 10 or 20"),
    Strategy.TEN_AND_MORE: gettext_noop("Ten and some more"),
    Strategy.MORE_OR_LESS: gettext_noop("One or two more or less"),
    Strategy.SWAP: gettext_noop("Swap them round"),
    Strategy.FIVE_AND_A_BIT: gettext_noop("Five and a bit"),
    Strategy.NEAR_DOUBLE: gettext_noop("A near double"),
    Strategy.MAKE_TEN: gettext_noop("Make ten"),
    Strategy.BACK_THROUGH_TEN: gettext_noop("Back through ten"),
    Strategy.SMALL_FACT: gettext_noop("Use a small fact"),
    Strategy.THINK_OF_ADDING: gettext_noop("Think of adding"),
    Strategy.COUNT: gettext_noop("Count the dots"),
}
FOR_PARENTS = {
    Strategy.ZERO: gettext_noop(
        "Adding or taking away zero changes nothing. Taking everything away leaves zero."
    ),
    Strategy.DOUBLE: gettext_noop(
        "A double is the same number twice, like the fingers on two hands. "
        "Doubles are worth knowing by heart, because other sums lean on them."
    ),
    Strategy.HALF: gettext_noop(
        "Halving undoes a double. A child who knows double 6 also knows 12 take away 6."
    ),
    Strategy.BOND: gettext_noop(
        "Some pairs, such as 7 and 3, fill a frame of ten exactly. "
        "The same pairs help to make 20, as 17 and 3 do."
    ),
    Strategy.TEN_AND_MORE: gettext_noop(
        "A number such as 14 is one full ten and 4 more. "
        "Take either part away, and the other is left."
    ),
    Strategy.MORE_OR_LESS: gettext_noop(
        "One more is the next number, and one less is the number before. "
        "For two more or less, jump over one number."
    ),
    Strategy.SWAP: gettext_noop(
        "Numbers can be added in either order. For 2 and 7, start with 7 and think of two more."
    ),
    Strategy.FIVE_AND_A_BIT: gettext_noop(
        "The numbers from 6 to 9 are a full hand and some more fingers. "
        "A child who sees 8 as 5 and 3 has no need to count."
    ),
    Strategy.NEAR_DOUBLE: gettext_noop(
        "When two numbers are neighbours, start with a double. "
        "So 6 and 7 is double 6, and one more."
    ),
    Strategy.MAKE_TEN: gettext_noop(
        "Fill a ten first, and then add what is left. For 8 and 5, move 2 across to make 10 and 3."
    ),
    Strategy.BACK_THROUGH_TEN: gettext_noop(
        "Take away in two goes, with a stop at ten. For 13 take away 5, take 3 and then 2 more."
    ),
    Strategy.SMALL_FACT: gettext_noop(
        "A small sum helps with a bigger one. Knowing 4 and 3 gives 14 and 3, and also 40 and 30."
    ),
    Strategy.THINK_OF_ADDING: gettext_noop(
        "Taking away is finding a missing part. For 9 take away 6, ask what goes with 6 to make 9."
    ),
    Strategy.COUNT: gettext_noop(
        "Touch each thing once, and say one number for each. "
        "The last number tells how many there are."
    ),
}
