"""Help that grows in steps: compare, then one part or counting on, then a whole answer."""

from play.practice.pictures import UNKNOWN, numerals, part_whole, sentence, ten_frames
from play.practice.questions import Ask, Question
from play.practice.scenes import Scene
from play.practice.turn import COMPARE, ONE_PART, Turn
from play.web.words import plus

_MOST_DOTS_TO_COMPARE = 30


def hint(turn: Turn) -> Scene:
    question = turn.question
    if question.ask is not Ask.TILES:
        return _adding_hint(question, turn.help_step, turn.tried)
    if turn.help_step == COMPARE:
        return _compare(question.given + turn.tried if turn.plan.is_make else turn.tried, question)
    if turn.plan.is_make:
        return _make_hint(question, turn.help_step)
    return _game_hint(question, turn.help_step)


def _compare(parts: tuple[int, ...], question: Question) -> Scene:
    made, need = sum(parts), question.total
    said = f"{plus(parts)} makes {made}." if parts[1:] else f"You picked {made}."
    pictures = (_what_they_made(parts), ten_frames((need,), caption=f"Need {need}"))
    return Scene(f"{said} You need {need}.", "Have another go.", pictures)


def _what_they_made(parts: tuple[int, ...]) -> str:
    if sum(parts) > _MOST_DOTS_TO_COMPARE:
        return numerals(f"Not {sum(parts)}")
    return ten_frames(parts, caption=f"Made {sum(parts)}")


def _make_hint(question: Question, step: int) -> Scene:
    (part,), (partner,), target = question.given, question.ways[0], question.total
    if step > ONE_PART:
        return _whole_answer((part, partner), f"Now shut {partner}.")
    pictures = (sentence((part, UNKNOWN), target), ten_frames((part,), gaps=partner))
    if not partner:
        return Scene(f"You have {target} already.", "How many more do you need?", pictures)
    return Scene(f"Start at {part}. Count on to {target}.", "Count the empty rings.", pictures)


def _game_hint(question: Question, step: int) -> Scene:
    total = question.total
    if not question.ways:
        if step == ONE_PART:
            ask = f"Can any open tiles make {total}?"
            return Scene(
                ask, "Try them one by one.", (ten_frames((total,), caption=f"Need {total}"),)
            )
        return Scene(f"No open tiles make {total}.", "Press “I can’t make it”.", (numerals("✕"),))

    # A pair if there is one, since bonds are the point.
    way = min(question.ways, key=lambda way: (len(way) != 2, len(way)))
    if step > ONE_PART:
        return _whole_answer(way, "Now shut them." if way[1:] else "Now shut it.")
    if not way[1:]:
        pictures = (numerals(total), ten_frames((total,)))
        return Scene(f"There is a way to make {total}.", "One tile is enough.", pictures)
    part = way[-1]
    pictures = (part_whole(total, (part, UNKNOWN)), ten_frames((part,), gaps=total - part))
    return Scene(f"There is a way. Start with {part}.", f"Count on to {total}.", pictures)


def _whole_answer(parts: tuple[int, ...], then: str) -> Scene:
    total = sum(parts)
    said = f"{plus(parts)} makes {total}." if parts[1:] else f"Find the {total} tile."
    return Scene(said, then, (part_whole(total, parts), sentence(parts, total)))


def _adding_hint(question: Question, step: int, tried: tuple[int, ...]) -> Scene:
    numbers = question.given if question.ask is Ask.DICE_TOTAL else question.open_tiles
    parts = tuple(sorted(numbers, reverse=True))
    dots = ten_frames(parts, caption=plus(parts))
    if step == COMPARE:
        return Scene(f"Not {tried[0]}.", "Count the dots.", (_what_they_made(tried), dots))
    if step > ONE_PART:
        answer = f"{plus(parts)} makes {question.total}."
        return Scene(answer, f"Now press {question.total}.", (sentence(parts, question.total),))
    if not parts[1:]:
        return Scene("Only one tile is open.", "What number is on it?", (dots,))
    then = ", then ".join(map(str, parts[1:]))
    return Scene(f"Start at {parts[0]}.", f"Count on {then}.", (dots,))
