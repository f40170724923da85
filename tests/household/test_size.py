import json
import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
from django.contrib.sessions.models import Session

from play.game import daily_store, unfinished
from play.game import store as game_store
from play.game.session import GameSession
from play.household import days, merging, people, record
from play.household.moves import write_moves
from play.rules import Game, Rules, Setup
from tests.helpers.game_strategies import EVERY_RULE_SET, steps
from tests.helpers.known_dice import ORDINARY
from tests.helpers.players import Player, Tablet

pytestmark = pytest.mark.slow
TODAY = date(2027, 3, 10)
A_DAY = 86_400 * days.MOMENTS_A_SECOND


def six_tries(game, random):
    state = GameSession(game)
    for _ in range(6):
        state = state.retry()
        for _, action, _ in steps(game, random):
            state = state.play(action)
    return state


def choices_of_a_new_game():
    other = Player()
    other.start(players=4, player=["Mum", "Dad", "Poppy", "Sam"], tiles=12, length=5)
    return other.session["setup"]


def years_of_play(random, monkeypatch, every_other_day_from):
    session, history, now = {}, days.DayHistory(), days.moment()
    rule_sets = random.choices(EVERY_RULE_SET, k=record.MOST_MARKS // 2)
    with monkeypatch.context() as patch:
        for age, rules in enumerate(rule_sets + [Rules(12, most_tiles_per_roll=2)] * 20):
            then = (now - (100 - age) * A_DAY + random.randrange(A_DAY)) / days.MOMENTS_A_SECOND
            patch.setattr(time, "time", lambda then=then: then)
            *_, (_, _, game) = steps(Game(Setup(rules), f"{random.randrange(10**8):08}"), random)
            record.add_ending(session, GameSession(game))
    for age in range(400 + every_other_day_from, 0, -2):
        day, at = TODAY - timedelta(age), now - age * A_DAY + random.randrange(A_DAY)
        *_, (_, _, game) = steps(days.game_for(day), random)
        answers = tuple(random.choices((0, 0, 1, 2), k=5))
        detail = days.DayDetail(write_moves(game), at, answers, at + random.randrange(9000))
        result = days.Result(game.round.scores[0], random.randrange(30))
        history = history.with_detail(day, detail).with_day(day, result)
    days.save_history(session, history)
    # Every score under every rule set, up to a hundred times: about sixty thousand rounds.
    scores = {
        rules: Counter({n: random.randrange(100) for n in range(rules.score(rules.full_box) + 1)})
        for rules in EVERY_RULE_SET
    }
    record.save_counts(session, replace(record.load(session), scores=scores), record.Brought())
    return session


def test_the_session_stays_under_16_kb_with_everything_full(db, monkeypatch, clock):
    clock(f"{TODAY} 12:00")
    player, random = Tablet(), Random(1)
    session, other = (years_of_play(random, monkeypatch, day) for day in (0, 1))
    merging.bring(session, "this-one", other, "that-one", TODAY)
    daily_store.save(session, TODAY, six_tries(days.game_for(TODAY), random))
    game_store.save(session, six_tries(Game(Setup(Rules(12)), ORDINARY), random))
    for players in [("Mum", "Dad", "Poppy", "Sam")] * 3 + [Setup().players] * 3:
        retried = six_tries(Game(Setup(Rules(12), players), ORDINARY), random)
        arriving = game_store.load(session).replaced_by(retried.game.retry(4))
        tries = retried.finished_attempts if len(players) == 1 else ()
        game_store.save(session, arriving)
        game_store.save(session, replace(arriving, finished_attempts=tries, last_game=None))
    family = people.Family()
    for number in range(people.MOST_PEOPLE):
        family = family.with_person(f"Cousin {number}", adds=number % 3 == 0, head_start=number % 2)
    people.save(session, replace(family, people=tuple(replace(p, wins=99) for p in family.people)))
    player.change_session(**session)
    player.change_session(setup=choices_of_a_new_game())
    player.begin("task=make&target=10")
    player.answer_rightly()
    player.submit("/puzzles/")
    player.submit("/record/move/")
    assert player.get("/record/").status == 200
    full = player.session
    assert {"game", "finished", "today", "puzzles", "practice", *merging.KEYS} <= set(full)
    assert (len(unfinished.load(full)), len(days.load_history(full).days)) == (5, 366)
    room_to_bring = merging.MOST_BROUGHT_BYTES - len(json.dumps(full["brought"]))
    assert len(json.dumps(full)) + room_to_bring < 16_000

    # Then the largest games there are, one after another, each with its own people.
    player.board = "/"
    for _ in range(unfinished.MOST_UNFINISHED + 2):
        names = ["".join(map(chr, random.sample(range(0x4E00, 0x9FFF), 30))) for _ in range(12)]
        party = {"players": 12, "player": names, "tiles": 12, "dice": "own", "length": 5}
        if asked := player.start(**party).all(name="make_room"):
            player.start(**party, make_room=asked[0]["value"])
        assert player.press("roll-2").values("data-player") == names[:1]
        stored = Session.objects.get(pk=player.client.session.session_key)
        never_merged = {key: value for key, value in player.session.items() if key != "brought"}
        assert len(player.client.session.encode(never_merged)) < 16_000
        assert len(stored.session_data) < 17_000
