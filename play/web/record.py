"""This browser's solo first attempts. It keeps counts, not rounds, so its size is bounded."""

from collections import Counter
from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase

from play.rules import Round, Rules
from play.web import stored
from play.web.formats import read_rules, write_rules
from play.web.sitting import Sitting
from play.web.study import recent, skill, solving

KEY = "record"
VERSION = 1


@dataclass(frozen=True)
class Record:
    scores: dict[Rules, Counter[int]]  # how often each score was made
    totals: Counter[int]  # how often two dice made each total


def load(session: SessionBase) -> Record:
    try:
        data = stored.entry(session, KEY, [VERSION])
        by_rules = stored.field(data, "scores", dict).items()
        scores = {read_rules(rules): _read_counts(counts) for rules, counts in by_rules}
        return Record(scores, _read_counts(data.get("totals")))
    except ValueError:
        return Record({}, Counter())


def scores_under(session: SessionBase, rules: Rules) -> Counter[int]:
    """Every solo move shows the best score, so this reads one rule set and not all 36."""
    try:
        by_rules = stored.field(stored.entry(session, KEY, [VERSION]), "scores", dict)
        return _read_counts(by_rules.get(write_rules(rules), ""))
    except ValueError:
        return Counter()


def best_score(session: SessionBase, rules: Rules) -> int | None:
    return min(scores_under(session, rules), default=None)


def add_ending(session: SessionBase, sitting: Sitting) -> None:
    """Call it once, as any round ends. Dice that may be known already do not count as skill."""
    if sitting.counts_for_record:
        add_round(session, sitting.game.round)
    if sitting.game.setup.is_solo and sitting.attempt == 1:
        recent.add(session, sitting.game.round)


def add_round(session: SessionBase, finished: Round) -> None:
    record, rules = load(session), finished.setup.rules
    reviewed = solving.review(finished.box, rules)
    record.scores.setdefault(rules, Counter())[reviewed.score] += 1
    record.totals.update(throw.total for throw in finished.box.throws if len(throw.dice) == 2)
    session[KEY] = {
        "version": VERSION,
        "scores": {write_rules(rules): _write_counts(n) for rules, n in record.scores.items()},
        "totals": _write_counts(record.totals),
    }
    skill.add(session, rules, reviewed)


def _write_counts(counts: Counter[int]) -> str:
    """The counts of 0, 1, 2 and so on, in order."""
    return " ".join(str(counts[value]) for value in range(max(counts, default=0) + 1))


def _read_counts(text: object) -> Counter[int]:
    counts = enumerate(map(int, stored.checked(text, str).split()))
    return Counter({value: count for value, count in counts if count > 0})
