"""The words, pictures and three steps of help for each way of asking a fact.

Whatever can be counted in a picture counts to the answer.
"""

from django.utils.translation import gettext as _

from play.board.adding import COMPARE, ONE_PART, what_they_made
from play.board.pictures import (
    UNKNOWN,
    Picture,
    Scene,
    counters_leaving,
    counting_on,
    numerals,
    part_whole,
    ten_frames,
)
from play.learning.evidence import Level
from play.learning.facts import Asked, Sum, Way, is_tens


def solved(asked: Sum) -> str:
    return (
        str(asked).replace(UNKNOWN, str(asked.answer))
        if isinstance(asked, Asked)
        else str(asked.answer)
    )


def things_to_count(asked: Asked) -> Picture:
    if asked.way is Way.TAKE:
        return counters_leaving(asked.total, asked.shown, worth=_worth(asked))
    if asked.way is Way.PART:
        return ten_frames((asked.shown,), gaps=asked.other, worth=_worth(asked))
    return ten_frames((asked.shown, asked.other), worth=_worth(asked))


def _worth(asked: Asked) -> int:
    return 10 if is_tens(asked.pair) else 1


def in_words(asked: Sum) -> str:
    if not isinstance(asked, Asked):
        return _("How many dots?")
    shown, other, total = asked.shown, asked.other, asked.total
    if asked.way is Way.TOTAL:
        return _("What is %(shown)s + %(other)s?") % {"shown": shown, "other": other}
    if asked.way is Way.PART:
        return _("%(shown)s and what make %(total)s?") % {"shown": shown, "total": total}
    return _("What is %(total)s take away %(shown)s?") % {"total": total, "shown": shown}


def beside_the_dice(asked: Sum, level: Level) -> tuple[Picture, ...]:
    """The counters of Show me, where the dice's own dots cannot be counted to the answer."""
    if level is not Level.SHOW or not isinstance(asked, Asked):
        return ()
    fits_on_dice = asked.way is Way.TOTAL and asked.pair.high <= 10
    return () if fits_on_dice else (things_to_count(asked),)


def for_a_partner(asked: Asked, level: Level) -> tuple[Picture, ...]:
    """The pictures of Make N. A child who is trying gets the frames, with bare cells to fill."""
    if level is Level.TRY:
        frames = ten_frames((asked.shown,), spaces=asked.other)
        return (frames, part_whole(asked.total, (asked.shown, UNKNOWN)))
    return (numerals(asked), *beside_the_dice(asked, level))


def helping(asked: Asked, step: int, tried: tuple[int, ...]) -> Scene:
    if is_tens(asked.pair) and step <= ONE_PART:
        pictures = (numerals(asked), things_to_count(asked))
        return Scene(_("Each counter is ten."), _("Count in tens."), pictures)
    help_with = {Way.TOTAL: _with_a_total, Way.PART: _with_a_part, Way.TAKE: _with_taking_away}
    return help_with[asked.way](asked, step, sum(tried))


def _with_a_total(asked: Asked, step: int, tried: int) -> Scene:
    shown, other, total = asked.shown, asked.other, asked.total
    if step == COMPARE:
        pictures = (numerals(asked), ten_frames((shown, other)))
        return Scene(
            _("Not %(tried)s. Put %(shown)s and %(other)s together.")
            % {"tried": tried, "shown": shown, "other": other},
            _("Count the dots."),
            pictures,
        )
    if step > ONE_PART:
        return _whole_sum(asked)
    more, start = asked.pair
    pictures = (numerals(asked), counting_on(start, more))
    if not more:
        return Scene(
            _("You have %(total)s, and no more.") % {"total": total},
            _("How many is that?"),
            pictures,
        )
    return Scene(
        _("Start at %(start)s. Count on %(more)s.") % {"start": start, "more": more},
        _("Where do you stop?"),
        pictures,
    )


def _with_a_part(asked: Asked, step: int, tried: int) -> Scene:
    part, partner, total = asked.shown, asked.other, asked.total
    if step == COMPARE:
        made = what_they_made((part, tried), _("Made %(made)s") % {"made": part + tried})
        need = ten_frames((part,), caption=_("Need %(total)s") % {"total": total}, spaces=partner)
        said = _("%(part)s + %(tried)s makes %(made)s. You need %(total)s.") % {
            "part": part,
            "tried": tried,
            "made": part + tried,
            "total": total,
        }
        return Scene(said, _("Have another go."), (made, need))
    if step > ONE_PART:
        return _whole_sum(asked)
    pictures = (numerals(asked), ten_frames((part,), gaps=partner))
    if not partner:
        return Scene(
            _("You have %(total)s already.") % {"total": total},
            _("How many more do you need?"),
            pictures,
        )
    return Scene(
        _("Start at %(part)s. Count on to %(total)s.") % {"part": part, "total": total},
        _("Count the empty rings."),
        pictures,
    )


def _with_taking_away(asked: Asked, step: int, tried: int) -> Scene:
    taken, left, whole = asked.shown, asked.other, asked.total
    counters = counters_leaving(whole, taken, numbered=step > COMPARE, worth=_worth(asked))
    if step > ONE_PART:
        pictures = (counters, numerals(solved(asked)))
        return Scene(
            _("%(whole)s take away %(taken)s leaves %(left)s.")
            % {"whole": whole, "taken": taken, "left": left},
            _("Now shut %(tile)d.") % {"tile": left},
            pictures,
        )
    pictures = (numerals(asked), counters)
    if step == COMPARE:
        said = _("Not %(tried)s. Start with %(whole)s, and take %(taken)s away.") % {
            "tried": tried,
            "whole": whole,
            "taken": taken,
        }
        return Scene(said, _("Count the dots that are left."), pictures)
    if not left:
        return Scene(_("Not one dot is left."), _("Which tile means none?"), pictures)
    return Scene(_("Count the dots that are left."), _("Where do you stop?"), pictures)


def _whole_sum(asked: Asked) -> Scene:
    parts = (asked.shown, asked.other)
    said = _("%(shown)s + %(other)s makes %(total)s.") % {
        "shown": asked.shown,
        "other": asked.other,
        "total": asked.total,
    }
    pictures = (part_whole(asked.total, parts), numerals(solved(asked)))
    return Scene(said, _("Now shut %(tile)d.") % {"tile": asked.answer}, pictures)
