"""The report and the progress page, on a school year of answers and on ten."""

import sqlite3
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median

from tests.bench.clients import teacher_with_class
from tests.bench.results import ratio
from tests.helpers.servers import Servers

_ANSWERS_A_DAY, _ANSWERS_A_TURN = 500, 10
_ADD_TURN = (
    "INSERT INTO classroom_pupilturn (pupil_id, token, task, size, level, started_at)"
    " VALUES (?, ?, 'make', ?, ?, ?) RETURNING id"
)
_ADD_ANSWER = (
    "INSERT INTO classroom_recordedanswer (turn_id, classroom_id, number, kind, parts,"
    " total, outcome, given_at) VALUES (?, 1, ?, 'bond', ?, ?, ?, ?)"
)
_PAGES = {
    "Today's report": "report/",
    "The all-time report": "report/?period=all",
    "Progress": "progress/",
}


async def measure(folder, scale):
    size, times = a_year_of_answers(scale), max(1, int(3 * scale))
    year = await _time_pages(folder / "year", size, times)
    decade = await _time_pages(folder / "decade", 10 * size, times)
    return [
        ratio(f"{page} on {10 * size:,} answers", decade[page], year[page], 12, "a tenth's")
        for page in _PAGES
    ]


async def _time_pages(folder, answers, times):
    folder.mkdir()
    with Servers(folder, postgres="") as servers:
        teacher, classroom = await teacher_with_class(servers.start())
        fill_with_answers(servers.connect(), answers)
        seconds = {page: [] for page in _PAGES}
        for page in [*_PAGES] * (1 + times):
            await teacher.send(classroom + _PAGES[page])
            assert ("data-knows=" if page == "Progress" else "data-bond=") in teacher.html
            seconds[page].append(teacher.seconds)
        teacher.hang_up()
    return {page: median(each[1:]) for page, each in seconds.items()}  # the first loads templates


def a_year_of_answers(scale):
    return max(2_500, int(100_000 * scale))


def fill_with_answers(database, answers):
    """Every target and level at random, which gives the report the most facts to count."""
    random, now = Random(1), datetime.now(UTC)
    is_sqlite = isinstance(database, sqlite3.Connection)
    if is_sqlite:
        now = now.replace(tzinfo=None)
    add_turn, add_answer = (
        statement if is_sqlite else statement.replace("?", "%s")
        for statement in (_ADD_TURN, _ADD_ANSWER)
    )
    cursor = database.cursor()
    cursor.execute("BEGIN")
    for turn in reversed(range(answers // _ANSWERS_A_TURN)):
        when = str(now - timedelta(days=turn * _ANSWERS_A_TURN // _ANSWERS_A_DAY))
        target, level = random.randint(5, 20), random.choice(["show", "try", "own"])
        [(row,)] = cursor.execute(add_turn, (random.randint(1, 30), str(turn), target, level, when))
        right, rows = "supported" if level == "show" else "first", []
        for number in range(_ANSWERS_A_TURN):
            low, outcome = random.randint(0, target // 2), random.choice([right] * 3 + ["helped"])
            rows.append((row, number, f"{low}+{target - low}", target, outcome, when))
        cursor.executemany(add_answer, rows)
    cursor.execute("COMMIT")
    if not is_sqlite:
        cursor.execute("ANALYZE")  # as autovacuum would have, long ago
