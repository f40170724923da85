"""A strategy as words and pictures, for practice, the whiteboard and the family game."""

from itertools import combinations

from django.utils.translation import gettext as _

from play.board.pictures import UNKNOWN, Scene, numerals, sentence, ten_frames, working
from play.board.words import plus
from play.learning.facts import LARGEST_TOTAL, Asked, Counting, Dots, Sum, Way
from play.learning.strategies import FRAME, Explanation, explain
from play.rules.marks import gettext_noop

IDEA, SMALL_QUESTION, WHOLE_ANSWER = 1, 2, 3  # the steps of help; later slips stay on the last
NO_NUMBER = gettext_noop("Press a number first.")


def solved(asked: Sum) -> str:
    if isinstance(asked, Counting):
        return str(asked.answer)
    return str(asked).replace(UNKNOWN, str(asked.answer))


def in_words(asked: Sum) -> str:
    if isinstance(asked, Counting):
        return _("How many dots?")
    shown, other, total = asked.shown, asked.other, asked.total
    if asked.way is Way.TOTAL:
        return _("What is %(shown)s + %(other)s?") % {"shown": shown, "other": other}
    if asked.way is Way.PART:
        return _("%(shown)s and what make %(total)s?") % {"shown": shown, "total": total}
    return _("What is %(total)s take away %(shown)s?") % {"total": total, "shown": shown}


def _answer_in_words(asked: Sum) -> str:
    if isinstance(asked, Counting):
        return _("It is %(total)s.") % {"total": asked.answer}
    shown, other, total = asked.shown, asked.other, asked.total
    if asked.way is Way.TAKE:
        said = _("%(whole)s take away %(taken)s leaves %(left)s.")
        return said % {"whole": total, "taken": shown, "left": other}
    return _("%(tiles)s makes %(total)s.") % {"tiles": plus((shown, other)), "total": total}


def strategy_scene(explanation: Explanation, step: int) -> Scene:
    """One hint of a strategy. Step 0 is the bare question."""
    hint = explanation.hints[step]
    said = _answer_in_words(hint.sum) if hint.is_told else in_words(hint.sum)
    picture = working(explanation, step, sums_so_far(explanation, step))
    if hint.sentence:
        return Scene(_(hint.sentence), said, (picture,))
    return Scene(said, "", (picture,))


def sums_so_far(explanation: Explanation, step: int) -> tuple[str, ...]:
    """The question and the working below it. At the last step, they are all solved."""
    lines = (
        solved(hint.sum) if hint.is_told or step == WHOLE_ANSWER else _written(hint.sum)
        for hint in explanation.hints[: step + 1]
    )
    return tuple(dict.fromkeys(lines))


def _written(asked: Sum) -> str:
    return UNKNOWN if isinstance(asked, Counting) else str(asked)


def sum_question(headline: str, numbers: tuple[int, ...]) -> Scene:
    """Ask for a total, to be given on the number pad."""
    asking = _("What is %(numbers)s?") % {"numbers": plus(numbers)}
    return Scene(headline, asking, (sentence(numbers, UNKNOWN),))


def sum_help(numbers: tuple[int, ...], step: int) -> Scene:
    """The help after a wrong total on the number pad. Only the last step tells the total."""
    total = sum(numbers)
    press = _("Now press %(total)s.") % {"total": total}
    if len(numbers) == 1:
        asking = press if step >= WHOLE_ANSWER else _("What number is on it?")
        return Scene(_("Only one tile is open."), asking, (numerals(total),))
    if len(numbers) == 2 and total <= LARGEST_TOTAL:
        scene = strategy_scene(explain(Asked(Way.TOTAL, *numbers)), min(step, WHOLE_ANSWER))
        return scene._replace(detail=press) if step >= WHOLE_ANSWER else scene
    if step >= WHOLE_ANSWER:
        said = _("%(tiles)s makes %(total)s.") % {"tiles": plus(sorted(numbers)), "total": total}
        return Scene(said, press, (numerals(total),))
    return _long_sum(sorted(numbers), step)


def _long_sum(tiles: list[int], step: int) -> Scene:
    """Help with a score that two ten frames cannot hold, or that has more than two tiles."""
    if step == IDEA and len(tiles) > 2:
        pair = max(combinations(tiles, 2), key=lambda two: (sum(two) == FRAME, -sum(two)))
        if sum(pair) <= LARGEST_TOTAL:
            first = strategy_scene(explain(Asked(Way.TOTAL, *pair[::-1])), WHOLE_ANSWER)
            return Scene(_("Add two tiles at a time."), first.headline, first.pictures)
    so_far, last = sum(tiles[:-1]), tiles[-1]
    asked, ones = Asked(Way.TOTAL, so_far, last), so_far % FRAME
    headline = _("Add two tiles at a time.")
    if len(tiles) > 2:
        headline = _("%(tiles)s makes %(total)s.") % {"tiles": plus(tiles[:-1]), "total": so_far}
    if asked.total <= LARGEST_TOTAL:
        return Scene(headline, in_words(asked), strategy_scene(explain(asked), step).pictures)
    small = Asked(Way.TOTAL, ones, last - FRAME * (ones + last > LARGEST_TOTAL))
    picture = working(explain(small), WHOLE_ANSWER, (str(asked), solved(small)))
    return Scene(headline, in_words(asked), (picture,))


def tiles_help(dice: tuple[int, ...], picked: tuple[int, ...], step: int) -> Scene:
    """The help after tiles that do not make the dice. It never names a tile to shut."""
    total = sum(dice)
    if step >= WHOLE_ANSWER:
        return Scene(
            _("You rolled %(total)s.") % {"total": total},
            _("Find tiles that make %(total)s.") % {"total": total},
            (numerals(total), ten_frames(dice)),
        )
    asked = Asked(Way.TOTAL, *dice) if dice[1:] else Counting(Dots.DIE, total)
    scene = strategy_scene(explain(asked), step)
    if step == SMALL_QUESTION:
        return scene
    verdict = _("That is too many.") if sum(picked) > total else _("That is not enough.")
    return Scene(verdict, scene.headline, scene.pictures)
