"""The words and pictures for where a turn has got to."""

from django.utils.translation import gettext as _

from play.board.pictures import Scene, part_whole, sentence
from play.board.words import plus
from play.learning.facts import Asked, Counting
from play.practice.tasks import counting, game, sum_scenes
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn
from play.rules import Shut


def scene(turn: Turn) -> Scene:
    question = turn.question
    if isinstance(turn.asked, Counting):
        return counting.asking(turn.asked, turn.level)
    if turn.repeat and turn.asked:
        asking = sum_scenes.asking(turn.asked, turn.level)
        return asking._replace(detail=_("You met this one before. Pick one tile."))
    if question.ask is Ask.NOTHING:
        return _ending_scene(turn)
    if turn.asked:
        draw = sum_scenes.asking_for_partner if turn.plan.traits.shows_part else sum_scenes.asking
        return draw(turn.asked, turn.level)
    asking = game.asking(question, turn.level)
    return _after_shutting(asking, last_sum(turn)) if question.ask is Ask.ROLL else asking


def dice_in_the_sum(turn: Turn) -> tuple[int, ...]:
    if isinstance(turn.asked, Counting):
        return turn.asked.dice
    return (
        sum_scenes.dice_to_count(turn.asked, turn.level)
        if turn.asked and not turn.help_step
        else ()
    )


def last_sum(turn: Turn) -> tuple[int, ...]:
    """The parts of the sum just made, if that was the last thing to happen."""
    if asked := turn.last_asked:
        return (asked.shown, asked.other) if isinstance(asked, Asked) else (asked.answer,)
    action = turn.actions[-1] if turn.actions else None
    return action.tiles if isinstance(action, Shut) else ()


def _ending_scene(turn: Turn) -> Scene:
    question = turn.question
    if not question.open_tiles:
        return Scene(_("You shut the box!"), _("Well done."))
    score = _("You score %(total)s. Well played!") % {"total": question.total}
    return Scene(_("No open tiles make %(total)d.") % {"total": sum(question.given)}, score)


def _after_shutting(asking: Scene, parts: tuple[int, ...]) -> Scene:
    if not parts:
        return asking
    total = sum(parts)
    if not parts[1:]:
        return asking._replace(detail=_("You shut %(total)s.") % {"total": total})
    pictures = (part_whole(total, parts), sentence(parts, total))
    return Scene(asking.headline, f"{plus(parts)} = {total}.", pictures)


def hint(turn: Turn) -> Scene:
    """Help grows in steps: compare, then one part or counting on, then the whole answer."""
    if isinstance(turn.asked, Counting):
        return counting.helping(turn.asked, turn.help_step)
    if turn.asked:
        return sum_scenes.helping(turn.asked, turn.help_step, turn.tried)
    return game.helping(turn.question, turn.help_step, turn.tried)
