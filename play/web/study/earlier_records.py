"""The record's upgrades, which go on from those in play/base/earlier_formats.py."""

from play.base.sessions import Json


def skill_2(old: Json) -> Json:
    """Marks gained an order, a browser and a day."""
    marks = old["marks"].items()
    return {"marks": {r: [[n, "", None, m] for n, m in enumerate(some)] for r, some in marks}}


def recent_2(old: Json) -> Json:
    """Rounds gained an order, and each now holds its own number."""
    games = old.get("rounds", [])
    count = max(old.get("count", 0), len(games))
    numbered = enumerate(games, start=count - len(games) + 1)
    return {"count": count, "rounds": [{"order": n, "game": g, "number": n} for n, g in numbered]}
