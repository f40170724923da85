"""The teacher's pages, on a school year of answers and on ten."""

import sqlite3
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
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
# Each page's address, a sign that it worked, and the most that ten times the answers may cost.
_PAGES = {
    "Today's report": ("{}report/", 'id="kinds"', 2),
    "The all-time report": ("{}report/?period=all", 'id="kinds"', 12),
    "Progress": ("{}progress/", "data-knows=", 2),
    "The list of classes": ("/teacher/", "Played lately", 2),
}


async def measure(folder, scale):
    size, seconds = a_year_of_answers(scale), defaultdict(list)
    with ExitStack() as stack:
        schools = {}
        for answers in (size, 10 * size):
            (own := folder / str(answers)).mkdir()
            servers = stack.enter_context(Servers(own, postgres=""))
            schools[answers] = await teacher_with_class(servers.start())
            give_a_history(servers, answers)
        for page, (address, sign, _) in _PAGES.items():
            times = 3 if "all" in address else max(3, int(15 * scale))
            for answers in [*schools] * (1 + times):  # in turn, so that both meet the same noise
                teacher, classroom = schools[answers]
                await teacher.send(address.format(classroom))
                teacher.hang_up()
                assert sign in teacher.html
                seconds[page, answers].append(teacher.seconds)
    took = {key: median(each[1:]) for key, each in seconds.items()}  # the first loads templates
    return [
        ratio(
            f"{page} on {10 * size:,} answers",
            took[page, 10 * size],
            took[page, size],
            most,
            "a tenth's",
        )
        for page, (_, _, most) in _PAGES.items()
    ]


def give_a_history(servers, answers):
    """Fill the first class with answers, and make its summaries as a server's start does."""
    fill_with_answers(servers.connect(), answers)
    start = [sys.executable, "-c", "import shutbox_site.wsgi"]
    subprocess.run(start, env=servers.environment(), cwd=Path(__file__).parents[2], check=True)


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
    cursor.execute("DELETE FROM classroom_summary")
    cursor.execute("COMMIT")
    if not is_sqlite:
        cursor.execute("ANALYZE")  # as autovacuum would have, long ago
