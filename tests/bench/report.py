"""The class report, with a week of answers and with a school year of them."""

from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median

from tests.bench.clients import teacher_with_class
from tests.bench.results import Result, ms, ratio
from tests.servers import Servers

_ANSWERS_A_DAY, _ANSWERS_A_TURN = 500, 10


async def measure(folder, scale):
    week = await _time_report(folder / "week", 2_500)
    size = max(2_500, int(100_000 * scale))
    year = await _time_report(folder / "year", size)
    what = f"Report on {size:,} answers"
    return [
        ratio(f"{what}: today", year["today"], week["today"], 3, "2,500 answers'"),
        Result(f"{what}: all time", ms(year["all"]), "1 s", year["all"] < 1),
    ]


async def _time_report(folder, answers):
    folder.mkdir()
    with Servers(folder, postgres="") as servers:
        teacher, classroom = await teacher_with_class(servers.start())
        fill_with_answers(servers.connect(), answers)
        times = {"today": [], "all": []}
        for period in [*times] * 9:
            await teacher.send(f"{classroom}report/?period={period}")
            assert "right first time" in teacher.html
            times[period].append(teacher.seconds)
        teacher.hang_up()
    return {period: median(seconds) for period, seconds in times.items()}


def fill_with_answers(database, answers):
    """Every target and level at random, which gives the report the most facts to count."""
    random, now = Random(1), datetime.now(UTC).replace(tzinfo=None)
    database.execute("BEGIN")
    for turn in reversed(range(answers // _ANSWERS_A_TURN)):
        when = str(now - timedelta(days=turn * _ANSWERS_A_TURN // _ANSWERS_A_DAY))
        target, level = random.randint(5, 20), random.choice(["show", "try", "own"])
        row = database.execute(
            "INSERT INTO classroom_pupilturn (pupil_id, token, task, size, level, started_at)"
            " VALUES (?, ?, 'make', ?, ?, ?)",
            (random.randint(1, 30), turn, target, level, when),
        ).lastrowid
        right = "supported" if level == "show" else "first"
        for number in range(_ANSWERS_A_TURN):
            low, outcome = random.randint(0, target // 2), random.choice([right] * 3 + ["helped"])
            database.execute(
                "INSERT INTO classroom_recordedanswer (turn_id, classroom_id, number, kind, parts,"
                " total, outcome, given_at) VALUES (?, 1, ?, 'bond', ?, ?, ?, ?)",
                (row, number, f"{low}+{target - low}", target, outcome, when),
            )
    database.execute("COMMIT")
