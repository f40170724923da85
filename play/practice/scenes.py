"""The words and pictures for each question, at each support level."""

from typing import NamedTuple

from play.practice.pictures import UNKNOWN, numerals, part_whole, sentence, ten_frames
from play.practice.plans import Level
from play.practice.questions import Ask, Question
from play.practice.turn import Turn
from play.rules import Shut
from play.web.words import plus


class Scene(NamedTuple):
    headline: str
    detail: str = ""
    pictures: tuple[str, ...] = ()


def scene(turn: Turn) -> Scene:
    question = turn.question
    match question.ask:
        case Ask.ROLL:
            prompt = "One die or two?" if question.may_roll_one_die else "Roll the dice."
            return _with_echo(turn, prompt)
        case Ask.DICE_TOTAL:
            return Scene(
                "Add the dice.",
                f"What is {plus(question.given)}?",
                (sentence(question.given, UNKNOWN),),
            )
        case Ask.SCORE:
            tiles = tuple(sorted(question.open_tiles))
            return Scene(
                "That’s right. Now add up the open tiles.",
                f"What is {plus(tiles)}?",
                (sentence(tiles, UNKNOWN),),
            )
        case Ask.TILES:
            return _make_scene(turn) if turn.plan.is_make else _game_scene(turn)
    if not question.open_tiles:
        return _with_echo(turn, "You shut the box!")
    score = f"You score {question.total}. Well played!"
    return Scene(f"No open tiles make {sum(question.given)}.", score)


def last_sum(turn: Turn) -> tuple[int, ...]:
    """The parts of the closure just made, if that was the last thing to happen."""
    action = turn.actions[-1] if turn.actions else None
    if not isinstance(action, Shut):
        return ()
    return (turn.plan.size - action.tiles[0], *action.tiles) if turn.plan.is_make else action.tiles


def _with_echo(turn: Turn, headline: str) -> Scene:
    parts = last_sum(turn)
    if not parts:
        return Scene(headline)
    total = sum(parts)
    said = f"{plus(parts)} = {total}." if parts[1:] else f"You shut {total}."
    return Scene(headline, said, (part_whole(total, parts), sentence(parts, total)))


def _make_scene(turn: Turn) -> Scene:
    (part,), target = turn.question.given, turn.plan.size
    missing = sentence((part, UNKNOWN), target)
    pictures = {
        Level.SHOW: (missing, ten_frames((part,), gaps=target - part)),
        Level.TRY: (ten_frames((part,)), part_whole(target, (part, UNKNOWN))),
        Level.OWN: (missing,),
    }
    return Scene(f"{part} and what make {target}?", "Pick one tile.", pictures[turn.plan.level])


def _game_scene(turn: Turn) -> Scene:
    question = turn.question
    total = question.total
    pictures = {
        Level.SHOW: (numerals(total), ten_frames(question.given)),
        Level.TRY: (part_whole(total, (UNKNOWN, UNKNOWN)),),
        Level.OWN: (numerals(total),),
    }
    headline = f"{_name_of_dice(question)} Make {total}.".strip()
    return Scene(headline, "Pick one tile, or more.", pictures[turn.plan.level])


def _name_of_dice(question: Question) -> str:
    if len(question.given) < 2:
        return ""
    low, high = sorted(question.given)
    return {0: f"Double {low}!", 1: f"A near double: double {low} and 1 more."}.get(high - low, "")
