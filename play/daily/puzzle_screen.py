"""Turn the tries at a puzzle into what its board draws."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.analysis.puzzles import RULES, Way, box_after, dice_for, missing_tiles, ways_through
from play.board import words
from play.board.cycle import ViewState
from play.board.moves import Verb
from play.board.pictures import Scene
from play.board.pieces import Button, Tray, rack
from play.daily.puzzle_play import MOST_TRIES, PuzzleTries
from play.rules.box import Box


class ComingRoll(NamedTuple):
    total: int
    dice: tuple[int, int]
    is_current: bool
    is_done: bool


@dataclass(frozen=True)
class PuzzleScreen:
    tray: Tray
    rolls: list[ComingRoll]
    rows: list[tuple[Way, bool]]  # each try's closures, and whether it came to a dead end
    prompt: Scene
    message: str
    buttons: tuple[Button, ...]
    goal: int | None  # for the running sum
    position: str  # the open tiles and the roll to make, such as "1,2,5,7:8"
    answer_step: int  # how far the answer has been played through
    event: str  # which sound it earns
    rests_long: bool  # at the end of a try


def puzzle_screen(tries: PuzzleTries, view: ViewState, onward: Button) -> PuzzleScreen:
    """The board as it stands. `onward` is the big button once there is nothing more to see."""
    rolls, way = tries.rolls, tries.ways[-1]
    rows = [(each, len(each) < len(rolls)) for each in tries.finished_ways]
    step = min(view.help_step, len(rolls) + 1) if tries.is_over and not tries.is_solved else 0
    ticked = view.ticked or ()
    if step:
        answer = next(ways_through(rolls))
        way, ticked = answer[: step - 1], (*answer, ())[step - 1]
    box = box_after(rolls, way)
    if step or not box.is_finished:
        rows.append((way, False))
    is_live, falling = not box.is_finished, way[-1] if way and view.just_moved else ()
    tiles = rack(
        sorted(RULES.full_box), box.open_tiles, ticked=ticked, falling=falling, is_live=is_live
    )
    prompt, button = _showing_answer(box, ticked, onward) if step else _trying(tries, onward)
    return PuzzleScreen(
        tray=Tray(tiles, has_confetti=tries.is_solved and view.just_moved),
        rolls=[
            ComingRoll(total, dice, place == len(way), place < len(way))
            for place, (total, dice) in enumerate(zip(rolls, dice_for(rolls), strict=True))
        ],
        rows=rows[-MOST_TRIES:],
        prompt=prompt,
        message=view.message,
        buttons=(button,),
        goal=box.total if is_live and not step else None,
        position=f"{','.join(map(str, sorted(box.open_tiles)))}:{box.total}" if is_live else "",
        answer_step=step,
        event=("shut-box" if box.is_shut else "shut") if falling else "",
        rests_long=box.is_finished,
    )


def _trying(tries: PuzzleTries, onward: Button) -> tuple[Scene, Button]:
    box, number = tries.box, len(tries.ways)
    if box.is_shut:
        return Scene(_("You shut the box!"), summary(tries)), onward
    if tries.is_over:
        show = Button(Verb.CARRY_ON, _("Show me the way"))
        return Scene(_dead_end(box), _("That was the last try.")), show
    if box.is_stuck:
        again = _("One more try.") if number == MOST_TRIES - 1 else _("Two more tries.")
        return Scene(_dead_end(box), again), Button(Verb.RETRY, _("Retry"))
    headline = _("Pick tiles that make %(total)d.") % {"total": box.total}
    detail = _("Look ahead: every tile can be shut.")
    return Scene(headline, detail), Button(Verb.SHUT, _("Shut tiles"))


def _showing_answer(box: Box, closure: tuple[int, ...], onward: Button) -> tuple[Scene, Button]:
    if box.is_shut:
        return Scene(_("That is the way."), _("Every tile is shut.")), onward
    gaps = {"total": box.total, "tiles": words.plus(closure)}
    prompt = Scene(_("For %(total)d, shut %(tiles)s.") % gaps, _("This is the answer."))
    return prompt, Button(Verb.CARRY_ON, _("Next"))


def _dead_end(box: Box) -> str:
    """Why the roll cannot be made: the tiles that it needed, which are already shut."""
    missing = missing_tiles(box)
    gaps = {"total": box.total, "tiles": words.listed(list(map(str, missing)))}
    match missing:
        case []:
            return words.cannot_make(box.total, RULES)
        case [tile]:
            return _("%(total)d needs the %(tile)d, and it has gone.") % {**gaps, "tile": tile}
        case [one, other]:
            sentence = _("%(total)d needs the %(one)d or the %(other)d, and both have gone.")
            return sentence % {**gaps, "one": one, "other": other}
    return _("%(total)d needs one of %(tiles)s, and all have gone.") % gaps


def summary(tries: PuzzleTries | None) -> str:
    """One sentence on how a puzzle has gone. None is one that has not been begun."""
    if not (tries and tries.is_over):
        return _("The puzzle is still to solve.")
    if tries.is_solved:
        return _("Puzzle solved on try %(number)d.") % {"number": len(tries.ways)}
    return _("Puzzle not solved.")


def marks(tries: PuzzleTries) -> list[str]:
    """A row of squares for each finished try, which shows how far it got but names no tile."""
    rows = ("🟩" * len(way) + "🟥" + "⬜" * len(tries.rolls) for way in tries.finished_ways)
    return [row[: len(tries.rolls)] for row in rows]
