"""The limits of the record, as docs/record.md states them."""

from play.household import record


def test_the_average_is_of_the_last_ten_rounds():
    marks = [record.Mark(cost, 0, 0) for cost in range(11)]
    assert record.running(marks)[-2:] == [marks[:10], marks[1:]]
