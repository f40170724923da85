"""Which day it is for a player, that day's dice, and a year of first tries against par."""

import time
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from play.base import earlier_formats
from play.base.packing import PackedCodec, now_packed
from play.base.sessions import store_as_text
from play.rules import Game, Round, Setup

ZONE_COOKIE = "shutbox_zone"  # set by static/js/today.js
# Friends compare across copies and versions, so the code of a day must never change.
# No typed code has a colon, so nobody can try a day's dice early.
_CODE_PREFIX = "day:"
_known_zones = cache(available_timezones)

KEY = "days"
MOST_DAYS = 366
DAYS_TO_CATCH_UP = 364  # an older day may have been played, and have left the calendar since
HERE = ""  # this browser, among those whose records have been brought together
MOMENTS_A_SECOND = 100
MINUTE = 60 * MOMENTS_A_SECOND
_DAY = timedelta(days=1)
_EXACT_TIMES_KEPT = timedelta(days=14)
_LONGEST_BELIEVABLE_RUN = 100 * MOST_DAYS


def zone(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get(ZONE_COOKIE, "")
    return ZoneInfo(name) if name in _known_zones() else UTC


def today(request: HttpRequest, seconds_ago: int = 0) -> date:
    return datetime.fromtimestamp(time.time() - seconds_ago, zone(request)).date()


def moment() -> int:
    return round(time.time() * MOMENTS_A_SECOND)


def read_day(typed: str) -> date | None:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        return None


def game_for(day: date) -> Game:
    return Game(Setup(), f"{_CODE_PREFIX}{day.isoformat()}")


def day_of(game: Game | Round) -> date | None:
    """None for a game on ordinary dice."""
    if not game.code.startswith(_CODE_PREFIX):
        return None
    return date.fromisoformat(game.code.removeprefix(_CODE_PREFIX))


class Result(NamedTuple):
    score: int
    par: int

    @property
    def over_par(self) -> int:
        return self.score - self.par


class DayDetail(NamedTuple):
    """What is known of a day beyond its result. Releases up to 1.1 kept none of it."""

    moves: str = ""  # of the first try, as moves.py writes them
    finished_at: int = 0  # a moment
    answers: tuple[int, ...] = ()  # to the five choices: each is its place, with 0 for the best
    answered_at: int = 0  # the moment of the first
    is_late: bool = False
    browser: str = HERE  # where the first try was finished

    def to_the_minute(self) -> "DayDetail":
        """Exact times would be a third of the calendar's size."""
        minute = self.finished_at - self.finished_at % MINUTE
        return self._replace(finished_at=minute, answered_at=minute if self.answers else 0)


@dataclass(frozen=True)
class DayHistory:
    days: dict[date, Result | None] = field(default_factory=dict)  # None: begun, not finished
    earlier_run: int = 0  # the run that ended on the eve of the oldest of `days`
    details: dict[date, DayDetail] = field(default_factory=dict)
    earlier_longest: int = field(default=0, compare=False)  # it may have left the calendar

    def detail(self, day: date) -> DayDetail:
        return self.details.get(day, DayDetail())

    def can_open(self, day: date, today: date) -> bool:
        return day in self.days or 0 <= (today - day).days <= DAYS_TO_CATCH_UP

    def with_day(self, day: date, result: Result | None) -> "DayHistory":
        # Counted from this day, so that a clock that was once years ahead does not shut it out.
        return replace(self, days=self.days | {day: result}).year_round(day, self)

    def with_detail(self, day: date, detail: DayDetail) -> "DayHistory":
        return replace(self, details=self.details | {day: detail})

    def year_round(self, day: date, *sources: "DayHistory") -> "DayHistory":
        """Only the days within a year of `day`. The runs that `sources` know of carry on."""
        kept = {d: r for d, r in self.days.items() if abs(day - d).days < MOST_DAYS}
        details = {d: self.details[d] for d in kept if self.detail(d) != DayDetail()}
        older = {
            d: each.to_the_minute() for d, each in details.items() if day - d > _EXACT_TIMES_KEPT
        }
        in_runs = self._on_time().union(*(source._in_runs() for source in sources))
        return DayHistory(
            kept,
            _run_ending(in_runs, min(kept, default=day) - _DAY),
            details | older,
            max(_longest(in_runs), *(source.earlier_longest for source in sources)),
        )

    def run(self, today: date) -> int:
        """A run is not broken until a whole day has gone by."""
        in_runs = self._in_runs()
        return _run_ending(in_runs, today) or _run_ending(in_runs, today - _DAY)

    @property
    def longest_run(self) -> int:
        return max(self.earlier_longest, _longest(self._in_runs()))

    def _on_time(self) -> set[date]:
        return {day for day, result in self.days.items() if result and not self.detail(day).is_late}

    def _in_runs(self) -> set[date]:
        if not self.days:
            return set()
        oldest = min(self.days)
        return self._on_time() | {oldest - (n + 1) * _DAY for n in range(self.earlier_run)}


def _run_ending(in_runs: set[date], day: date) -> int:
    length = 0
    while day in in_runs:
        length, day = length + 1, day - _DAY
    return length


def _longest(in_runs: set[date]) -> int:
    ends = (day for day in in_runs if day + _DAY not in in_runs)
    return max((_run_ending(in_runs, end) for end in ends), default=0)


@dataclass(frozen=True)
class _Words:
    """A word a day, such as "17:9,bacz,720.1055,01001,3012": its result and then its detail."""

    days: dict[date, str]
    earlier_run: int = 0
    earlier_longest: int = 0


def _write_days(words: dict[date, str]) -> str:
    """The first date, then a word a day, such as "2026-03-01 17:9 - ? 0:0"."""
    if not words:
        return ""
    first = min(words)
    span = (first + n * _DAY for n in range((max(words) - first).days + 1))
    return " ".join([str(first), *(words.get(day, "-") for day in span)])


def _read_days(text: str) -> dict[date, str]:
    first, _, words = text.partition(" ")
    numbered = ((n, word) for n, word in enumerate(words.split()) if word != "-")
    return {date.fromisoformat(first) + n * _DAY: word for n, word in numbered}


def _word(day: date, result: Result | None, detail: DayDetail) -> str:
    """Each moment is counted from the one before, which keeps it short."""
    minutes, rest = divmod(detail.finished_at - _midnight(day), MINUTE)
    parts = (
        ":".join(map(str, result or "?")),
        detail.moves,
        f"{minutes}.{rest}".removesuffix(".0") if detail.finished_at else "",
        "".join(f"{place:x}" for place in detail.answers),
        (detail.answered_at - detail.finished_at or "") if detail.answers else "",
        "late" if detail.is_late else "",
        detail.browser,
    )
    return ",".join(map(str, parts)).rstrip(",")


def _read_word(day: date, word: str) -> tuple[Result | None, DayDetail]:
    result, moves, finished, answers, answered, late, browser, *_ = word.split(",") + [""] * 6
    minutes, _, rest = finished.partition(".")
    finished_at = _midnight(day) + int(minutes) * MINUTE + int(rest or 0) if finished else 0
    answered_at = finished_at + int(answered or 0) if answers else 0
    places = tuple(int(place, 16) for place in answers)
    detail = DayDetail(moves, finished_at, places, answered_at, bool(late), browser)
    return None if result == "?" else Result(*map(int, result.split(":"))), detail


def _midnight(day: date) -> int:
    return int((day - date(1970, 1, 1)).total_seconds()) * MOMENTS_A_SECOND


store_as_text(dict[date, str], _write_days, _read_days)
_CODEC = PackedCodec(_Words, earlier_formats.days_1, now_packed)


def load_history(session: SessionBase) -> DayHistory:
    stored = _CODEC.read(session, KEY)
    if not stored or not 0 <= stored.earlier_run < _LONGEST_BELIEVABLE_RUN:
        return DayHistory()
    try:
        read = {day: _read_word(day, word) for day, word in stored.days.items()}
    except (ValueError, TypeError):
        return DayHistory()
    return DayHistory(
        {day: result for day, (result, _) in read.items()},
        stored.earlier_run,
        {day: detail for day, (_, detail) in read.items() if detail != DayDetail()},
        stored.earlier_longest,
    )


def save_history(session: SessionBase, history: DayHistory) -> None:
    words = {day: _word(day, result, history.detail(day)) for day, result in history.days.items()}
    _CODEC.write(session, KEY, _Words(words, history.earlier_run, history.earlier_longest))


def add_day(session: SessionBase, day: date, result: Result | None) -> None:
    save_history(session, load_history(session).with_day(day, result))
