import pytest


@pytest.mark.parametrize(
    ("query", "figures"),
    [
        ("", ["11.01", "9.76%", "100.00%"]),
        ("tiles=12", ["35.08", "0.47%"]),
        ("tiles=9&one_die=never&per_roll=2&score=count", ["2.47", "5.35%"]),
        ("tiles=9&open=4", ["Two dice8.33%3.678.33%", "One die16.67%3.3316.67%"]),
        ("tiles=9&open=1,2,5&total=7", ["2 + 50.8316.67%"]),
        ("open=&open=1&open=2&open=5&total=4", ["No open tiles make 4. You score 8."]),
        ("open=", ["The box is shut"]),
    ],
)
def test_the_odds_of_a_position(player, query, figures):
    page = player.get(f"/odds/?{query}")
    assert page.status == 200
    assert [figure for figure in figures if figure not in page.text] == []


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


def test_a_position_in_play_does_not_link_to_the_odds(player):
    assert "/odds/" not in player.press("roll-2").html + player.get().html


def test_the_learning_pages_print_the_solvers_figures(player):
    assert "Shut 1 + 2 + 5" in player.get("/learn/").text
    text = player.get("/learn/strategy/").text
    assert "only 14 of the 63 boards" in text
    assert "7 comes 6 ways in 36" in text
    assert "Best play11.019.76%" in text
