"""The dealer, on seeded simulated pupils. No real child's answers are behind these tests."""

from itertools import islice

import pytest

from play.learning.answering import closures_of
from play.learning.dealer import deal
from play.learning.deck import Deck
from play.learning.evidence import Fact, Kind, Level, Outcome
from play.learning.facts import Asked, Pair, Step, Way
from play.practice.tasks.plans import Plan, Task, Ways
from play.practice.turn import Turn
from tests.helpers.dealing import boxes_of, figures_for

HIGHEST_TILES = [6, 5, 9, 10, 9, 9, 12, 12, 12, 12, 12, 90, 100]


def boxes(step, many=3, seeds=3, right=1.0, **settings):
    plan = Plan(Task.STEP, step=step, **settings)
    return [box for seed in range(seeds) for box in islice(boxes_of(plan, seed, right), many)]


@pytest.mark.parametrize(("step", "highest"), list(zip(Step, HIGHEST_TILES, strict=True)))
def test_a_rack_has_no_gaps(step, highest):
    unit = 10 if highest > 12 else 1
    tiles = Turn.new(Plan(Task.STEP, step=step)).tiles
    assert list(tiles) == list(range(unit, highest + 1, unit))


@pytest.mark.parametrize("ways", Ways)
@pytest.mark.parametrize("step", Step)
def test_one_or_two_tiles_make_every_roll_and_copying_two_dice_never_does(step, ways):
    most = 1 if step in (Step.COUNTING, Step.WITHIN_5) else 2
    for turn in (turn for box in boxes(step, right=0.7, ways=ways) for turn in box):
        asked = turn.asked
        assert min(map(len, turn.question.ways)) <= most
        if step is not Step.COUNTING:
            assert asked.way in ways.allowed
            assert asked.way is not Way.TOTAL or tuple(asked.pair) not in turn.question.ways


@pytest.mark.parametrize("step", Step)
def test_at_show_me_one_tile_does_it_wherever_the_rack_has_one(step):
    for turn in (turn for box in boxes(step, level=Level.SHOW) for turn in box):
        is_beyond_the_rack = 0 in turn.asked.about and turn.asked.answer > 12
        assert turn.asked.answer in turn.question.open_tiles or is_beyond_the_rack


@pytest.mark.parametrize("step", list(Step)[2:])
def test_a_box_is_short_keeps_to_its_step_and_offers_choices(step):
    figures = figures_for(step, pupils=5)
    assert 6 <= figures.rolls <= 8.3
    assert figures.from_step >= 0.82
    assert figures.with_a_choice >= (0.25 if step is Step.TENS else 0.3)
    assert figures.boxes_to_meet_all <= (9 if step is Step.TEENS else 5)


def test_a_fact_comes_again_another_way_within_three_rolls():
    for box in boxes(Step.ACROSS_TEN):
        sums = [turn.asked for turn in box]
        assert any(
            later.pair == asked.pair and later.way is not asked.way
            for place, asked in enumerate(sums)
            for later in sums[place + 2 : place + 4]
        )


@pytest.mark.parametrize("place", [0, 3, 5])
def test_a_missed_fact_comes_back_in_this_box_or_opens_the_next(place):
    for seed in range(10):
        turn = next(boxes_of(Plan(Task.STEP, step=Step.TEENS), seed))[place]
        missed, turn = turn.asked.pair, turn.ask_for_help()
        while not turn.is_over:
            turn = turn.shut(turn.way_to_show)
        later = [*turn.dealt[place + 1 :], turn.another("next").asked]
        assert missed in [asked.pair for asked in later]


def test_the_same_deck_tiles_and_seed_give_the_same_roll():
    deck, tiles = Deck(Step.DOUBLES.facts), frozenset(range(1, 13))
    rolls = [deal(deck, tiles, [], seed) for seed in "aabcdefg"]
    assert rolls[0] == rolls[1]
    assert len(set(rolls)) > 1


def test_tens_are_made_with_any_open_tiles():
    assert closures_of(frozenset({10, 20, 30, 40, 60}), 70) == ((10, 20, 40), (10, 60), (30, 40))


def test_chosen_tens_and_ones_take_a_box_each():
    plan = Plan(Task.FACTS, facts=(Pair(3, 4), Pair(30, 40)))
    assert {box[0].tiles[-1] for box in islice(boxes_of(plan, 1), 2)} == {9, 90}


def asking(code):
    return Turn(Plan(Task.MINE), "id", "a", dealt=(Asked.read(code),), deck=Deck(Step.TEENS.facts))


@pytest.mark.parametrize("tiles", [(6,), (2, 4), (1, 2, 3)])
def test_any_tiles_that_make_the_answer_count_for_the_dealt_fact(tiles):
    assert asking("13-7=?").shut(tiles).answers == (
        (Fact(Kind.TAKE, (6, 7), 13), Outcome.FIRST_TIME),
    )


@pytest.mark.parametrize(
    ("code", "fact"),
    [("6+6=?", Fact(Kind.SUM, (6, 6), 12)), ("7+6=?", Fact(Kind.TOTAL, (), 13))],
)
def test_a_miss_is_trouble_with_the_total_only_where_no_one_tile_would_do(code, fact):
    assert asking(code).shut((1, 2)).answers == ((fact, Outcome.HELPED),)
