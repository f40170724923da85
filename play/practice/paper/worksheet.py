"""Choose and order a worksheet's questions."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple

from django.urls import reverse

from play.board.pictures import Picture, ten_frames
from play.learning.facts import (
    COUNTS,
    STEPS,
    Asked,
    Counting,
    Dots,
    Pair,
    Step,
    Sum,
    Way,
    askings,
    is_tens,
    step_of,
)
from play.practice.tasks.sum_scenes import things_to_count

MOST_QUESTIONS, MOST_BELOW_AN_EXAMPLE = 20, 14
STEPS_WITH_PICTURES = STEPS[: STEPS.index(Step.BONDS_TO_10) + 1]


class Worksheet(NamedTuple):
    pairs: Sequence[Pair]
    questions: Sequence[Sum]

    @classmethod
    def of(cls, pairs: Sequence[Pair], ways: Collection[Way], mix: int = 0) -> "Worksheet":
        """A sheet that asks every fact once before any is asked again, with no question twice."""
        pairs, random = pairs[:MOST_QUESTIONS], Random(mix)
        unasked = {pair: [a for a in askings(pair) if a.way in ways] for pair in pairs}
        questions: list[Asked] = []
        while waiting := [pair for pair in pairs if unasked[pair]]:
            turn = waiting[: MOST_QUESTIONS - len(questions)]
            if not turn:
                break
            random.shuffle(turn)
            if questions and turn[0] == questions[-1].pair:
                turn.reverse()  # or the question before would give this one away
            for pair in turn:
                random.shuffle(unasked[pair])
                questions.append(_least_used_way(unasked[pair], questions))
                unasked[pair].remove(questions[-1])
        return cls(pairs, questions)

    @classmethod
    def of_step(cls, step: Step, ways: Collection[Way], mix: int = 0) -> "Worksheet":
        if step is Step.COUNTING:
            counts = Random(mix).sample(COUNTS, len(COUNTS))
            return cls((), [Counting(Dots.FRAME, count.total) for count in counts])
        pairs = step.pairs
        is_too_long = len(pairs) > MOST_QUESTIONS
        return cls.of(
            Random(mix).sample(pairs, MOST_QUESTIONS) if is_too_long else pairs, ways, mix
        )

    def below(self, example: Sum) -> "Worksheet":
        """This sheet with room for a worked example, and without the question that it answers."""
        others = [asked for asked in self.questions if asked != example] or self.questions
        return self._replace(questions=others[:MOST_BELOW_AN_EXAMPLE])

    @property
    def has_pictures(self) -> bool:
        return all(step_of(pair) in STEPS_WITH_PICTURES for pair in self.pairs)

    @property
    def rows(self) -> list[tuple["Blank", Picture | None]]:
        pictures = [_picture(asked) if self.has_pictures else None for asked in self.questions]
        return list(zip(self.lines, pictures, strict=True))

    @property
    def number_track(self) -> range:
        if self.pairs and all(map(is_tens, self.pairs)):
            return range(0, 101, 10)
        return range(11 if all(pair.total <= 10 for pair in self.pairs) else 21)

    @property
    def lines(self) -> list["Blank"]:
        return [Blank.of(asked) for asked in self.questions]


class Blank(NamedTuple):
    """A question, cut at the gap where its answer goes."""

    before: str
    after: str
    answer: int

    @classmethod
    def of(cls, asked: Sum) -> "Blank":
        if isinstance(asked, Counting):
            return cls("", "", asked.answer)
        before, _, after = str(asked).partition("?")
        return cls(before.strip(), after.strip(), asked.answer)


def _picture(asked: Sum) -> Picture:
    return ten_frames((asked.answer,)) if isinstance(asked, Counting) else things_to_count(asked)


def _least_used_way(candidates: list[Asked], so_far: list[Asked]) -> Asked:
    for_this_fact = Counter(asked.way for asked in so_far if asked.pair == candidates[0].pair)
    on_the_sheet = Counter(asked.way for asked in so_far)
    return min(candidates, key=lambda asked: (for_this_fact[asked.way], on_the_sheet[asked.way]))


def worksheet_url(
    pairs: Iterable[Pair] = (), step: Step | None = None, example: Sum | None = None
) -> str:
    """The address of a worksheet for these facts, weakest first, or for a whole step."""
    facts = ",".join(f"{pair.low}-{pair.high}" for pair in pairs)
    query = {"facts": facts} if facts else {"step": step.value} if step else {}
    return reverse("worksheet", query=query | ({"example": example.code} if example else {}))
