"""Gentle help after a wrong sum, for practice and for a player who does their own adding."""

from functools import reduce

from django.utils.translation import gettext as _

from play.board.pictures import UNKNOWN, Picture, Scene, numerals, sentence, ten_frames
from play.board.words import plus
from play.rules.marks import gettext_noop

COMPARE, ONE_PART, WHOLE_ANSWER = 1, 2, 3  # the steps of help; later slips stay on the last
NO_NUMBER = gettext_noop("Press a number first.")
_MOST_DOTS_TO_COMPARE = 30


def sum_question(headline: str, numbers: tuple[int, ...]) -> Scene:
    """Ask for a total, to be given on the number pad."""
    return Scene(
        headline,
        _("What is %(numbers)s?") % {"numbers": plus(numbers)},
        (sentence(numbers, UNKNOWN),),
    )


def sum_help(numbers: tuple[int, ...], step: int, said: int | None = None) -> Scene:
    """Return the help after a wrong total on the number pad. Only the last step tells the total."""
    parts, total = tuple(sorted(numbers, reverse=True)), sum(numbers)
    if step >= WHOLE_ANSWER:
        answer = (
            _("%(tiles)s makes %(total)s.") % {"tiles": plus(parts), "total": total}
            if parts[1:]
            else _("It is %(total)s.") % {"total": total}
        )
        return Scene(
            answer, _("Now press %(total)s.") % {"total": total}, (sentence(parts, total),)
        )
    dots = ten_frames(parts, caption=plus(parts) if len(parts) <= 5 else "")
    if step == COMPARE:
        return Scene(
            _("Not quite.") if said is None else _("Not %(said)s.") % {"said": said},
            _("Count the dots."),
            (dots,),
        )
    if not parts[1:]:
        return Scene(_("Only one tile is open."), _("What number is on it?"), (dots,))
    return _count_on(parts, dots)


def tiles_help(dice: tuple[int, ...], picked: tuple[int, ...], step: int) -> Scene:
    """Return the help after tiles that do not make the dice. It never names a tile to shut."""
    parts, total = tuple(sorted(dice, reverse=True)), sum(dice)
    dots = ten_frames(parts, caption=_("The dice") if parts[1:] else _("The die"))
    if step >= WHOLE_ANSWER:
        return Scene(
            _("You rolled %(total)s.") % {"total": total},
            _("Find tiles that make %(total)s.") % {"total": total},
            (numerals(total), dots),
        )
    if step == ONE_PART and parts[1:]:
        return _count_on(parts, dots)
    verdict = _("That is too many.") if sum(picked) > total else _("That is not enough.")
    return Scene(verdict, _("Count the dots."), (what_they_made(picked, _("Your tiles")), dots))


def what_they_made(parts: tuple[int, ...], caption: str) -> Picture:
    if sum(parts) > _MOST_DOTS_TO_COMPARE:
        return numerals(_("Too many"))
    return ten_frames(parts, caption=caption)


def _count_on(parts: tuple[int, ...], dots: Picture) -> Scene:
    start, then = parts[0], _("%(first)s, then %(next)s")
    rest = reduce(lambda first, next: then % {"first": first, "next": next}, map(str, parts[1:]))
    return Scene(
        _("Start at %(start)s.") % {"start": start},
        _("Count on %(rest)s.") % {"rest": rest},
        (dots,),
    )
