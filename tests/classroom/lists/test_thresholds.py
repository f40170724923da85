"""The limits in docs/class-lists.md, each from both sides."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from play.classroom.lists.preview import Preview
from play.classroom.lists.reader import UnreadableFile, read_file, why_too_large
from tests.helpers.class_lists import workbook


def padded(by, compression):
    content = BytesIO(workbook(Oak=[["Eli"]]))
    with ZipFile(content, "a", compression) as archive:
        archive.writestr("padding", b" " * by(archive))
    return content.getvalue()


def file_of(size):
    """The same workbook can vary by a byte or two, since it holds the time."""
    content = BytesIO(padded(lambda _: size - 20_000, ZIP_STORED))
    missing = size - len(content.getvalue())
    with ZipFile(content, "a") as archive:
        archive.comment = b" " * missing
    return content.getvalue()


def unpacking_to(size):
    return padded(lambda book: size - sum(part.file_size for part in book.infolist()), ZIP_DEFLATED)


@pytest.mark.parametrize(
    ("name", "make", "most", "refusal"),
    [
        ("oak.xlsx", file_of, 1_000_000, "1 MB"),
        ("oak.xlsx", unpacking_to, 5_000_000, "5 MB"),
        ("oak.xlsx", lambda n: workbook(**{f"S{i}": [["Eli"]] for i in range(n)}), 40, "40 sheets"),
        ("oak.xlsx", lambda n: workbook(Oak=[["Eli"]] * n), 1200, "1,200 rows"),
        ("oak.txt", lambda n: b"Eli\n" * n, 1200, "1,200 lines"),
        ("oak.txt", lambda n: b"x" * n, 200_000, "200 kB"),
    ],
)
def test_a_file_is_read_up_to_each_limit(name, make, most, refusal):
    assert read_file(name, make(most))
    with pytest.raises(UnreadableFile, match=refusal):
        read_file(name, make(most + 1))


@pytest.mark.parametrize(("size", "is_refused"), [(200_000, False), (200_001, True)])
def test_pasted_text_can_be_200_kb(size, is_refused):
    assert bool(why_too_large("x" * size)) == is_refused


def test_the_first_100_columns_are_read():
    [sheet] = read_file("oak.xlsx", workbook(Oak=[[f"c{n}" for n in range(1, 102)]]))
    assert sheet.text.split()[-1] == "c100"


@pytest.mark.parametrize(("length", "is_refused"), [(40, False), (41, True)])
def test_a_listed_name_has_40_characters(next_door, length, is_refused):
    assert bool(Preview.of(next_door, [("x" * length, "")]).obstacle) == is_refused


def test_animals_repeat_past_40(next_door):
    Preview.of(next_door, [(f"Kid {n}", "") for n in range(41)]).save()
    animals = list(next_door.pupils.order_by("pk").values_list("animal", flat=True))
    assert len(set(animals[:40])) == len(set(animals)) == 40
