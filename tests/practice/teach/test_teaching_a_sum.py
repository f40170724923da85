from urllib.parse import quote, urljoin

import pytest

from play.learning.facts import Asked, Pair
from play.learning.strategies import explain
from play.practice.paper.worksheet import worksheet_url
from tests.helpers.children import question_on

TEACH = "/practice/teach/"


def links(page):
    return {link.text: urljoin(TEACH, link["href"]) for link in page.all(tag="a")}


def follow(player, text):
    return player.get(links(player.page)[text])


def test_next_and_back_walk_through_the_strategy_and_the_answer_comes_last(player):
    pages = [player.get(f"{TEACH}?sum=8%2B5%3D%3F")] + [follow(player, "Next") for _ in range(3)]
    assert [page.one("saying").text for page in pages] == [
        "What is 8 + 5?",
        "Fill the ten first. 8 + 2 makes 10.",
        "Now it is ten and some more. What is 10 + 3?",
        "8 + 5 makes 13.",
    ]
    assert ["13" in page.text for page in pages] == [False, False, False, True]
    assert {tuple(page.values("data-strategy")) for page in pages} == {("make-ten",)}
    assert ("Back" in links(pages[0]), "Next" in links(pages[3])) == (False, False)
    assert follow(player, "Back").one("saying").text == pages[2].one("saying").text


@pytest.mark.parametrize(
    ("written", "question"),
    [
        ("8%2B5", "8+5=?"),
        ("8+5", "8+5=?"),
        ("13-5", "13-5=?"),
        ("7+?=10", "7+?=10"),
        ("100-30=?", "100-30=?"),
        ("0-0", "0-0=?"),
        ("%234", "#4"),
    ],
)
def test_a_sum_is_written_as_a_board_s_question_is(player, written, question):
    assert player.get(f"{TEACH}?sum={written}").values("data-question") == [question]


@pytest.mark.parametrize(
    "query",
    ["sum=20%2B1", "sum=3-5", "sum=x", "sum=%2311", "sum=1-1&step=4", "lesson=x", "first=y"],
)
def test_a_bad_link_says_so_and_offers_a_choice(player, query):
    page = player.get(f"{TEACH}?{query}")
    assert (page.status, len(page.all(role="alert"))) == (422, 1)
    assert (follow(player, "8").status, follow(player, "8 − 3 = ?").status) == (200, 200)


def test_two_taps_choose_a_sum_and_keep_the_way_back_to_the_lesson(player):
    player.get(f"{TEACH}?lesson=7")
    follow(player, "13")
    page = follow(player, "13 − 5 = ?")
    assert page.values("data-strategy") == ["back-through-ten"]
    way_back = links(page)["Back to Lesson"]
    assert "/7/" in way_back
    assert links(player.submit(page.one("more")["action"]))["Back to Lesson"] == way_back


def test_another_way_compares_the_strategies_and_keeps_the_answer_hidden(player):
    player.get("/practice/teach/?sum=8%2B7")
    page = follow(player, "Another way")
    assert page.values("data-strategy") == ["near-double", "make-ten", "five-and-a-bit"]
    assert "15" not in page.text
    player.get(urljoin(TEACH, page.all("way")[1]["href"]))
    assert follow(player, "Next").values("data-strategy") == ["make-ten"]


def test_the_whole_family_has_four_sums_round_one_picture(player):
    player.get(f"{TEACH}?sum=8%2B5")
    family = follow(player, "The whole family").one("fact-family")
    sums = [each.text for each in family.all("sum")]
    assert sums == ["8 + 5 = 13", "5 + 8 = 13", "13 − 8 = 5", "13 − 5 = 8"]
    assert len(family.all("part-whole")) == 1


@pytest.mark.parametrize("code", ["8+5=?", "13-5=?", "7+?=10", "30+40=?", "5-5=?"])
def test_one_like_it_and_play_it_keep_to_the_strategy(player, code):
    first = player.get(f"/practice/teach/?sum={quote(code)}")
    page = follow(player, "One like it")
    assert page.values("data-strategy") == first.values("data-strategy")
    assert page.values("data-question") != [code]
    assert question_on(player.submit(first.one("more")["action"]))


def test_play_it_deals_the_facts_of_the_strategy(player):
    address = player.get(f"{TEACH}?sum=7%2B7").one("more")["action"]
    assert "facts=7-7,6-6,8-8,5-5,9-9,4-4,10-10,3-3,2-2,1-1&ways=add" in address


def test_a_worksheet_can_have_a_worked_example_that_it_does_not_ask_again(player):
    example = Asked.read("8+5=?")
    sheet = player.get(worksheet_url([Pair(5, 8)], example=example)).one(id="questions")
    assert sheet.one("worked-example")["data-strategy"] == explain(example).strategy
    assert len(sheet.one("sums").all(tag="li")) == 5


def test_a_sum_can_be_typed_in_any_scripts_digits(player):
    assert player.get(f"{TEACH}?sum=٨%2B٥").values("data-question") == ["8+5=?"]
