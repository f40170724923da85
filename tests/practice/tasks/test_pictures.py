"""Counting what is drawn leads to a legal answer, in every task, level and step of help."""

import re
from dataclasses import replace
from random import Random

import pytest

from play.board.help import WHOLE_ANSWER
from play.board.pictures import ten_frames
from play.learning.evidence import Level
from play.learning.facts import Step, Way
from play.practice.scenes import hint, scene
from play.practice.tasks.plans import GAME_SIZES, Plan, Task
from play.practice.tasks.questions import Ask, Question
from play.practice.turn import Turn
from play.rules.codes import new_code
from play.rules.tiles import closures
from tests.helpers.pages import Page

PLANS = {
    Task.MAKE: [Plan(Task.MAKE, target) for target in (5, 7, 10, 13, 20)],
    Task.GAME: [Plan(Task.GAME, size) for size in GAME_SIZES] * 8,
    Task.STEP: [Plan(Task.STEP, step=step) for step in Step],
    Task.MINE: [Plan(Task.MINE)],
    Task.FACTS: [Plan(Task.FACTS, facts=Step.BONDS_TO_20.pairs[:3])],
}


def moments(plan, random):
    """Every question of one turn, with no help and then with each step."""
    code = "".join(random.choices("0123456789", k=len(new_code())))
    turn = Turn.new(plan, code=code)
    while not turn.is_over:
        question = turn.question
        if question.ask is Ask.ROLL:
            turn = turn.roll(2 - question.may_roll_one_die)
            continue
        yield turn
        for _ in range(WHOLE_ANSWER):
            yield (turn := slip(turn, random))
        if question.ask is not Ask.TILES:
            turn = turn.say_number(question.total)
        else:
            turn = turn.shut(random.choice(question.ways)) if question.ways else turn.say_stuck()


def slip(turn, random):
    question = turn.question
    if question.ask is not Ask.TILES:
        return turn.say_number(question.total + 1)
    wrong = [(tile,) for tile in sorted(question.open_tiles) if (tile,) not in question.ways]
    return turn.shut(random.choice(wrong)) if wrong else turn.ask_for_help()


def is_legal(turn, given, missing):
    """Whether what a picture gives, and what it leaves to find, is a right answer."""
    asked = turn.asked
    if asked:
        return (given, missing) == ([asked.shown], asked.answer)
    return tuple(sorted([*given, missing])) in turn.question.ways


def check_counters(turn, picture):
    asked, question = turn.asked, turn.question
    count = {look: len(picture.all(look)) for look in ("gap", "space", "leaving")}
    dots = len(picture.all("dot-0")) + len(picture.all("dot-1"))
    empty = count["gap"] + count["space"]
    cells = len(picture.all(tag="rect"))
    assert cells == dots + empty + count["leaving"] + len(picture.all("unused"))
    worth = 10 if picture.all("worth") else 1
    dots, empty, count["leaving"] = (worth * n for n in (dots, empty, count["leaving"]))
    assert cells == 5 or cells % 10 == 0
    if asked and asked.way is Way.TAKE:
        assert (count["leaving"], empty) == (asked.shown, 0)
        assert dots == asked.answer
    elif empty or (asked and asked.way is Way.PART):
        groups = [int(n) for n in re.findall(r"\d+", picture["aria-label"])]
        assert sum(groups) == dots
        assert is_legal(turn, groups, empty)
    else:
        assert dots == (asked.total if asked else question.total)


def check_part_whole(turn, picture):
    *parts, whole = (words.text for words in picture.all(tag="text"))
    given = [int(part) for part in parts if part != "?"]
    if whole == "?":
        assert sum(given) == turn.asked.answer
    elif not given:
        assert len(parts) in map(len, turn.question.ways)
    elif "?" in parts:
        assert parts.count("?") == 1
        assert is_legal(turn, given, int(whole) - sum(given))
    else:
        assert sum(given) == int(whole) == (turn.asked or turn.question).total
        assert turn.asked or tuple(given) in turn.question.ways


def check_tiles_named(turn, shown):
    """Help that names a tile to shut names a right one."""
    named = re.findall(r"Now shut (\d[\d +]*)|Find the (\d+) tile", shown.headline + shown.detail)
    for tiles in named:
        assert tuple(map(int, "".join(tiles).split("+"))) in turn.question.ways
    for number in re.findall(r"Now press (\d+)", shown.detail):
        assert int(number) == turn.question.total
    if turn.help_step == WHOLE_ANSWER and turn.asked:
        assert named
    if shown.detail == "Now shut them.":
        *tiles, total = map(int, re.findall(r"\d+", shown.headline))
        assert (tuple(tiles) in turn.question.ways, total) == (True, turn.question.total)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("task", Task)
@pytest.mark.slow
def test_counting_what_is_drawn_leads_to_a_legal_answer(task, level):
    random, checked = Random(f"{task} {level}"), 0
    for plan in PLANS[task]:
        for turn in moments(replace(plan, level=level), random):
            shown = hint(turn) if turn.help_step else scene(turn)
            check_tiles_named(turn, shown)
            # A strategy's pictures are checked in tests/learning/test_strategies.py.
            page = Page(200, "".join(each for each in shown.pictures if not each.strategy))
            checked += len(shown.pictures)
            for name, check in (("frames", check_counters), ("part-whole", check_part_whole)):
                for picture in page.all(name):
                    check(turn, picture)
    assert checked >= 10


def game_at(open_tiles, dice, **fields):
    turn = Turn(Plan(Task.GAME, 9), "id", "code", **fields)
    tiles = frozenset(open_tiles)
    vars(turn)["question"] = Question(Ask.TILES, tiles, dice, sum(dice), closures(tiles, sum(dice)))
    return turn


def test_double_one_is_not_drawn_in_two_parts():
    assert not Page(200, "".join(scene(game_at(range(1, 10), (1, 1))).pictures)).all("part-whole")


def test_help_with_three_tiles_leaves_one_to_find():
    shown = hint(game_at([1, 2, 3, 7, 8, 9], (2, 4), help_step=2))
    assert shown[:2] == ("There is a way. Start with 3 + 2.", "5 and what make 6?")


@pytest.mark.parametrize(("dots", "places"), [(0, 5), (5, 5), (6, 10), (10, 10), (11, 20)])
def test_any_number_of_dots_stays_inside_its_picture(dots, places):
    picture = ten_frames((dots,))
    placing, *cells = Page(200, picture).values("transform")
    left, top, scale = map(float, re.findall(r"[\d.]+", placing))
    assert len(cells) == places
    for x, y in (map(int, re.findall(r"\d+", cell)) for cell in cells):
        assert left + scale * (x + 20) <= picture.width
        assert top + scale * (y + 20) <= 100
