"""One child's turn: each response gives a new turn, and the first to a question gives evidence."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property

from play.practice import evidence
from play.practice.evidence import Answer, Fact, Kind
from play.practice.plans import Plan
from play.practice.questions import Ask, Question, game_question, make_question
from play.rules import Action, IllegalAction, Reason, Roll, Shut
from play.rules.codes import new_code
from play.rules.tiles import why_not

COMPARE, ONE_PART, WHOLE_ANSWER = 1, 2, 3  # the steps of help


class NotAsked(Exception):
    """A response to a question that is not the one being asked."""


@dataclass(frozen=True)
class Turn:
    plan: Plan
    id: str
    code: str
    actions: tuple[Action, ...] = ()
    settled: int = 0
    answers: tuple[Answer, ...] = ()
    # These belong to the current question.
    is_answered: bool = False
    help_step: int = 0
    tried: tuple[int, ...] = ()
    shows_ways: bool = False

    @classmethod
    def begin(cls, plan: Plan) -> "Turn":
        return cls(plan, secrets.token_urlsafe(12), new_code())

    @cached_property
    def question(self) -> Question:
        if self.plan.is_make:
            return make_question(self.plan, self.code, self.actions)
        return game_question(self.plan, self.code, self.actions, self.settled)

    def roll(self, dice: int) -> "Turn":
        question = self._asked(Ask.ROLL)
        if dice == 1 and not question.may_roll_one_die:
            raise IllegalAction(Reason.ONE_DIE_LOCKED)
        return Turn(self.plan, self.id, self.code, (*self.actions, Roll(dice)), 0, self.answers)

    def shut(self, tiles: tuple[int, ...]) -> "Turn":
        question = self._asked(Ask.TILES)
        if tiles in question.ways:
            chosen = None if self.plan.is_make else evidence.closure_fact(tiles, question.given)
            return self._right(chosen, Shut(tiles))
        fault = why_not(tiles, question.total, question.open_tiles, frozenset(self.plan.tiles))
        if fault.reason not in (Reason.WRONG_SUM, Reason.TOO_MANY_TILES):
            raise fault  # a slip of the hand or the form, which says nothing about the sum
        if self.plan.is_make and len(tiles) > 1:
            raise NotAsked
        return self._wrong(tiles)

    def say_number(self, number: int) -> "Turn":
        is_right = number == self._asked(Ask.DICE_TOTAL, Ask.SCORE).total
        return self._right() if is_right else self._wrong((number,))

    def say_stuck(self) -> "Turn":
        question = self._asked(Ask.TILES)
        if self.plan.is_make:
            raise NotAsked
        return self._wrong(()) if question.ways else self._right()

    def ask_for_help(self) -> "Turn":
        self._asked(Ask.TILES, Ask.DICE_TOTAL, Ask.SCORE)
        return self._wrong(())

    def show_ways(self, shown: bool) -> "Turn":
        self._asked(Ask.TILES)
        answers = self._answers(is_right=False)
        return replace(self, answers=answers, is_answered=True, shows_ways=shown)

    def _asked(self, *asks: Ask) -> Question:
        if self.question.ask not in asks:
            raise NotAsked
        return self.question

    def _right(self, chosen: Fact | None = None, *taken: Action) -> "Turn":
        answers = self._answers(is_right=True, chosen=chosen)
        return Turn(self.plan, self.id, self.code, self.actions + taken, self.settled + 1, answers)

    def _wrong(self, tried: tuple[int, ...]) -> "Turn":
        # With nothing made there is nothing to compare, so help starts a step further on.
        step = min(max(self.help_step + 1, COMPARE if tried else ONE_PART), WHOLE_ANSWER)
        answers = self._answers(is_right=False)
        return replace(
            self, answers=answers, is_answered=True, help_step=step, tried=tried, shows_ways=False
        )

    def _answers(self, is_right: bool, chosen: Fact | None = None) -> tuple[Answer, ...]:
        if self.is_answered:
            return self.answers
        few_tiles = len(self.question.open_tiles) < evidence.FEWEST_TILES_FOR_EVIDENCE
        outcome = evidence.outcome_of(is_right, self.plan.level, self.plan.is_make and few_tiles)
        return (*self.answers, Answer(chosen or self._fact_asked(), outcome))

    def _fact_asked(self) -> Fact:
        question = self.question
        if self.plan.is_make:
            return Fact.adding(Kind.BOND, question.given + question.ways[0])
        if question.ask is Ask.DICE_TOTAL:
            return Fact.adding(Kind.DICE, question.given)
        if question.ask is Ask.SCORE:
            return Fact.adding(Kind.SCORE, tuple(question.open_tiles))
        return Fact(Kind.TOTAL if question.ways else Kind.STUCK, (), question.total)
