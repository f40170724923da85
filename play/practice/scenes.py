"""The words and pictures for wherever a turn has got to. Each task supplies its own questions'."""

from play.practice import sum_scenes
from play.practice.questions import Ask
from play.practice.turn import Turn
from play.rules import Shut
from play.web.pictures import Scene as Scene
from play.web.pictures import part_whole, sentence
from play.web.words import plus


def scene(turn: Turn) -> Scene:
    question = turn.question
    if turn.repeat:
        asking = sum_scenes.asking(turn.repeat, turn.plan.level)
        return asking._replace(detail="You met this one before. Pick one tile.")
    if question.ask is Ask.NOTHING:
        return _ending(turn)
    asking = turn.plan.definition.scene(turn)
    return _after_shutting(asking, last_sum(turn)) if question.ask is Ask.ROLL else asking


def last_sum(turn: Turn) -> tuple[int, ...]:
    """The parts of the sum just made, if that was the last thing to happen."""
    if asked := turn.last_asked:
        return (asked.shown, asked.other)
    action = turn.actions[-1] if turn.actions else None
    return action.tiles if isinstance(action, Shut) else ()


def _ending(turn: Turn) -> Scene:
    question = turn.question
    if not question.open_tiles:
        return Scene("You shut the box!", "Well done.")
    score = f"You score {question.total}. Well played!"
    return Scene(f"No open tiles make {sum(question.given)}.", score)


def _after_shutting(asking: Scene, parts: tuple[int, ...]) -> Scene:
    if not parts:
        return asking
    total = sum(parts)
    if not parts[1:]:
        return asking._replace(detail=f"You shut {total}.")
    pictures = (part_whole(total, parts), sentence(parts, total))
    return Scene(asking.headline, f"{plus(parts)} = {total}.", pictures)
