"""Move what releases up to 1.2 kept in a session into a household. Nothing else reads those shapes.

A session loses its old keys in the transaction that makes the rows, so it is moved only once.
"""

import bz2
import json
from base64 import b85decode
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from string import ascii_lowercase
from typing import Any, cast

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from play.base.http import Handler, is_htmx
from play.base.notation import read_rules, write_actions, write_rules
from play.base.session_store import SessionStore
from play.base.sessions import WRONG_SHAPE, Json
from play.game.new import views as new_game
from play.game.new.forms import entrants_in
from play.game.session import CODEC, GameSession
from play.household import cookie, days, record
from play.household.joining import join
from play.household.models import Device, Household
from play.household.people import COLOURS, Family, is_a_name
from play.rules import Game, IllegalAction, Roll, Rules, Shut
from play.rules.setup import HEAD_STARTS, MOST_PLAYERS

_OLD_KEYS = {"record", "brought", "skill", "recent", "days", "today"}
_OLD_KEYS |= {"people", "waiting", "finished", "moving"}
_DAMAGED = (*WRONG_SHAPE, IllegalAction, OSError)  # a damaged part costs only itself
_USUAL_RULES = write_rules(Rules())
_LONGEST_BELIEVABLE_RUN = 36_600


def move_every_session() -> None:
    store = SessionStore()
    rows = Session.objects.values_list("pk", "session_data").iterator()
    for key in [key for key, data in rows if _is_old(store.decode(data))]:
        _move_session(key)


def move_on_first_visit(get_response: Handler) -> Handler:
    """Middleware for a session that an older server saved after this one had started."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_a_page = not is_htmx(request)  # so that no move pays for these queries
        is_new_here = is_a_page and cookie.device_key(request) and not cookie.household_of(request)
        if is_new_here and _is_old(dict(request.session)) and (key := request.session.session_key):
            _move_session(key, cookie.device_key(request))
            request.session = SessionStore(key)
            del vars(request)["household"]
        return get_response(request)

    return middleware


def _is_old(data: Json) -> bool:
    return bool(_OLD_KEYS & data.keys()) or _part(data, new_game.KEY).get("version") == 1


@transaction.atomic
def _move_session(key: str, device_key: str = "") -> None:
    row, store = Session.objects.select_for_update().filter(pk=key).first(), SessionStore()
    if not row or not _is_old(data := store.decode(row.session_data)):
        return
    move = _Move(data, Household.objects.create(), _part(data, "moving").get("browser") or key[-8:])
    move.everything()
    device, _ = Device.objects.get_or_create(
        key=device_key or cookie.key_from_session(key), defaults={"household": move.household}
    )
    join(move.household, device.household)  # it may have played on while this could not be read
    if _part(data, new_game.KEY):
        new_game.remember_choices(cast(SessionBase, data), {"people": move.last_to_play})
    rest = {name: value for name, value in data.items() if name not in _OLD_KEYS}
    Session.objects.filter(pk=key).update(session_data=store.encode(rest))


@dataclass
class _Counts:
    scores: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    totals: Counter[int] = field(default_factory=Counter)
    marks: list[list[Any]] = field(default_factory=list)

    def take_off(self, score: int, game: Game | None) -> None:
        """Leave out a try on a day's dice, which counts as a row or not at all."""
        self.scores[_USUAL_RULES][score] -= 1
        self.totals.subtract(record.totals_on(game.round.box) if game else ())


class _Move:
    """One session's move. Release 1.2 named each browser whose counts it held, and its own ""."""

    def __init__(self, data: Json, household: Household, browser: str) -> None:
        self.data, self.household, self.browser = data, household, browser
        self.counts = defaultdict[str, _Counts](_Counts, {browser: _Counts()})
        self.own_columns: Json = {}
        self.last_to_play: list[str] = []
        self.listed: dict[str, tuple[int, Game, datetime | None]] = {}  # by the id of its row

    def everything(self) -> None:
        for step in (
            *(self.scores, self.scores_brought, self.marks, self.people, self.read_listed),
            *(self.seats, self.days, self.rounds, self.last_results, self.unfinished_games),
        ):
            with suppress(*_DAMAGED):
                step()
        for browser, counts in self.counts.items():
            self.household.earlier_counts.create(
                browser=browser,
                is_copy=browser != self.browser,
                scores={rules: list((+some).items()) for rules, some in counts.scores.items()},
                totals=list((+counts.totals).items()),
                marks=counts.marks,
                **(self.own_columns if browser == self.browser else {}),
            )

    def scores(self) -> None:
        self._add_counts(self.browser, _part(self.data, "record"))

    def scores_brought(self) -> None:
        brought = _part(self.data, "brought")
        for browser, counted in brought.get("records", {}).items():
            self._add_counts(browser, counted)
        for browser, tries in brought.get("second_tries", {}).items():
            for day, word in tries.items():
                score, _, letters = word.partition(":")
                game = _from_letters(date.fromisoformat(day), letters)
                self.counts[browser or self.browser].take_off(int(score), game)

    def marks(self) -> None:
        skill = _part(self.data, "skill")
        for rules, marks in skill["marks"].items():
            read_rules(rules)
            for order, stored in enumerate(marks.split() if skill["version"] == 1 else marks):
                mark = stored.split(":") if skill["version"] == 1 else stored
                when, browser, day, mark = (
                    mark if skill["version"] == 3 else (order, "", None, mark)
                )
                cost, best, decisions = map(int, mark)
                if cost >= 0 and 0 <= best <= decisions:
                    marked = [int(when), rules, day, cost, best, decisions]
                    self.counts[browser or self.browser].marks.append(marked)

    def people(self) -> None:
        if "people" not in self.data:  # releases up to 1.1 kept only a name for each seat
            family, choices = Family(self.household), new_game.last_choices(cast(Any, self.data))
            for entrant in entrants_in(choices, MOST_PLAYERS):
                if is_a_name(entrant.name) and not family.find(entrant.name):
                    family.remember(entrant.name, entrant.adds, 0)
        stored = _part(self.data, "people")
        for text in stored.get("people", ()):
            *figures, name = text.split(" ", 4)
            colour, adds, head_start, wins = map(int, figures)
            if colour in COLOURS and head_start in HEAD_STARTS and wins >= 0:
                self.household.people.create(
                    name=name,
                    colour=colour,
                    adds=bool(adds),
                    head_start=head_start,
                    earlier_wins=wins,
                )
        wins_by_character = stored.get("computer_wins", {}).items()
        self.own_columns["computer_wins"] = {name: int(wins) for name, wins in wins_by_character}

    def seats(self) -> None:
        """Say who is in each seat now, before a name can change or come to mean another."""
        family, choices = Family(self.household), new_game.last_choices(cast(Any, self.data))
        self.last_to_play += family.keys_for(entrant.name for entrant in entrants_in(choices))
        if state := CODEC.decode(self.data.get("game")):
            self.data["game"] = CODEC.encode(state.among(family))

    def read_listed(self) -> None:
        for listed in _recent_rounds(_part(self.data, "recent")):
            state = CODEC.decode({"version": 2, "game": listed["game"]})
            if state and state.game.round.is_over:
                game, moment = state.game, listed.get("finished_at")
                when = datetime.fromtimestamp(moment / 100, UTC) if moment else None
                # Browsers that copied a round from each other give it the same id.
                name = game.code if days.day_of(game) else f"{game.code}.{listed['order']}"
                self.listed[name] = (listed["number"], game, when)

    def days(self) -> None:
        stored, out = _part(self.data, "days"), CODEC.decode(self.data.get("today"))
        text = f"{stored['first']} {stored['days']}" if stored["version"] == 1 else stored["days"]
        first, *words = text.split()
        for number, word in enumerate(words):
            day = date.fromisoformat(first) + timedelta(days=number)
            if word != "-":
                self._day(day, word, out if out and days.day_of(out.game) == day else None)
        run, longest = int(stored.get("earlier_run", 0)), int(stored.get("earlier_longest", 0))
        if 0 <= run < _LONGEST_BELIEVABLE_RUN and longest >= 0:
            eve = date.fromisoformat(first) - timedelta(days=1)
            self.own_columns |= {"run_ended_on": eve, "run": run, "longest_run": longest}

    def rounds(self) -> None:
        for name, (number, game, when) in self.listed.items():
            self._add(_finished(game, name), number=number, finished_at=when, is_listed=True)

    def last_results(self) -> None:
        """These rounds are in the counts and wins already, so their rows do not count."""
        for state in map(CODEC.decode, map(self.data.get, ("finished", "game"))):
            if state and state.game.round.is_over:
                latest = self.household.rounds.exclude(finished_at=None).last()
                self._add(state, finished_at=latest and latest.finished_at)

    def unfinished_games(self) -> None:
        for stored in reversed(_part(self.data, "waiting")["games"]):
            if state := CODEC.decode({"version": 2, **stored}):
                state = state.among(Family(self.household))
                self.household.unfinished_games.create(
                    game_id=state.id, state=CODEC.encode(state), was_given_up=state.was_given_up
                )

    def _day(self, day: date, word: str, out: GameSession | None) -> None:
        """Move a word such as "17:9,bacz,720.1055,01001,3012,late,name". 1.1 kept only "17:9"."""
        result, letters, finished, answers, _, late, browser, *_ = word.split(",") + [""] * 6
        browser, code = browser or self.browser, days.game_for(day).code
        number, listed, _ = self.listed.pop(code, (0, None, None))
        tries = out.attempts() if out else {}
        game, name = _from_letters(day, letters) or listed or tries.get(1), f"{day}.{browser}"
        row = self.household.days.create(
            date=day, is_late=bool(late), answers=[int(place, 16) for place in answers]
        )
        if result == "?":
            # Releases up to 1.1 made a day that had been put away unfinished into one for study.
            is_first_try = out and out.attempt == 1 and not out.game.round.is_over
            box = out if is_first_try else GameSession(game or days.game_for(day), name)
        else:
            score, row.par = map(int, result.split(":"))
            minutes, _, hundredths = finished.partition(".")
            since = timedelta(minutes=int(minutes or 0), seconds=int(hundredths or 0) / 100)
            when = datetime.combine(day, time(), UTC) + since if finished else None
            columns = {"number": number, "finished_at": when, "counts": True, "score": score}
            first = _finished(game, name) if game and game.round.is_over else None
            if first:
                self._add(first, is_listed=bool(listed), **columns)
            else:
                self.household.rounds.create(
                    game_id=name, day=day, rules=_USUAL_RULES, code=code, **columns
                )
            self.counts[browser].take_off(score, first.game if first else None)
            for attempt, retry in enumerate((g for n, g in tries.items() if n > 1), start=2):
                self._add(
                    replace(_finished(retry, name), attempt=attempt), number=0, finished_at=when
                )
            box = out or first
        if box:
            box = replace(box, id=box.id if box.id.startswith(f"{day}.") else name)
            row.box = CODEC.encode(box)
        row.save()

    def _add(self, state: GameSession, **columns: Any) -> None:
        """Make a round's row. It has no decisions, because its mark is among the counts."""
        state = replace(state, last_game=None).among(Family(self.household))
        record.add_round(
            self.household,
            state.game,
            state.id,
            state.attempt,
            state.people,
            state=CODEC.encode(state),
            decisions=None,
            **columns,
        )

    def _add_counts(self, browser: str, counted: Json) -> None:
        for rules, text in counted["scores"].items():
            self.counts[browser].scores[write_rules(read_rules(rules))].update(_counter(text))
        self.counts[browser].totals.update(_counter(counted["totals"]))


def _part(data: Json, key: str) -> Json:
    """One key's JSON, or {} if it is missing or damaged. A long one was compressed."""
    with suppress(*_DAMAGED):
        part: Json = data[key] | {}
        return (
            json.loads(bz2.decompress(b85decode(part["packed"]))) | part
            if "packed" in part
            else part
        )
    return {}


def _counter(text: str) -> Counter[int]:
    """Read the counts of 0, 1, 2 and so on."""
    return +Counter(dict(enumerate(map(int, text.split()))))


def _recent_rounds(recent: Json) -> Iterator[Json]:
    """The last twenty rounds, each in the shape of version 3."""
    rounds = recent.get("rounds", [])
    first = max(recent.get("count", 0), len(rounds)) - len(rounds) + 1
    for number, stored in enumerate(rounds, start=first):
        game = stored
        if recent["version"] == 1:
            rules, code, seat, actions = stored.split(",")
            setup = {"rules": rules, "borrowed_seat": int(seat)}
            game = {"setup": setup, "code": code, "actions": actions}
        yield (
            stored if recent["version"] == 3 else {"order": number, "number": number, "game": game}
        )


def _from_letters(day: date, letters: str) -> Game | None:
    """Read a letter a roll: the closure's place among the legal ones, or z for none.

    A capital means one die.
    """
    with suppress(*_DAMAGED):
        game = days.game_for(day)
        for letter in letters:
            game = game.play(Roll(1 if letter.isupper() else 2))
            if letter.lower() != "z":
                game = game.play(Shut(game.round.closures[ascii_lowercase.index(letter.lower())]))
        return game if letters else None
    return None


def _finished(game: Game, game_id: str) -> GameSession:
    first_try = (1, write_actions(game.actions))
    return GameSession(game, game_id, finished_attempts=(first_try,), ending_is_saved=True)
