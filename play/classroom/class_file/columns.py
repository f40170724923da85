"""What a class file holds. docs/class-file.md describes the format.

A new model field needs one word here, and a default for the files that were made without it.
Secrets are left out, and so is what means something only on the copy that stored it.
"""

from datetime import date

from django.db.models import Model

from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer

FORMAT, VERSION = "shutbox-class", 1

MOST_BYTES = 20_000_000
MOST_TURNS, MOST_ANSWERS = 150_000, 600_000

COLUMNS: dict[type[Model], list[str]] = {
    Classroom: [
        "name",
        "task",
        "size",
        "step",
        "ways",
        "level",
        "reads_aloud",
        "is_made_up",
        "boxes_a_turn",
        "language",
    ],
    Pupil: [
        "name",
        "animal",
        "task",
        "size",
        "step",
        "ways",
        "level",
        "reads_aloud",
        "facts",
        "away_on",
        "checks_wanted",
        "start_step",
        "placed_at",
        "note",
        "group",
        "language",
    ],
    PupilTurn: [
        "task",
        "size",
        "step",
        "ways",
        "facts",
        "level",
        "is_from_home",
        "is_check",
        "started_at",
        "is_shut",
    ],
    RecordedAnswer: [
        "number",
        "kind",
        "parts",
        "total",
        "outcome",
        "given_at",
        "asked",
        "milliseconds",
        "support",
    ],
}


TABLES = {"class": Classroom, "pupil": Pupil, "turn": PupilTurn, "answer": RecordedAnswer}


def as_written(value: object) -> object:
    return value.isoformat() if isinstance(value, date) else value
