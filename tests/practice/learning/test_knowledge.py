from datetime import date

import pytest

from play.practice.learning.evidence import Outcome
from play.practice.learning.facts import Pair, Step
from play.practice.learning.knowledge import (
    Seen,
    State,
    current_step,
    is_ready_to_move_on,
    knowledge_of,
    pairs_in,
)

OUTCOMES = {outcome[0]: outcome for outcome in Outcome}  # first, supported, helped, guess


def answers(days, pairs):
    """`days` holds a word for each day, and a letter for each answer to each of the pairs."""
    return [
        Seen(pair, OUTCOMES[letter], date(2026, 3, number))
        for number, day in enumerate(days.split(), start=1)
        for letter in day
        for pair in pairs
    ]


@pytest.mark.parametrize(
    ("state", "histories"),
    [
        (State.KNOWS, ["f f", "h ff f", "f g f", "f fg g", "s f f"]),
        (State.NEEDS_HELP, ["h", "f f h", "f hf", "f fh", "h g", "hs", "sh"]),
        (State.LEARNING, ["f", "fff", "h f", "hf f", "s s", "f f s", "f sf", "fs f", "g f"]),
    ],
)
def test_a_facts_state_rests_on_the_last_two_days_that_it_was_asked(state, histories):
    pair = Pair(3, 4)
    states = {days: knowledge_of(answers(days, [pair]))[pair].state for days in histories}
    assert states == dict.fromkeys(histories, state)


def test_a_fact_that_could_only_have_been_guessed_is_not_seen():
    assert knowledge_of(answers("g g", [Pair(3, 4)])) == {}


def test_the_fact_that_has_waited_longest_comes_first():
    seen = answers("f f f", [Pair(1, 1)]) + answers("f f", [Pair(3, 4)])
    knowledge = knowledge_of(seen + answers("h", [Pair(2, 2)]))
    assert pairs_in(State.KNOWS, knowledge) == [Pair(3, 4), Pair(1, 1)]


@pytest.mark.parametrize(
    ("step", "spare"), [(Step.WITHIN_5, 2), (Step.BONDS_TO_10, 1), (Step.TWO_MORE, 0)]
)
def test_moving_on_takes_nearly_all_of_a_step_and_no_second_day(step, spare):
    assert is_ready_to_move_on(step.pairs, knowledge_of(answers("hf", step.pairs[spare:])))
    assert not is_ready_to_move_on(step.pairs, knowledge_of(answers("f", step.pairs[spare + 1 :])))
    assert not is_ready_to_move_on(step.pairs, knowledge_of(answers("s", step.pairs)))


def test_the_current_step_is_the_first_unfinished_one_and_can_go_back():
    everything = answers("f", [pair for step in Step for pair in step.pairs])
    assert current_step({}) is Step.WITHIN_5
    assert current_step(knowledge_of(everything[:20])) is Step.BONDS_TO_10
    assert current_step(knowledge_of(everything)) is Step.BONDS_TO_20
    forgotten = answers("h", Step.TWO_MORE.pairs)
    assert current_step(knowledge_of(everything + forgotten)) is Step.TWO_MORE
