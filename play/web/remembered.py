"""The set-up that this browser last chose, to fill in `/new/` next time."""

from django.contrib.sessions.backends.base import SessionBase
from django.http import QueryDict

from play.web import stored

KEY = "setup"
VERSION = 1


def load(session: SessionBase) -> QueryDict:
    fields = QueryDict(mutable=True)
    try:
        for name, values in stored.field(stored.entry(session, KEY), "fields", dict).items():
            fields.setlist(name, list(stored.items(values, str)))
    except ValueError:
        fields.clear()
    return fields


def update(session: SessionBase, changes: dict[str, list[str]]) -> None:
    session[KEY] = {"version": VERSION, "fields": dict(load(session).lists()) | changes}
