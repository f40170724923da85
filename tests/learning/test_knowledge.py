"""One picture of a child: each rule in docs/reports.md, from both sides of its threshold."""

from datetime import date, timedelta

import pytest

from play.learning.evidence import Fact, Kind, Outcome
from play.learning.facts import PAIRS, Pair, Step, Way
from play.learning.knowledge import (
    Goal,
    Making,
    Mastery,
    PupilStanding,
    Recent,
    State,
    StepState,
    to_teach,
)

OUTCOMES = {outcome[0]: outcome for outcome in Outcome}  # first, supported, helped, guess
ADDING, TAKING = (Way.TOTAL, Way.PART), (Way.TAKE,)
DAY_1 = date(2026, 3, 1)
BONDS = Step.BONDS_TO_10.pairs
THE_GAME = Goal(())


def answers(days, pairs, kind=Kind.SUM, first_day=0):
    """`days` holds a word for each day, and a letter for each answer to each of the pairs."""
    return [
        Recent(Fact.adding(kind, pair), OUTCOMES[letter], DAY_1 + timedelta(number))
        for number, day in enumerate(days.split(), start=first_day)
        for letter in day
        for pair in pairs
    ]


def mastery_of(*seen):
    mastery = Mastery()
    for answer in sorted((each for some in seen for each in some), key=lambda each: each.day):
        mastery.see(answer)
    return mastery


@pytest.mark.parametrize(
    ("state", "histories"),
    [
        (State.KNOWS, ["f f", "h ff f", "f g f", "f fg g", "s f f"]),
        (State.NEEDS_HELP, ["h", "f f h", "f hf", "f fh", "h g", "hs", "sh"]),
        (State.LEARNING, ["f", "fff", "h f", "hf f", "s s", "f f s", "f sf", "fs f", "g f"]),
    ],
)
def test_a_facts_state_rests_on_the_last_two_days_that_it_was_asked(state, histories):
    for days in histories:
        mastery = mastery_of(answers(days, [Pair(3, 4)]))
        assert mastery.facts_in(state) == [Pair(3, 4)], days
        assert mastery.known == (state is State.KNOWS)


def test_a_possible_guess_counts_for_nothing():
    mastery = mastery_of(answers("g g", BONDS))
    assert (mastery.knowledge, mastery.lately.answers) == ({}, 0)


def test_facts_known_can_be_read_for_any_day():
    mastery = mastery_of(answers("f f", BONDS), answers("h", BONDS[:2], first_day=5))
    assert [mastery.known_on(DAY_1 + timedelta(n)) for n in (-1, 0, 1, 4, 5)] == [0, 0, 6, 6, 4]


@pytest.mark.parametrize(
    ("right", "facts", "passes"), [(5, 6, True), (4, 6, False), (4, 5, False), (10, 12, True)]
)
def test_a_pass_takes_five_in_six_and_no_second_day(right, facts, passes):
    mastery = mastery_of(answers("f", PAIRS[:right]))
    assert mastery.has_passed(Goal(PAIRS[:facts], ADDING)) == passes


@pytest.mark.parametrize("day", ["s", "hf"])
def test_a_pass_takes_a_whole_day_right_and_unaided(day):
    mastery = mastery_of(answers("f", BONDS[2:]), answers(day, BONDS[:2]))
    assert mastery.state_of(Goal(BONDS, ADDING)) is StepState.LEARNING


@pytest.mark.parametrize(
    ("taken", "ways", "passes"),
    [(0, TAKING, False), (4, TAKING, False), (5, TAKING, True)]
    + [(taken, tuple(Way), taken == 2) for taken in (0, 1, 2)],
)
def test_a_pass_includes_taking_away_where_the_task_has_it(taken, ways, passes):
    mastery = mastery_of(answers("f", BONDS), answers("f", BONDS[:taken], Kind.TAKE))
    assert mastery.has_passed(Goal(BONDS, ways)) == passes


def test_adding_since_does_not_make_up_for_taking_away():
    mastery = mastery_of(answers("h", BONDS[:2], Kind.TAKE), answers("f", BONDS, first_day=1))
    assert mastery.has_passed(Goal(BONDS, ADDING))
    assert not mastery.has_passed(Goal(BONDS))


@pytest.mark.parametrize(("missed", "state"), [(2, StepState.LEARNING), (3, StepState.NEEDS_HELP)])
def test_a_step_needs_help_past_a_third_of_the_facts_met(missed, state):
    mastery = mastery_of(answers("h", BONDS[:missed]), answers("f", BONDS[missed:]))
    assert mastery.state_of(Goal(BONDS)) is state
    assert mastery.state_of(Goal(Step.DOUBLES.pairs)) is StepState.NOT_MET


@pytest.mark.parametrize(
    ("day", "standing"),
    [
        ("h" * 7, PupilStanding.UNKNOWN),
        ("h" * 8, PupilStanding.NEEDS_YOU),
        ("h" * 10 + "f" * 20, PupilStanding.GETTING_THERE),
        ("h" * 11 + "f" * 19, PupilStanding.NEEDS_YOU),
        ("h" * 11 + "f" * 20, PupilStanding.GETTING_THERE),
        ("h" * 6 + "f" * 24, PupilStanding.GETTING_THERE),
        ("h" * 5 + "f" * 25, PupilStanding.READY),
        ("s" * 30, PupilStanding.GETTING_THERE),
    ],
)
def test_standing_rests_on_the_last_thirty_answers_in_the_game_too(day, standing):
    assert mastery_of(answers(day, [(3, 4)], Kind.DICE)).standing(THE_GAME) is standing


@pytest.mark.parametrize(("counted", "needs_you"), [(5, False), (6, True)])
def test_a_pupil_needs_you_with_things_to_count_on_more_than_half(counted, needs_you):
    supported = [each._replace(had_things_to_count=True) for each in answers("s", PAIRS[:counted])]
    mastery = mastery_of(supported, answers("f", PAIRS[counted:10]))
    assert mastery.lately.needs_you == needs_you


def test_lately_is_a_pupils_own_last_answers_with_their_date():
    lately = mastery_of(answers("h", BONDS), answers("f", BONDS, first_day=100)).lately
    assert (lately.answers, lately.helped, lately.day) == (12, 6, date(2026, 6, 9))


def test_nobody_is_ready_while_they_need_you():
    mastery = mastery_of(answers("hh", PAIRS[:6]), answers("f", BONDS))
    assert mastery.has_passed(Goal(BONDS, ADDING))
    assert mastery.standing(Goal(BONDS, ADDING)) is PupilStanding.NEEDS_YOU


def test_what_most_need_help_with_is_taught_first_and_then_the_earliest():
    early, late, shared, mended = Pair(1, 2), Pair(8, 9), Pair(6, 7), Pair(1, 1)
    one = mastery_of(answers("h", [late, shared]), answers("h f", [mended]))
    total = [Recent(Fact(Kind.TOTAL, (), 8), Outcome.HELPED, DAY_1)]
    other = mastery_of(answers("h", [early, shared]), answers("f", BONDS), total)
    ranked = to_teach([one, other])
    assert ranked == [shared, early, late, Making(8), mended]
