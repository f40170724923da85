"""This browser's solo first attempts. It keeps counts, not rounds, so its size is bounded."""

from collections import Counter
from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase

from play.rules import Round, Rules
from play.web.formats import MALFORMED, read_rules, write_rules

KEY = "record"
VERSION = 1


@dataclass(frozen=True)
class Record:
    scores: dict[Rules, Counter[int]]  # how often each score was made
    totals: Counter[int]  # how often two dice made each total


def load(session: SessionBase) -> Record:
    try:
        data = session[KEY]
        scores = {read_rules(rules): _read_counts(text) for rules, text in data["scores"].items()}
        return Record(scores, _read_counts(data["totals"]))
    except MALFORMED:
        return Record({}, Counter())


def best_score(session: SessionBase, rules: Rules) -> int | None:
    try:
        counts = session[KEY]["scores"][write_rules(rules)].split()
        return next((score for score, count in enumerate(counts) if count != "0"), None)
    except MALFORMED:
        return None


def add_round(session: SessionBase, finished: Round) -> None:
    record, rules = load(session), finished.setup.rules
    record.scores.setdefault(rules, Counter())[rules.score(finished.box.open_tiles)] += 1
    record.totals.update(throw.total for throw in finished.box.throws if len(throw.dice) == 2)
    session[KEY] = {
        "version": VERSION,
        "scores": {write_rules(rules): _write_counts(n) for rules, n in record.scores.items()},
        "totals": _write_counts(record.totals),
    }


def _write_counts(counts: Counter[int]) -> str:
    """The counts of 0, 1, 2 and so on, in order."""
    return " ".join(str(counts[value]) for value in range(max(counts, default=0) + 1))


def _read_counts(text: str) -> Counter[int]:
    return +Counter(dict(enumerate(map(int, text.split()))))
