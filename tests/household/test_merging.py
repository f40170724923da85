"""Browsers play and merge at random, and are compared with a plain list of what was played."""

import copy
import time
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from play.base.notation import write_rules
from play.game import daily_store as daily
from play.game.daily_store import give_way_to_the_calendar
from play.game.session import GameSession
from play.game.store import record_ending
from play.household import days, merging, record
from play.rules import Game, Rules, Setup
from tests.helpers.game_strategies import steps

TODAY = date(2027, 3, 10)
USUAL = write_rules(Rules())


def bring(sessions, source, target):
    merging.bring(sessions[target], target, merging.parcel(sessions[source]), source, TODAY)
    give_way_to_the_calendar(sessions[target])


def everything(sessions, name):
    found = merging.gathered(sessions[name], name)
    return found, found.history.longest_run


def as_a_release_stored(random):
    """Three days long before today, and some other rounds."""
    by_day = [random.randrange(3) for _ in range(3)]
    others = Counter(random.randrange(3) for _ in range(4))
    counts = others + Counter(by_day)
    session = {
        "record": {
            "version": 1,
            "scores": {USUAL: " ".join(str(counts[score]) for score in range(3))},
            "totals": "",
        },
        "skill": {"version": 1, "marks": {USUAL: "0:1:1 0:1:1"}},
        "days": {"version": 1, "first": "2027-01-01", "days": " ".join(f"{s}:0" for s in by_day)},
    }
    return session, by_day, others


def play_day(session, day, random):
    """The finished game, or None where the day was only begun, or had been played."""
    if days.load_history(session).days.get(day):
        return None
    daily.start(session, day, is_late=random.random() < 0.3)
    if random.random() < 0.2:
        return None
    state = daily.load(session).state
    for _, action, _ in steps(state.game, random):
        state = state.play(action)
    daily.save(session, day, state)
    history, answers = days.load_history(session), random.choices((0, 1), k=random.randrange(6))
    detail = history.detail(day)._replace(answers=tuple(answers), answered_at=days.moment())
    days.save_history(session, history.with_detail(day, detail))
    return state.game


@pytest.mark.parametrize("seed", range(25))
def test_merging_loses_nothing_and_counts_nothing_twice(seed, monkeypatch):
    random, now = Random(seed), [1_804_680_000]
    monkeypatch.setattr(time, "time", lambda: now[0])
    if seed % 2:  # so that the lists overflow
        monkeypatch.setattr(record, "MOST_MARKS", 8)
        monkeypatch.setattr(record, "MOST_RECENT", 4)
    sessions, old_days, scores = {"a": {}, "b": {}, "c": {}}, [], Counter()
    for name in random.sample("abc", random.randrange(3)):
        sessions[name], by_day, others = as_a_release_stored(random)
        old_days.append(by_day)
        scores += others
    scores.update(map(max, zip(*old_days, strict=True)))
    played = {}

    for _ in range(25):
        now[0] += 61
        one, other = random.sample("abc", 2)
        if (chance := random.random()) < 0.3:
            *_, (_, _, game) = steps(Game(Setup(), f"{random.randrange(10**8):08}"), random)
            record_ending(sessions[one], GameSession(game))
            played[game.code] = game
        elif chance < 0.7:
            if game := play_day(
                sessions[one], TODAY - timedelta(random.choice((0, 1, 2, 20))), random
            ):
                played.setdefault(game.code, game)
        else:
            other_way = copy.deepcopy(sessions)
            bring(other_way, other, one)
            bring(sessions, one, other)
            once = everything(sessions, other)
            assert everything(other_way, one) == once
            bring(sessions, one, other)
            assert everything(sessions, other) == once

    for source, target in ("ab", "bc", "ca", "cb"):
        bring(sessions, source, target)
    boxes = {code: game.round.box for code, game in played.items()}
    scores.update(sum(box.open_tiles) for box in boxes.values())
    totals = Counter(t.total for box in boxes.values() for t in box.throws if len(t.dice) == 2)
    for session in sessions.values():
        assert record.load(session) == record.Record({Rules(): scores}, totals)
        for day in filter(None, map(days.day_of, played.values())):
            assert daily.box_for(session, day).state.attempts()[1] == played[f"day:{day}"]
        if not seed % 2:
            listed = [replace(game) for game in record.recent_rounds(session).values()]
            assert listed[::-1] == list(played.values())
            assert len(record.marks_by_rules(session)[Rules()]) == len(played) + 2 * len(old_days)


def test_a_run_longer_than_the_calendar_is_carried_on_by_another_browser():
    sessions = {"old": {}, "new": {}}
    history = days.DayHistory(
        {TODAY - timedelta(n): days.Result(0, 0) for n in range(1, 367)}, earlier_run=134
    )
    days.save_history(sessions["old"], history)
    days.add_day(sessions["new"], TODAY, days.Result(0, 0))
    for source, target in [("old", "new"), ("new", "old"), ("old", "new")]:
        bring(sessions, source, target)
        joined = days.load_history(sessions[target])
        assert (joined.run(TODAY), joined.longest_run, len(joined.days)) == (501, 501, 366)
