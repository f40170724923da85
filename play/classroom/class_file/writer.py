"""A class, as the bytes of its file."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO

from play.classroom.class_file.columns import COLUMNS, FORMAT, TABLES, VERSION, as_written
from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer

_TURNS_AT_ONCE = 200

_as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=as_written).encode


def file_of(classroom: Classroom) -> bytes:
    """The class's file. It is read without a lock, so it starts again if the pupils change."""
    register = classroom.pupils.order_by("pk").values_list("pk", *COLUMNS[Pupil])
    while True:
        pupils, packed = list(register.all()), BytesIO()
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
            for line in _lines(classroom, pupils):
                file.write(f"{_as_json(line)}\n".encode())
        if pupils == list(register.all()):
            return packed.getvalue()


def _lines(classroom: Classroom, pupils: list[tuple[int, ...]]) -> Iterator[object]:
    columns = {name: COLUMNS[model] for name, model in TABLES.items()}
    yield {"format": FORMAT, "version": VERSION, "columns": columns}
    yield {
        "class": [getattr(classroom, column) for column in COLUMNS[Classroom]],
        "pupils": [pupil[1:] for pupil in pupils],
    }
    places = {pupil[0]: place for place, pupil in enumerate(pupils)}
    theirs = PupilTurn.objects.filter(pupil__in=places).order_by("pk")
    turns = list(theirs.values_list("pk", "pupil", *COLUMNS[PupilTurn]))
    for start in range(0, len(turns), _TURNS_AT_ONCE):
        some, answers = turns[start : start + _TURNS_AT_ONCE], defaultdict(list)
        given = RecordedAnswer.objects.filter(turn__in=[turn[0] for turn in some]).order_by("pk")
        for answer in given.values_list("turn", *COLUMNS[RecordedAnswer]):
            answers[answer[0]].append(answer[1:])
        for turn in some:
            yield {"pupil": places[turn[1]], "turn": turn[2:], "answers": answers[turn[0]]}
