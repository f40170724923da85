from urllib.parse import urlencode

import pytest

from tests.helpers.boards import chart, figures, number, rows, table

HTMX = {"HX-Request": "true"}


def change(player, start, headers=None, **changes):
    """Send the form on the page at `start`, with some of its fields changed."""
    page = player.get(f"/odds/?{start}")
    ticked = [field for field in page.all(tag="input") if "checked" in field]
    fields = page.hidden_fields | {field["name"]: field["value"] for field in ticked}
    fields["open"] = ["", *(field["value"] for field in ticked if field["name"] == "open")]
    return player.get(f"/odds/?{urlencode(fields | changes, doseq=True)}", **(headers or {}))


@pytest.mark.parametrize(
    ("query", "expected_score", "chance"),
    [
        ("", "11.01", "9.76%"),
        ("tiles=12", "35.08", "0.47%"),
        ("tiles=9&one_die=never&per_roll=2&score=count", "2.47", "5.35%"),
    ],
)
def test_the_odds_of_a_position(player, query, expected_score, chance):
    assert list(figures(player.get(f"/odds/?{query}")).values()) == [expected_score, chance]


def test_the_odds_compare_one_die_with_two(player):
    assert table(player.get("/odds/?tiles=9&open=4"), "The next roll") == [
        ["Two dice", "8.33%", "3.67", "8.33%"],
        ["One die", "16.67%", "3.33", "16.67%"],
    ]


def test_a_total_ranks_its_ways_or_ends_the_round(player):
    assert table(player.get("/odds/?open=1,2,5&total=7"), "Ways") == [["2 + 5", "0.83", "16.67%"]]
    page = player.get("/odds/?open=&open=1&open=2&open=5&total=4")
    assert page.one("lead").text == "No open tiles make 4. You score 8."
    assert "The box is shut" in player.get("/odds/?open=").text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("tiles=9&open=10", "from 1 to 9"),
        ("open=1,1", "each only once"),
        ("open=one", "must be numbers"),
        ("tiles=8", "9, 10 or 12"),
        ("total=13", "from 1 to 12"),
        ("total=1", "Two dice cannot make 1"),
        ("score=golf", "not one of the choices"),
    ],
)
def test_an_impossible_position_is_a_clear_400(player, query, message):
    page = player.get(f"/odds/?{query}")
    assert page.status == 400
    assert message in page.text


@pytest.mark.parametrize("headers", [None, HTMX], ids=["plain", "htmx"])
@pytest.mark.parametrize(
    ("start", "changes", "query"),
    [
        ("tiles=12&open=1,12&total=12", {"tiles": 9}, "tiles=9&open=1&total=12"),
        ("one_die=never", {"tiles": 12, "score": "count"}, "tiles=12&one_die=never&score=count"),
        ("open=1,2,5&total=7", {"open": ["", 1, 2]}, "tiles=9&open=1,2&total=7"),
        ("open=1,2,5&total=7", {"open": ["", 1, 2], "total": 3}, "tiles=9&open=1,2&total=3"),
        ("open=1,2,5&total=7", {"per_roll": 2}, "tiles=9&per_roll=2&open=1,2,5&total=7"),
        ("open=4", {"open": ""}, "tiles=9&open="),
    ],
)
def test_a_change_keeps_the_rules_and_the_total_that_the_form_shows(
    player, headers, start, changes, query
):
    assert change(player, start, headers, **changes).values("data-query") == [query]


def test_htmx_gets_the_answer_and_new_tiles_only_with_a_new_size(player):
    page = change(player, "", HTMX, total=7)
    assert (page.headers["HX-Retarget"], page.all("tile")) == ("#answer", [])
    assert "HX-Request" in page.headers["Vary"]
    page = change(player, "", HTMX, tiles=12)
    assert (page.headers["HX-Retarget"], len(page.all("tile"))) == ("#position", 12)
    page = change(player, "", HTMX, total=1)
    assert (page.status, figures(page)) == (422, {})


def test_a_position_in_play_does_not_link_to_the_odds(player):
    assert "/odds/" not in player.press("roll-2").html + player.get().html


def test_the_worked_example_prints_the_solvers_figures(player):
    example = player.get("/learn/").one("thirds").all(tag="section")[-1].text
    odds = player.get("/odds/?open=3,4,6,7,8,9")
    [[_, can_be_made, expected_score, _]] = table(odds, "The next roll")
    assert "Shut 1 + 2 + 5" in example
    assert f"made {can_be_made} of the time" in example
    assert f"score is {expected_score}." in example


def test_the_strategy_page_prints_figures_that_agree(player):
    page = player.get("/learn/strategy/")
    best, highest, lowest = table(page, "From a full box")
    assert best == ["Best play", "11.01", "9.76%"]
    assert number(best[1]) < number(highest[1]) < 12 < 20 < number(lowest[1])
    assert f"costs only {number(highest[1]) - number(best[1])} points" in page.text
    assert "only 14 of the 63 positions" in page.text
    assert dict(rows(chart(page, "Ways to roll")))["7"] == "6"
