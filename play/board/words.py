"""The rules and their refusals, in words a seven-year-old can read."""

from collections.abc import Iterable, Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from play.rules import Action, DiceMode, IllegalAction, Length, OneDie, Reason, Roll, Rules, Scoring

STALE = "That had already moved on. Here is the box as it is now."
LOST = "We could not find your last game, so here is a fresh box."
UNKNOWN_ACTION = "That is not something the box can do."
NO_LAST_GAME = "There is no last game to go back to."
SEEN_TOO_MUCH = "Everyone has moved, so that move stays."
TAKEN_BACK = "Taken back. Your tiles are still ticked."
FIXED_DICE = "These dice stay as they are."
FINISH_FIRST = "Finish this try first."

ONE_DIE = {
    OneDie.AFTER_HIGH_TILES: "Once every tile above 6 is shut",
    OneDie.TOTAL_SIX_OR_LESS: "Once the open tiles total 6 or less",
    OneDie.NEVER: "Never",
}
SCORING = {Scoring.SUM: "Add up the open tiles", Scoring.COUNT: "Count the open tiles"}
DICE = {DiceMode.SAME: "Same dice", DiceMode.OWN: "Own dice"}
LENGTH = {
    Length.SINGLE: "One round",
    Length.THREE: "3 rounds",
    Length.FIVE: "5 rounds",
    Length.TO_100: "To 100",
}

_LONGEST_FULL_SIZE_NAME = 14
_UNLOCKS = {
    OneDie.AFTER_HIGH_TILES: "One die unlocks once every tile above 6 is shut.",
    OneDie.TOTAL_SIX_OR_LESS: "One die unlocks once the open tiles total 6 or less.",
    OneDie.NEVER: "Always two dice.",
}
_REFUSALS = {
    Reason.ROUND_OVER: "This round is over.",
    Reason.ROUND_NOT_OVER: "Finish this round first.",
    Reason.ALREADY_ROLLED: "The dice are already rolled. Pick your tiles.",
    Reason.NOT_ROLLED: "Roll the dice first.",
    Reason.ONE_DIE_LOCKED: "One die is locked, so roll two dice.",
    Reason.NO_TILES: "Pick some tiles first. You need {total}.",
    Reason.UNKNOWN_TILE: "That tile is not in this box.",
    Reason.REPEATED_TILE: "There is only one {tiles}. Use each tile once.",
    Reason.TILE_SHUT: "{tiles} is already shut.",
    Reason.WRONG_SUM: "{tiles} makes {made}. You need {total}.",
    Reason.TOO_MANY_TILES: "{tiles} makes {made}, but you can only shut two tiles at most.",
    Reason.NOTHING_TO_TAKE_BACK: "There is nothing to take back now.",
    Reason.NO_RESTART_IN_MATCH: "In a match, every round counts.",
    Reason.NO_NEXT_ROUND: "That was the last round.",
}


def plus(numbers: Iterable[int | str]) -> str:
    return " + ".join(map(str, numbers))


def action(taken: Action) -> str:
    if isinstance(taken, Roll):
        return "one die" if taken.dice == 1 else "two dice"
    return plus(taken.tiles)


def refusal(error: IllegalAction) -> str:
    words = _REFUSALS[error.reason]
    if error.reason is Reason.WRONG_SUM and len(error.tiles) == 1:
        words = "You picked {made}. You need {total}."
    return words.format(tiles=plus(error.tiles), made=sum(error.tiles), total=error.total)


def one_die_unlock(rules: Rules) -> str:
    return _UNLOCKS[rules.one_die]


def house_rules(rules: Rules, with_one_die: bool = True) -> list[str]:
    """The size of the box, and each rule that differs from the usual game."""
    named = {
        f"{rules.tiles} tiles": True,
        "one die at 6 or less": with_one_die and rules.one_die is OneDie.TOTAL_SIX_OR_LESS,
        "never one die": with_one_die and rules.one_die is OneDie.NEVER,
        "at most two tiles a roll": rules.most_tiles_per_roll == 2,
        "score is how many are open": rules.scoring is Scoring.COUNT,
    }
    return [name for name, applies in named.items() if applies]


def cannot_make(total: int, rules: Rules) -> str:
    if rules.most_tiles_per_roll:
        return f"No open tile or pair makes {total}."
    return f"No open tiles make {total}."


def names(people: Sequence[str]) -> SafeString:
    """Names as HTML, each set apart so that right-to-left ones do not reorder the sentence."""
    *others, last = map(name, people)
    if not others:
        return last
    listed = format_html_join(", ", "{}", zip(others))
    return format_html("{others} and {last}", others=listed, last=last)


def name(person: str) -> SafeString:
    """A long name is set in smaller type, so that it is never cut."""
    if is_long(person):
        return format_html('<bdi class="long">{}</bdi>', person)
    return format_html("<bdi>{}</bdi>", person)


def is_long(person: str) -> bool:
    return len(person) > _LONGEST_FULL_SIZE_NAME
