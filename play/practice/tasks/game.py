"""The game: roll the dice, and shut tiles that add up to them."""

from django.utils.translation import gettext as _

from play.board.help import IDEA, WHOLE_ANSWER, strategy_scene, sum_help, sum_question
from play.board.pictures import UNKNOWN, Scene, numerals, part_whole, sentence, ten_frames
from play.board.words import plus
from play.learning.evidence import Fact, Kind, Level, closure_fact
from play.learning.facts import Asked, Way
from play.learning.strategies import explain
from play.practice.tasks.plans import Plan
from play.practice.tasks.questions import Ask, Question
from play.rules import Action, Closure, Game, Phase, Rules, Setup


def game_question(plan: Plan, code: str, actions: tuple[Action, ...], settled: int) -> Question:
    """The game's current question, `settled` questions after the dice fell."""
    now = Game(Setup(Rules(plan.size)), code, actions=actions).round
    box = now.box
    dice = box.throws[-1].dice if box.throws else ()
    if now.step is Phase.ROLL:
        return Question(Ask.ROLL, box.open_tiles, dice, may_roll_one_die=now.may_roll_one_die)

    asks = []
    if plan.level is Level.OWN and not box.is_shut:
        asks = [Ask.DICE_TOTAL] if len(dice) == 2 else []
        asks += [Ask.TILES, Ask.SCORE]
    elif not now.is_over:
        asks = [Ask.TILES]
    ask = asks[settled] if settled < len(asks) else Ask.NOTHING
    if ask in (Ask.SCORE, Ask.NOTHING):
        return Question(ask, box.open_tiles, dice, now.setup.rules.score(box.open_tiles))
    return Question(ask, box.open_tiles, dice, box.total, now.closures)


def asking(question: Question, level: Level) -> Scene:
    match question.ask:
        case Ask.ROLL:
            return Scene(_("One die or two?") if question.may_roll_one_die else _("Roll the dice."))
        case Ask.DICE_TOTAL:
            return sum_question(_("Add the dice."), question.given)
        case Ask.SCORE:
            tiles = tuple(sorted(question.open_tiles))
            return sum_question(_("That’s right. Now add up the open tiles."), tiles)
    total, blanks = question.total, (UNKNOWN,) * len(question.way_to_show)
    pictures = {
        Level.SHOW: (numerals(total), ten_frames(question.given)),
        Level.TRY: (part_whole(total, blanks) if blanks[1:] else numerals(total),),
        Level.OWN: (numerals(total),),
    }
    return Scene(_headline(question), _("Pick one tile, or more."), pictures[level])


def _headline(question: Question) -> str:
    low, high, total = min(question.given), max(question.given), question.total
    if question.given == (low, low):
        return _("Double %(low)s! Make %(total)s.") % {"low": low, "total": total}
    if high == low + 1:
        return _("A near double: double %(low)s and 1 more. Make %(total)s.") % {
            "low": low,
            "total": total,
        }
    return _("Make %(total)s.") % {"total": total}


def helping(question: Question, step: int, tried: tuple[int, ...]) -> Scene:
    if question.ask is Ask.DICE_TOTAL:
        return sum_help(question.given, step)
    if question.ask is Ask.SCORE:
        return sum_help(tuple(sorted(question.open_tiles)), step)
    way = question.way_to_show
    if not way:
        shown = _stuck(question.total, step)
    else:
        shown = _whole_way(way) if step == WHOLE_ANSWER else _all_but_one(way, step)
    if step == IDEA and tried:
        return Scene(_compare(tried, question.total), shown.headline, shown.pictures)
    return shown


def _compare(tried: tuple[int, ...], need: int) -> str:
    gaps = {"tiles": plus(tried), "made": sum(tried), "total": need}
    if tried[1:]:
        return _("%(tiles)s makes %(made)s. You need %(total)s.") % gaps
    return _("You picked %(made)s. You need %(total)s.") % gaps


def _all_but_one(way: Closure, step: int) -> Scene:
    """Give all but one tile of a way, and a strategy for the missing part."""
    total, missing, given = sum(way), way[0], way[:0:-1]
    if not given:
        return Scene(
            _("There is a way to make %(total)s.") % {"total": total},
            _("One tile is enough."),
            (numerals(total), ten_frames((total,))),
        )
    shown = strategy_scene(explain(Asked(Way.PART, sum(given), missing)), step)
    start = _("There is a way. Start with %(tiles)s.") % {"tiles": plus(given)}
    return Scene(start, shown.headline if step == IDEA else shown.detail, shown.pictures)


def _whole_way(way: Closure) -> Scene:
    total = sum(way)
    if not way[1:]:
        return Scene(
            _("Find the %(total)s tile.") % {"total": total}, _("Now shut it."), (numerals(total),)
        )
    pictures = (part_whole(total, way), sentence(way, total))
    return Scene(
        _("%(tiles)s makes %(total)s.") % {"tiles": plus(way), "total": total},
        _("Now shut them."),
        pictures,
    )


def _stuck(total: int, step: int) -> Scene:
    if step < WHOLE_ANSWER:
        return Scene(
            _("Can any open tiles make %(total)s?") % {"total": total},
            _("Try them one by one."),
            (numerals(total),),
        )
    return Scene(
        _("No open tiles make %(total)d.") % {"total": total},
        _("Press “I can’t make it”."),
        (numerals("✕"),),
    )


def fact_of(question: Question, shut: Closure) -> Fact:
    """What an answer is about, given the tiles that were rightly shut, if any."""
    if shut:
        return closure_fact(shut, question.given)
    if question.ask is Ask.DICE_TOTAL:
        return Fact.adding(Kind.DICE, question.given)
    if question.ask is Ask.SCORE:
        return Fact.adding(Kind.SCORE, tuple(question.open_tiles))
    return Fact(Kind.TOTAL if question.ways else Kind.STUCK, (), question.total)
