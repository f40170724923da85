"""Rows that are stored but that nobody sees: deleted ones, and a class that is still being opened.

A long history cannot come or go in one transaction, because on SQLite that would stop all play.
The default managers leave these rows out, so no query needs a filter of its own.
"""

from typing import TypeVar

from django.db import models

Row = TypeVar("Row", bound=models.Model)


class Shown(models.Manager[Row]):
    purge_at = "purge_at"

    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(**{self.purge_at: None})


class ShownTurns(Shown[Row]):
    purge_at = "pupil__purge_at"


class ShownAnswers(Shown[Row]):
    purge_at = "turn__pupil__purge_at"


class Hideable(models.Model):
    # Set, it hides the row, which classes/removal.py deletes once that time has come.
    purge_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        abstract = True


def with_hidden(model: type[Row]) -> models.QuerySet[Row]:
    return models.QuerySet(model)
