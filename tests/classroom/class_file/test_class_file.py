"""A class goes out as a file and comes back whole, or is refused and nothing is stored."""

import gzip
import json
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from play.base.database import sweep
from play.classroom.class_file import arrival, reader, views, writer
from play.classroom.class_file.columns import COLUMNS
from play.classroom.classes import removal
from play.classroom.demo.half_term import make_class as make_demo_class
from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer
from tests.helpers.cast import at, play_a_turn, signed_in_unseen
from tests.helpers.history import FIRST, HELPED, bond, give
from tests.helpers.kills import killed_at
from tests.helpers.pages import Page
from tests.helpers.players import with_changes

FIRST_FORMAT = Path(__file__).parents[2] / "data" / "class-files" / "version-1.jsonl"
# Secrets, and what means something only on the copy that stored it.
LEFT_OUT = {
    Classroom: [
        "id",
        "arriving_until",
        "teacher",
        "colleagues",
        "join_code",
        "revision",
        "paused_at",
        "earlier_pauses",
        "added_by_lists",
    ],
    Pupil: ["id", "classroom", "home_code"],
    PupilTurn: ["id", "pupil", "token"],
    RecordedAnswer: ["id", "turn", "classroom"],
}


def contents(classroom):
    pupils = classroom.pupils.order_by("pk")
    turns = PupilTurn.objects.filter(pupil__in=pupils).order_by("pk")
    answers = classroom.answers.order_by("turn", "number")
    return [
        Classroom.objects.values(*COLUMNS[Classroom]).get(pk=classroom.pk),
        list(pupils.values(*COLUMNS[Pupil])),
        list(turns.values("pupil__name", *COLUMNS[PupilTurn])),
        list(answers.values("turn__pupil__name", "turn__started_at", *COLUMNS[RecordedAnswer])),
    ]


def stored():
    return [model.objects.count() for model in COLUMNS]


def download(browser, classroom):
    return browser.client.get(at(classroom, "class-file/")).content


def upload(browser, packed, **fields):
    form = {"file": SimpleUploadedFile("oak.shutbox", packed), **fields}
    response = browser.client.post("/teacher/open-class/", form, follow=True)
    return Page(response.status_code, response.content.decode(), response.headers)


def sample(changes=None):
    """The first format's file. A change such as "2.turn.0" reaches into a line."""
    lines = [json.loads(line) for line in FIRST_FORMAT.read_bytes().splitlines()]
    return gzip.compress("\n".join(map(json.dumps, with_changes(lines, changes or {}))).encode())


def newest():
    return Classroom.objects.latest("pk")


def test_every_field_is_in_the_file_or_is_left_out_on_purpose():
    for model, columns in COLUMNS.items():
        fields = [field.name for field in (*model._meta.fields, *model._meta.many_to_many)]
        assert sorted(fields) == sorted(columns + LEFT_OUT[model])
    others = {model.__name__ for model in apps.get_app_config("classroom").get_models()}
    others -= {model.__name__ for model in COLUMNS}
    assert others == {"Teacher", "Summary", "Invitation", "Tablet", "Strike"}


def test_a_class_opens_whole_for_another_teacher(owner, oak, pupils, tablet, other_class):
    play_a_turn(tablet, pupils[0])
    give(pupils[2], (bond(3, 7), HELPED), (bond(4, 6), FIRST), days_ago=400, support="show")
    give(pupils[0])
    PupilTurn.objects.filter(pupil=pupils[2]).update(facts="3+7", is_from_home=True, is_shut=False)
    own = {"task": "step", "step": "doubles", "ways": "take", "level": "own", "reads_aloud": True}
    placed = {"start_step": "two-more", "placed_at": timezone.now(), "away_on": date(2026, 1, 5)}
    oak.pupils.filter(pk=pupils[1].pk).update(note="Très “bien”\n", facts="3+7", **own, **placed)
    packed = download(owner, oak)
    assert oak.join_code.encode() not in gzip.decompress(packed)

    assert "The class is open" in upload(signed_in_unseen("other"), packed).text
    assert contents(newest()) == contents(oak)
    assert (newest().teacher, newest().join_code == oak.join_code) == (other_class.teacher, False)
    tablet.join(newest().join_code)
    assert play_a_turn(tablet, newest().register()[0]).answers.count() == 2


@pytest.mark.slow
def test_half_a_term_of_every_task_comes_back_the_same(oak):
    made_up = make_demo_class()
    opened = arrival.store(reader.read_class_file(writer.file_of(made_up)), oak.teacher)
    assert contents(opened) == contents(made_up)


def test_the_first_format_still_opens(owner):
    assert upload(owner, sample()).status == 200
    assert [(pupil.name, pupil.plan.name) for pupil in newest().register()] == [
        ("Chloé", "Make 10"),
        ("Omar", "Doubles and near doubles: taking away"),
    ]
    assert list(newest().answers.order_by("pk").values_list("turn__pupil__name", "parts")) == [
        ("Omar", "6+7"),
        ("Omar", "8+8"),
        ("Chloé", ""),
    ]
    for page in ("progress/", "report/?period=all", "answers.csv?period=all"):
        assert owner.get(at(newest(), page)).status == 200


def test_a_column_that_a_file_lacks_gets_its_default(owner):
    changes = {"0.columns.pupil": ["name", "animal"], "1.pupils": [["A", "fox"], ["B", "owl"]]}
    assert upload(owner, sample(changes)).status == 200
    assert [(pupil.note, pupil.placed_at) for pupil in newest().register()] == [("", None)] * 2


REFUSALS = {
    "empty": [b""],
    "not a class file": [b"Amara\nBen\n", gzip.compress(b"Amara\n")],
    "newer": [
        sample({"0.version": 2}),
        sample({"0.columns.answer.8": "mood"}),
        sample({"1.class.1": "juggling"}),
    ],
    "too big": [
        sample({"1.pupils": [[]] * 121}),
        gzip.compress(b" " * 1_000_000) * 121,
        gzip.compress(b"\n" * 200_000),
    ],
    "damaged": [
        sample()[:-9],
        sample()[:200] + b"x" + sample()[201:],
        gzip.compress(FIRST_FORMAT.read_bytes().splitlines()[0]),
        gzip.compress(b'"shutbox-class"\n'),
        sample({"2.answers.0.6": "=1+1"}),
        *(
            sample({where: value})
            for where, values in {
                "1.class.0": ["", "a" * 41, "a\0", "\ud800", 7, None, ["Oak"]],
                "1.class.2": [4, "10", 10.0, True, float("inf")],
                "1.pupils.0.1": ["yeti"],
                "1.pupils.0.8": ["3-"],
                "2.pupil": [2, -1, None],
                "2.turn": [[], "x"],
                "2.answers.1.0": [1, -1, 40_000],
                "2.answers.1.2": ["8", "8+x", "99+99", ""],
                "2.answers.1.5": ["2026-01-05T09:30:00", "0001-01-01T00:00:00+00:00", 5, None],
            }.items()
            for value in values
        ),
    ],
}


@pytest.mark.parametrize("why", REFUSALS)
def test_a_file_is_refused_and_nothing_is_stored(owner, why):
    before = stored()
    for number, packed in enumerate(REFUSALS[why]):
        page = upload(owner, packed)
        assert (page.status, why in page.one("error").text) == (422, True), number
    assert stored() == before


def test_the_limits_on_size_hold_both_ways(owner, monkeypatch):
    assert upload(owner, b"x" * 20_000_000).status == 413
    for most, statuses in ((3, (200, 200)), (2, (422, 409))):
        monkeypatch.setattr(reader, "MOST_ANSWERS", most)
        monkeypatch.setattr(views, "MOST_ANSWERS", most)
        opening = upload(owner, sample())
        assert (
            opening.status,
            owner.client.get(at(newest(), "class-file/")).status_code,
        ) == statuses


def test_a_teacher_with_no_room_is_told(owner, oak):
    Classroom.objects.bulk_create(Classroom(teacher=oak.teacher) for _ in range(49))
    assert "classes at most" in upload(owner, sample()).one("error").text
    assert Classroom.objects.count() == 50


def test_a_double_click_opens_one_class_and_a_fresh_page_another(owner):
    for classes in (2, 3):
        form, packed = owner.get("/teacher/open-class/").hidden_fields, sample()
        assert [upload(owner, packed, **form).status for _ in range(2)] == [200, 200]
        assert Classroom.objects.count() == classes


def test_a_pupil_deleted_during_a_download_is_not_in_it(oak, pupils, monkeypatch):
    lines = writer._lines

    def deleting_meanwhile(*arguments):
        removal.remove_pupils(oak.pupils.filter(pk=pupils[0].pk))
        return lines(*arguments)

    monkeypatch.setattr(writer, "_lines", deleting_meanwhile)
    assert len(reader.read_class_file(writer.file_of(oak)).pupils) == 3


@pytest.mark.slow
def test_a_killed_arrival_shows_nothing_and_is_swept_away(transactional_db, oak, monkeypatch):
    monkeypatch.setattr(arrival, "_ROWS_AT_ONCE", 1)
    before, names, now = (
        stored(),
        {"", "Oak", *oak.pupils.values_list("name", flat=True)},
        timezone.now,
    )
    for step in count():
        if not killed_at(
            step, lambda: arrival.store(reader.read_class_file(sample()), oak.teacher)
        ):
            break
        assert list(oak.teacher.all_classes()) == [oak]
        assert {row.name for model in (Classroom, Pupil) for row in model.objects.all()} <= names
        with monkeypatch.context() as later:
            later.setattr(timezone, "now", lambda: now() + timedelta(minutes=16))
            sweep.send(sender=None)
        assert stored() == before
    assert (step > 10, newest().answers.count()) == (True, 3)


def test_a_sweep_leaves_an_arriving_class_alone(oak, monkeypatch):
    lock = arrival._lock_or_refuse
    monkeypatch.setattr(
        arrival, "_lock_or_refuse", lambda one: (sweep.send(sender=None), lock(one))
    )
    assert arrival.store(reader.read_class_file(sample()), oak.teacher).answers.count() == 3
