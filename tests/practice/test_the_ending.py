"""Repeats of missed facts, the child's ending, the adult's summary and "Another box"."""

import pytest

from tests.helpers.children import answer, finish_box, question_on

STEP = "task=step&step=bonds-to-10"


def sums_under(page, heading):
    return [line.text for section in page.all(heading) for line in section.all(tag="li")]


def outcomes(page):
    return [line["class"] for line in page.one(id="summary").all(tag="li")]


def test_a_missed_fact_is_asked_once_more_among_all_the_tiles_and_is_not_evidence(tablet):
    tiles = tablet.begin(STEP).open_tiles
    missed = question_on(tablet.page)
    answer(tablet, rightly=False)
    for _ in tiles:
        page = answer(tablet)
    assert (question_on(page), page.open_tiles, page.scores) == (missed, tiles, [])
    assert question_on(tablet.get()) == missed
    assert answer(tablet, rightly=False).status == 422
    page = answer(tablet)
    assert (page.open_tiles, page.scores) == ([], [0])
    assert (len(outcomes(page)), outcomes(page).count("helped")) == (len(tiles), 1)


def test_a_fact_that_a_step_asks_again_after_help_is_not_evidence(tablet):
    tablet.begin("task=facts&facts=1-2,4-5,6-7")
    first, *_ = asked = finish_box(tablet, slips={0})
    lines = {line.one(tag="b").text: line for line in tablet.page.one("kinds").all(tag="li")}
    again = [lines[str(each)]["class"] for each in asked[1:7] if each.pair == first.pair]
    assert set(again) == {"guess"}


def test_a_fact_is_not_repeated_straight_after_its_own_answer(tablet):
    last = len(tablet.begin(STEP).open_tiles) - 1
    assert len(finish_box(tablet, slips={last})) == last + 1
    assert len(sums_under(tablet.page, "to-try-again")) == 1


def test_make_n_ends_as_ever_and_then_offers_the_repeats_without_answering_them(tablet):
    tablet.begin("task=make&target=10")
    missed, *others = finish_box(tablet, slips={0})
    assert (len(others), tablet.page.scores) == (10, [0])
    assert sums_under(tablet.page, "to-try-again") == [str(missed)]
    assert f"{missed.other} + {missed.shown} = 10" not in sums_under(tablet.page, "got-right")
    assert tablet.press("try-again").numbers("data-part") == [missed.shown]
    assert finish_box(tablet) == [missed]
    assert "try-again" not in tablet.page.actions
    assert tablet.press("try-again").status == 422


def test_the_game_offers_the_dice_and_the_pair_that_needed_help(tablet):
    tablet.begin("task=game&level=own")
    tablet.press("roll-2")
    for number in (9, 10):
        tablet.press("number", number=number)
    tablet.press("shut", [1, 2, 3, 4])
    tablet.press("roll-2")
    tablet.press("number", number=9)
    tablet.press("shut", [9])
    tablet.press("roll-2")
    tablet.press("number", number=10)
    tablet.press("shut", [5])
    tablet.press("stuck")
    tablet.press("number", number=25)
    assert tablet.press("number", number=26).scores == [26]
    assert sums_under(tablet.page, "to-try-again") == ["6 + 4 = ?"]
    assert tablet.press("try-again").open_tiles == list(range(1, 13))
    assert [asked.code for asked in finish_box(tablet)] == ["6+4=?"]
    assert (tablet.page.scores, tablet.page.open_tiles) == ([26], [5, 6, 7, 8])


def test_a_child_with_every_answer_right_gets_every_star_and_the_adult_the_evidence(tablet):
    tablet.begin("task=make&target=10")
    asked = finish_box(tablet)
    page = tablet.page
    assert len(sums_under(page, "got-right")) == 11
    assert "guess" not in page.one("stage").text
    assert outcomes(page).count("guess") == 2
    assert [b.text for b in page.one(id="summary").all(tag="b")] == list(map(str, asked))


def test_at_show_me_right_and_wrong_are_told_apart(tablet):
    tablet.begin("task=make&target=5&level=show")
    finish_box(tablet, slips={0})
    assert len(sums_under(tablet.page, "to-try-again")) == 1
    assert sorted(outcomes(tablet.page)) == ["guess"] * 2 + ["helped"] + ["supported"] * 3


def test_slips_among_the_last_two_tiles_count_as_help(tablet):
    tablet.begin("task=make&target=5")
    finish_box(tablet, slips={4, 5})
    assert outcomes(tablet.page) == ["first"] * 4 + ["helped"] * 2


@pytest.mark.parametrize("task", ["task=make&target=5", STEP])
def test_the_big_button_offers_the_dice_and_a_late_tap_loses_nothing(tablet, task):
    tiles = tablet.begin(task).open_tiles
    tablet.board = tablet.page.one(id="board")["action"]
    finish_box(tablet, slips={0})
    ending = tablet.page.one("stage").text
    assert tablet.press(tablet.page.primary).open_tiles == list(range(1, 10))
    assert tablet.press("last-game").one("stage").text == ending
    tablet.press("new-dice")
    assert "Finding the partner" in tablet.finish_round().one(id="summary").text
    assert tablet.press("last-game").status == 422
    assert tablet.press("another-box").open_tiles == tiles


@pytest.mark.parametrize(
    ("query", "slips", "support"),
    [
        ("step=counting&level=auto", (), "show"),
        ("step=two-more&level=auto", (), "try"),
        ("step=doubles&level=auto", (), "own"),
        ("step=doubles&level=auto", range(20), "show"),
        ("step=doubles&level=try", (), "try"),
    ],
)
def test_the_dice_come_at_the_support_that_fits(tablet, query, slips, support):
    tablet.begin(f"task=step&{query}")
    finish_box(tablet, slips)
    assert tablet.press("new-dice").values("data-support") == [support]


def test_a_right_answer_keeps_its_star_when_its_sum_must_be_hidden_and_a_repeat_wins_one(tablet):
    tablet.begin("task=make&target=10")
    finish_box(tablet, slips={0})
    assert len(sums_under(tablet.page, "got-right")) == 10
    tablet.press("try-again")
    finish_box(tablet)
    assert len(sums_under(tablet.page, "got-right")) == 11


def test_a_wrong_tile_is_marked_and_only_a_first_question_shows_how(tablet):
    assert tablet.begin(STEP).all("shows-how")
    page = answer(tablet, rightly=False)
    assert (page.values("data-event"), len(page.ticked), page.all("shows-how")) == (
        ["not-that"],
        1,
        [],
    )
    assert answer(tablet).values("data-event") == ["shut"]


def test_the_whiteboard_lists_each_bond_once(tablet):
    tablet.begin("task=make&target=15&whiteboard=1")
    ways = tablet.press("combinations").one(id="ways").all("part-whole")
    assert [way["aria-label"] for way in ways] == [
        f"15 is made of {n} and {15 - n}" for n in range(8)
    ]


def test_another_box_goes_again_once_and_only_after_the_last(tablet):
    tiles = tablet.begin(STEP).open_tiles
    address = tablet.page.one(id="board")["action"]
    assert tablet.press("another-box").status == 422
    finish_box(tablet)
    tablet.board, ending = address, tablet.page
    assert tablet.press("another-box").open_tiles == tiles
    second_tap = tablet.press("another-box", on=ending)
    assert (second_tap.status, second_tap.open_tiles) == (409, tiles)


def test_a_fourth_slip_picks_the_answer_for_the_child_to_shut(tablet):
    right = question_on(tablet.begin(STEP)).answer
    *_, third, fourth = (answer(tablet, rightly=False) for _ in range(4))
    assert right not in third.ticked
    assert third.all("message") == []
    assert fourth.ticked == [right]
    assert "picked for you" in fourth.one("message").text


def test_a_fourth_slip_on_the_pad_types_the_answer(tablet):
    tablet.begin("task=game&level=own")
    tablet.press("roll-2")
    typed = [tablet.press("number", number=3).one(id="number")["value"] for _ in range(4)]
    assert typed == ["", "", "", "10"]


def test_a_demonstration_on_the_whiteboard_is_support_and_not_trouble(tablet):
    tablet.begin("task=game&whiteboard=1")
    tablet.press("roll-2")
    tablet.press("combinations")
    tablet.press("shut", [3, 7])
    summary = tablet.finish_round().one(id="summary")
    assert "Trouble" not in summary.text
    assert [line.one(tag="b").text for line in summary.all("supported")] == ["3 + 7 = 10"]


def test_the_keys_list_fits_the_task(tablet):
    assert "Pick 10" in tablet.begin("task=game").one(id="keys").text
    assert "Pick 10" not in tablet.begin("task=make").one(id="keys").text
