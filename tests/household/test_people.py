import pytest

from play.analysis.solver import solve
from play.board.figures import rounded
from play.household.models import FinishedRound, Participant
from play.rules import Rules
from tests.helpers.boards import PAIR, figures, link, play_badly, standings
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

FAMILY = {"players": 4, "player": ["Mum", "Dad", "Poppy", "Sam"]}
HELPED = {"adds": 3, "head_start": [0, 0, 2, 0]}


def rows(page):
    """Each name on the form, with its adding and head start."""
    names = [field["value"] for field in page.having(name="player")]
    return [
        (
            name,
            "checked" in row.one(name="adds"),
            next((int(option["value"]) for option in row.all(selected=True)), 0),
        )
        for name, row in zip(names, page.all("help", tag="div"), strict=True)
        if name
    ]


def remembered(page):
    return [button["value"] for button in page.all(name="person")]


def wins(page):
    return {name: int(row.one("tally")["data-wins"]) for name, row in standings(page).items()}


def test_people_keep_their_colours_in_other_seats_and_a_link_opens_cleanly(player):
    player.start(**FAMILY)
    page = player.start(players=2, player=["poppy", "Sam"])
    assert "seat-2" in page.one("whose").classes
    form = player.get(f"/new/?code={ORDINARY}&players=4")
    assert (form.status, [row[0] for row in rows(form)]) == (200, ["poppy", "Sam"])
    assert remembered(form) == ["Mum", "Dad", "poppy", "Sam"]


def test_names_that_an_earlier_release_doubled_open_cleanly(player):
    fields = {"players": ["4"], "player": ["Poppy", "Sam", "Poppy", "Sam"]}
    player.change_session(setup={"version": 1, "fields": fields})
    form = player.get(f"/new/?code={ORDINARY}&players=4")
    assert (form.status, remembered(form)) == (200, ["Poppy", "Sam"])


def test_a_tap_brings_somebody_in_with_their_help_and_another_takes_them_out(player):
    player.start(**FAMILY, **HELPED)
    player.start(player="Dad")
    form = player.post("/new/", {"players": 1, "player": "Dad", "tiles": 12, "person": "Poppy"})
    assert rows(form) == [("Dad", False, 0), ("Poppy", True, 2)]
    assert "checked" in form.one(name="tiles", value="12")
    both = {"players": 2, "player": ["Dad", "Poppy"], "adds": 2, "head_start": [0, 2]}
    assert rows(player.post("/new/", both | {"person": "Dad"})) == [("Poppy", True, 2)]


def test_somebody_is_forgotten_only_after_a_question(player):
    player.start(**FAMILY)
    question = player.post("/new/", FAMILY | {"forget": "Dad", "tiles": 12})
    kept = player.get(link(question, "No, go back"))
    assert ("Dad" in remembered(kept), "checked" in kept.one(name="tiles", value="12")) == (
        True,
        True,
    )
    player.post("/new/", FAMILY | {"forget": "Dad", question.one("danger")["name"]: 1})
    form = player.get("/new/")
    assert remembered(form) == [row[0] for row in rows(form)] == ["Mum", "Poppy", "Sam"]


def test_a_win_is_counted_once_and_follows_its_person(player):
    for names in (["Ana", "Ben"], ["Ben", "Ana"]):
        player.start(players=2, player=names, dice="own", code=LUCKY)
        player.shut_in_turn(LUCKY_CLOSURES)
        player.press("carry-on:0")
    player.press("retry")
    player.shut_in_turn(LUCKY_CLOSURES)
    assert wins(player.press("carry-on:0")) == {"Ana": 1, "Ben": 1}


def test_a_match_is_one_win_and_each_of_its_rounds_is_kept(player):
    player.start(player="Ana", computer="sharp", length=3, code=ORDINARY)
    player.play_until(lambda page: page.primary == "new-dice")
    totals = dict.fromkeys(("Ana", "Sharp"), 0)
    for name, score in Participant.objects.values_list("name", "score"):
        totals[name] += score
    assert wins(player.page) == {name: int(n == min(totals.values())) for name, n in totals.items()}
    rounds = FinishedRound.objects.values_list("round_number", "ends_game")
    assert list(rounds) == [(1, False), (2, False), (3, True)]
    assert len(set(FinishedRound.objects.values_list("game_id"))) == 1


def test_a_head_start_shuts_that_players_highest_tiles_in_every_round(player):
    assert player.start(**PAIR, tiles=12, head_start=[3, 1]).open_tiles == list(range(1, 10))
    assert player.press("new-dice").open_tiles == list(range(1, 12))


def test_the_review_starts_from_the_head_start(player):
    player.start(code=ORDINARY, head_start=2)
    player.finish_round()
    page = player.get("/review/?hindsight=1")
    average = solve(Rules()).before_roll(frozenset(range(1, 8))).expected_score
    assert figures(page.one(id="split"))["Best play’s average"] == str(rounded(average))
    assert not {"8", "9"} & {n for b in page.one(id="hindsight").all(tag="b") for n in b.text}


@pytest.mark.parametrize(
    ("fields", "counts"), [({}, True), ({"player": "Poppy"}, False), ({"head_start": 1}, False)]
)
def test_only_a_plain_solo_round_is_the_browsers_own(player, fields, counts):
    player.start(**fields)
    player.finish_round()
    page = player.get("/record/")
    assert ("Rounds" in figures(page), bool(page.all(id="recent"))) == (counts, counts)


def test_an_adders_review_keeps_the_costs_behind_a_link_that_says_so(player):
    player.start(players=2, code=ORDINARY, adds=1)
    while player.page.primary != "new-dice":
        asks = player.page.primary.startswith("score")
        player.press(player.page.primary.replace("score", "carry-on")) if asks else player.move()
    for query in ("player=1", "player=1&hindsight=1"):
        page = player.get(f"/review/?{query}")
        assert (page.text.lower().count("cost"), page.having(id="rolls")) == (1, [])
    [asking] = [url for url in page.values("href") if "costs" in url]
    assert player.get(f"/review/{asking}").having(id="rolls")
    assert player.get("/review/?player=2").having(id="rolls")


def test_a_child_who_does_the_adding_is_not_told_the_cost(player):
    player.start(code=ORDINARY, adds=1)
    play_badly(player)
    page = player.press("carry-on:0")
    assert (page.scores, page.values("data-cost"), "cost" in page.text) == ([26], [], False)
