"""The game: roll the dice, and shut tiles that add up to them."""

from play.practice.evidence import Fact, Kind, closure_fact
from play.practice.facts import Asked, Way
from play.practice.plans import GAME_SIZES, Level
from play.practice.questions import Ask, Question, game_question
from play.practice.tasks import Definition
from play.practice.turn import Turn
from play.rules import Closure
from play.web import adding
from play.web.adding import COMPARE, ONE_PART
from play.web.pictures import UNKNOWN, Scene, numerals, part_whole, sentence, ten_frames
from play.web.words import plus


def _scene(turn: Turn) -> Scene:
    question = turn.question
    match question.ask:
        case Ask.ROLL:
            return Scene("One die or two?" if question.may_roll_one_die else "Roll the dice.")
        case Ask.DICE_TOTAL:
            return adding.sum_question("Add the dice.", question.given)
        case Ask.SCORE:
            tiles = tuple(sorted(question.open_tiles))
            return adding.sum_question("That’s right. Now add up the open tiles.", tiles)
    total, blanks = question.total, (UNKNOWN,) * len(question.way_to_show)
    pictures = {
        Level.SHOW: (numerals(total), ten_frames(question.given)),
        Level.TRY: (part_whole(total, blanks) if blanks[1:] else numerals(total),),
        Level.OWN: (numerals(total),),
    }
    return Scene(_headline(question), "Pick one tile, or more.", pictures[turn.plan.level])


def _headline(question: Question) -> str:
    low, high, total = min(question.given), max(question.given), question.total
    if question.given == (low, low):
        return f"Double {low}! Make {total}."
    if high == low + 1:
        return f"A near double: double {low} and 1 more. Make {total}."
    return f"Make {total}."


def _hint(turn: Turn) -> Scene:
    question, step, tried = turn.question, turn.help_step, turn.tried
    if question.ask is Ask.DICE_TOTAL:
        return adding.sum_help(question.given, step, sum(tried))
    if question.ask is Ask.SCORE:
        return adding.sum_help(tuple(question.open_tiles), step, sum(tried))
    if step == COMPARE:
        return _compare(tried, question.total)
    if way := question.way_to_show:
        return _all_but_one(way) if step == ONE_PART else _whole_way(way)
    return _stuck(question.total, step)


def _compare(tried: tuple[int, ...], need: int) -> Scene:
    made = sum(tried)
    said = (
        f"{plus(tried)} makes {made}. You need {need}."
        if tried[1:]
        else f"You picked {made}. You need {need}."
    )
    theirs = adding.what_they_made(tried, f"Made {made}")
    return Scene(said, "Have another go.", (theirs, ten_frames((need,), caption=f"Need {need}")))


def _all_but_one(way: Closure) -> Scene:
    """What is missing is always one open tile."""
    total, missing, given = sum(way), way[0], way[:0:-1]
    if not given:
        pictures = (numerals(total), ten_frames((total,)))
        return Scene(f"There is a way to make {total}.", "One tile is enough.", pictures)
    pictures = (part_whole(total, (*given, UNKNOWN)), ten_frames(given, gaps=missing))
    return Scene(f"There is a way. Start with {plus(given)}.", f"Count on to {total}.", pictures)


def _whole_way(way: Closure) -> Scene:
    total = sum(way)
    if not way[1:]:
        return Scene(f"Find the {total} tile.", "Now shut it.", (numerals(total),))
    pictures = (part_whole(total, way), sentence(way, total))
    return Scene(f"{plus(way)} makes {total}.", "Now shut them.", pictures)


def _stuck(total: int, step: int) -> Scene:
    if step == ONE_PART:
        need = ten_frames((total,), caption=f"Need {total}")
        return Scene(f"Can any open tiles make {total}?", "Try them one by one.", (need,))
    return Scene(f"No open tiles make {total}.", "Press “I can’t make it”.", (numerals("✕"),))


def _fact(turn: Turn, shut: Closure) -> Fact:
    question = turn.question
    if shut:
        return closure_fact(shut, question.given)
    if question.ask is Ask.DICE_TOTAL:
        return Fact.adding(Kind.DICE, question.given)
    if question.ask is Ask.SCORE:
        return Fact.adding(Kind.SCORE, tuple(question.open_tiles))
    return Fact(Kind.TOTAL if question.ways else Kind.STUCK, (), question.total)


def _to_repeat(turn: Turn, shut: Closure) -> Asked | None:
    """The dice, or the pair that made the total. Nothing else is a fact with one tile to find."""
    question = turn.question
    if question.ask is Ask.DICE_TOTAL:
        return Asked(Way.TOTAL, *question.given)
    pair = shut if len(shut) == 2 else question.way_to_show
    return Asked(Way.PART, pair[1], pair[0]) if len(pair) == 2 else None


DEFINITION = Definition(
    label="The game",
    about="roll the dice, and shut tiles that add up to the total.",
    name=lambda plan: f"The game, {plan.size} tiles",
    size_field="tiles",
    sizes=GAME_SIZES,
    deal=lambda plan, code, knowledge: (),
    tiles=lambda plan, sums: range(1, plan.size + 1),
    question=lambda turn: game_question(turn.plan, turn.code, turn.actions, turn.settled),
    scene=_scene,
    hint=_hint,
    ways=lambda turn: sorted(turn.question.ways, key=len),  # so that the pairs stand together
    fact=_fact,
    to_repeat=_to_repeat,
    repeats_at_once=False,
)
