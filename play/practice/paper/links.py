"""A worksheet's address holds its facts and nothing about a child, so it needs no account."""

from collections.abc import Iterable

from django.urls import reverse

from play.practice.facts import Pair, Step


def worksheet_url(pairs: Iterable[Pair] = (), step: Step | None = None) -> str:
    """For these facts, the weakest first, or else for a whole step."""
    facts = ",".join(f"{pair.low}-{pair.high}" for pair in pairs)
    query = {"facts": facts} if facts else {"step": step.value} if step else {}
    return reverse("worksheet", query=query)
