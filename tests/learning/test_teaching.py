"""What to teach, and the two habits that a share of right answers would hide."""

from datetime import date
from random import Random

import pytest

from play.learning.evidence import Fact, Kind, Outcome
from play.learning.facts import PAIRS
from play.learning.knowledge import Mastery, Recent
from play.learning.signs import cannot_take_away, right_but_slow
from play.learning.strategies import explain
from play.learning.teaching import topic_for

RIGHT, HELPED = Outcome.FIRST_TIME, Outcome.HELPED


def mastery_of(*answers, milliseconds=None):
    mastery = Mastery()
    for kind, pair, outcome in answers:
        mastery.see(Recent(Fact.adding(kind, pair), outcome, date(2026, 3, 1), False, milliseconds))
    return mastery


def missing(*pairs, kind=Kind.SUM):
    return mastery_of(*((kind, pair, HELPED) for pair in pairs))


def tries(kind, right, asked):
    return [(kind, (3, 7), RIGHT if number < right else HELPED) for number in range(asked)]


def test_a_topic_is_the_strategy_that_most_children_miss():
    children = [missing((5, 8), (4, 9)), missing((6, 6)), missing((5, 7), (5, 8), (1, 3))]
    topic, members = topic_for(children)
    assert (topic.example.strategy, members) == ("make-ten", [0, 2])
    assert [asked.code for asked in topic.sums] == ["8+5=?", "9+4=?", "7+5=?"]


def test_a_fact_is_taught_the_way_that_it_was_missed():
    topic, _ = topic_for([missing((5, 8), kind=Kind.TAKE)])
    assert (topic.sums[0].code, topic.example.strategy) == ("13-5=?", "back-through-ten")


def test_every_child_in_a_group_has_one_of_its_facts_to_learn():
    random = Random(1)
    for _ in range(60):
        children = [missing(*random.sample(PAIRS, random.randint(1, 12))) for _ in range(9)]
        topic, members = topic_for(children)
        assert 1 <= len(members) <= 6 >= len(topic.sums)
        assert {explain(asked).strategy for asked in topic.sums} == {topic.example.strategy}
        assert len({asked.total > 20 for asked in topic.sums}) == 1
        for place in members:
            assert children[place].needs.keys() & {asked.about for asked in topic.sums}


@pytest.mark.parametrize(
    ("adding", "taking", "is_flagged"),
    [
        ((5, 5), (0, 5), True),
        ((4, 4), (0, 5), False),
        ((5, 5), (0, 4), False),
        ((8, 12), (4, 12), True),
        ((7, 12), (4, 12), False),
        ((8, 12), (5, 12), False),
    ],
)
def test_adds_but_cannot_take_away(adding, taking, is_flagged):
    mastery = mastery_of(*tries(Kind.SUM, *adding), *tries(Kind.TAKE, *taking))
    assert bool(cannot_take_away(mastery)) == is_flagged


@pytest.mark.parametrize(
    ("milliseconds", "score", "seconds"),
    [(6000, (8, 12), 6), (5999, (8, 12), None), (6000, (7, 7), None), (6000, (8, 13), None)],
)
def test_right_but_slow(milliseconds, score, seconds):
    mastery = mastery_of(*tries(Kind.SUM, *score), milliseconds=milliseconds)
    assert right_but_slow(mastery) == seconds
