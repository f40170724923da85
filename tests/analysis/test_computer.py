"""The figures in docs/family.md, worked out exactly from the computer's own choices."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial

import pytest

from play.analysis import computer
from play.analysis.advice import highest_first
from play.analysis.par import par_box
from play.analysis.solver import solve
from play.rules import Character, DiceMode, Game, OneDie, Phase, Roll, Rules, Scoring, Setup, Shut
from play.rules.dice import WAYS_TO_ROLL

RULES = Rules()
SENSIBLE_DICE = partial(computer.dice_wanted, Character.GENTLE, RULES)


def chances(hat, dice_for=SENSIBLE_DICE, head_start=0):
    """The chance of each final score, for a player who draws closures evenly from `hat`."""

    @cache
    def from_position(tiles):
        if not tiles:
            return Counter({0: Fraction(1)})
        dice, scores = dice_for(tiles), Counter()
        for total, ways in WAYS_TO_ROLL[dice].items():
            chance = Fraction(ways, 6**dice)
            if not RULES.closures(tiles, total):
                scores[sum(tiles)] += chance
                continue
            drawn = Counter(hat(tiles, total))
            for closure, times in drawn.items():
                share = chance * times / drawn.total()
                for score, then in from_position(tiles.difference(closure)).items():
                    scores[score] += share * then
        return scores

    return from_position(Setup(head_starts=(head_start,)).starting_tiles(0))


@cache
def chances_of(character):
    hat = partial(computer.closures_in_the_hat, character, RULES)
    return chances(hat, partial(computer.dice_wanted, character, RULES))


def average(scores):
    return sum(score * chance for score, chance in scores.items())


def favouring_pairs(tiles, total):
    closures = RULES.closures(tiles, total)
    return [closure for closure in closures if len(closure) == 2] or closures


def per_cent_won(child, rival):
    won = sum(p * q for mine, p in child.items() for theirs, q in rival.items() if mine < theirs)
    return round(100 * won)


@pytest.mark.parametrize(
    ("character", "expected"), [("gentle", 20.40), ("middling", 15.88), ("sharp", 11.01)]
)
def test_each_characters_average(character, expected):
    assert round(float(average(chances_of(Character(character)))), 2) == expected


def test_sharp_averages_exactly_what_best_play_does():
    best = solve(RULES).before_roll(RULES.full_box).expected_score
    assert average(chances_of(Character.SHARP)) == best


def test_a_child_beats_gentle_about_half_the_time():
    assert per_cent_won(chances(favouring_pairs), chances_of(Character.GENTLE)) == 47


def test_what_a_head_start_is_worth():
    adult = chances(lambda tiles, total: [highest_first(RULES.closures(tiles, total))])
    children = (chances(favouring_pairs, head_start=tiles) for tiles in range(4))
    assert [per_cent_won(child, adult) for child in children] == [19, 37, 55, 70]


def played_out(setup, code):
    game = Game(setup, code)
    while not (now := game.round).is_over:
        persons = Shut(now.closures[0]) if now.step is Phase.SHUT else Roll(2)
        game = game.play(computer.next_action(now) or persons)
    return game


@pytest.mark.parametrize("rules", [RULES, Rules(10, OneDie.TOTAL_SIX_OR_LESS, 2, Scoring.COUNT)])
@pytest.mark.parametrize("dice", DiceMode)
def test_sharp_plays_par_under_any_rules(rules, dice):
    setup = Setup(rules, ("Ana", "Sharp"), dice, computer=Character.SHARP)
    for code in map(str, range(20)):
        ana, sharp = played_out(setup, code).round.boxes
        assert ana.is_shut or sharp == par_box(rules, code, setup.stream(1))


@pytest.mark.parametrize("character", Character)
def test_on_the_same_dice_it_chooses_after_every_person(character):
    setup = Setup(RULES, ("Ana", "Ben", "It"), computer=character)
    for code in map(str, range(20)):
        game = played_out(setup, code)
        moments = (game.earlier(back) for back in range(1, len(game.actions) + 1))
        assert {then.round.waiting for then in moments if then.is_computers_turn} == {(2,)}


def test_gentles_draws_reach_every_closure():
    setup = Setup(RULES, ("Ana", "Gentle"), computer=Character.GENTLE)
    firsts = (played_out(setup, str(code)).round.boxes[1].throws[0] for code in range(200))
    drawn = {throw.shut for throw in firsts if throw.total == 7}
    assert drawn == set(RULES.closures(RULES.full_box, 7))
