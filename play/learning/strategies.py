"""Ways to work out a sum without counting, each as a few hints with a sum and a picture.

A picture is a string with a letter for each cell of two ten frames: "r" is a red counter, "b" a
blue one, "o" a ring to fill, "x" a counter that is taken away and "." nothing. Capitals are lit.
"""

from collections.abc import Callable, Container
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from play.learning.facts import (
    COUNTS,
    PAIRS,
    Asked,
    Count,
    Counting,
    Dots,
    NumberFact,
    Sum,
    Way,
    askings,
    is_tens,
)
from play.rules.marks import gettext_noop

ROW, FRAME = 5, 10


class Strategy(StrEnum):
    """The strategies. Where several fit a question, the earliest is the usual one."""

    ZERO = "zero"
    DOUBLE = "double"
    HALF = "half"
    BOND = "bond"
    TEN_AND_MORE = "ten-and-more"
    MORE_OR_LESS = "more-or-less"
    SWAP = "swap"
    NEAR_DOUBLE = "near-double"
    MAKE_TEN = "make-ten"
    BACK_THROUGH_TEN = "back-through-ten"
    FIVE_AND_A_BIT = "five-and-a-bit"
    SMALL_FACT = "small-fact"
    THINK_OF_ADDING = "think-of-adding"
    COUNT = "count"


class Hint(NamedTuple):
    sentence: str
    sum: Sum
    picture: str
    is_told: bool = False  # or else its sum is asked, and has the same answer as the question
    worth: int = 1  # of each counter
    numbered: int = 0  # how many of the counters show their number


class Explanation(NamedTuple):
    strategy: Strategy
    hints: tuple[Hint, ...]  # the question, the idea, the small question and the answer

    @property
    def asked(self) -> Sum:
        return self.hints[0].sum

    @property
    def rests_on(self) -> NumberFact | None:
        """The fact that a child must know to use this strategy, if it needs one."""
        fact = self.hints[1].sum.about
        is_needed = fact != self.asked.about or self.strategy is Strategy.THINK_OF_ADDING
        return fact if is_needed else None


def explain(asked: Sum, known: Container[NumberFact] = ()) -> Explanation:
    """The usual strategy for a question, unless only another rests on a fact that is known."""
    every = explanations(asked)
    if every[0].rests_on is None:
        return every[0]
    return next((each for each in every if each.rests_on and each.rests_on in known), every[0])


@cache
def explanations(asked: Sum) -> tuple[Explanation, ...]:
    """Every strategy that fits a question, with the usual one first."""
    if isinstance(asked, Counting):
        return (_count(asked),)
    fitting = _STRATEGIES
    if not asked.pair.low:
        fitting = {Strategy.ZERO: _zero}
    elif is_tens(asked.pair):
        fitting = {Strategy.SMALL_FACT: _in_tens, Strategy.THINK_OF_ADDING: _think_of_adding}
    return tuple(_whole(name, asked, own) for name, way in fitting.items() if (own := way(asked)))


def example_of(fact: NumberFact, way: Way = Way.TOTAL) -> Sum:
    """A fact as a question: 8 + 5, 8 + ? = 13 or 13 - 5."""
    if isinstance(fact, Count):
        return Counting(Dots.FRAME, fact.total)
    return Asked(way, *(fact if way is Way.TAKE else fact[::-1]))


def sums_like(explanation: Explanation) -> list[Sum]:
    """The questions that are asked the same way and suit the same strategy, nearest first."""
    strategy, asked = explanation.strategy, explanation.asked
    if isinstance(asked, Counting):
        return [example_of(count) for count in COUNTS]
    pairs = (pair for pair in PAIRS if pair.total and is_tens(pair) == is_tens(asked.pair))
    every = [each for pair in pairs for each in askings(pair) if each.way is asked.way]
    every.sort(key=lambda each: abs(each.total - asked.total))
    usual: list[Sum] = [each for each in every if explain(each).strategy is strategy]
    if len(usual) > 1:
        return usual
    return [each for each in every if strategy in dict(explanations(each))]


_Hints = tuple[Hint, Hint] | None  # the idea and the small question, or None if it does not fit
_LOOK = {
    Way.TOTAL: gettext_noop("See them all together."),
    Way.PART: gettext_noop("The rings show what is missing."),
    Way.TAKE: gettext_noop("See what is left."),
}
_MORE = {
    1: gettext_noop("One more is the next number."),
    2: gettext_noop("For two more, jump over one number."),
}
_LESS = {
    1: gettext_noop("One less is the number before."),
    2: gettext_noop("For two less, jump back over one number."),
}
_ALL_FULL = gettext_noop("Every cell is full.")
_FILL_THE_TEN = gettext_noop("Fill the ten first.")
_SMALL_SUM = {
    ROW: (
        gettext_noop("Leave the five. Do the small sum."),
        gettext_noop("Now put the five back."),
    ),
    FRAME: (
        gettext_noop("Leave the ten. Do the small sum."),
        gettext_noop("Now put the ten back."),
    ),
}


def _worth(asked: Asked) -> int:
    return FRAME if is_tens(asked.pair) else 1


def _parts(asked: Asked) -> tuple[str, str]:
    """The counters of the two parts: what stays comes first, and in adding the larger does."""
    shown, other = asked.shown // _worth(asked), asked.other // _worth(asked)
    if asked.way is Way.TOTAL:
        return "r" * max(shown, other), "b" * min(shown, other)
    return ("r" * shown, "o" * other) if asked.way is Way.PART else ("r" * other, "x" * shown)


def _apart(first: str, second: str) -> str:
    """Two groups, with a row or a frame each where they fit one."""
    if len(first) <= ROW >= len(second):
        return first.ljust(ROW, ".") + second
    needs_two_frames = len(first) <= FRAME < len(first + second)
    return first.ljust(FRAME * needs_two_frames, ".") + second


def _look(asked: Asked, sentence: str = "") -> Hint:
    """The question itself, with what is to be found lit."""
    first, second = _parts(asked)
    first = first if asked.way is Way.PART else first.upper()
    second = second if asked.way is Way.TAKE else second.upper()
    return Hint(sentence or _LOOK[asked.way], asked, first + second, worth=_worth(asked))


def _plain(asked: Asked, sentence: str) -> Hint:
    return Hint(sentence, asked, "".join(_parts(asked)), worth=_worth(asked))


def _whole(strategy: Strategy, asked: Asked, hints: tuple[Hint, Hint]) -> Explanation:
    """Add the question before a strategy's own two hints, and the answer after them."""
    first, second = _parts(asked)
    opening, closing = first + second, hints[1].picture.lower()
    if strategy is Strategy.SWAP:
        opening = second + first
    elif asked.way is Way.TOTAL and first and second:
        opening = _apart(first, second)
    elif asked.way is Way.TAKE:
        opening = "r" * len(opening)
    if asked.way is Way.PART:
        closing = closing.replace("x", "")
    question = Hint("", asked, opening, worth=_worth(asked))
    answer = question._replace(picture=closing.replace("o", "b"), is_told=True)
    return Explanation(strategy, (question, *hints, answer))


def _count(asked: Counting) -> Explanation:
    question = Hint("", asked, "r" * asked.answer)
    touch = question._replace(sentence=gettext_noop("Touch each dot as you count."))
    nearly = question._replace(
        sentence=gettext_noop("Count the dots with me."), numbered=asked.answer - 1
    )
    answer = question._replace(is_told=True, numbered=asked.answer)
    return Explanation(Strategy.COUNT, (question, touch, nearly, answer))


def _zero(asked: Asked) -> _Hints:
    if asked.way is Way.TOTAL or (asked.way is Way.PART and asked.other):
        idea = gettext_noop("Adding zero changes nothing.")
    elif asked.way is Way.PART:
        idea = gettext_noop("You have them all already.")
    elif asked.other:
        idea = gettext_noop("Taking away zero changes nothing.")
    else:
        idea = gettext_noop("They all go away.")
    return _plain(asked, idea), _look(asked, "" if asked.answer else idea)


def _double(asked: Asked) -> _Hints:
    if asked.way is not Way.TOTAL or asked.shown != asked.other:
        return None
    size = asked.shown
    double = _apart("R" * size, "B" * size)
    idea = Hint(gettext_noop("They match. It is a double."), asked, double)
    if size == FRAME:
        return idea, _look(asked, gettext_noop("Two full frames are two tens."))
    return idea, (_look(asked) if size <= ROW else _two_fives(asked))


def _two_fives(asked: Asked) -> Hint:
    first, second = _parts(asked)
    picture = (first[:ROW] + second[:ROW]).upper() + first[ROW:] + second[ROW:]
    rest = _adding(FRAME, asked.total - FRAME)
    return Hint(gettext_noop("The two fives make ten."), rest, picture)


def _half(asked: Asked) -> _Hints:
    if asked.way is Way.TOTAL or asked.shown != asked.other:
        return None
    first, second = _parts(asked)
    halves = _apart(first, second.replace("x", "r"))
    lit = _apart(first.upper(), second.upper())
    return (
        Hint(gettext_noop("Split it into two halves."), asked, halves),
        Hint(gettext_noop("The two halves match."), asked, lit),
    )


def _bond(asked: Asked) -> _Hints:
    if asked.total == 2 * FRAME:
        return _small_sum(FRAME, asked)
    if asked.total != FRAME:
        return None
    if asked.way is Way.TOTAL:
        return _plain(asked, gettext_noop("See how they fit together.")), _look(asked, _ALL_FULL)
    if asked.way is Way.PART:
        return _plain(asked, gettext_noop("Look at the empty cells.")), _look(asked)
    return Hint(_ALL_FULL, asked, "R" * FRAME), _look(asked)


def _full_and_more(full: int, asked: Asked) -> _Hints:
    """A full row or frame, and fewer than that again."""
    if asked.pair.high != full or asked.pair.low == full:
        return None
    whole, bit = sorted(_parts(asked), key=len, reverse=True)
    idea = (
        gettext_noop("Look for the full row.")
        if full == ROW
        else gettext_noop("Look for the full frame.")
    )
    before_taking = (whole.upper() + bit).replace("x", "r").replace("X", "R")
    look = _look(asked)
    lit = "".join(sorted(look.picture, key=lambda letter: letter.lower() != whole[0]))
    return Hint(idea, asked, before_taking), look._replace(picture=lit)


def _small_sum(full: int, asked: Asked) -> _Hints:
    """Set aside a full row or frame of the larger part, and do what remains."""
    if asked.pair.high <= full or asked.total > 2 * full:
        return None
    larger, smaller = sorted(_parts(asked), key=len, reverse=True)
    picture = larger[:full] + (larger[full:] + smaller).upper()
    leave, put_back = _SMALL_SUM[full]
    if asked.shown > asked.other:
        small = asked._replace(shown=asked.shown - full)
    else:
        small = asked._replace(other=asked.other - full)
    if small.answer == asked.answer:
        return Hint(leave, small, picture), Hint(_LOOK[asked.way], small, picture)
    rest = smaller.upper() if asked.way is Way.TOTAL else smaller
    return (
        Hint(leave, small, picture, is_told=True),
        Hint(put_back, _adding(full, small.answer), larger.upper() + rest),
    )


def _more_or_less(asked: Asked) -> _Hints:
    way, shown, other = asked
    if way is Way.TOTAL and other in _MORE and shown >= other:
        idea = gettext_noop("Start with the bigger number.")
        return Hint(idea, asked, "R" * shown + "b" * other), _more(asked)
    if way is Way.PART and other in _MORE:
        return _plain(asked, gettext_noop("You are nearly there.")), _look(asked)
    if way is Way.TOTAL or shown not in _LESS:
        return None
    taking = asked._replace(way=Way.TAKE)
    if way is Way.TAKE:
        return _plain(asked, gettext_noop("Only a little goes away.")), _look(asked, _LESS[shown])
    idea = gettext_noop("Take away the part that you have.")
    return (
        Hint(idea, taking, "o" * other + "r" * shown),
        Hint(_LESS[shown], taking, "O" * other + "r" * shown),
    )


def _more(asked: Asked) -> Hint:
    return Hint(_MORE[asked.other], asked, "r" * asked.shown + "B" * asked.other)


def _swap(asked: Asked) -> _Hints:
    if asked.way is not Way.TOTAL or asked.shown not in _MORE or asked.shown >= asked.other:
        return None
    swapped = _adding(asked.other, asked.shown)
    return _plain(swapped, gettext_noop("Swap them round. Put the bigger first.")), _more(swapped)


def _five_and_a_bit(asked: Asked) -> _Hints:
    low, high = asked.pair
    if asked.way is Way.TOTAL and ROW <= low < high < FRAME:
        rows = _apart(*(part[:ROW].upper() + part[ROW:] for part in _parts(asked)))
        return Hint(gettext_noop("Look for the full row."), asked, rows), _two_fives(asked)
    # For 9 - 6, splitting off a five is a longer way round than to think of adding.
    can_split = asked.total < FRAME and asked.way is not Way.TAKE
    return _full_and_more(ROW, asked) or (_small_sum(ROW, asked) if can_split else None)


def _near_double(asked: Asked) -> _Hints:
    low, high = asked.pair
    if asked.way is Way.TAKE or high != low + 1 or low < 2:
        return None
    idea, more = gettext_noop("Start with a double."), gettext_noop("Now there is one more.")
    if asked.way is Way.TOTAL:
        return (
            Hint(idea, _adding(low, low), _apart("R" * low + "r", "B" * low), is_told=True),
            Hint(more, _adding(2 * low, 1), _apart("r" * low + "R", "b" * low)),
        )
    shown = asked.shown
    extra = "o" * (shown == low)
    double = Hint(idea, _adding(shown, shown), _apart("R" * shown, "O" * shown + extra), True)
    if extra:
        return double, Hint(more, _adding(low, 1), _apart("r" * low, "O" * high))
    less = gettext_noop("You need one less than that.")
    return double, Hint(less, Asked(Way.TAKE, 1, low), _apart("r" * high, "O" * low + "X"))


def _make_ten(asked: Asked) -> _Hints:
    if asked.way is Way.TAKE or not asked.pair.high < FRAME < asked.total:
        return None
    first, second = _parts(asked)
    to_ten, past_ten = FRAME - len(first), asked.total - FRAME
    filled = (first + second[:to_ten]).upper() + second[to_ten:]
    ten = Hint(_FILL_THE_TEN, _adding(len(first), to_ten), filled, is_told=True)
    if asked.way is Way.TOTAL:
        rest = gettext_noop("Now it is ten and some more.")
        return ten, Hint(rest, _adding(FRAME, past_ten), filled.swapcase())
    rest = gettext_noop("Add the rings in both frames.")
    return ten, Hint(rest, _adding(to_ten, past_ten), first + second.upper())


def _back_through_ten(asked: Asked) -> _Hints:
    if asked.way is not Way.TAKE or not asked.pair.high < FRAME < asked.total:
        return None
    to_ten = asked.total - FRAME
    ten, rest = Asked(Way.TAKE, to_ten, FRAME), Asked(Way.TAKE, asked.shown - to_ten, asked.other)
    return (
        _plain(ten, gettext_noop("Go back to ten first."))._replace(is_told=True),
        Hint(gettext_noop("Now take away the rest."), rest, _look(rest).picture + "x" * to_ten),
    )


def _small_fact(asked: Asked) -> _Hints:
    return _small_sum(FRAME, asked) if asked.total < 2 * FRAME else None


def _in_tens(asked: Asked) -> _Hints:
    small = Asked(asked.way, asked.shown // FRAME, asked.other // FRAME)
    return (
        _plain(small, gettext_noop("Do the small sum first."))._replace(is_told=True),
        _look(asked, gettext_noop("Now each counter is ten.")),
    )


def _think_of_adding(asked: Asked) -> _Hints:
    if asked.way is not Way.TAKE:
        return None
    adding = asked._replace(way=Way.PART)
    return _plain(adding, gettext_noop("Think of adding.")), _look(adding)


def _adding(one: int, other: int) -> Asked:
    return Asked(Way.TOTAL, one, other)


_STRATEGIES: dict[Strategy, Callable[[Asked], _Hints]] = {
    Strategy.DOUBLE: _double,
    Strategy.HALF: _half,
    Strategy.BOND: _bond,
    Strategy.TEN_AND_MORE: partial(_full_and_more, FRAME),
    Strategy.MORE_OR_LESS: _more_or_less,
    Strategy.SWAP: _swap,
    Strategy.NEAR_DOUBLE: _near_double,
    Strategy.MAKE_TEN: _make_ten,
    Strategy.BACK_THROUGH_TEN: _back_through_ten,
    Strategy.FIVE_AND_A_BIT: _five_and_a_bit,
    Strategy.SMALL_FACT: _small_fact,
    Strategy.THINK_OF_ADDING: _think_of_adding,
}
