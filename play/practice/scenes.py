"""The words and pictures for where a turn has got to."""

from django.utils.translation import gettext as _

from play.board.help import WHOLE_ANSWER, in_words, strategy_scene
from play.board.pictures import Scene, part_whole, sentence
from play.board.words import as_sum, plus
from play.learning.dealer import ONE_TILE_STEPS
from play.learning.facts import Asked
from play.learning.strategies import explain
from play.practice.tasks import game, sum_scenes
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn


def scene(turn: Turn) -> Scene:
    question, asked = turn.question, turn.asked
    if question.ask is Ask.NOTHING:
        return _ending_scene(turn)
    if asked is None:
        asking = game.asking(question, turn.level)
        return _after_shutting(asking, turn.last_shut) if question.ask is Ask.ROLL else asking
    if turn.plan.traits.shows_part and isinstance(asked, Asked):
        pictures = sum_scenes.for_a_partner(asked, turn.level)
    else:
        pictures = sum_scenes.beside_the_dice(asked, turn.level)
    return Scene(in_words(asked), _what_to_pick(turn), pictures)


def _what_to_pick(turn: Turn) -> str:
    if turn.takes_one_tile or (turn.deck and turn.deck.step in ONE_TILE_STEPS):
        return _("Pick one tile.")
    if turn.question.total in turn.question.open_tiles:
        return _("Pick one tile.") if turn.check else _("Pick one tile, or more.")
    return _("Make it with two tiles.")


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
    return Scene(asking.headline, as_sum(f"{plus(parts)} = {total}"), pictures)


def hint(turn: Turn) -> Scene:
    """Help grows in steps: a strategy's idea, its small question, and then the whole answer."""
    if turn.asked is None:
        return game.helping(turn.question, turn.help_step, turn.tried)
    known = turn.deck.known if turn.deck else ()
    shown = strategy_scene(explain(turn.asked, known), turn.help_step)
    if turn.help_step < WHOLE_ANSWER:
        return shown
    return shown._replace(detail=_("Now shut %(tiles)s.") % {"tiles": plus(turn.way_to_show)})
