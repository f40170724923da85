import pytest

from tests.helpers.boards import PAIR, TRIO, prompt, rest, standings, stars
from tests.helpers.known_dice import ORDINARY


def play_to_results(player):
    player.finish_round()
    return player.press("carry-on:0", htmx=True)


def scores(page):
    return {name: int(row.one(data_score=True).text) for name, row in standings(page).items()}


def badges(rows):
    return {name: badge.text for name, row in rows.items() for badge in row.all("badge")}


def test_the_winner_comes_first_in_large_type_with_the_only_badge_and_star(player):
    player.start(**PAIR, code=ORDINARY)
    for tiles in [(1, 2, 3, 4), (4, 6), (9,), (9,)]:
        if player.page.primary == "roll-2":
            player.press("roll-2")
        player.press("shut", tiles)
    page = play_to_results(player)
    rows = standings(page)
    assert list(scores(page)) == ["Ben", "Ana"]
    assert scores(page)["Ben"] < scores(page)["Ana"] == 26
    assert badges(rows) == {"Ben": "Winner"}
    assert [stars(row) for row in rows.values()] == [1, 0]
    assert "seat-1" in page.one(data_champion="Ben").classes
    assert (page.values("data-event"), len(page.all("confetti"))) == (["win"], 1)
    assert rest(page) == "long"


def test_a_tie_says_why_and_offers_own_dice_which_is_then_remembered(player):
    player.start(**PAIR)
    page = play_to_results(player)
    assert prompt(page)[0].startswith("Ana and Ben share the round")
    assert prompt(page)[1] == "On the same dice, equally good choices often tie."
    assert page.values("data-champion") == ["Ana", "Ben"]
    assert "Own dice." in player.press("own-dice").one("fine-print").text
    assert player.get("/new/").one(name="dice", checked=True)["value"] == "own"


@pytest.mark.slow
def test_a_match_adds_up_gives_a_star_a_round_and_crowns_only_at_its_end(player, monkeypatch):
    codes = iter(["00000001", "00000003", "00000004"])
    monkeypatch.setattr("play.game.commands.new_code", lambda: next(codes))
    player.start(**TRIO, dice="own", length=3, code=ORDINARY)
    rounds = []
    for is_last in (False, False, True):
        page = play_to_results(player)
        rounds.append(scores(page))
        assert bool(page.values("data-champion")) == bool(page.all("confetti")) == is_last
        assert "retry" not in page.actions
        assert player.press("retry").status == 422

    totals = {name: sum(played[name] for played in rounds) for name in TRIO["player"]}
    winner, rows = min(totals, key=totals.get), standings(page)
    lines = {line["data-line"]: line for line in page.all(data_line=True)}
    assert len(set(totals.values())) == 3
    assert list(rows) == sorted(totals, key=totals.get)
    assert badges(rows) == badges(lines) == {winner: "Winner"}
    assert prompt(page)[0] == f"{winner} wins the match with {totals[winner]}."
    for name, total in totals.items():
        won = sum(played[name] == min(played.values()) for played in rounds)
        assert stars(rows[name]) == stars(lines[name]) == won
        assert rows[name].one("figure").text == f"Total {total}"
        assert lines[name].one("total").text == str(total)
    assert page.one(id="primary").text == "Play again"
    assert page.one(id="new-dice").text == "Rematch"
    assert "round 1 of 3" in player.move().one("fine-print").text
    assert "Nothing here yet" in player.get("/record/").text
