"""Join two browsers' records, with the same result either way round and however often.

Everything says which browser it was played on. A browser's counts only ever grow, so of two
copies the larger holds the other. Rounds and days are joined as sets.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import zip_longest
from operator import or_
from typing import Any, TypeVar, cast

from django.contrib.sessions.backends.base import SessionBase

from play.base.sessions import Json
from play.household import days, record
from play.household.days import HERE, DayDetail, DayHistory, Result
from play.household.record import Brought, ListedRound, MarkedRound, Record
from play.rules import Rules

KEYS = (record.KEY, record.BROUGHT_KEY, record.SKILL_KEY, record.RECENT_KEY, days.KEY)
MOST_BROUGHT_BYTES = 2400  # all else in a record has a bound of its own

Key = TypeVar("Key")
Item = TypeVar("Item")
Entry = tuple[Result | None, DayDetail]


class TooMuchToBring(Exception):
    """The two records together would not fit in a session."""


@dataclass(frozen=True)
class Belongings:
    """A record, with every browser under its own name and none as `HERE`."""

    records: dict[str, Record]
    second_tries: dict[str, dict[date, str]]
    marks: dict[Rules, list[MarkedRound]]
    rounds: tuple[ListedRound, ...]
    history: DayHistory


def parcel(session: SessionBase) -> Json:
    """All that a link carries."""
    return {key: session[key] for key in KEYS if key in session}


def bring(session: SessionBase, browser: str, sent: Json, sender: str, today: date) -> None:
    ours, theirs = gathered(session, browser), gathered(cast(SessionBase, sent), sender)
    joined = parcel(session)
    _save(cast(SessionBase, joined), _renamed(merged(ours, theirs, today), browser, HERE))
    if len(json.dumps(joined[record.BROUGHT_KEY])) > MOST_BROUGHT_BYTES:
        raise TooMuchToBring
    session.update(joined)


def gathered(session: SessionBase, browser: str) -> Belongings:
    own, brought = record.load_counts(session)
    history, rounds = days.load_history(session), record.load_listed(session)
    for day in {days.day_of(listed.game) for listed in rounds}:
        if day and history.days.get(day) and not history.detail(day).moves:
            moves = record.moves_in_the_record(session, day)
            history = history.with_detail(day, history.detail(day)._replace(moves=moves))
    records = brought.records | ({HERE: own} if own.scores else {})
    found = Belongings(records, brought.second_tries, record.load_marks(session), rounds, history)
    return _renamed(found, HERE, browser)


def merged(one: Belongings, other: Belongings, today: date) -> Belongings:
    second_tries = _joined(one.second_tries, other.second_tries, or_)
    for day, result, detail in _later_tries(one.history, other.history):
        word = f"{result.score}:{detail.moves}"
        second_tries[detail.browser] = {day: word} | second_tries.get(detail.browser, {})

    history = _one_calendar(one.history, other.history, today)
    # Two tries in one minute can change places once their exact times have gone.
    second_tries = {
        browser: {
            day: word for day, word in tries.items() if history.detail(day).browser != browser
        }
        for browser, tries in second_tries.items()
    }

    def counts(browser: str, day: date | None) -> bool:
        return day not in second_tries.get(browser, {})

    marks = {
        rules: sorted({m for m in some if counts(m.browser, m.day)}, key=lambda m: m[:2])
        for rules, some in _joined(one.marks, other.marks, lambda a, b: a + b).items()
    }
    rounds = {r for r in one.rounds + other.rounds if counts(r.browser, days.day_of(r.game))}
    return Belongings(
        _joined(one.records, other.records, _larger),
        second_tries,
        marks,
        tuple(sorted(rounds, key=lambda listed: (listed.order, listed.browser))),
        history,
    )


def _joined(
    one: dict[Key, Item], other: dict[Key, Item], both: Callable[[Item, Item], Item]
) -> dict[Key, Item]:
    return one | other | {key: both(one[key], other[key]) for key in one if key in other}


def _larger(one: Record, other: Record) -> Record:
    return Record(_joined(one.scores, other.scores, or_), one.totals | other.totals)


def _entries(history: DayHistory) -> dict[date, Entry]:
    return {day: (result, history.detail(day)) for day, result in history.days.items()}


def _precedence(entry: Entry) -> tuple[Any, ...]:
    """Where releases kept no time, the worse score is the likelier to have come first."""
    result, detail = entry
    score = result.score if result else 0
    return not result, detail.finished_at, -score, detail.browser, -len(detail.moves), detail.moves


def _later_tries(one: DayHistory, other: DayHistory) -> Iterator[tuple[date, Result, DayDetail]]:
    ours, theirs = _entries(one), _entries(other)
    for day in ours.keys() & theirs.keys():
        (_, first), (result, detail) = sorted((ours[day], theirs[day]), key=_precedence)
        if result and detail.browser != first.browser:
            yield day, result, detail


def _one_calendar(one: DayHistory, other: DayHistory, today: date) -> DayHistory:
    entries = _joined(_entries(one), _entries(other), _one_day)
    every_day = DayHistory(
        {day: result for day, (result, _) in entries.items()},
        details={day: detail for day, (_, detail) in entries.items()},
    )
    # A day far ahead came from a wrong clock, and must not push the true ones out.
    newest = max((day for day in entries if day <= today + timedelta(days=2)), default=today)
    return every_day.year_round(newest, one, other)


def _one_day(one: Entry, other: Entry) -> Entry:
    result, standing = min(one, other, key=_precedence)
    first, second = sorted((one[1], other[1]), key=lambda d: (not d.answers, d.answered_at))
    if first.answered_at == second.answered_at:  # both went on from one start: a miss stands
        answers = tuple(map(max, zip_longest(first.answers, second.answers, fillvalue=0)))
    else:
        answers = first.answers + second.answers[len(first.answers) :]
    is_late = first.is_late and second.is_late
    return result, standing._replace(
        answers=answers, answered_at=first.answered_at, is_late=is_late
    )


def _renamed(belongings: Belongings, old: str, new: str) -> Belongings:
    def name(browser: str) -> str:
        return new if browser == old else browser

    history = belongings.history
    finished = {day: history.detail(day) for day, result in history.days.items() if result}
    details = {day: d._replace(browser=name(d.browser)) for day, d in finished.items()}
    return Belongings(
        {name(browser): counts for browser, counts in belongings.records.items()},
        {name(browser): tries for browser, tries in belongings.second_tries.items()},
        {
            rules: [marked._replace(browser=name(marked.browser)) for marked in some]
            for rules, some in belongings.marks.items()
        },
        tuple(replace(listed, browser=name(listed.browser)) for listed in belongings.rounds),
        replace(history, details=history.details | details),
    )


def _save(session: SessionBase, belongings: Belongings) -> None:
    others = dict(belongings.records)
    own = others.pop(HERE, Record({}, Counter()))
    record.save_counts(session, own, Brought(others, belongings.second_tries))
    record.save_marks(session, belongings.marks)
    record.save_listed(session, belongings.rounds)
    days.save_history(session, belongings.history)
