"""The rules and their refusals, in words a seven-year-old can read."""

import re
from collections.abc import Iterable, Sequence

from django.utils.html import conditional_escape, escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from play.base.text import Text
from play.rules import Action, DiceMode, IllegalAction, Length, OneDie, Reason, Roll, Rules, Scoring
from play.rules.marks import gettext_noop

STALE = gettext_noop("That had already moved on. Here is the box as it is now.")
LOST = gettext_noop("We could not find your last game, so here is a fresh box.")
UNKNOWN_ACTION = gettext_noop("That is not something the box can do.")

ONE_DIE = {
    OneDie.AFTER_HIGH_TILES: gettext_lazy("Once every tile above 6 is shut"),
    OneDie.TOTAL_SIX_OR_LESS: gettext_lazy("Once the open tiles total 6 or less"),
    OneDie.NEVER: gettext_lazy("Never"),
}
SCORING = {
    Scoring.SUM: gettext_lazy("Add up the open tiles"),
    Scoring.COUNT: gettext_lazy("Count the open tiles"),
}
DICE = {DiceMode.SAME: gettext_lazy("Same dice"), DiceMode.OWN: gettext_lazy("Own dice")}
LENGTH = {
    Length.SINGLE: gettext_lazy("One round"),
    Length.THREE: gettext_lazy("3 rounds"),
    Length.FIVE: gettext_lazy("5 rounds"),
    Length.TO_100: gettext_lazy("To 100"),
}

_LONGEST_FULL_SIZE_NAME = 14
_COMPUTERS = {
    "Gentle": pgettext_lazy("a computer player’s name", "Gentle"),
    "Middling": pgettext_lazy("a computer player’s name", "Middling"),
    "Sharp": pgettext_lazy("a computer player’s name", "Sharp"),
}
_UNLOCKS = {
    OneDie.AFTER_HIGH_TILES: gettext_lazy("One die unlocks once every tile above 6 is shut."),
    OneDie.TOTAL_SIX_OR_LESS: gettext_lazy("One die unlocks once the open tiles total 6 or less."),
    OneDie.NEVER: gettext_lazy("Always two dice."),
}
_REFUSALS: dict[Reason, Text] = {
    Reason.ROUND_OVER: gettext_lazy("This round is over."),
    Reason.ROUND_NOT_OVER: gettext_lazy("Finish this round first."),
    Reason.ALREADY_ROLLED: gettext_lazy("The dice are already rolled. Pick your tiles."),
    Reason.NOT_ROLLED: gettext_lazy("Roll the dice first."),
    Reason.ONE_DIE_LOCKED: gettext_lazy("One die is locked, so roll two dice."),
    Reason.NO_TILES: gettext_lazy("Pick some tiles first. You need %(total)s."),
    Reason.UNKNOWN_TILE: gettext_lazy("That tile is not in this box."),
    Reason.REPEATED_TILE: gettext_lazy("There is only one %(tiles)s. Use each tile once."),
    Reason.TILE_SHUT: gettext_lazy("%(tiles)s is already shut."),
    Reason.WRONG_SUM: gettext_lazy("%(tiles)s makes %(made)s. You need %(total)s."),
    Reason.TOO_MANY_TILES: gettext_lazy(
        "%(tiles)s makes %(made)s, but you can only shut two tiles at most."
    ),
    Reason.NOTHING_TO_TAKE_BACK: gettext_lazy("There is nothing to take back now."),
    Reason.NO_RESTART_IN_MATCH: gettext_lazy("In a match, every round counts."),
    Reason.FACES_MISSING: gettext_lazy("Roll two dice, and tap both of their faces."),
    Reason.FACES_NOT_WANTED: gettext_lazy(UNKNOWN_ACTION),
    Reason.NO_RETRY_ON_REAL_DICE: gettext_lazy("Real dice cannot be rolled the same way again."),
    Reason.NO_NEXT_ROUND: gettext_lazy("That was the last round."),
}


def plus(numbers: Iterable[int | str]) -> str:
    return " + ".join(map(str, numbers))


def as_sum(text: object) -> SafeString:
    """A sum as HTML. It runs from left to right in every language, or it would be false."""
    return format_html('<bdi class="sum" dir="ltr">{}</bdi>', text)


def listed(things: Iterable[object]) -> str:
    return _comma().join(map(str, things))


def _comma() -> str:
    return pgettext("between the things in a list", ", ")


def action(taken: Action) -> str:
    if isinstance(taken, Roll):
        return _("one die") if taken.dice == 1 else _("two dice")
    return plus(taken.tiles)


def refusal(error: IllegalAction) -> str:
    words = _REFUSALS[error.reason]
    if error.reason is Reason.WRONG_SUM and len(error.tiles) == 1:
        words = _("You picked %(made)s. You need %(total)s.")
    return words % {"tiles": plus(error.tiles), "made": sum(error.tiles), "total": error.total}


def one_die_unlock(rules: Rules) -> str:
    return str(_UNLOCKS[rules.one_die])


def house_rules(rules: Rules) -> list[str]:
    """The size of the box, and each rule that differs from the usual game."""
    size = ngettext("%(tiles)d tile", "%(tiles)d tiles", rules.tiles) % {"tiles": rules.tiles}
    named = {
        size: True,
        _("one die at 6 or less"): rules.one_die is OneDie.TOTAL_SIX_OR_LESS,
        _("never one die"): rules.one_die is OneDie.NEVER,
        _("at most two tiles a roll"): rules.most_tiles_per_roll == 2,
        _("score is how many are open"): rules.scoring is Scoring.COUNT,
    }
    return [name for name, applies in named.items() if applies]


def cannot_make(total: int, rules: Rules) -> str:
    if rules.most_tiles_per_roll:
        return _("No open tile or pair makes %(total)d.") % {"total": total}
    return _("No open tiles make %(total)d.") % {"total": total}


def filled(sentence: str, **gaps: object) -> SafeString:
    """A sentence as HTML, so that its gaps can hold what `name` and `names` return."""
    return mark_safe(
        escape(sentence) % {gap: conditional_escape(str(v)) for gap, v in gaps.items()}
    )


def names(people: Sequence[str]) -> SafeString:
    """Names as HTML, each set apart so that right-to-left ones do not reorder the sentence."""
    *others, last = map(name, people)
    if not others:
        return last
    rest = format_html_join(_comma(), "{}", zip(others))
    return filled(_("%(others)s and %(last)s"), others=rest, last=last)


def name(person: str) -> SafeString:
    """Return a name as HTML. A long one is set in smaller type, so that it is never cut."""
    if is_long(person):
        return format_html('<bdi class="long">{}</bdi>', person)
    return format_html("<bdi>{}</bdi>", called(person))


def called(person: str) -> str:
    """Return a name as it is shown: those that the game gives are translated from English."""
    if seat := re.fullmatch(r"Player (\d+)", person):
        return _("Player %(number)s") % {"number": seat[1]}
    return str(_COMPUTERS.get(person, person))


def is_long(person: str) -> bool:
    return len(person) > _LONGEST_FULL_SIZE_NAME
