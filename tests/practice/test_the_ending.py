"""The child's ending, the adult's summary and "Another box"."""

from tests.helpers.children import answer, finish_box, question_on

STEP = "task=step&step=bonds-to-10"


def sums_under(page, heading):
    return [line.text for section in page.all(heading) for line in section.all(tag="li")]


def outcomes(page):
    return [line["class"] for line in page.one(id="summary").all(tag="li")]


def test_a_sum_that_the_box_picked_has_no_star_and_nothing_is_asked_after_the_box(tablet):
    missed = question_on(tablet.begin("task=make&target=10"))
    for _ in range(5):
        answer(tablet, rightly=False)
    assert len(finish_box(tablet)) == 11
    written = f"{missed.shown} + {missed.other} = 10"
    assert sums_under(tablet.page, "to-try-again") == [written]
    assert written not in sums_under(tablet.page, "got-right")
    assert (tablet.page.primary, len(tablet.page.all("lid-down"))) == ("another-box", 1)


def test_both_ways_of_a_missed_bond_are_listed_and_every_star_has_a_sum(tablet):
    tablet.begin("task=make&target=10")
    while asked := question_on(tablet.page):
        if 0 in asked.pair:
            answer(tablet, rightly=False)
        answer(tablet)
    assert sorted(sums_under(tablet.page, "to-try-again")) == ["0 + 10 = 10", "10 + 0 = 10"]
    assert all("=" in line for line in sums_under(tablet.page, "got-right"))


def test_the_grown_ups_are_told_when_the_dice_are_dealt(tablet):
    tablet.begin(STEP)
    finish_box(tablet)
    assert "These dice are dealt" in tablet.page.one(id="summary").text
    tablet.begin("task=game")
    assert "dealt" not in tablet.finish_round().one(id="summary").text


def test_a_possible_guess_earns_no_star_and_the_adult_sees_the_evidence(tablet):
    tablet.begin("task=make&target=10")
    asked = finish_box(tablet)
    page = tablet.page
    assert len(sums_under(page, "got-right")) == 9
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


def test_a_wrong_tile_is_marked_and_only_a_first_question_shows_how(tablet):
    assert tablet.begin(STEP).all("shows-how")
    page = answer(tablet, rightly=False)
    assert (page.values("data-event"), len(page.all("wrong")), page.all("shows-how")) == (
        ["not-that"],
        1,
        [],
    )
    assert answer(tablet).values("data-event") == ["shut-roll"]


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
