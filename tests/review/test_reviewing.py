import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.analysis.hindsight import best_finish
from play.analysis.review import review
from play.game.session import CODEC, GameSession
from play.rules import Game, Rules, Setup
from tests.helpers.boards import chart, figures, link, number, play_badly, play_best, rows
from tests.helpers.game_strategies import EVERY_RULE_SET, steps
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY
from tests.helpers.players import Player


def badges(table):
    return {row["data-way"]: [b.text for b in row.all("badge")] for row in table.all(data_way=True)}


def retry_from(player, action):
    page = player.page
    assert action in page.actions
    return player.post(page.one(id="retry")["action"], page.hidden_fields | {"action": action})


def test_there_is_no_review_until_everyone_has_finished(player):
    player.start(players=2, dice="own", code=ORDINARY)
    play_badly(player)
    assert "/review/" not in player.page.html
    assert "Finish the round first" in player.get("/review/?hindsight=1").text


def test_the_review_leads_with_the_costliest_choice_and_its_retry(player):
    player.start(code=ORDINARY)
    play_badly(player)
    first = player.get("/review/").all("card")[0]
    lead = first.one("lead").text
    assert "costliest choice was on roll 1: shutting 1 + 2 + 3 + 4 instead of 1 + 9" in lead
    assert badges(first.all(tag="table")[0]) == {"1 + 9": ["Best"], "1 + 2 + 3 + 4": ["You"]}
    assert first.text.count("points") == 1
    assert first.one(name="action")["value"] == "retry-from:1"


def test_the_tries_come_next_and_only_other_mistakes_are_unfolded(player):
    player.start(code="25JD4K6M")
    player.finish_round()
    player.press("retry")
    player.shut_in_turn([(2, 4, 6), (1, 7)])
    player.press("roll-2")
    page = player.get("/review/")
    cards = [card.get("id") for card in page.all("card")]
    assert cards == [None, "tries", "split", "rolls", "hindsight"]
    rolls = page.all("reviewed-roll")
    assert ["open" in roll for roll in rolls] == [True, False, False]
    assert [mark.text for mark in page.all("mark")] == ["Cost 6.83", "Cost 7.36"]
    assert figures(page)["What your choices cost"] == "+14.19"


def test_best_and_forced_moves_are_folded_away(player):
    player.start(code=LUCKY)
    play_best(player, LUCKY)
    page = player.get("/review/")
    assert "Every choice was the best one" in page.one("lead").text
    assert {mark.text for mark in page.all("mark")} == {"Best", "Forced"}
    assert not page.all("reviewed-roll", open=True)


@settings(max_examples=60)
@given(st.sampled_from(EVERY_RULE_SET), st.integers(0, 10**7), st.randoms(use_true_random=True))
@pytest.mark.slow
def test_every_printed_figure_agrees_with_the_others(db, rules, seed, random):
    *_, (_, _, game) = steps(Game(Setup(rules), f"{seed:08}"), random)
    state = GameSession(replace(game, actions=game.actions[:-1])).play(game.actions[-1])
    player = Player()
    player.change_session(game=CODEC.encode(state))
    verdict = player.get("/").one("verdict")
    page = player.get("/review/")

    costs = []
    for roll in page.all("reviewed-roll"):
        here = [table for table in roll.all(tag="table") if table.all(tag="caption")]
        for table in here:
            scores = [number(row[1]) for row in rows(table)]
            costs.append(number(table.one("chosen").one(tag="td").text) - min(scores))
            said = re.findall(r"cost (\d+\.\d\d) points", table.one(tag="caption").text)
            assert list(map(number, said)) == ([costs[-1]] if costs[-1] else [])
        marked = re.findall(r"Cost (\d+\.\d\d)", roll.all(tag="summary")[0].text)
        assert sum(map(number, marked)) == (sum(costs[-len(here) :]) if here else 0)
    average, choices, luck, score = map(number, figures(page).values())
    assert choices == sum(costs) == number(verdict["data-cost"])
    assert average + choices + luck == score
    if choices:
        assert f"cost {max(costs)} points" in page.one("lead").text
        assert f"cost {choices} points" in verdict.text
    exact = review(game.round.box, rules)
    assert abs(float(choices) - exact.cost_of_choices) <= 0.01 * len(exact.mistakes)


@pytest.mark.parametrize(("code", "word"), [(LUCKY, "(lucky)"), (ORDINARY, "(unlucky)")])
def test_the_dice_are_called_lucky_or_unlucky(player, code, word):
    player.start(code=code)
    player.shut_in_turn(LUCKY_CLOSURES) if code == LUCKY else play_badly(player)
    assert f"What the dice did {word}" in figures(player.get("/review/"))


def test_a_higher_score_is_higher_on_the_chart(player):
    player.start(code=ORDINARY)
    play_badly(player)
    line = chart(player.get("/review/"), "Expected score")
    first, *_, last = line.all(tag="circle")
    assert [rows(line)[n][1] for n in (0, -1)] == ["11.01", "26.00"]
    assert float(last["cy"]) < float(first["cy"])


def test_hindsight_needs_its_own_tap(player):
    player.start(code=LUCKY)
    player.finish_round()
    page = player.get("/review/")
    assert "dice allowed was" not in page.text
    assert "dice allowed was 0" in player.get(f"/review/{link(page, 'best finish')}").text


def test_hindsight_uses_each_seats_own_dice(player):
    player.start(players=2, dice="own", length=3, code="00000000")
    player.finish_round()
    finishes = [sum(best_finish(Rules(), "00000000", seat).open_tiles) for seat in (0, 1)]
    assert finishes[0] != finishes[1]
    for who, score in enumerate(finishes, start=1):
        assert f"allowed was {score}." in player.get(f"/review/?player={who}&hindsight=1").text


def test_retry_from_here_is_a_retry_shown_beside_the_first_try(player, deal):
    deal(LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES[:5])
    player.press("roll-1")
    player.get("/review/")
    assert retry_from(player, "retry-from:10").open_tiles == [4]
    player.shut_in_turn([(4,)])
    text = player.get("/review/").one(id="tries").text
    assert "Try 1: score 4" in text
    assert "Parts from try 1 at roll 6: two dice instead of one die" in text


def test_the_first_and_best_tries_are_kept_and_each_can_be_opened(player):
    player.start(code=LUCKY)
    for try_number in range(1, 8):
        player.shut_in_turn(LUCKY_CLOSURES[:5])
        player.shut_in_turn([(4,)]) if try_number == 2 else player.press("roll-1")
        if try_number < 7:
            player.press("retry")
    tries = player.get("/review/").one(id="tries")
    assert re.findall(r"Try (\d):", tries.text) == list("12567")
    assert "2 tries were dropped" in tries.text
    page = player.get(f"/review/{link(tries, 'Try 2')}")
    assert (page.one(tag="h1").text, figures(page)["Your score"]) == ("Your round, try 2", "= 0")
    assert retry_from(player, "retry-from:10:2").open_tiles == [4]


def test_each_player_has_a_review_but_no_retry_from_here(player):
    player.start(players=2, player=["Ana", "Ben"], dice="own", code=LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES)
    assert "Roll by roll" in player.get("/review/?player=1").text
    assert not player.page.actions
    assert "nothing to review" in player.get("/review/?player=2").text


def test_twelve_names_are_folded_away(player):
    player.start(players=12, code=ORDINARY)
    player.finish_round()
    names = player.get("/review/").one("other-players")
    assert ("open" in names, len(names.all(tag="a"))) == (False, 12)
    assert "Player 12" in player.get(f"/review/{link(names, 'Player 12')}").one(tag="h1").text


@pytest.mark.parametrize("players", [1, 2])
def test_a_match_review_does_not_mention_retry(player, players):
    player.start(players=players, length=3, code=ORDINARY)
    player.finish_round()
    page = player.get("/review/")
    assert "Roll by roll" in page.text
    assert "retry" not in page.text.lower()


@pytest.mark.parametrize("path", ["/review/", "/review/?last=1"])
def test_the_last_finished_round_stays_until_another_finishes(player, deal, path):
    player.start(code=ORDINARY)
    play_badly(player)
    deal(LUCKY)
    player.press("new-dice")
    player.shut_in_turn(LUCKY_CLOSURES[:1])
    page = player.get(path)
    assert figures(page)["Your score"] == "= 26"
    assert "last round that was finished, on dice code K7QM-3XPD" in page.text
    player.get()
    player.shut_in_turn(LUCKY_CLOSURES[1:])
    assert figures(player.get(path))["Your score"] == "= 0"


def test_during_a_retry_the_review_of_those_dice_has_to_be_asked_for(player):
    player.start(code=ORDINARY)
    play_badly(player)
    player.press("retry")
    page = player.get("/review/")
    assert "Finish the round first" in page.text
    assert figures(player.get(f"/review/{link(page, 'last finished')}"))["Your score"] == "= 26"


@pytest.mark.parametrize("query", ["last=1", "round=1"])
def test_a_retry_of_an_earlier_round_leaves_a_way_back_and_does_not_count(player, deal, query):
    deal(ORDINARY)
    play_badly(player)
    deal(LUCKY)
    player.press("new-dice")
    playing = player.shut_in_turn(LUCKY_CLOSURES[:1]).open_tiles
    player.get(f"/review/?{query}")
    assert retry_from(player, "retry-from:1").dice == [6, 4]
    assert player.press("last-game").open_tiles == playing

    player.get(f"/review/?{query}")
    retry_from(player, "retry-from:1")
    player.finish_round()
    assert re.findall(r"Try (\d):", player.get("/review/").text) == ["1", "2"]
    assert figures(player.get("/record/"))["Rounds"] == "1"


def test_a_second_tap_on_retry_from_here_shows_the_retry(player):
    player.start(code=ORDINARY)
    play_badly(player)
    player.press("new-dice")
    fields = player.get("/review/?round=1").hidden_fields | {"action": "retry-from:2"}
    for _ in range(2):
        page = player.post("/review/retry/?round=1", fields)
        assert (player.path, page.open_tiles) == ("/", [5, 6, 7, 8, 9])
        assert "nothing has changed" not in page.text


def test_a_retry_from_a_stale_review_page_changes_nothing(player):
    player.start(code=ORDINARY)
    play_badly(player)
    player.press("new-dice")
    old = player.get("/review/?round=1")
    player.get()
    player.press("roll-2")
    before, player.page = player.session, old
    assert "nothing has changed" in retry_from(player, "retry-from:1").text
    assert player.session == before


@pytest.mark.parametrize("action", ["", "retry-from:99", "retry-from:x", "retry-from:1:9"])
def test_an_impossible_retry_changes_nothing(player, action):
    player.start(code=ORDINARY)
    play_badly(player)
    fields, before = player.get("/review/?round=1").hidden_fields, player.session
    assert player.post("/review/retry/?round=1", fields | {"action": action}).status == 422
    assert player.session == before


@pytest.mark.parametrize(
    ("query", "status"),
    [("player=2", 400), ("player=x", 400), ("try=2", 404), ("round=2", 404), ("round=x", 404)],
)
def test_an_unknown_player_try_or_round_is_a_clear_error(player, query, status):
    player.finish_round()
    assert player.get(f"/review/?{query}").status == status


@pytest.mark.parametrize(
    "then", [[], ["new-dice"], ["retry", "roll-2"], ["retry", "roll-2", "new-dice"]]
)
def test_a_retry_from_the_record_keeps_the_later_tries(player, then):
    player.start(code=ORDINARY)
    play_badly(player)
    for play in (lambda: play_best(player, ORDINARY), lambda: play_badly(player)):
        player.press("retry")
        play()
    for action in then:
        player.press(action)
    assert player.get("/review/?round=1").one(tag="h1").text == "Your round, try 1"
    retry_from(player, "retry-from:1")
    player.finish_round()
    tries = re.findall(r"Try (\d):", player.get("/review/").text)
    assert (tries[:3], len(tries)) == (["1", "2", "3"], 4)
